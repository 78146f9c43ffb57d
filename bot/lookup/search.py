"""Finds entries from a name, a paragraph number or a question, in any language that the bot speaks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from bot.lookup.entry import FAQ, RULE, Entry, Scope, anything, is_component
from bot.lookup.index import Hit
from bot.lookup.indexing import indexed, meant_by
from bot.lookup.library import Library
from bot.typing.errors import Unreadable
from bot.typing.names import names_like, things_named
from bot.typing.words import LONGEST, key_of, words_of
from data.catalogues import languages
from engine.core.text import _

MOST_RESULTS = 5
INDEXES_KEPT = 16
NAME_LENGTHS = range(1, 7)
SHORTEST_SURE_NAME = 5
NAMED_CARD, UNNAMED_CARD = 0.8, 0.5
"""Cards and their FAQ answers are many and short, and would otherwise crowd out the rule that a question is about."""

PARAGRAPH = re.compile(r"(?<![\d.])(\d{1,3})[.,](\d{1,2})(?!\.?\d)")


def search(library: Library, query: str, among: Scope = anything, most: int = MOST_RESULTS) -> list[Hit]:
    """The entries that fit, best first."""
    if len(query) > LONGEST:
        reason = _("That is {length} characters long, and the most is {most}.", length=len(query), most=LONGEST)
        raise Unreadable(reason)

    finder = _finder(library)
    if suggested := finder.identified(query):
        return _best(library, iter([suggested]), among, most)

    hits = chain(finder.cited(query), finder.named(query), finder.nearly_named(query), finder.described(query))
    return _best(library, hits, among, most)


def complete(library: Library, text: str, among: Scope, most: int) -> list[Hit]:
    """What a half-typed query may become."""
    text, finder = text[:LONGEST], _finder(library)
    by_name = chain(finder.cited(text), finder.named(text), finder.begun(text), finder.nearly_named(text))
    return _best(library, chain(by_name, finder.described(finder.finished(text))), among, most)


def _best(library: Library, hits: Iterator[Hit], among: Scope, most: int) -> list[Hit]:
    best: dict[str, Hit] = {}
    for hit in hits:
        if among(library.entries()[hit.id]):
            best.setdefault(hit.id, hit)
        if len(best) == most:
            break

    return list(best.values())


class Finder:
    def __init__(self, library: Library) -> None:
        self._vocabulary = library.vocabulary
        self._entries = library.entries()
        self._index = indexed(library)

        self._numbered = {topic.number: topic for topic in library.rulebook.topics.values() if topic.number}

        self._by_name: dict[str, list[Hit]] = defaultdict(list)
        everything = [library.entries(language)[entry] for entry in self._entries for language in languages()]
        titles = [(entry.title, Hit(entry.id)) for entry in everything]
        for name, hit in dict.fromkeys([*titles, *chain.from_iterable(map(_keywords, everything))]):
            self._by_name[key_of(name)].append(hit)

        rules = " ".join(entry.text for entry in everything if entry.category == RULE)
        self._plain_words = set(words_of(" ".join(set(rules.split()))))

        self._subjects = {entry.id: self._subjects_of(entry) for entry in self._entries.values()}
        self._components: dict[str, list[str]] = defaultdict(list)
        for entry in self._entries.values():
            if is_component(entry):
                self._components[entry.thing].append(entry.id)

        for thing, meant in library.stands_for:
            self._components[thing].append(meant)

    def identified(self, query: str) -> Hit | None:
        """By an id, as autocomplete sends it."""
        entry, _mark, passage = query.strip().partition("#")
        if entry not in self._entries:
            return None

        numbers = {str(number): number for number in range(len(self._entries[entry].passages))}
        return Hit(entry, numbers.get(passage))

    def cited(self, query: str) -> Iterator[Hit]:
        """By `63.7` anywhere in the query, or by `63` alone."""
        for number, paragraph in PARAGRAPH.findall(query):
            topic = self._numbered.get(int(number))
            if topic and int(paragraph) in topic.paragraphs:
                yield Hit(RULE.id_of(topic.id), list(topic.paragraphs).index(int(paragraph)))

        match self._telling(query):
            case [number] if number.isdecimal() and int(number) in self._numbered:
                yield Hit(RULE.id_of(self._numbered[int(number)].id))

    def named(self, query: str) -> Iterator[Hit]:
        """By a whole name or abbreviation, alone or as in "what does sftt do"."""
        for key in dict.fromkeys([key_of(query), "".join(self._telling(query))]):
            yield from self._called(key)

    def nearly_named(self, query: str) -> Iterator[Hit]:
        """By a mistyped name, or by parts that fit a single component, as in "grav drive"."""
        if self._is_plain_question(query):
            return

        words = self._telling(query)
        for name in meant_by("".join(words), list(self._by_name))[:1]:
            yield from self._by_name[name]

        things = things_named(self._vocabulary, words, self._components) if len(words) in NAME_LENGTHS else []
        if len(things) == 1:
            yield from map(Hit, self._components[things[0]])

    def begun(self, text: str) -> Iterator[Hit]:
        key = key_of(text)
        yield from (hit for name, hits in self._by_name.items() if name.startswith(key) for hit in hits)
        for thing in names_like(self._vocabulary, text, self._components):
            yield from map(Hit, self._components[thing])

    def described(self, query: str) -> Iterator[Hit]:
        """By the words of a question."""
        words = words_of(query)
        runs = ("".join(words[start : start + length]) for start in range(len(words)) for length in NAME_LENGTHS)
        names = [run for run in runs if any(self._called(run)) and self._index.telling([run])]
        mentioned = {hit.id for name in names for hit in self._called(name)}
        on_topic = any(len(name) >= SHORTEST_SURE_NAME for name in names)

        def weight(entry: str) -> float:
            subjects = self._subjects[entry]
            if not subjects:
                return 1
            return UNNAMED_CARD if mentioned.isdisjoint(subjects) else NAMED_CARD

        yield from self._index.ranked(words_of(PARAGRAPH.sub(" ", query)), weight, on_topic=on_topic)

    def finished(self, text: str) -> str:
        """With its last word typed to the end."""
        words = words_of(text)
        return " ".join([*words[:-1], *map(self._index.finished, words[-1:])])

    def _is_plain_question(self, query: str) -> bool:
        """One in the words of the rules, such as "how far can my ships go", misspells no card."""
        words, key = self._telling(query), key_of(query)
        is_plain = len(words) < len(words_of(query)) and self._plain_words.issuperset(words)
        return is_plain and not any(key in name for name in self._by_name)

    def _subjects_of(self, entry: Entry) -> list[str]:
        """The components that an entry is about. None, if it is about the rules in general."""
        if entry.category == FAQ:
            return [other for other in entry.related if other in self._entries and is_component(self._entries[other])]

        return [entry.id] if is_component(entry) else []

    def _called(self, key: str) -> Iterator[Hit]:
        yield from self._by_name.get(key, ())
        for thing in sorted(self._vocabulary.exactly(key)):
            yield from map(Hit, self._components.get(thing, ()))

    def _telling(self, query: str) -> list[str]:
        return self._index.telling(words_of(query))


def _keywords(entry: Entry) -> Iterator[tuple[str, Hit]]:
    yield from ((name, Hit(entry.id)) for name in entry.keywords.split(",") if name)
    for number, passage in enumerate(entry.passages):
        yield from ((name, Hit(entry.id, number)) for name in passage.keywords.split(",") if name)


@lru_cache(INDEXES_KEPT)
def _finder(library: Library) -> Finder:
    return Finder(library)
