"""The Barony of Letnev."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.combat_round import CombatRound
from engine.ti3.rules.limits import FleetSupply
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.units import TROOPS
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game


class LetnevMunitions(RaceAbility):
    window = When(CombatRound)
    optional = True
    trade_goods = 2
    lasts = CombatRound

    def applies(self, game: Game, combat: CombatRound) -> bool:
        return self.player in combat.sides

    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.cause is Cause.SPACE_BATTLE:
            power.bonus += 1
        elif power.player == self.player and power.cause is Cause.INVASION and power.unit.kind in TROOPS:
            power.bonus += 2


class LetnevArmada(RaceAbility):
    @modifies
    def add_ship(self, game: Game, supply: FleetSupply) -> None:
        if supply.player == self.player:
            supply.ships += 1
