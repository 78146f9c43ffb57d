"""Cards that an operator adds to a game from a file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class AddedCard:
    id: str
    body: str
    """As it is stored."""
    texts: Mapping[str, str]
    """What players would read, by language."""


@dataclass(frozen=True)
class CardReader:
    ruleset: str
    kind: str
    """The collection that they are kept in."""
    read: Callable[[str, Mapping[str, str]], Sequence[AddedCard]]
    """Is given a file's text, and the bodies of the cards that were added before. It raises a `Refusal`."""
