"""Which systems and which players are next to each other (rules 7, 55 and 88)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from data.ti4 import TILES, Wormhole
from engine.core.question import Seat
from engine.hexes import Position, neighbours
from engine.ti4.abilities import Query, settle
from engine.ti4.hyperlanes import lane_ends
from engine.ti4.state import Game

BASIC_WORMHOLES = frozenset({Wormhole.ALPHA, Wormhole.BETA})


@dataclass
class Chart(Query):
    """The galaxy's connections as they are for one player, or for the table if `player` is None."""

    player: Seat | None
    moving: bool
    systems: frozenset[Position]
    wormholes: dict[Position, set[Wormhole]]
    lanes: Mapping[Position, tuple[Position, ...]]
    alpha_meets_beta: bool = False
    closed: set[Wormhole] = field(default_factory=set)
    unclosable: bool = False
    links: set[tuple[Position, Position]] = field(default_factory=set)
    """Further pairs of systems that are adjacent, both ways."""

    def adjacent(self, system: Position) -> list[Position]:
        found = [other for other in (*neighbours(system), *self.lanes.get(system, ())) if other in self.systems]

        if leads_to := self._open_wormholes(system):
            if self.alpha_meets_beta and leads_to & BASIC_WORMHOLES:
                leads_to |= BASIC_WORMHOLES
            found += [other for other in self.wormholes if leads_to & self._open_wormholes(other)]

        if self.links:
            found += sorted(other for pair in self.links if system in pair for other in pair)

        return [other for other in dict.fromkeys(found) if other != system]

    def _open_wormholes(self, system: Position) -> set[Wormhole]:
        wormholes = self.wormholes.get(system, set())
        return set(wormholes) if self.unclosable else wormholes - self.closed


def chart(game: Game, player: Seat | None = None, *, moving: bool = False) -> Chart:
    wormholes = {
        position: {*system.tile.wormholes, *system.wormhole_tokens}
        for position, system in game.systems.items()
        if TILES[system.number].wormholes or system.wormhole_tokens
    }
    return settle(game, Chart(player, moving, frozenset(game.systems), wormholes, lane_ends(game.hyperlanes)))


def adjacent(game: Game, system: Position, player: Seat | None = None) -> list[Position]:
    return chart(game, player).adjacent(system)


def wormholes_in(game: Game, system: Position, player: Seat | None = None) -> set[Wormhole]:
    return chart(game, player).wormholes.get(system, set())


def presence(game: Game, player: Seat) -> set[Position]:
    """The systems in which a player has a unit or a planet."""
    with_units = {unit.system for unit in game.units.values() if unit.owner == player}
    return with_units | {card.system for card in game.planets.values() if card.owner == player}


def are_neighbors(game: Game, one: Seat, other: Seat) -> bool:
    """It is enough that the systems are adjacent for either of the two (55.3)."""
    return one != other and (_reaches(game, one, other) or _reaches(game, other, one))


def neighbors_of(game: Game, player: Seat) -> list[Seat]:
    return [other for other in game.others(player) if are_neighbors(game, player, other)]


def _reaches(game: Game, player: Seat, other: Seat) -> bool:
    galaxy, theirs = chart(game, player), presence(game, other)
    return any(theirs.intersection((system, *galaxy.adjacent(system))) for system in presence(game, player))
