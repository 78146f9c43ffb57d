"""Facilities: colonies and refineries."""

from data.ti3 import Facility, PlanetId
from engine.core.abilities.queries import modifies
from engine.core.procedure import Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.core.visibility import Public
from engine.ti3.rules.facilities import facilities_left
from engine.ti3.rules.geography import PlanetValue
from engine.ti3.rules.shipyards import Extra, Extras, building_sites
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.sources import TableRule
from engine.ti3.state import Game

PRICE = 1


class Facilities(TableRule):
    @modifies
    def offer_facilities(self, game: Game, extras: Extras) -> None:
        if not game.find(TacticalAction) or extras.system == game.players[extras.player].home:
            return

        sites = [each for each in building_sites(game, extras.player, extras.system) if not game.planets[each].facility]
        for planet in sites:
            for kind in Facility:
                if left := facilities_left(game, kind):
                    name, deed = f"{kind}/{planet}", BuildFacility(player=extras.player, planet=planet, kind=kind)
                    label = _("{card}", card=name)
                    extras.offered.append(Extra(name, label, PRICE, deed, rivals=planet, stock=(kind.value, left)))


class BuildFacility(Procedure):
    player: Seat
    planet: PlanetId
    kind: Public[Facility]

    @step
    def build(self, game: Game) -> None:
        card = game.planets[self.planet]
        card.facility, card.exhausted = self.kind, True
        game.log(_("{player} builds on {planet}: {card}.", player=self.player, planet=self.planet, card=self.kind))


class Colony(TableRule):
    @modifies
    def add_influence(self, game: Game, value: PlanetValue) -> None:
        if game.planets[value.planet].facility is Facility.COLONY:
            value.influence += 1


class Refinery(TableRule):
    @modifies
    def add_resource(self, game: Game, value: PlanetValue) -> None:
        if game.planets[value.planet].facility is Facility.REFINERY:
            value.resources += 1
