"""What the host has to know of a game when an admin fixes it or sets it back, or a user has their data deleted."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from engine.core.dealing import pile_sizes
from engine.core.drawing import Sighting, cards_drawn
from engine.core.question import Refusal, Seat
from engine.core.rules import G
from engine.core.table import Entry
from engine.core.text import Text, _


class Referee(Generic[G]):
    """As it stands, it serves a game whose players see hidden cards only by `draw_cards`."""

    def face_down(self, view: G) -> object:
        """What everyone knows of the hidden cards. It changes whenever one is drawn, played or passed on."""
        return pile_sizes(view)

    def is_a_look(self, entry: Entry) -> bool:
        """Whether a line of the log shows someone hidden cards, and the table knows that it does."""
        return any(cards_drawn([entry]))

    def sightings(self, game: G, entries: Sequence[Entry]) -> Iterable[Sighting]:
        """The cards out of a deck that these lines have shown to a player. After an undo, nobody else draws them."""
        return cards_drawn(entries)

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
