"""Agendas that elect a planet. The laws among them are attached to it (rule 10)."""

from typing import ClassVar

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.ti4.base.cards.agendas.armament import infantry_on
from engine.ti4.rules.agenda_cards import Agenda
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.placement import MayStand, Place, has_room
from engine.ti4.rules.planets import PlanetValue
from engine.ti4.rules.production import MayProduceWith
from engine.ti4.rules.roles import is_ground_force
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import Destroy
from engine.ti4.rules.victory import gain_points, lose_point, stragglers
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def controller(game: Game, planet: PlanetId) -> Seat:
    """Only a planet that someone controls can be elected (2.11)."""
    owner = game.planets[planet].owner
    assert owner
    return owner


class Improvement(Agenda, abstract=True):
    resources: ClassVar[int] = 0
    influence: ClassVar[int] = 0

    @modifies
    def improve(self, game: Game, value: PlanetValue) -> None:
        if value.planet == self.attached_to(game):
            value.resources += self.resources
            value.influence += self.influence


class CoreMining(Improvement):
    resources = 2

    def if_elected(self, game: Game, planet: PlanetId) -> Next:
        return Destroy(units=infantry_on(game, planet)[:1])


class SenateSanctuary(Improvement):
    influence = 2


class TerraformingInitiative(Improvement):
    resources = 1
    influence = 1


class DemilitarizedZone(Agenda):
    def if_elected(self, game: Game, planet: PlanetId) -> Next:
        return Destroy(units=game.units_on(planet))

    @modifies
    def keep_out(self, game: Game, standing: MayStand) -> None:
        if standing.planet == self.attached_to(game):
            standing.forbid()


class HolyPlanetOfIxth(Agenda):
    window = When(GainControl)

    def if_elected(self, game: Game, planet: PlanetId) -> Next:
        gain_points(game, controller(game, planet))
        return None

    def applies(self, game: Game, conquest: GainControl) -> bool:
        return conquest.planet == self.attached_to(game)

    @step
    def resolve(self, game: Game) -> Next:
        conquest = game.within(GainControl)
        if conquest.previous:
            lose_point(game, conquest.previous)
        gain_points(game, conquest.player)
        return None

    @modifies
    def forbid_industry(self, game: Game, production: MayProduceWith) -> None:
        if production.unit.planet == self.attached_to(game):
            production.forbid()


class CompensatedDisarmament(Agenda):
    def if_elected(self, game: Game, planet: PlanetId) -> Next:
        troops = [unit for unit in game.units_on(planet) if is_ground_force(game, unit)]
        return [Destroy(units=troops), GainTradeGoods(player=controller(game, planet), count=len(troops))]


class ColonialRedistribution(Agenda):
    def if_elected(self, game: Game, planet: PlanetId) -> Next:
        return [Destroy(units=game.units_on(planet)), Resettle(planet=planet)]


class Resettle(Procedure):
    """Whoever places an infantry gains the planet. Where none may stand, it stays with its controller (FAQ)."""

    planet: PlanetId
    settler: Seat | None = None

    @step
    def choose_settler(self, game: Game) -> Next:
        owner = controller(game, self.planet)
        settlers = [seat for seat in stragglers(game) if has_room(game, seat, UnitKind.INFANTRY, self.planet)]
        self.settler = self.pick_or_decline(
            Choose(
                seat=owner,
                topic=Topic.SETTLER,
                prompt=_("Choose who may settle {planet}", planet=self.planet),
                rule=Rule.AGENDA_CARD,
                options=named(settlers),
                suggestion={owner: 1},
            )
        )
        return None

    @step
    def settle(self, game: Game) -> Next:
        if self.settler is None:
            return None

        question = Choose(
            seat=self.settler,
            topic=Topic.SETTLE,
            prompt=_("Place an infantry on {planet}, and control it?", planet=self.planet),
            rule=Rule.AGENDA_CARD,
            options=named([self.planet]),
            decline=_("Place nothing"),
            suggestion={self.planet: 1},
        )
        if not self.ask(question):
            return None

        return [
            Place.on(game, self.settler, UnitKind.INFANTRY, self.planet),
            GainControl.of(game, self.settler, self.planet),
        ]
