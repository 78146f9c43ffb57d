"""The Arborec."""

from collections import Counter

from data.ti4 import CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import ACTION, After, Timing, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Answer, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.pacts import Pact
from engine.ti4.base.cards.technologies.upgrades import ReturningInfantry
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.placement import MayStand, PlaceOnPlanet, sites
from engine.ti4.rules.production import Produce, Shop, Terms, production_value
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.units import still_there
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game, Unit
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

Transfer = tuple[PlanetId, PlanetId]


class Mitosis(FactionAbility):
    window = When(StatusPhase)

    def applies(self, game: Game, phase: StatusPhase) -> bool:
        return bool(sites(game, self.player, UnitKind.INFANTRY))

    @step
    def resolve(self, game: Game) -> Next:
        return CellDivision(player=self.player)

    @modifies
    def keep_infantry_from_docks(self, game: Game, terms: Terms) -> None:
        """A dock's value never goes to infantry, whatever else produces beside it (62.1)."""
        if terms.production.player != self.player:
            return

        producers = still_there(game, terms.production.producers)
        others = [unit for unit in producers if unit.kind is not UnitKind.SPACE_DOCK]
        if len(others) < len(producers):
            terms.caps.setdefault(UnitKind.INFANTRY, sum(production_value(game, unit) for unit in others))


class CellDivision(Event):
    player: Seat

    @step
    def grow(self, game: Game) -> Next:
        return PlaceOnPlanet(player=self.player, kind=UnitKind.INFANTRY)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} places {units}", player=self.player, units={UnitKind.INFANTRY.value: 1})


class DuhaMenaimon(UnitAbility):
    """It has to be there already when the system is activated (FAQ)."""

    window = After(Activation)
    optional = True
    needs = Stake.TOKENS | Stake.TIME

    def production(self, activation: Activation) -> Produce:
        return Produce(player=self.player, system=activation.system, most=5)

    def applies(self, game: Game, activation: Activation) -> bool:
        if activation.player != self.player or not self.units(game, activation.system):
            return False

        return bool(Shop(game, self.production(activation)).options())

    @step
    def resolve(self, game: Game) -> Next:
        return self.production(game.within(Activation))


class LetaniWarriorII(ReturningInfantry):
    returns_on = 6


class Bioplasmosis(Technology):
    """All the infantry move at once, so none gets further than the next system."""

    window = After(StatusPhase)
    optional = True

    def garrisons(self, game: Game) -> dict[PlanetId, list[Unit]]:
        return {
            planet: [unit for unit in game.units_on(planet, self.player) if unit.kind is UnitKind.INFANTRY]
            for planet in game.planets_of(self.player)
        }

    def transfers(self, game: Game) -> list[Option[Transfer]]:
        galaxy, garrisons = chart(game, self.player), self.garrisons(game)
        options = []
        for origin, infantry in garrisons.items():
            system = game.planets[origin].system
            nearby = (system, *galaxy.adjacent(system)) if infantry else ()
            options += [
                Option(
                    f"{origin}/{destination}",
                    (origin, destination),
                    _("{origin} to {destination}", origin=origin, destination=destination),
                    most=len(infantry),
                )
                for destination in garrisons
                if destination != origin
                and game.planets[destination].system in nearby
                and settle(game, MayStand(self.player, destination))
            ]

        return options

    def applies(self, game: Game, phase: StatusPhase) -> bool:
        return bool(self.transfers(game))

    @step
    def resolve(self, game: Game) -> Next:
        garrisons = self.garrisons(game)

        for (origin, destination), count in self.ask(self._question(game, garrisons)).items():
            for _unit in range(count):
                infantry = garrisons[origin].pop()
                infantry.system, infantry.planet = game.planets[destination].system, destination

            game.log(
                _(
                    "{player} moves {units} from {origin} to {destination}.",
                    player=self.player,
                    units={UnitKind.INFANTRY.value: count},
                    origin=origin,
                    destination=destination,
                )
            )
        return None

    def _question(self, game: Game, garrisons: dict[PlanetId, list[Unit]]) -> Allocate[Transfer]:
        def too_much(chosen: dict[Transfer, int]) -> Refusal | None:
            for origin, leaving in Counter(origin for origin, _destination in Counter(chosen).elements()).items():
                if leaving > len(garrisons[origin]):
                    units = {UnitKind.INFANTRY.value: len(garrisons[origin])}
                    return Refusal(_("You have only {units} on {planet}.", units=units, planet=origin), Rule.ABILITIES)
            return None

        options = self.transfers(game)
        onto_empty_planets = (option for option in options if option.most > 1 and not garrisons[option.value[1]])
        suggestion: Answer = next(({option.id: 1} for option in onto_empty_planets), {})

        return Allocate(
            seat=self.player,
            topic=Topic.SHIFT_INFANTRY,
            prompt=_("Shift infantry between your planets"),
            rule=Rule.ABILITIES,
            options=options,
            decline=_("Leave them where they are"),
            too_much=too_much,
            suggestion=suggestion,
        )


class Stymie(Note):
    window = ACTION


class StymieInPlay(Pact):
    card = CardId("stymie")

    @modifies
    def stifle(self, game: Game, terms: Terms) -> None:
        if terms.production.player != self.owner:
            return

        system = terms.production.system
        nearby = (system, *chart(game, self.owner).adjacent(system))
        if any(game.units_in(near, self.player) and not game.systems[near].tile.is_home for near in nearby):
            terms.caps = dict.fromkeys(UnitKind, 0)
