"""What the host needs to know of a game in order to run it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from bot.store.games import Player
from engine.core.command import Command
from engine.core.draft import Draft
from engine.core.question import Answer, Seat
from engine.core.table import Entry, Table
from engine.core.text import Glossary, Text
from render.picture import Picture

G = TypeVar("G", bound=Table)


@dataclass(frozen=True)
class Shortcut:
    """A button that begins a standing order."""

    label: Text
    answers: list[Answer]
    at_once: bool = False
    """Whether it gives the order without showing it first."""


class Ruleset(Protocol[G]):
    id: str
    seat_counts: Sequence[int]
    factions: Sequence[Seat]
    colours: Mapping[str, str]
    """The colours that can be chosen, each with an emoji."""

    def describe(self, options: str) -> Text:
        """The set-up choices of a game, in a line."""

    def preview(self, options: str, language: str) -> list[Picture]:
        """What a lobby is shown of its set-up choices. It is called on the same thread as `pictures`."""

    def lobby_buttons(self, options: str) -> Mapping[str, Text]:
        """Further buttons, by the word in their ids: `lobby:WORD:GAME`."""

    def set_up(self, options: str, players: Sequence[Player], seed: str) -> tuple[G, list[Player]]:
        """A new game, and its players in seating order, with whatever they left to chance filled in."""

    def sequel(self, game: G) -> G | None:
        """The game itself, once a table that only prepares it, such as a draft, has come to its end."""

    def seating(self, game: G) -> Mapping[Seat, str]:
        """The seats in order, with their colours. A sequel may have other seats, and each player keeps their colour."""

    def load(self, saved: bytes) -> G: ...

    def read(self, saved: bytes) -> G:
        """Like `load`, but no rule is run, so it asks nothing. Raises a `ValueError` if it is no saved game."""

    def glossary(self, game: G | None) -> Glossary: ...

    def moment(self, view: G) -> Text:
        """How far the game has come."""

    def standing(self, view: G, seat: Seat) -> Text:
        """How well a seat is doing."""

    def hand(self, view: G, seat: Seat) -> list[Entry]:
        """All that a seat holds in secret."""

    def shortcuts(self, view: G, seat: Seat) -> list[Shortcut]:
        """The orders that would help a seat now, the most useful first."""

    def outlook(self, view: G) -> list[Text]:
        """Lines for a panel on how a rehearsed position may turn out. It is called off the event loop."""

    def cautions(self, present: G, draft: Draft[G]) -> list[Text]:
        """Warnings of what a seat's draft would throw away. `present` is the seat's view without it."""

    def situation(self, view: G) -> list[Text]:
        """Public lines that everyone needs in order to decide now, such as how a vote stands."""

    def ledger(self, view: G, seat: Seat) -> list[Text]:
        """What a seat should have in mind while it deals."""

    def offers(self, view: G) -> Mapping[int, Seat]:
        """Whom each open offer is made to, by its number."""

    def pictures(self, view: G, names: Mapping[Seat, str], language: str) -> list[Picture]:
        """The table, drawn from the public view. It is only ever called on one thread."""

    def exhibit(self, view: G, names: Mapping[Seat, str], language: str, *, exhibit: str) -> Picture:
        """The picture that goes with a line of the log. It is drawn on the same thread."""

    def fix(self, game: G, deeds: str) -> None:
        """Carry out a fix that has waited for agreement."""

    def exposures(self, before: G, after: G, own: Seat | None) -> list[Text]:
        """How a fix could show a hidden card, by the public views around it. `own` is the admin's seat."""

    def face_down(self, view: G) -> object:
        """What everyone knows of the hidden cards. It changes whenever one is drawn, played or passed on."""

    def is_a_look(self, entry: Entry) -> bool:
        """Whether a line of the log shows someone hidden cards, and the table knows that it does."""

    def keep_seen_cards(self, earlier: G, present: G, undone: Sequence[Entry], restored: Sequence[Entry]) -> None:
        """See to it that an undo hands no card that a player has seen to someone else."""

    def computer_command(self, game: G, seat: Seat) -> Command | None:
        """What a computer player in this seat does now, if anything."""
