"""The Naalu Collective."""

from data.ti3 import UnitKind
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.retreat import Refuges, Retreat, can_leave, usual_refuges
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game
from engine.ti3.timing import InitiativeNumber


class NaaluTelepathy(RaceAbility):
    @modifies
    def go_first(self, game: Game, initiative: InitiativeNumber) -> None:
        if initiative.player == self.player:
            initiative.number = 0


class NaaluPremonition(RaceAbility):
    """What forbids retreats from a battle does not stop it, since there is no battle (FAQ)."""

    window = When(SpaceBattle)
    optional = True

    def applies(self, game: Game, battle: SpaceBattle) -> bool:
        is_able = battle.defender == self.player and can_leave(game, self.player, battle.system)
        return is_able and bool(self._refuges(game, battle).systems)

    @step
    def resolve(self, game: Game) -> Next:
        battle = game.within(SpaceBattle)
        refuges = self._refuges(game, battle)
        refuge = self.choose(_("To which system?"), refuges.systems)
        battle.cancel()
        return [refuges.tolls.get(refuge), Retreat(player=self.player, system=battle.system, refuge=refuge)]

    def _refuges(self, game: Game, battle: SpaceBattle) -> Refuges:
        return settle(game, Refuges(self.player, battle.system, usual_refuges(game, self.player, battle.system)))


class NaaluPilots(RaceAbility):
    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.cause is Cause.SPACE_BATTLE and power.unit.kind is UnitKind.FIGHTER:
            power.bonus += 1
