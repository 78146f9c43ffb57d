"""Warfare technologies."""

from data.ti3 import UnitKind
from engine.core.abilities.queries import modifies
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.units import Sheet
from engine.ti3.sources import Technology
from engine.ti3.state import Game


class HylarVAssaultLaser(Technology):
    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.unit.kind in (UnitKind.CRUISER, UnitKind.DESTROYER):
            power.bonus += 1


class DeepSpaceCannon(Technology):
    @modifies
    def extend(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.PDS:
            sheet.reach = 1


class WarSunTechnology(Technology):
    @modifies
    def unlock(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.WAR_SUN:
            sheet.buildable = True
