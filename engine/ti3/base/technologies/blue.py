"""Propulsion technologies."""

from data.ti3 import Anomaly, UnitKind
from engine.core.abilities.queries import modifies
from engine.ti3.rules.routes import Mobility
from engine.ti3.rules.units import Sheet
from engine.ti3.sources import Technology
from engine.ti3.state import Game


class AntimassDeflectors(Technology):
    @modifies
    def cross(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.crosses.add(Anomaly.ASTEROID_FIELD)


class XrdTransporters(Technology):
    @modifies
    def hasten(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.CARRIER:
            sheet.move += 1
