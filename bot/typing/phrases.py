"""Cuts a typed list into phrases: `2 dn, cv 3 gf arc prime` is three, each a count and the terms that go with it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from bot.typing.errors import Unreadable
from bot.typing.keywords import Keyword
from bot.typing.lexicon import WHOLE, Lexicon
from bot.typing.vocabulary import Vocabulary
from bot.typing.words import clauses_of, quoted
from engine.core.text import Text, Verbatim, _

COUNT = re.compile(r"x?([0-9]{1,2})")
LITTLE_WORDS = frozenset([Keyword.ALL, Keyword.AND, Keyword.FILLER])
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

    def may_be(self, things: Collection[str]) -> bool:
        return not self.things.isdisjoint(things)


@dataclass
class Phrase:
    terms: list[Term] = field(default_factory=list)
    count: int | None = None
    takes_all: bool = False

    @property
    def quoted(self) -> Text:
        return quoted(word for term in self.terms for word in term.words)


@dataclass(frozen=True)
class Reader:
    vocabulary: Vocabulary
    expected: Collection[str]
    """The ids that make sense here, legal or not. They win over others that are spelled alike."""
    local: Lexicon = field(default_factory=lambda: Lexicon(()))
    """Spellings that hold only here."""
    counts: bool = True
    """Whether a number that stands alone is always a count. If not, `dn 2` is Dreadnought II."""
    alike: frozenset[str] = frozenset()
    """One more sort of things, besides those of the grammar."""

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
            (distance + (0 if thing in self.expected or thing in LITTLE_WORDS else UNEXPECTED), thing)
            for lexicon in (self.vocabulary, self.local)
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
            elif self._has_room(last, term) and not self._begins_a_piece(last, term, following):
                last.terms.append(term)
            else:
                phrases.append(Phrase([term]))

        return _counted([phrase for phrase in phrases if phrase != Phrase()], self.vocabulary.grammar.example)

    def _has_room(self, phrase: Phrase, term: Term) -> bool:
        """A second unit, planet or card begins the next phrase, even where the comma was left out."""
        grammar = self.vocabulary.grammar
        return not any(
            grammar.goods >= earlier.things
            or grammar.goods >= term.things
            or any(sort >= earlier.things | term.things for sort in (*grammar.sorts, self.alike))
            for earlier in phrase.terms
            if earlier.things.isdisjoint(term.things)
        )

    def _begins_a_piece(self, last: Phrase, term: Term, following: Term) -> bool:
        grammar = self.vocabulary.grammar
        return term.may_be(grammar.states) and following.may_be(grammar.pieces) and self._has_piece(last)

    def _has_piece(self, phrase: Phrase) -> bool:
        grammar = self.vocabulary.grammar
        return any(term.may_be(grammar.pieces) or term.may_be(grammar.models) for term in phrase.terms)

    def _leads_in(self, phrase: Phrase) -> bool:
        """Whether words belong to the count after them, as in `lose 2 ff` and `lodor 2 gf`."""
        is_bare = phrase.count is None and not phrase.takes_all and not self._has_piece(phrase)
        return is_bare and not self.vocabulary.grammar.pieces.isdisjoint(self.expected)


def _counted(phrases: list[Phrase], example: str) -> list[Phrase]:
    """A count may follow its name only where it stands between two commas with nothing else."""
    match phrases:
        case [Phrase(count=None, takes_all=False) as named, Phrase(terms=[], count=int(count))]:
            return [Phrase(named.terms, count)]

    for phrase in phrases:
        if not phrase.terms and phrase.count is not None:
            typed = Verbatim(example or f"{phrase.count} …")
            reason = _(
                "{count} of what? Put each count before its name, as in “{example}”.", count=phrase.count, example=typed
            )
            raise Unreadable(reason)

    return phrases
