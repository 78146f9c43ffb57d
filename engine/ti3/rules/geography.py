"""Planets' values, which systems are adjacent, and what it means for one to be empty or controlled."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import permutations

from data.ti3 import PLANETS, Colour, PlanetId, TileKind, Wormhole
from engine.core.abilities.queries import Query, settle
from engine.core.question import Seat
from engine.core.standstill import remembered
from engine.hexes import Position, neighbours
from engine.ti3.rules.units import CAPITAL_SHIPS
from engine.ti3.state import Game


@dataclass
class PlanetValue(Query):
    planet: PlanetId
    resources: int
    influence: int
    specialty: Colour | None


@remembered
def value_of(game: Game, planet: PlanetId) -> PlanetValue:
    printed = PLANETS[planet]
    return settle(game, PlanetValue(planet, printed.resources, printed.influence, printed.specialty))


def unexhausted(game: Game, player: Seat) -> list[PlanetId]:
    return [planet for planet, card in game.planets.items() if card.owner == player and not card.exhausted]


def planets_abroad(game: Game, player: Seat) -> list[PlanetId]:
    """Those outside the player's own home system."""
    return [planet for planet in game.planets_of(player) if game.planets[planet].system != game.players[player].home]


def is_home(game: Game, system: Position) -> bool:
    return game.systems[system].tile.kind is TileKind.HOME


def holds_home(game: Game, player: Seat) -> bool:
    return all(game.planets[planet].owner == player for planet in game.planets_in(game.players[player].home))


def is_empty(game: Game, system: Position) -> bool:
    """It may have planets, and is never a special system."""
    return not game.systems[system].tile.anomaly and not game.units_in(system)


def controls(game: Game, player: Seat, system: Position) -> bool:
    """All its planets, and a ship there that is no fighter."""
    has_ship = any(unit.kind in CAPITAL_SHIPS for unit in game.units_in(system, player))
    return has_ship and game.planets_in(system) == game.planets_in(system, player)


def bordering(game: Game, system: Position) -> list[Position]:
    """Adjacent for all but movement and transfers, which alone go through wormholes."""
    return [other for other in neighbours(system) if other in game.systems]


def wormholes_in(game: Game, system: Position) -> list[Wormhole]:
    return [*game.systems[system].tile.wormholes, *game.systems[system].wormhole_counters]


@dataclass
class Chart(Query):
    """What a player's ships can take besides the edges of the tiles."""

    player: Seat
    wormholes: dict[Position, list[Wormhole]]
    links: list[tuple[Position, Position]] = field(default_factory=list)
    """Each leads from the first to the second."""
    closed: set[Position] = field(default_factory=set)
    """No lane leads into these."""


@remembered
def lanes_of(game: Game, player: Seat) -> dict[Position, list[Position]]:
    """From each system, those that are one move away."""
    mouths = {system: wormholes for system in game.systems if (wormholes := wormholes_in(game, system))}
    chart = settle(game, Chart(player, mouths))
    tunnels = [(a, b) for a, b in permutations(chart.wormholes, 2) if set(chart.wormholes[a]) & set(chart.wormholes[b])]

    further = defaultdict(list)
    for start, end in (*tunnels, *chart.links):
        further[start].append(end)

    lanes = {system: dict.fromkeys([*bordering(game, system), *further[system]]) for system in game.systems}
    return {system: [end for end in ends if end not in chart.closed] for system, ends in lanes.items()}
