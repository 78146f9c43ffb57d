"""Tactical retreats: a defender activates the system to retreat to."""

from data.ti3 import Pool
from engine.core.abilities.queries import modifies
from engine.core.procedure import Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.activation import why_not_activate
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.retreat import Refuges
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.sources import TableRule
from engine.ti3.state import Game


class TacticalRetreats(TableRule):
    @modifies
    def open_refuges(self, game: Game, refuges: Refuges) -> None:
        player, battle = refuges.player, game.find(SpaceBattle)
        if not battle or battle.defender != player or not game.players[player].counters[Pool.STRATEGY]:
            return

        for system in lanes_of(game, player)[refuges.system]:
            is_free = all(unit.owner == player for unit in game.units_in(system))
            if is_free and system not in refuges.systems and not why_not_activate(game, player, system):
                refuges.systems.append(system)
                refuges.tolls[system] = ActivateRefuge(player=player, system=system)


class ActivateRefuge(Procedure):
    player: Seat
    system: Position

    @step
    def activate(self, game: Game) -> None:
        game.players[self.player].counters[Pool.STRATEGY] -= 1
        game.systems[self.system].counters.append(self.player)
        game.log(_("{player} activates {system} from the strategy allocation.", player=self.player, system=self.system))
