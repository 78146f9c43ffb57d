"""Cuts a typed list into phrases: `2 dn, cv 3 gf arc prime` is three, each a count and the terms that go with it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from bot.games.ti4.typing.errors import Unreadable
from bot.games.ti4.typing.lexicon import WHOLE, Lexicon
from bot.games.ti4.typing.vocabulary import Keyword, Sort, vocabulary
from bot.games.ti4.typing.words import clauses_of, quoted
from data.ti4 import Box
from engine.core.text import Text, _
from engine.ti4.rules.hits import LOSE, SUSTAIN
from engine.ti4.rules.units import DAMAGED

COUNT = re.compile(r"x?([0-9]{1,2})")
GRAMMAR = frozenset([Keyword.ALL, Keyword.AND, Keyword.FILLER])
STATES = frozenset([DAMAGED, SUSTAIN, LOSE])
LONGEST_NAME = 7

UNEXPECTED = 8
"""Added for a thing that is out of place. Its whole name still beats a typo, so nothing is bent into a legal choice."""
UNKNOWN = 100


@dataclass(frozen=True)
class Term:
    """Words that belong together, and all that they could name."""

    words: tuple[str, ...]
    things: frozenset[str] = frozenset()
    count: int | None = None

    def is_a(self, sort: Sort) -> bool:
        return sort.has_any(self.things)


@dataclass
class Phrase:
    terms: list[Term] = field(default_factory=list)
    count: int | None = None
    takes_all: bool = False

    @property
    def quoted(self) -> Text:
        return quoted(word for term in self.terms for word in term.words)

    @property
    def has_unit(self) -> bool:
        return any(term.is_a(Sort.UNIT) or term.is_a(Sort.SHEET) for term in self.terms)

    def has_room_for(self, term: Term) -> bool:
        """A second unit, planet or card begins the next phrase, even where the comma was left out."""
        return not any(
            Sort.GOODS.value >= earlier.things
            or Sort.GOODS.value >= term.things
            or any(sort.value >= earlier.things | term.things for sort in Sort)
            for earlier in self.terms
            if earlier.things.isdisjoint(term.things)
        )


@dataclass(frozen=True)
class Reader:
    box: Box
    expected: Collection[str]
    """The ids that make sense here, legal or not. They win over others that are spelled alike."""
    local: Lexicon = field(default_factory=lambda: Lexicon(()))
    """Spellings that hold only here."""
    counts: bool = True
    """Whether a number that stands alone is always a count. If not, `dn 2` is Dreadnought II."""

    def phrases(self, text: str) -> list[Phrase]:
        return [phrase for words in clauses_of(text) for phrase in self._grouped(self.terms(words))]

    def terms(self, words: list[str]) -> list[Term]:
        """The way of cutting the words into names that strays least from what was typed."""
        best: list[tuple[int, list[Term]]] = [(0, [])]
        for end in range(1, len(words) + 1):
            readings = [
                (best[start][0] + distance, [*best[start][1], term])
                for start in range(max(0, end - LONGEST_NAME), end)
                for distance, term in self._readings(tuple(words[start:end]))
            ]
            best.append(min(readings, key=lambda reading: reading[0]))

        for term in best[-1][1]:
            if not term.things and term.count is None:
                raise Unreadable(_("{words} is not the name of anything here.", words=quoted(term.words)))

        return best[-1][1]

    def _readings(self, words: tuple[str, ...]) -> Iterator[tuple[int, Term]]:
        if len(words) == 1:
            yield UNKNOWN, Term(words)
            if number := COUNT.fullmatch(words[0]):
                yield WHOLE + 1, Term(words, count=int(number[1]))

        if self.counts and any(word.isdigit() and COUNT.fullmatch(word) for word in words):
            return

        key = "".join(words)
        found = [
            (distance + (0 if thing in self.expected or thing in GRAMMAR else UNEXPECTED), thing)
            for lexicon in (vocabulary(self.box), self.local)
            for thing, distance in lexicon.matches(key).items()
        ]
        if found:
            least = min(found)[0]
            yield least, Term(words, frozenset(thing for distance, thing in found if distance == least))

    def _grouped(self, terms: list[Term]) -> list[Phrase]:
        phrases = [Phrase()]
        for term, following in zip(terms, [*terms[1:], Term(())], strict=True):
            last = phrases[-1]
            if term.count is not None or Keyword.ALL in term.things:
                lead_in = phrases.pop().terms if self._leads_in(last) else []
                phrases.append(Phrase(lead_in, term.count, takes_all=term.count is None))
            elif Keyword.AND in term.things:
                phrases.append(Phrase())
            elif Keyword.FILLER in term.things:
                continue
            elif last.has_room_for(term) and not (term.things & STATES and following.is_a(Sort.UNIT) and last.has_unit):
                last.terms.append(term)
            else:
                phrases.append(Phrase([term]))

        return _counted([phrase for phrase in phrases if phrase != Phrase()])

    def _leads_in(self, phrase: Phrase) -> bool:
        """Whether words belong to the count after them, as in `lose 2 ff` and `lodor 2 gf`."""
        is_bare = phrase.count is None and not phrase.takes_all and not phrase.has_unit
        return is_bare and Sort.UNIT.has_any(self.expected)


def _counted(phrases: list[Phrase]) -> list[Phrase]:
    """A count may follow its name only where it stands between two commas with nothing else."""
    match phrases:
        case [Phrase(count=None, takes_all=False) as named, Phrase(terms=[], count=int(count))]:
            return [Phrase(named.terms, count)]

    for phrase in phrases:
        if not phrase.terms and phrase.count is not None:
            raise Unreadable(_("{count} of what? Put each count before its name, as in “2 dn”.", count=phrase.count))

    return phrases
