"""Combats that an ability brings about outside a tactical action."""

from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.rules.combat import Operation
from engine.ti4.rules.invasion import Invasion, footholds
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.state import Game


class Skirmish(Operation):
    """The system counts as active. No cannon fires, and nothing bombards or lands."""

    attacker: Seat
    system: Position

    def is_due(self, game: Game) -> bool:
        in_space = SpaceCombat.in_system(game, self.attacker, self.system)
        return bool(in_space or footholds(game, self.attacker, self.system))

    @step
    def space_combat(self, game: Game) -> Next:
        game.active_system = self.system
        return [SpaceCombat.in_system(game, self.attacker, self.system), KeepLimits()]

    @step
    def ground_combat(self, game: Game) -> Next:
        if not footholds(game, self.attacker, self.system):
            return None

        return Invasion(player=self.attacker, system=self.system, at=Invasion.space_cannon_defense.__name__)

    def leave(self, game: Game) -> None:
        super().leave(game)
        game.active_system = None
