"""Propulsion technologies."""

from data.ti3 import Anomaly, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.activation import activatable, which_system
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.routes import Mobility
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.units import Sheet
from engine.ti3.sources import Technology
from engine.ti3.state import NEUTRAL, Game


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


class TypeIvDrive(Technology):
    @modifies
    def hasten(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind in (UnitKind.CRUISER, UnitKind.DREADNOUGHT):
            sheet.move += 1


class LightWaveDeflector(Technology):
    @modifies
    def slip_through(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.let_through_by |= {*game.players, NEUTRAL}


class AdvancedFighters(Technology):
    @modifies
    def set_free(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.FIGHTER:
            sheet.move += 2
            sheet.independent = sheet.blocks = True

    @modifies
    def strengthen(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.unit.kind is UnitKind.FIGHTER:
            power.bonus += 1


class FleetLogistics(Technology):
    """It waits for the end of the turn, so that nothing played for the first action holds for the second."""

    window = After(Turn)
    optional = True

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and turn.is_tactical and bool(activatable(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        system = self.pick_or_decline(which_system(game, self.player))
        return TacticalAction(player=self.player, system=system) if system else None
