"""The L1Z1X Mindnet."""

from data.ti3 import Pool, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.opening import Opening
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.units import TROOPS, Sheet
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game


class MindnetShipwrights(RaceAbility):
    @modifies
    def cheapen(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.DREADNOUGHT:
            sheet.cost -= 1


class MindnetOnslaught(RaceAbility):
    @modifies
    def strengthen_ships(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.cause is Cause.SPACE_BATTLE:
            power.bonus += power.unit.kind is UnitKind.DREADNOUGHT

    @modifies
    def strengthen_invaders(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.cause is Cause.INVASION and power.unit.kind in TROOPS:
            power.bonus += game.within(Battle).attacker == self.player


class MindnetPlanning(RaceAbility):
    window = When(Opening)

    @step
    def resolve(self, game: Game) -> Next:
        return GainCommandCounters(player=self.player, count=1, pool=Pool.STRATEGY)
