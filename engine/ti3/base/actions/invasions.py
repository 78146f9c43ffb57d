"""Cards about landing on planets, and what follows."""

from data.ti3 import PLANETS, PlanetId, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.archetypes.action_cards import AimedTwice, AtAPlanet, garrison, rivals
from engine.ti3.base.options.distant_suns.encounters import Radiation
from engine.ti3.rules.bombardment import Bombardment, MayBombard
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.domain_counters import place_counter
from engine.ti3.rules.exhaustion import exhaust, exhausted_planets, refresh, richest_first
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import bordering, unexhausted, value_of
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.landings import Landings, MayLand
from engine.ti3.rules.placement import settlements
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import of_kind, reinforce
from engine.ti3.sources import ActionCard
from engine.ti3.state import NEUTRAL, Game
from engine.ti3.topics import Topic


class Armistice(AimedTwice, ActionCard):
    prompt = _("Name an opponent")
    second_prompt = _("Choose a planet")
    lasts = GameRound

    def firsts(self, game: Game) -> list[Seat]:
        return rivals(game, self.player)

    def seconds(self, game: Game, opponent: Seat) -> list[PlanetId]:
        return settlements(game, self.player)

    @modifies
    def protect(self, game: Game, landing: MayLand) -> None:
        if (landing.player, landing.planet) == (self.target, self.second):
            landing.forbid()


class ChemicalWarfare(ActionCard):
    window = When(Invasion)
    advice = Advice.PLAY

    def applies(self, game: Game, invasion: Invasion) -> bool:
        dreadnoughts = of_kind(game.units_in(invasion.system, self.player), UnitKind.DREADNOUGHT)
        return invasion.attacker == self.player and bool(dreadnoughts and garrison(game, invasion.planet))

    @step
    def resolve(self, game: Game) -> Next:
        troops = garrison(game, game.within(Invasion).planet)
        return destroy(troops[: (len(troops) + 1) // 2], by=self.player)


class DugIn(ActionCard):
    window = When(Bombardment)
    lasts = GameRound
    ambush = True
    advice = Advice.PLAY

    planet: PlanetId | None = None

    def applies(self, game: Game, bombardment: Bombardment) -> bool:
        return game.planets[bombardment.planet].owner == self.player

    @step
    def aim(self, game: Game) -> None:
        self.planet = game.within(Bombardment).planet

    @modifies
    def shelter(self, game: Game, bombardment: MayBombard) -> None:
        if bombardment.planet == self.planet and game.planets[bombardment.planet].owner == self.player:
            bombardment.forbidden = True


def is_settled(invasion: Invasion) -> bool:
    """Whether a neutral planet has been taken. Even an unopposed landing is an invasion (FAQ)."""
    return invasion.winner == invasion.attacker and invasion.defender in (None, NEUTRAL)


class RareMineral(ActionCard):
    window = After(Invasion)
    ambush = True
    advice = Advice.PLAY

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return invasion.attacker == self.player and is_settled(invasion)

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=3)


class Reparations(AtAPlanet, ActionCard):
    window = After(ControlChange)
    ambush = True
    advice = Advice.PLAY

    def targets(self, game: Game) -> list[PlanetId]:
        change = game.within(ControlChange)
        if change.former != self.player or change.player is None:
            return []

        return richest_first(game, unexhausted(game, change.player))

    def affect(self, game: Game, planet: PlanetId) -> None:
        exhaust(game, [planet])

    @step
    def recover(self, game: Game) -> None:
        assert self.target
        most = value_of(game, PlanetId(self.target)).resources
        planets = [each for each in exhausted_planets(game, self.player) if value_of(game, each).resources <= most]
        refresh(game, self.player, [self.choose(_("Refresh a planet"), planets, topic=Topic.REFRESH)])


class StarOfDeath(AtAPlanet, ActionCard):
    window = When(Landings)
    advice = Advice.ASK

    def targets(self, game: Game) -> list[PlanetId]:
        landings = game.within(Landings)
        war_suns = of_kind(game.units_in(landings.system, self.player), UnitKind.WAR_SUN)
        if landings.player != self.player or not landings.invading or not war_suns:
            return []

        planets = [planet for planet in game.planets_in(landings.system) if not PLANETS[planet].trade_station]
        return sorted(planets, key=lambda each: (game.planets[each].owner == self.player, -len(game.units_on(each))))

    def affect(self, game: Game, planet: PlanetId) -> Next:
        neutral = ControlChange(player=None, planet=planet) if game.planets[planet].owner else None
        return [*destroy(game.units_on(planet), by=self.player), neutral]

    @step
    def irradiate(self, game: Game) -> None:
        assert self.target
        place_counter(game, PlanetId(self.target), Radiation.card)


class VoluntaryAnnexation(AtAPlanet, ActionCard):
    def targets(self, game: Game) -> list[PlanetId]:
        held = dict.fromkeys(game.planets[planet].system for planet in game.planets_of(self.player))
        near = dict.fromkeys(
            planet for own in held for system in bordering(game, own) for planet in game.planets_in(system)
        )
        neutral = [planet for planet in near if not game.planets[planet].owner and not game.units_on(planet)]
        return richest_first(game, [planet for planet in neutral if not PLANETS[planet].trade_station])

    def affect(self, game: Game, planet: PlanetId) -> Next:
        reinforce(game, self.player, UnitKind.GROUND_FORCE, planet, 3)
        return ControlChange(player=self.player, planet=planet)
