"""What can be looked up, already worded in one language."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from bot.games.ti4.typing.vocabulary import Sort


class Category(StrEnum):
    """The first part of an entry's id, as in `rule/movement` or `planet/jord`."""

    RULE = auto()
    FAQ = auto()
    CARD = auto()
    FACTION = auto()
    PLANET = auto()

    def id_of(self, thing: str) -> str:
        return f"{self}/{thing}"


@dataclass(frozen=True)
class Passage:
    text: str
    label: str = ""
    """A paragraph number, or a few words that lead in."""
    keywords: str = ""
    quoted: bool = False
    """Whether it repeats another entry, which a search finds instead."""

    def __str__(self) -> str:
        return f"{self.label} {self.text}".lstrip()


@dataclass(frozen=True)
class Entry:
    category: Category
    thing: str
    title: str
    kind: str
    passages: tuple[Passage, ...]
    related: tuple[str, ...] = ()
    keywords: str = ""
    source: str = ""

    @property
    def id(self) -> str:
        return self.category.id_of(self.thing)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [*map(str, self.passages), self.source]))


Scope: TypeAlias = Callable[[Entry], bool]
"""Which entries a search may find."""


def anything(_entry: Entry) -> bool:
    return True


def is_component(entry: Entry) -> bool:
    return entry.category not in (Category.RULE, Category.FAQ)


def is_technology(entry: Entry) -> bool:
    return entry.category is Category.CARD and entry.thing in Sort.TECHNOLOGY.value
