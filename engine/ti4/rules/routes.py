"""Where a ship can fly: move values, enemy fleets and anomalies (rules 8, 11, 15.3, 16, 33.1, 57 and 77)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from data.ti4 import Anomaly, CardId
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.question import Seat
from engine.core.standstill import remembered
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.adjacency import Connections, chart
from engine.ti4.rules.anomalies import all_anomalies, anomalies_in
from engine.ti4.rules.roles import is_ship
from engine.ti4.rules.units import sheet_of, with_sheets
from engine.ti4.state import Game, Unit, UnitId

BARRIERS = frozenset({Anomaly.ASTEROID_FIELD, Anomaly.SUPERNOVA})


@dataclass
class Mobility(Query):
    """What one ship can do when it moves."""

    ship: Unit
    move: int
    through_fleets: bool = False
    passes: frozenset[Position] = frozenset()
    """Systems whose fleets let it through."""
    barred: frozenset[Position] = frozenset()
    """Systems that it cannot move through, whatever else it can."""
    enters: set[Anomaly] = field(default_factory=set)
    """Barriers in which it may end its move, and nebulae if they need not be the active system."""
    crosses: set[Anomaly] = field(default_factory=set)
    """Barriers and nebulae that it may move through."""
    no_return_from: frozenset[Position] = frozenset()
    """Systems that stop being adjacent to its own once it has left."""
    shortcuts: tuple[Position, ...] = ()
    """Systems that are adjacent to it wherever it is, in a movement step."""


@dataclass
class Boosts(Query):
    """The cards that each give one of a player's ships one more move in a tactical action."""

    player: Seat
    cards: list[CardId] = field(default_factory=list)


@dataclass
class MayLeave(Permission):
    """Whether a unit may move, or be picked up, in a system that holds its owner's command token."""

    unit: Unit
    aboard: bool = False
    """If not by itself, then at least on a ship that may leave there."""


def is_pinned(game: Game, unit: Unit) -> bool:
    if unit.owner not in game.systems[unit.system].tokens:
        return False

    if not can_change(game.box, MayLeave):
        return True

    leave = settle(game, MayLeave(unit, allowed=False))
    return not (leave or leave.aboard)


def _needs_a_lift(game: Game, unit: Unit) -> bool:
    if not can_change(game.box, MayLeave) or unit.owner not in game.systems[unit.system].tokens:
        return False

    leave = settle(game, MayLeave(unit, allowed=False))
    return leave.aboard and not leave


@dataclass
class Hindrances(Query):
    """What anomalies do to a player's ships as they leave."""

    player: Seat
    slowed_by_nebulae: bool = True
    rolls_for_rifts: bool = True
    sped_by_rifts: bool = True
    safe_rifts: frozenset[Position] = frozenset()
    rift_bonus: int = 0
    """Added once to the move of a ship that leaves any rift on its way."""

    def rolls_in(self, rift: Position) -> bool:
        return self.rolls_for_rifts and rift not in self.safe_rifts


def hindrances(game: Game, player: Seat) -> Hindrances:
    return settle(game, Hindrances(player)) if can_change(game.box, Hindrances) else Hindrances(player)


@dataclass
class MoveValue(Query):
    """A ship's own move value, before anything is added to it."""

    ship: Unit
    move: int


def move_value(game: Game, ship: Unit) -> int:
    move = sheet_of(game, ship).move
    if move and Anomaly.NEBULA in anomalies_in(game, ship.system) and hindrances(game, ship.owner).slowed_by_nebulae:
        move = 1

    return settle(game, MoveValue(ship, move)).move if can_change(game.box, MoveValue) else move


def rolls_to_leave(game: Game, player: Seat, system: Position) -> bool:
    return Anomaly.GRAVITY_RIFT in anomalies_in(game, system) and hindrances(game, player).rolls_in(system)


def mobility(game: Game, ship: Unit) -> Mobility:
    return settle(game, Mobility(ship, move_value(game, ship)))


def may_stop_in(game: Game, able: Mobility, system: Position) -> bool:
    return BARRIERS.intersection(anomalies_in(game, system)) <= able.enters


class Route(NamedTuple):
    path: tuple[Position, ...]
    """From the ship's own system to where it stops."""
    rifts: int
    """How often it rolls for a gravity rift."""
    boosted: bool
    stops: frozenset[Position]
    """The systems on the way that have something to pick up."""
    exposed: frozenset[Position] = frozenset()
    """The stops whose cargo is aboard when the ship leaves a rift."""

    def beats(self, other: "Route") -> bool:
        return self.rifts <= other.rifts and self.boosted <= other.boosted and self.stops >= other.stops


Routes = Mapping[Position, Sequence[Route]]


class Voyage(NamedTuple):
    """All that a ship's routes depend on, apart from the galaxy."""

    start: Position
    move: int
    may_boost: bool
    cargo: frozenset[Position]
    blocked: frozenset[Position]
    """By other players' ships."""
    enters: frozenset[Anomaly]
    crosses: frozenset[Anomaly]
    no_return_from: frozenset[Position]
    rolls_for_rifts: bool
    sped_by_rifts: bool
    safe_rifts: frozenset[Position]
    rift_bonus: int
    shortcuts: tuple[Position, ...]


@dataclass(frozen=True, eq=False)
class Terrain:
    """The galaxy as one player's ships find it."""

    connections: Connections
    anomalies: Mapping[Position, Collection[Anomaly]]


@lru_cache(maxsize=256)
def _terrain(connections: Connections, anomalies: tuple[tuple[Position, tuple[Anomaly, ...]], ...]) -> Terrain:
    return Terrain(connections, dict(anomalies))


@remembered
def terrain(game: Game, player: Seat) -> Terrain:
    return _terrain(chart(game, player, moving=True).connections(), all_anomalies(game))


class Horizon(NamedTuple):
    """What lies beyond it has no bearing on a ship's routes, so they are not found again when that changes."""

    passed: frozenset[Position]
    reached: frozenset[Position]


@lru_cache(maxsize=2048)
def _horizon(galaxy: Terrain, start: Position, steps: int) -> Horizon | None:
    """None if a gravity rift could take the ship further."""
    passed = reached = frozenset({start})
    for _step in range(steps):
        passed, reached = reached, reached.union(*map(galaxy.connections.adjacent, reached))

    has_rift = any(Anomaly.GRAVITY_RIFT in galaxy.anomalies.get(system, ()) for system in reached)
    return None if has_rift else Horizon(passed, reached)


@lru_cache(maxsize=2048)
def _explore(galaxy: Terrain, voyage: Voyage) -> Routes:
    start, cargo = voyage.start, voyage.cargo
    frontier = [Route((start,), 0, False, cargo & {start})]
    found: dict[Position, list[Route]] = {}
    seen: dict[tuple[Position, frozenset[Position]], list[tuple[int, int]]] = {}

    closed = {system for system, there in galaxy.anomalies.items() if not BARRIERS.intersection(there) <= voyage.enters}
    passable = voyage.crosses | {Anomaly.GRAVITY_RIFT}
    obstacles = {system for system, there in galaxy.anomalies.items() if not passable.issuperset(there)}
    with_a_rift = {system for system, there in galaxy.anomalies.items() if Anomaly.GRAVITY_RIFT in there}
    risky = with_a_rift - voyage.safe_rifts if voyage.rolls_for_rifts else set()

    for route in frontier:
        here = route.path[-1]
        rifts = sum(map(with_a_rift.__contains__, route.path))
        rolls = route.rifts + (here in risky)
        lacking = len(route.path) - voyage.move - (rifts if voyage.sped_by_rifts else 0) - voyage.rift_bonus
        if lacking > voyage.may_boost:
            continue

        # The ship may go on in the hope of a rift, but cannot stop on that hope.
        lacking += 0 if rifts else voyage.rift_bonus
        ways_on = galaxy.connections.adjacent(here)
        if voyage.shortcuts:
            ways_on = [*ways_on, *(system for system in voyage.shortcuts if system != here)]

        exposed = route.stops if rolls > route.rifts else route.exposed
        for system in ways_on:
            stops = route.stops | {system} if system in cargo else route.stops
            earlier = seen.setdefault((system, stops), [])
            is_detour = earlier and any(risked <= rolls and lacked <= lacking for risked, lacked in earlier)
            if is_detour or (system == start and here in voyage.no_return_from):
                continue

            earlier.append((rolls, lacking))
            onward = Route((*route.path, system), rolls, lacking > 0, stops, exposed - {system})
            if system not in closed and lacking <= voyage.may_boost:
                found[system] = _best_of(found[system], onward) if system in found else [onward]

            if system not in obstacles and system not in voyage.blocked:
                frontier.append(onward)

    return found


def _best_of(rivals: list[Route], route: Route) -> list[Route]:
    if any(rival.beats(route) for rival in rivals):
        return rivals

    return [*(rival for rival in rivals if not route.beats(rival)), route]


class Navigator:
    """Finds routes for one player's ships on the board as it stands."""

    def __init__(self, game: Game, player: Seat) -> None:
        self.game = game
        self.player = player
        self.boosters = settle(game, Boosts(player)).cards
        self.boosts = len(self.boosters)
        self._found: dict[tuple[UnitId, Position, frozenset[Position]], Routes] = {}

    @cached_property
    def terrain(self) -> Terrain:
        return terrain(self.game, self.player)

    @cached_property
    def hostile(self) -> frozenset[Position]:
        game, player = self.game, self.player
        found: set[Position] = set()
        for unit in game.units.values():
            if not unit.planet and unit.owner != player and unit.system not in found and is_ship(game, unit):
                found.add(unit.system)

        return frozenset(found)

    def adjacent(self, system: Position) -> Sequence[Position]:
        return self.terrain.connections.adjacent(system)

    def routes(self, ship: Unit, cargo: frozenset[Position] = frozenset()) -> Routes:
        """For each system in range, the routes that no other beats in safety, speed and `cargo` passed."""
        key = (ship.id, ship.system, cargo)
        if key not in self._found:
            can_move = sheet_of(self.game, ship).move and not _needs_a_lift(self.game, ship)
            self._found[key] = _explore(self.terrain, self._voyage(ship, cargo)) if can_move else {}

        return self._found[key]

    def by_wormhole(self, ship: Unit, route: Route) -> Route | None:
        """A way through a wormhole that is as good as a given route, if it is not that one itself."""
        galaxy = self.terrain.connections
        detours = self.routes(ship, route.stops.union(galaxy.open_wormholes)).get(route.path[-1], ())
        ways = (way for way in (route, *detours) if way.beats(route))
        return next((way for way in ways if any(to in galaxy.by_wormhole(at) for at, to in pairwise(way.path))), None)

    def _voyage(self, ship: Unit, cargo: frozenset[Position]) -> Voyage:
        able, hindered = mobility(self.game, ship), hindrances(self.game, self.player)
        if can_change(self.game.box, MayLeave):
            cargo = frozenset(depot for depot in cargo if self._may_load(ship, depot))

        blocked = self._blocked(able)
        steps = able.move + bool(self.boosts) + hindered.rift_bonus
        if not able.shortcuts and (horizon := _horizon(self.terrain, ship.system, steps)):
            blocked, cargo = blocked & horizon.passed, cargo & horizon.reached

        return Voyage(
            start=ship.system,
            move=able.move,
            may_boost=bool(self.boosts),
            cargo=cargo,
            blocked=blocked,
            enters=frozenset(able.enters),
            crosses=frozenset(able.crosses),
            no_return_from=able.no_return_from,
            rolls_for_rifts=hindered.rolls_for_rifts,
            sped_by_rifts=hindered.sped_by_rifts,
            safe_rifts=hindered.safe_rifts,
            rift_bonus=hindered.rift_bonus,
            shortcuts=able.shortcuts,
        )

    def _may_load(self, ship: Unit, system: Position) -> bool:
        return system == self.game.active_system or not is_pinned(self.game, replace(ship, system=system))

    def _blocked(self, able: Mobility) -> frozenset[Position]:
        if able.through_fleets:
            return able.barred

        return (self.hostile - able.passes) | able.barred if able.passes or able.barred else self.hostile

    def free_ships(self) -> list[Unit]:
        """The units with a move value that no command token of their own pins down."""
        own = with_sheets(self.game, self.player)
        return [unit for unit, sheet in own if not unit.planet and sheet.move and not is_pinned(self.game, unit)]

    def reach(self) -> dict[Position, list[Unit]]:
        """The ships that could get to each system, if it were activated."""
        reaching: dict[Position, list[Unit]] = {}
        for ship in self.free_ships():
            for system in self.routes(ship):
                if system != ship.system:
                    reaching.setdefault(system, []).append(ship)

        return reaching

    def distance(self, origin: Position, destination: Position) -> int | None:
        """The number of steps between two systems, with no regard to obstacles."""
        steps, ring, seen = 0, {origin}, {origin}
        while ring and destination not in ring:
            ring = {system for inner in ring for system in self.adjacent(inner)} - seen
            seen |= ring
            steps += 1

        return steps if ring else None
