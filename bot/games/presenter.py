"""How a game is shown, in words and in pictures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, Generic

from engine.core.decks import Deck
from engine.core.draft import Draft
from engine.core.question import Answer, Seat
from engine.core.rules import G
from engine.core.table import Entry
from engine.core.text import Text, Value
from render.picture import Picture


@dataclass(frozen=True)
class Shortcut:
    """A button that begins a standing order."""

    label: Text
    answers: list[Answer]
    at_once: bool = False
    """Whether it gives the order without showing it first."""


@dataclass(frozen=True)
class Outlook:
    """How a rehearsed position may turn out."""

    lines: Sequence[Text] = ()
    is_hopeless: bool = False
    """Whether the seat attacks with next to no chance. No move that leads there is suggested."""


@dataclass(frozen=True)
class Illustration(Generic[G]):
    """The picture on a panel."""

    facts: object
    """It is drawn anew only if their `repr` has changed."""
    draw: Callable[[G, Mapping[Seat, str], str], Picture]
    """Is handed the seat's view with its draft played out, the players' names and the language. It has to pickle."""


class Concern(IntEnum):
    """How much a line of the log matters to a seat."""

    NONE = 0
    SOME = 1
    """It is told if there are few lines."""
    GREAT = 2


def named_in(value: Value) -> Iterator[str]:
    """The ids of all that a text speaks of, seats included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Text):
        for gap in value.values.values():
            yield from named_in(gap)
    elif isinstance(value, Sequence | Mapping):
        for item in value:
            yield from named_in(item)


class Presenter(ABC, Generic[G]):
    """It is handed views only. What draws is called on one thread, or in another process."""

    picture_titles: ClassVar[Mapping[str, Text]] = {}
    """By file name, the pictures that show the table. If there are any, a panel has a Map button."""

    @abstractmethod
    def moment(self, view: G) -> Text:
        """How far the game has come."""

    @abstractmethod
    def standing(self, view: G, seat: Seat) -> Text:
        """How well a seat is doing."""

    @abstractmethod
    def hand(self, view: G, seat: Seat) -> list[Entry]:
        """All that a seat holds in secret."""

    def holdings(self, view: G, seat: Seat) -> Text:
        """One line of plain text for every panel: a seat's score, and what it has to spend."""
        return self.standing(view, seat)

    def illustration(self, view: G, seat: Seat, draft: Draft[G] | None) -> Illustration[G] | None:
        """What a seat should look at while it decides. This only chooses the picture, and has to be quick."""
        return None

    def concerns(self, view: G, seat: Seat, log: Sequence[Entry]) -> list[Concern]:
        """For each of the latest lines. By default, those matter that name the seat or are for it alone."""
        return [Concern.GREAT if entry.audience or seat in named_in(entry.text) else Concern.NONE for entry in log]

    def aftermath(self, view: G, seat: Seat, log: Sequence[Entry]) -> list[Text]:
        """Where the latest lines have left a seat, such as the round of its battle and its damaged ships."""
        return []

    def situation(self, view: G) -> list[Text]:
        """Public lines that everyone needs in order to decide now, such as how a vote stands."""
        return []

    def shortcuts(self, view: G, seat: Seat) -> list[Shortcut]:
        """The orders that would help a seat now, the most useful first."""
        return []

    def outlook(self, view: G, seat: Seat) -> Outlook:
        """It is called off the event loop."""
        return Outlook()

    def cautions(self, present: G, draft: Draft[G]) -> list[Text]:
        """Warnings of what a seat's draft would throw away. `present` is the seat's view without it."""
        return []

    def ledger(self, view: G, seat: Seat) -> list[Text]:
        """What a seat should have in mind while it deals."""
        return []

    def discard_piles(self, view: G) -> list[tuple[Text, Deck]]:
        """The decks whose discards anyone may look through, each with its name."""
        return []

    def whose_turn(self, heading: Entry) -> Seat | None:
        """The seat whose turn a heading of the log begins, if any."""
        player = heading.text.values.get("player")
        return Seat(player) if isinstance(player, str) else None

    def luck(self, log: Sequence[Entry], seat: Seat) -> list[Text]:
        """How a seat has fared with the dice, by the public log."""
        return []

    def pictures(self, view: G, names: Mapping[Seat, str], language: str) -> list[Picture]:
        """The table, drawn from the public view."""
        return []

    def pictured_seats(self, view: G) -> Collection[Seat]:
        """Those who are sent their `own_pictures` as this turn or phase begins."""
        return ()

    def own_pictures(self, view: G, names: Mapping[Seat, str], language: str, *, seat: Seat) -> list[Picture]:
        """For one seat alone, drawn from its view."""
        return []

    def exhibit(self, view: G, names: Mapping[Seat, str], language: str, *, exhibit: str) -> Picture:
        """The picture that goes with a line of the log, in a game whose lines have exhibits."""
        raise LookupError(exhibit)
