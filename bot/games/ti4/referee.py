"""Fixes and undo in Twilight Imperium 4."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from bot.games.referee import Referee
from bot.games.ti4.ledger import NOTED
from bot.games.ti4.verbs.repair import begun
from engine.core.drawing import Sighting
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text
from engine.ti4 import seen_cards
from engine.ti4.fixes.deeds import Fix
from engine.ti4.fixes.exposure import exposures
from engine.ti4.preparation.any_table import AnyTable
from engine.ti4.state import Game


class TI4Referee(Referee[Any]):
    def face_down(self, view: AnyTable) -> object:
        return seen_cards.face_down(view)

    def is_a_look(self, entry: Entry) -> bool:
        return seen_cards.is_a_look(entry)

    def sightings(self, game: AnyTable, entries: Sequence[Entry]) -> Iterable[Sighting]:
        return seen_cards.sightings(game, entries)

    def require_begun(self, game: Game) -> None:
        begun(game)

    def fix(self, game: Game, deeds: str) -> None:
        Fix.model_validate_json(deeds).carry_out(game)

    def exposures(self, before: Game, after: Game, own: Seat | None) -> list[Text]:
        return list(exposures(before, after, own))

    def note_in(self, entry: Entry) -> Text | None:
        return cast(Text, entry.text.values["debt"]) if entry.text.message == NOTED.message else None

    def saved_notes(self, saved: Any) -> list[dict[str, Any]]:
        return list(saved.get("debts", ()))
