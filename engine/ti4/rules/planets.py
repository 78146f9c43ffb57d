"""What planets are worth, and whether they can be spent (rules 22, 26, 59, 65 and 69)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from data.ti4 import PLANETS, PlanetId, TechColour, Trait
from engine.core.abilities.queries import Query, is_modified, settle
from engine.core.copying import duplicate
from engine.core.question import Seat
from engine.core.standstill import remembered, surveying
from engine.core.text import _
from engine.ti4.state import NOWHERE, Game


@dataclass
class PlanetValue(Query):
    """A planet as it is now. No rule reads the printed card."""

    planet: PlanetId
    resources: int
    influence: int
    traits: list[Trait]
    specialty: TechColour | None
    legendary: bool


@remembered
def value_of(game: Game, planet: PlanetId) -> PlanetValue:
    printed = _as_printed(planet)
    return settle(game, duplicate(printed)) if is_modified(game, PlanetValue) else printed


def values_of(game: Game, planets: Iterable[PlanetId]) -> list[PlanetValue]:
    if is_modified(game, PlanetValue):
        return [value_of(game, planet) for planet in planets]

    return list(map(_as_printed, planets))


@cache
def _as_printed(planet: PlanetId) -> PlanetValue:
    printed = PLANETS[planet]
    traits = [printed.trait] if printed.trait else []
    return PlanetValue(planet, printed.resources, printed.influence, traits, printed.specialty, printed.legendary)


@remembered
def worth(game: Game, planet: PlanetId) -> float:
    """A rough measure by which planets are suggested."""
    return worth_by(value_of(game, planet))


def worth_by(value: PlanetValue) -> float:
    return max(value.resources, value.influence) + min(value.resources, value.influence) / 4


def readied_planets(game: Game, player: Seat) -> list[PlanetId]:
    return [planet for planet, card in game.planets.items() if card.owner == player and not card.exhausted]


def exhausted_planets(game: Game, player: Seat) -> list[PlanetId]:
    return [planet for planet, card in game.planets.items() if card.owner == player and card.exhausted]


@surveying
def with_trait(game: Game, planets: Iterable[PlanetId], trait: Trait) -> list[PlanetId]:
    return [value.planet for value in values_of(game, planets) if trait in value.traits]


def is_home_planet(game: Game, planet: PlanetId) -> bool:
    system = game.planets[planet].system
    return system != NOWHERE and game.systems[system].tile.is_home


def exhaust(game: Game, planets: Iterable[PlanetId]) -> None:
    turned = [planet for planet in planets if not game.planets[planet].exhausted]
    for planet in turned:
        game.planets[planet].exhausted = True

    if turned:
        game.log(_("Exhausted: {planets}.", planets=turned))


def ready(game: Game, planets: Iterable[PlanetId]) -> None:
    turned = [planet for planet in planets if game.planets[planet].exhausted]
    for planet in turned:
        game.planets[planet].exhausted = False

    if turned:
        game.log(_("Readied: {planets}.", planets=turned))
