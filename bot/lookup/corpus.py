"""All documents in one language, and where each word of them occurs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import TypeAlias

from bot.lookup.language import Language, Words

TITLE, KEYWORD, TERM = 3.0, 1.5, 2.0
"""What a word counts for in a title, among a document's keywords and among a passage's, beside 1 in the text."""
SPREAD = 0.75
"""The power of its length by which a heading is diluted: one word says less of a name that has three."""
PART = 0.5
"""What the part of a compound counts for."""
LENGTH_MATTERS = 0.4
"""BM25's b."""

Place: TypeAlias = tuple[str, int]
"""A document's id, and the number of a passage."""
Occurrences: TypeAlias = dict[Place, float]
"""How often, weighted by where in a passage, and by the passage's length."""


@dataclass(frozen=True)
class Section:
    text: Words
    keywords: Sequence[Words] = ()


@dataclass(frozen=True)
class Document:
    id: str
    title: Words
    keywords: Sequence[Words]
    sections: Mapping[int, Section]
    question: Words = ()
    """The one that it answers, if it has no title."""

    @property
    def names(self) -> Iterator[Words]:
        """All that it, or a passage of it, is called."""
        yield from (self.title, *self.keywords)
        for section in self.sections.values():
            yield from section.keywords

    @property
    def phrases(self) -> Iterator[Words]:
        yield from self.names
        yield from (section.text for section in self.sections.values())


class Corpus:
    """A term is the stem of a word, or two such stems that stand side by side."""

    def __init__(self, language: Language, documents: Sequence[Document]) -> None:
        self.language = language
        self.words = {word for document in documents for phrase in document.phrases for word in phrase}
        self.places = {each.id: [(each.id, number) for number in each.sections] for each in documents}
        self.names = {each.id: list(self._telling_names(each)) for each in documents}
        self._telling = self.words - language.filler
        self._parts = {word: language.stems(self.parts(word)) for word in self._telling}

        self.in_text: dict[str, Occurrences] = defaultdict(dict)
        self.in_heading: dict[str, dict[str, float]] = defaultdict(dict)
        """By document, since a heading stands over all its passages."""

        usual_length = fmean(len(section.text) for document in documents for section in document.sections.values())
        for document in documents:
            self._add(document, usual_length)

    def knows(self, stem: str) -> bool:
        return stem in self.in_text or stem in self.in_heading or self.language.has_synonyms(stem)

    def parts(self, word: str) -> list[str]:
        return self.language.parts(word, self._telling)

    def _telling_names(self, document: Document) -> Iterator[list[str]]:
        """As stems. Of "own a planet" only "planet" would be left, which is another thing's name."""
        for name in (*document.names, document.question):
            stems = self.language.stems(name)
            if len(stems) > 1 or len(name) == 1:
                yield stems

    def _add(self, document: Document, usual_length: float) -> None:
        for phrase, weight in [(document.title, TITLE), *((keyword, KEYWORD) for keyword in document.keywords)]:
            for term, share in self._terms(phrase):
                headings = self.in_heading[term]
                headings[document.id] = max(headings.get(document.id, 0), weight * share / len(phrase) ** SPREAD)

        for number, section in document.sections.items():
            place = document.id, number
            dilution = 1 - LENGTH_MATTERS + LENGTH_MATTERS * len(section.text) / usual_length
            for phrase, weight in [(section.text, 1 / dilution), *((keyword, TERM) for keyword in section.keywords)]:
                for term, share in self._terms(phrase):
                    self.in_text[term][place] = self.in_text[term].get(place, 0) + weight * share

    def _terms(self, phrase: Words) -> Iterator[tuple[str, float]]:
        stems = self.language.stems(phrase)
        yield from ((term, 1) for term in (*stems, *map(" ".join, pairwise(stems))))
        yield from ((part, PART) for word in phrase for part in self._parts.get(word, ()))
