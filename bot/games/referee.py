"""What the host has to know of a game when an admin fixes it or sets it back, or a user has their data deleted."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from engine.core.question import Refusal, Seat
from engine.core.rules import G
from engine.core.table import Entry
from engine.core.text import Text, _


class Referee(ABC, Generic[G]):
    @abstractmethod
    def face_down(self, view: G) -> object:
        """What everyone knows of the hidden cards. It changes whenever one is drawn, played or passed on."""

    def is_a_look(self, entry: Entry) -> bool:
        """Whether a line of the log shows someone hidden cards, and the table knows that it does."""
        return False

    def keep_seen_cards(self, earlier: G, present: G, undone: Sequence[Entry], restored: Sequence[Entry]) -> None:
        """See to it that an undo hands no card that a player has seen to someone else."""

    def require_begun(self, game: G) -> None:
        """Refuses a table on which nothing can be fixed or skipped, such as a draft."""

    def fix(self, game: G, deeds: str) -> None:
        """Carry out a fix that has waited for agreement."""
        raise Refusal(_("This game cannot be fixed by hand."))

    def exposures(self, before: G, after: G, own: Seat | None) -> list[Text]:
        """How a fix could show a hidden card, by the public views around it. `own` is the admin's seat."""
        return []

    def note_in(self, entry: Entry) -> Text | None:
        """If the line tells of words that a user has typed: the part of it with their `number` and the `words`."""
        return None

    def saved_notes(self, saved: Any) -> list[dict[str, Any]]:
        """The records in a saved game's JSON that hold such a `number` and `words`."""
        return []
