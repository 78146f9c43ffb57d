"""The blue technologies."""

from data.ti4 import Anomaly
from engine.core.abilities.queries import modifies
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import ActionsPerTurn
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.routes import Boosts, Mobility
from engine.ti4.rules.units import Cause
from engine.ti4.sources import Technology
from engine.ti4.state import Game


class AntimassDeflectors(Technology):
    odds = Model.ASKED

    @modifies
    def brave_asteroids(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.enters.add(Anomaly.ASTEROID_FIELD)
            mobility.crosses.add(Anomaly.ASTEROID_FIELD)

    @modifies
    def deflect(self, game: Game, salvo: Salvo) -> None:
        if salvo.target == self.player and salvo.cause is Cause.SPACE_CANNON:
            salvo.bonus -= 1


class GravityDrive(Technology):
    @modifies
    def boost(self, game: Game, boosts: Boosts) -> None:
        if boosts.player == self.player:
            boosts.cards.append(self.card)


class FleetLogistics(Technology):
    @modifies
    def act_twice(self, game: Game, turn: ActionsPerTurn) -> None:
        if turn.player == self.player:
            turn.actions += 1


class LightWaveDeflector(Technology):
    @modifies
    def slip_through(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.through_fleets = True
