"""What can be looked up, already worded in one language."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias


class Category(str):
    """The first part of an entry's id, as in `rule/movement` or `planet/jord`."""

    def id_of(self, thing: str) -> str:
        return f"{self}/{thing}"


RULE, FAQ, CARD = Category("rule"), Category("faq"), Category("card")
"""A game may have further ones for its components."""


@dataclass(frozen=True)
class Passage:
    text: str
    label: str = ""
    """A paragraph number, or a few words that lead in."""
    keywords: str = ""
    source: str = ""
    """Where it comes from, if not from where its entry does."""
    quoted: bool = False
    """Whether it repeats another entry, which a search finds instead."""

    def __str__(self) -> str:
        return " ".join(filter(None, [self.label, self.text, self.source and f"({self.source})"]))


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
    return entry.category not in (RULE, FAQ)
