"""Ships that move into a system outside a movement step: in a retreat, or by an ability."""

from pydantic import Field

from engine.core.abilities.triggers import Timing
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.timing import Event


class Arrival(Event):
    player: Seat
    """Who has moved them, which need not be their owner."""
    system: Position
    arrived: list[UnitId]
    by_wormhole: list[UnitId] = Field(default_factory=list)
    """The ships with capacity that have come through a wormhole."""

    @classmethod
    def of(cls, game: Game, units: list[Unit]) -> "Arrival | None":
        """None without units, and in a game in which no card could answer it."""
        if not units or not game.repertoire.listening(game, cls, Timing.AFTER):
            return None

        return cls(player=units[0].owner, system=units[0].system, arrived=[unit.id for unit in units])

    def occasion(self, timing: Timing) -> Text:
        return _("{player} moves ships into {system}", player=self.player, system=self.system)
