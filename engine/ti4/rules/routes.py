"""Where a ship can fly: move values, enemy fleets and anomalies (rules 8, 11, 15.3, 16, 33.1, 57 and 77)."""

from dataclasses import dataclass, field
from functools import cached_property

from data.ti4 import Anomaly, CardId
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.abilities import Query, settle
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.units import sheet_of
from engine.ti4.state import Game, Unit

BARRIERS = frozenset({Anomaly.ASTEROID_FIELD, Anomaly.SUPERNOVA})


@dataclass
class Mobility(Query):
    """What one ship can do when it moves."""

    ship: Unit
    move: int
    through_fleets: bool = False
    enters: set[Anomaly] = field(default_factory=set)
    """Barriers in which it may end its move."""
    crosses: set[Anomaly] = field(default_factory=set)
    """Barriers and nebulae that it may move through."""
    no_return_from: frozenset[Position] = frozenset()
    """Systems that stop being adjacent to its own once it has left."""


@dataclass
class Boosts(Query):
    """The cards that each give one of a player's ships one more move in a tactical action."""

    player: Seat
    cards: list[CardId] = field(default_factory=list)


def mobility(game: Game, ship: Unit) -> Mobility:
    move = sheet_of(game, ship).move
    if move and Anomaly.NEBULA in game.systems[ship.system].tile.anomalies:
        move = 1

    return settle(game, Mobility(ship, move))


def may_stop_in(game: Game, able: Mobility, system: Position) -> bool:
    return BARRIERS.intersection(game.systems[system].tile.anomalies) <= able.enters


@dataclass(frozen=True)
class Route:
    path: tuple[Position, ...]
    """From the ship's own system to where it stops."""
    rifts: int
    """How often it leaves a gravity rift."""
    boosted: bool
    stops: frozenset[Position]
    """The systems on the way that have something to pick up."""
    exposed: frozenset[Position] = frozenset()
    """The stops whose cargo is aboard when the ship leaves a rift."""

    def beats(self, other: "Route") -> bool:
        return self.rifts <= other.rifts and self.boosted <= other.boosted and self.stops >= other.stops


class Navigator:
    """Finds routes for one player's ships on the board as it stands."""

    def __init__(self, game: Game, player: Seat) -> None:
        self.game = game
        self.player = player
        self.boosters = settle(game, Boosts(player)).cards
        self.boosts = len(self.boosters)
        self._chart = chart(game, player, moving=True)
        self._adjacent: dict[Position, list[Position]] = {}
        self._found: dict[object, dict[Position, list[Route]]] = {}

    @cached_property
    def hostile(self) -> set[Position]:
        units = self.game.units.values()
        return {unit.system for unit in units if unit.owner != self.player and unit.kind.is_ship}

    def adjacent(self, system: Position) -> list[Position]:
        if system not in self._adjacent:
            self._adjacent[system] = self._chart.adjacent(system)
        return self._adjacent[system]

    def routes(self, ship: Unit, cargo: frozenset[Position] = frozenset()) -> dict[Position, list[Route]]:
        """For each system in range, the routes that no other beats in safety, speed and `cargo` passed."""
        if not sheet_of(self.game, ship).move:
            return {}

        able = mobility(self.game, ship)
        ways = (able.through_fleets, frozenset(able.enters), frozenset(able.crosses), able.no_return_from)
        key = (ship.system, able.move, ways, cargo)
        if key not in self._found:
            self._found[key] = self._explore(able, cargo)
        return self._found[key]

    def _explore(self, able: Mobility, cargo: frozenset[Position]) -> dict[Position, list[Route]]:
        start = able.ship.system
        frontier = [Route((start,), 0, False, cargo & {start})]
        found: dict[Position, list[Route]] = {}
        seen: dict[tuple[Position, frozenset[Position]], list[tuple[int, int]]] = {}

        while frontier:
            route = frontier.pop(0)
            here = route.path[-1]
            rifts = route.rifts + (Anomaly.GRAVITY_RIFT in self.game.systems[here].tile.anomalies)
            lacking = len(route.path) - able.move - rifts
            if lacking > bool(self.boosts):
                continue

            exposed = route.stops if rifts > route.rifts else route.exposed
            for system in self.adjacent(here):
                stops = route.stops | (cargo & {system})
                onward = Route((*route.path, system), rifts, lacking > 0, stops, exposed - {system})
                earlier = seen.setdefault((system, stops), [])
                is_detour = any(risked <= rifts and lacked <= lacking for risked, lacked in earlier)
                if is_detour or (system == start and here in able.no_return_from):
                    continue
                earlier.append((rifts, lacking))

                rivals = found.get(system, [])
                if may_stop_in(self.game, able, system) and not any(rival.beats(onward) for rival in rivals):
                    found[system] = [*(rival for rival in rivals if not onward.beats(rival)), onward]

                if self._may_cross(able, system):
                    frontier.append(onward)

        return found

    def _may_cross(self, able: Mobility, system: Position) -> bool:
        obstacles = set(self.game.systems[system].tile.anomalies) - {Anomaly.GRAVITY_RIFT}
        return obstacles <= able.crosses and (able.through_fleets or system not in self.hostile)

    def free_ships(self) -> list[Unit]:
        """The units with a move value that no command token of their own pins down."""
        return [
            unit
            for unit in self.game.units_of(self.player)
            if not unit.planet
            and sheet_of(self.game, unit).move
            and self.player not in self.game.systems[unit.system].tokens
        ]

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
