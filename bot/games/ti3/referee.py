"""Fixes and undo in Twilight Imperium 3."""

from bot.games.referee import Referee
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.ti3.fixes import Fix
from engine.ti3.state import Game


class TI3Referee(Referee[Game]):
    def face_down(self, view: Game) -> object:
        return super().face_down(view), list(view.unexplored), list(view.buried), list(view.uncharted)

    def is_a_look(self, entry: Entry) -> bool:
        """Besides draws: a hand that is shown, a probe, and the top of a deck."""
        return entry.audience is not None and bool(entry.cards)

    def fix(self, game: Game, deeds: str) -> None:
        Fix.read(deeds).carry_out(game)

    def exposures(self, before: Game, after: Game, own: Seat | None) -> list[Text]:
        has_shown = self.face_down(before) != self.face_down(after)
        return [_("That moves or shows a hidden card.")] if has_shown else []
