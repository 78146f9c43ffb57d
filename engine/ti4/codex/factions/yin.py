"""The omega printings of the Yin Brotherhood's leaders."""

from pydantic import Field

from data.ti4 import CardId, Phase, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Answer, Option
from engine.core.text import _
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.reinforcing import Replacements
from engine.ti4.base.factions.yin import Devotion, Indoctrination
from engine.ti4.leaders import Commander, Hero, Unlock
from engine.ti4.odds.models import Model
from engine.ti4.pok.factions.yin import Geneticist
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.bombardment import garrison
from engine.ti4.rules.invasion import Invasion, Landing
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.placement import Place, has_room
from engine.ti4.rules.planets import is_home_planet, worth
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_ground_force, is_ship
from engine.ti4.rules.technology import Waived, Waivers
from engine.ti4.rules.units import Destroy, count_kinds, create, lose, taken, which_units
from engine.ti4.state import MECATOL_REX, Game, Unit, UnitId
from engine.ti4.topics import Topic

BROTHER_OMAR = CardId("brother_omar")
MISSIONARIES = 3


class BrotherMilorOmega(Replacements):
    card = CardId("brother_milor")
    odds = Model.DECLINED

    def kinds_for(self, game: Game, fallen: Unit) -> list[UnitKind]:
        if game.phase is not Phase.ACTION:
            return []

        kinds = [UnitKind.FIGHTER] if is_ship(game, fallen) else []
        if fallen.planet and fallen.planet in game.planets and is_ground_force(game, fallen):
            may_stay = game.planets[fallen.planet].owner == fallen.owner or game.find(Invasion) is not None
            if may_stay and has_room(game, fallen.owner, UnitKind.INFANTRY, fallen.planet):
                kinds.append(UnitKind.INFANTRY)

        return kinds


class GeneticistOmega(Geneticist):
    card = BROTHER_OMAR


class BrotherOmarOmega(Commander):
    card = BROTHER_OMAR
    window = After(Waived)

    @modifies
    def offer_a_martyr(self, game: Game, waivers: Waivers) -> None:
        if waivers.player != self.player or not game.units_of(self.player, UnitKind.INFANTRY):
            return

        if any(waivers.technology in game.players[other].technologies for other in game.others(self.player)):
            waivers.cards.append(self.card)

    def applies(self, game: Game, waived: Waived) -> bool:
        return (waived.player, waived.card) == (self.player, self.card)

    @step
    def resolve(self, game: Game) -> Next:
        infantry = game.units_of(self.player, UnitKind.INFANTRY)
        question = which_units(self.player, infantry, 1, _("Choose the infantry you give up"), Rule.TECHNOLOGY)
        question.suggestion = {option.id: 1 for option in sorted(question.options, key=lambda o: o.most)[-1:]}

        lose(game, taken(game, self.ask(question)), card_at_work(game))
        return None


class FirstRite(Unlock):
    card = BROTHER_OMAR
    window = (When(Place), When(Destroy))
    odds = Model.NO_BEARING

    def applies(self, game: Game, event: Place | Destroy) -> bool:
        return bool(game.find(Indoctrination) or game.find(Devotion))


class DannelOfTheTenthOmega(Hero):
    """All the infantry land first. Then each system has the rest of an invasion, without its space cannons."""

    card = CardId("dannel_of_the_tenth")
    window = ACTION

    landed: dict[PlanetId, list[UnitId]] = Field(default_factory=dict)

    def targets(self, game: Game) -> list[PlanetId]:
        planets = [
            planet
            for planet in game.planets
            if has_room(game, self.player, UnitKind.INFANTRY, planet)
            and not is_home_planet(game, planet)
            and (planet != MECATOL_REX or game.custodians_taken_by)
        ]
        return best_first(planets, lambda planet: worth(game, planet))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    def easiest(self, game: Game, planets: list[PlanetId]) -> Answer:
        foreign = [planet for planet in planets if game.planets[planet].owner != self.player] or planets
        unguarded = [planet for planet in foreign if not garrison(game, planet, self.player)][:MISSIONARIES]

        answer: Answer = dict.fromkeys(unguarded, 1)
        weakest = min(foreign, key=lambda planet: len(garrison(game, planet, self.player)))
        answer[weakest] = answer.get(weakest, 0) + MISSIONARIES - len(unguarded)
        return answer

    @step
    def resolve(self, game: Game) -> Next:
        planets = self.targets(game)
        question = Allocate(
            seat=self.player,
            topic=Topic.GARRISON,
            about=(self.card,),
            prompt=_("Choose planets for {units}", units={UnitKind.INFANTRY.value: MISSIONARIES}),
            rule=Rule.INVASION,
            options=[Option(planet, planet, most=MISSIONARIES) for planet in planets],
            most=MISSIONARIES,
            suggestion=self.easiest(game, planets),
        )
        for planet, count in self.ask(question).items():
            system = game.planets[planet].system
            troops = [create(game, self.player, UnitKind.INFANTRY, system, planet) for _unit in range(count)]
            self.landed[planet] = [unit.id for unit in troops]
            game.log(
                _("{player} lands {units} on {planet}.", player=self.player, units=count_kinds(troops), planet=planet)
            )

        return None

    @step
    def invade(self, game: Game) -> Next:
        systems = dict.fromkeys(game.planets[planet].system for planet in self.landed)
        system = self.choose(_("Choose where to fight first"), systems, topic=Topic.NEXT_PLANET)
        committed = {planet: self.landed.pop(planet) for planet in game.planets_in(system) if planet in self.landed}

        landing = Landing(player=self.player, system=system, committed=committed)
        landing.finish()
        invasion = Invasion(player=self.player, system=system, landed_on=list(committed))
        invasion.queue = [landing, KeepLimits()]
        invasion.go_to(invasion.space_cannon_defense)

        self.go_to(self.invade)
        return invasion
