"""The rules, the FAQ and the rulings on cards, in our own words. They are the files of `rules/`.

A name in braces, such as `{direct_hit}`, stands for that card. The texts have a gettext domain of their own.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import BinaryIO

from pydantic import Field

from data.cards import CardId
from data.records import Record
from data.ti4.topics import Rule


class Article(Record):
    """A topic. Paragraph 0 is its introduction, and the others are numbered as in the German reference 1.2."""

    id: str
    title: str | None = None  # Only for what is no `Rule`.
    keywords: str  # What else players call it, with commas between.
    related: tuple[str, ...]
    paragraphs: dict[int, str]
    terms: dict[int, str] = Field(default_factory=dict)  # Keywords of single paragraphs.

    @property
    def heading(self) -> str:
        return self.title or Rule(self.id).heading

    @property
    def number(self) -> int:
        """0 for what stands outside the reference's glossary."""
        return 0 if self.title else Rule(self.id).number


class Answer(Record):
    """One question of the official FAQ."""

    id: str
    question: str
    text: str
    related: tuple[str, ...]


class Ruling(Record):
    cards: tuple[CardId, ...]
    text: str


class Rulebook(Record):
    """One file, or all of them together."""

    topics: tuple[Article, ...] = ()
    answers: tuple[Answer, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    filler: str = ""
    synonyms: tuple[str, ...] = ()  # Each is a group of words, with commas between.


@cache
def rulebook() -> Rulebook:
    sources = sorted((files("data") / "ti4" / "rules").iterdir(), key=lambda source: source.name)
    parts = [_parsed(source.read_text("utf-8")) for source in sources if source.name.endswith(".toml")]
    return Rulebook(
        topics=tuple(topic for part in parts for topic in part.topics),
        answers=tuple(answer for part in parts for answer in part.answers),
        rulings=tuple(ruling for part in parts for ruling in part.rulings),
        filler="".join(part.filler for part in parts),
        synonyms=tuple(group for part in parts for group in part.synonyms),
    )


def cards_named(text: str) -> list[CardId]:
    return [CardId(name) for _words, name, _format, _conversion in Formatter().parse(text) if name]


def messages(source: str) -> Iterator[str]:
    """All that a file has to be translated."""
    part = _parsed(source)
    for topic in part.topics:
        yield from (topic.heading, topic.keywords, *topic.terms.values(), *topic.paragraphs.values())

    for answer in part.answers:
        yield from (answer.question, answer.text)

    yield from (ruling.text for ruling in part.rulings)
    yield from part.synonyms
    if part.filler:
        yield part.filler


def extract(
    file: BinaryIO, *_keywords_and_tags: object, **_options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """The messages of a file, in the form Babel asks for."""
    return ((0, None, message, []) for message in messages(file.read().decode()))


def _parsed(source: str) -> Rulebook:
    return Rulebook.model_validate(tomllib.loads(source))
