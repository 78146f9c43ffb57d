"""Ships coming into a system, in any way."""

from engine.core.abilities.triggers import Timing
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.state import UnitId
from engine.ti3.timing import Event


class Arrival(Event):
    """They have moved there, retreated there, or been built there."""

    player: Seat
    system: Position
    ships: list[UnitId]

    def occasion(self, timing: Timing) -> Text:
        return _("Ships of {player} arrive in {system}", player=self.player, system=self.system)
