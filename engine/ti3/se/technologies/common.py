"""The new technologies that every race can have."""

from data.ti3 import Anomaly, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.ti3.rules.action_cards import DiscardActionCards, DrawActionCards
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.immunity import MayTarget
from engine.ti3.rules.mines import MineRisk
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.routes import Mobility
from engine.ti3.rules.status_phase import Allowance, StatusDraw
from engine.ti3.sources import Technology
from engine.ti3.state import Game, Unit


class AutomatedDefenseTurrets(Technology):
    @modifies
    def thicken(self, game: Game, power: Firepower) -> None:
        if power.player == self.player and power.cause is Cause.BARRAGE and power.unit.kind is UnitKind.DESTROYER:
            power.bonus += 2
            power.dice += 1


class HyperMetabolism(Technology):
    window = When(StatusDraw)
    optional = True

    @modifies
    def add_counter(self, game: Game, allowance: Allowance) -> None:
        if allowance.player == self.player:
            allowance.counters += 1

    def applies(self, game: Game, draw: StatusDraw) -> bool:
        return bool(game.players[self.player].action_cards)

    @step
    def resolve(self, game: Game) -> Next:
        return [DiscardActionCards(player=self.player, count=1), DrawActionCards(player=self.player, count=1)]


class ManeuveringJets(Technology):
    @modifies
    def dodge(self, game: Game, power: Firepower) -> None:
        if power.target == self.player and power.cause is Cause.SPACE_CANNON and power.unit.kind is UnitKind.PDS:
            power.bonus -= 1 if power.unit.system == power.system else 2

    @modifies
    def dodge_mines(self, game: Game, risk: MineRisk) -> None:
        if risk.player == self.player:
            risk.needs += 1

    @modifies
    def ride_the_storm(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.crosses.add(Anomaly.ION_STORM)


class NanoTechnology(Technology):
    window = After(ControlChange)

    @modifies
    def shield(self, game: Game, targeting: MayTarget) -> None:
        ship = targeting.target
        if not isinstance(ship, Unit) or targeting.player == self.player:
            return

        if ship.owner == self.player and ship.kind in (UnitKind.DREADNOUGHT, UnitKind.WAR_SUN):
            targeting.forbid()

    def applies(self, game: Game, change: ControlChange) -> bool:
        return change.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        game.planets[game.within(ControlChange).planet].exhausted = False
        return None
