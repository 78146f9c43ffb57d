"""How a game is shown, in words and in pictures."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from engine.core.decks import Deck
from engine.core.draft import Draft
from engine.core.question import Answer, Seat
from engine.core.rules import G
from engine.core.table import Entry
from engine.core.text import Text
from render.picture import Picture


@dataclass(frozen=True)
class Shortcut:
    """A button that begins a standing order."""

    label: Text
    answers: list[Answer]
    at_once: bool = False
    """Whether it gives the order without showing it first."""


class Presenter(ABC, Generic[G]):
    """It is handed views only. What draws is called on one thread, or in another process."""

    @abstractmethod
    def moment(self, view: G) -> Text:
        """How far the game has come."""

    @abstractmethod
    def standing(self, view: G, seat: Seat) -> Text:
        """How well a seat is doing."""

    @abstractmethod
    def hand(self, view: G, seat: Seat) -> list[Entry]:
        """All that a seat holds in secret."""

    def situation(self, view: G) -> list[Text]:
        """Public lines that everyone needs in order to decide now, such as how a vote stands."""
        return []

    def shortcuts(self, view: G, seat: Seat) -> list[Shortcut]:
        """The orders that would help a seat now, the most useful first."""
        return []

    def outlook(self, view: G) -> list[Text]:
        """Lines for a panel on how a rehearsed position may turn out. It is called off the event loop."""
        return []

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

    def home_height(self, view: G, seat: Seat) -> float:
        """How far down the first picture a seat's own part lies, from 0 to 1. A phone shows only so much of it."""
        return 0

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
