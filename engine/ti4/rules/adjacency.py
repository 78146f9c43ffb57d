"""Which systems and which players are next to each other (rules 7, 55 and 88)."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from data.ti4 import Wormhole
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.question import Seat
from engine.core.standstill import depends_on, remembered
from engine.hexes import Position, neighbours
from engine.ti4.abilities import can_change
from engine.ti4.hyperlanes import lane_ends
from engine.ti4.state import NOWHERE, Game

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
    closed_in: dict[Position, frozenset[Wormhole]] = field(default_factory=dict)
    """Those that are closed in one system only."""
    unclosable: bool = False
    links: set[tuple[Position, Position]] = field(default_factory=set)
    """Further pairs of systems that are adjacent, both ways."""
    hubs: tuple[Position, ...] = ()
    """Systems that are adjacent to every system with a wormhole."""

    def connections(self) -> "Connections":
        closed, closed_in = (set(), {}) if self.unclosable else (self.closed, self.closed_in)
        wormholes = tuple(
            (system, frozenset(there.difference(closed, closed_in.get(system, ()))))
            for system, there in self.wormholes.items()
        )
        lanes = tuple(self.lanes.items())
        links = frozenset(self.links)
        for hub in self.hubs:
            links |= {(hub, system) for system, there in self.wormholes.items() if there}

        return _connections(self.systems, lanes, wormholes, links, self.alpha_meets_beta)

    def adjacent(self, system: Position) -> Sequence[Position]:
        return self.connections().adjacent(system)


@dataclass(frozen=True, eq=False)
class Connections:
    """What a chart comes to. All charts that are alike share one."""

    systems: frozenset[Position]
    lanes: Mapping[Position, tuple[Position, ...]]
    open_wormholes: Mapping[Position, frozenset[Wormhole]]
    links: frozenset[tuple[Position, Position]]
    alpha_meets_beta: bool
    _adjacent: dict[Position, tuple[Position, ...]] = field(default_factory=dict)

    def adjacent(self, system: Position) -> Sequence[Position]:
        if system not in self._adjacent:
            self._adjacent[system] = tuple(other for other in dict.fromkeys(self._ways_out(system)) if other != system)

        return self._adjacent[system]

    def by_wormhole(self, system: Position) -> list[Position]:
        leads_to = self.open_wormholes.get(system, frozenset())
        if self.alpha_meets_beta and leads_to & BASIC_WORMHOLES:
            leads_to |= BASIC_WORMHOLES

        return [other for other, there in self.open_wormholes.items() if leads_to & there and other != system]

    def _ways_out(self, system: Position) -> Iterator[Position]:
        yield from (other for other in (*neighbours(system), *self.lanes.get(system, ())) if other in self.systems)

        yield from self.by_wormhole(system)
        yield from sorted(other for pair in self.links if system in pair for other in pair)


@lru_cache(maxsize=256)
def _connections(
    systems: frozenset[Position],
    lanes: tuple[tuple[Position, tuple[Position, ...]], ...],
    wormholes: tuple[tuple[Position, frozenset[Wormhole]], ...],
    links: frozenset[tuple[Position, Position]],
    alpha_meets_beta: bool,
) -> Connections:
    return Connections(systems, dict(lanes), dict(wormholes), links, alpha_meets_beta)


@remembered
def tiles_laid(game: Game) -> Hashable:
    systems = game.systems
    return *systems, *[each.number for each in systems.values()], *[each.flipped for each in systems.values()]


@depends_on(tiles_laid)
def _printed_wormholes(game: Game) -> tuple[frozenset[Position], dict[Position, Sequence[Wormhole]]]:
    printed = {position: system.tile.wormholes for position, system in game.systems.items()}
    return frozenset(printed), {position: wormholes for position, wormholes in printed.items() if wormholes}


@remembered
def _wormholes_laid(game: Game) -> tuple[frozenset[Position], dict[Position, list[Wormhole]]]:
    systems, printed = _printed_wormholes(game)
    return systems, {
        position: system.wormholes
        for position, system in game.systems.items()
        if position in printed or system.wormhole_tokens or system.found_wormholes or system.storm
    }


def chart(game: Game, player: Seat | None = None, *, moving: bool = False) -> Chart:
    systems, laid = _wormholes_laid(game)
    wormholes = {position: set(there) for position, there in laid.items()}
    return settle(game, Chart(player, moving, systems, wormholes, lane_ends(game.hyperlanes)))


@remembered
def connections(game: Game, player: Seat | None) -> Connections:
    return chart(game, player).connections()


def adjacent(game: Game, system: Position, player: Seat | None = None) -> Sequence[Position]:
    return connections(game, player).adjacent(system)


def wormholes_in(game: Game, system: Position, player: Seat | None = None) -> set[Wormhole]:
    return chart(game, player).wormholes.get(system, set())


@remembered
def presence(game: Game, player: Seat) -> set[Position]:
    """The systems in which a player has a unit or a planet."""
    with_units = {unit.system for unit in game.units.values() if unit.owner == player}
    with_planets = {card.system for card in game.planets.values() if card.owner == player}
    return (with_units | with_planets) - {NOWHERE}


@dataclass
class Neighborhood(Permission):
    """Whether two players who are not next to each other count as neighbors."""

    parties: tuple[Seat, Seat]


def are_neighbors(game: Game, one: Seat, other: Seat) -> bool:
    """It is enough that the systems are adjacent for either of the two (55.3)."""
    if one == other:
        return False

    if _reaches(game, one, other) or _reaches(game, other, one):
        return True

    return can_change(game.box, Neighborhood) and bool(settle(game, Neighborhood((one, other), allowed=False)))


def neighbors_of(game: Game, player: Seat) -> list[Seat]:
    return [other for other in game.others(player) if are_neighbors(game, player, other)]


def _reaches(game: Game, player: Seat, other: Seat) -> bool:
    ours, theirs = presence(game, player), presence(game, other)
    if not ours.isdisjoint(theirs):
        return True

    galaxy = connections(game, player)
    return not all(map(theirs.isdisjoint, map(galaxy.adjacent, ours)))
