"""A game's rules, FAQ and rulings on cards, in our own words: the TOML files of one folder.

A name in braces, such as `{direct_hit}`, stands for that card. The texts have a gettext domain of their own.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from importlib.resources.abc import Traversable
from string import Formatter
from typing import Self

from pydantic import Field

from data.cards import CardId
from data.records import Record
from data.sets import SetId


class Provenance(StrEnum):
    """How a rule stands to the printed ones, for a game whose rulebook leaves gaps."""

    STATED = auto()
    INFERRED = auto()
    OURS = auto()


class Article(Record):
    """A topic. Paragraph 0 is its introduction."""

    id: str
    title: str = ""
    number: int = 0  # 0 for what the rulebook does not number.
    keywords: str = ""  # What else players call it, with commas between.
    related: tuple[str, ...] = ()
    provenance: Provenance | None = None
    paragraphs: dict[int, str] = Field(default_factory=dict)
    terms: dict[int, str] = Field(default_factory=dict)  # Keywords of single paragraphs.
    provenances: dict[int, Provenance] = Field(default_factory=dict)  # Of paragraphs that differ from their topic.

    def amended(self, later: Self) -> Self:
        """What the later one does not mention stays. An empty paragraph takes the earlier one out."""
        paragraphs = self.paragraphs | later.paragraphs
        merged = {
            "paragraphs": {number: text for number, text in sorted(paragraphs.items()) if text},
            "terms": self.terms | later.terms,
            "provenances": self.provenances | later.provenances,
        }
        return self.model_copy(update=later.model_dump(exclude_unset=True) | merged)


class Answer(Record):
    """One question of the official FAQ."""

    id: str
    question: str
    text: str
    related: tuple[str, ...] = ()
    provenance: Provenance | None = None


class Ruling(Record):
    cards: tuple[CardId, ...]
    text: str
    provenance: Provenance | None = None


class Part(Record):
    """One file."""

    sets: tuple[SetId, ...] = ()  # It holds only with all of these,
    rules: str | None = None  # and only in this version of the rules.
    retired: tuple[str, ...] = ()  # Topics and answers of earlier files that no longer hold, by their ids.

    topics: tuple[Article, ...] = ()
    answers: tuple[Answer, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    numbering: str = ""  # Says whose paragraph numbers these are.
    synonyms: tuple[str, ...] = ()  # Each is a group of words, with commas between.

    @classmethod
    def parsed(cls, source: str) -> Self:
        return cls.model_validate(tomllib.loads(source))

    def messages(self) -> list[str]:
        """All that is to be translated."""
        return [message for message in self._texts() if message]

    def _texts(self) -> Iterator[str]:
        for topic in self.topics:
            yield from (topic.title, topic.keywords, *topic.terms.values(), *topic.paragraphs.values())

        for answer in self.answers:
            yield from (answer.question, answer.text)

        yield from (ruling.text for ruling in self.rulings)
        yield from (self.numbering, *self.synonyms)


@dataclass
class Rulebook:
    """What holds in one edition."""

    topics: dict[str, Article] = field(default_factory=dict)
    answers: dict[str, Answer] = field(default_factory=dict)
    rulings: list[Ruling] = field(default_factory=list)
    numbering: str = ""
    synonyms: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, folder: Traversable, sets: Sequence[SetId], rules: str, printings: Mapping[CardId, SetId]) -> Self:
        """A file of a later set amends those of earlier ones, and a file for one version those for any.

        `printings` has the set of each card in the box. What was written before a card was reprinted is left out.
        """

        def newest_set(part: Part) -> int:
            return max(map(sets.index, part.sets), default=0)

        parts = [part for part in _parts(folder) if part.rules in (None, rules) and set(sets).issuperset(part.sets)]
        rulebook = cls()
        for part in sorted(parts, key=lambda part: (newest_set(part), part.rules is not None)):
            known = sets[: newest_set(part) + 1]
            rulebook._add(part, cards={card for card, printed_in in printings.items() if printed_in in known})

        return rulebook

    def _add(self, part: Part, cards: set[CardId]) -> None:
        for retired in part.retired:
            self.topics.pop(retired, None)
            self.answers.pop(retired, None)

        for topic in part.topics:
            self.topics[topic.id] = self.topics.get(topic.id, topic).amended(topic)

        for answer in part.answers:
            if cards.issuperset(cards_named(answer.question + answer.text)):
                self.answers[answer.id] = answer

        for ruling in part.rulings:
            if about := tuple(card for card in ruling.cards if card in cards):
                self.rulings.append(ruling.model_copy(update={"cards": about}))

        self.numbering = part.numbering or self.numbering
        self.synonyms += part.synonyms


def cards_named(text: str) -> list[CardId]:
    return [CardId(name) for _words, name, _format, _conversion in Formatter().parse(text) if name]


def _parts(folder: Traversable) -> tuple[Part, ...]:
    sources = sorted(folder.iterdir(), key=lambda source: source.name)
    return tuple(Part.parsed(source.read_text("utf-8")) for source in sources if source.name.endswith(".toml"))
