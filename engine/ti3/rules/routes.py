"""Where a ship can get to, and by which ways."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from data.ti3 import Anomaly
from engine.core.abilities.queries import Query, settle
from engine.core.question import Seat
from engine.core.standstill import remembered
from engine.hexes import Position
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.units import SHIPS, sheet_of
from engine.ti3.state import Game, Unit

Route = tuple[Position, ...]

IMPENETRABLE = (Anomaly.ASTEROID_FIELD, Anomaly.SUPERNOVA)
"""Nothing stops in these, and nobody activates them."""


@dataclass
class Mobility(Query):
    """How one ship moves in the present action."""

    ship: Unit
    move: int
    crosses: set[Anomaly] = field(default_factory=set)
    """Those that it can pass through. A nebula that it crosses does not slow it either."""
    slips: int = 0
    """How many systems with enemy ships it can pass through."""
    let_through_by: set[Seat] = field(default_factory=set)


def mobility_of(game: Game, ship: Unit) -> Mobility:
    mobility = settle(game, Mobility(ship, sheet_of(game, ship).move))
    if game.systems[ship.system].tile.anomaly is Anomaly.NEBULA and Anomaly.NEBULA not in mobility.crosses:
        mobility.move = min(mobility.move, 1)

    return mobility


def is_mobile(game: Game, unit: Unit) -> bool:
    return not unit.planet and not unit.aboard and sheet_of(game, unit).move > 0


@remembered
def blockers(game: Game, player: Seat) -> dict[Position, set[Seat]]:
    """Whose ships stand in a player's way, by system."""
    found = defaultdict(set)
    for unit in game.units.values():
        if unit.owner != player and unit.kind in SHIPS and sheet_of(game, unit).blocks:
            found[unit.system].add(unit.owner)

    return dict(found)


def routes(
    game: Game, ship: Unit, stops: Collection[Position] = (), mobility: Mobility | None = None
) -> Iterator[Route]:
    """The shortest first, beginning with staying put. Two routes to one system differ in the `stops` on them."""
    mobility, lanes, held = mobility or mobility_of(game, ship), lanes_of(game, ship.owner), blockers(game, ship.owner)
    frontier: list[tuple[Route, int]] = [((ship.system,), mobility.slips)]
    seen = {(ship.system, mobility.slips, frozenset({ship.system}).intersection(stops))}
    yield (ship.system,)

    for _move in range(mobility.move):
        reached, frontier = frontier, []
        for route, slips in reached:
            for system in lanes[route[-1]]:
                onward, anomaly = (*route, system), game.systems[system].tile.anomaly
                left = slips - (system in held and not held[system] <= mobility.let_through_by)
                key = system, left, frozenset(onward).intersection(stops)
                if key in seen:
                    continue

                seen.add(key)
                if anomaly not in IMPENETRABLE:
                    yield onward
                if left >= 0 and (anomaly is None or anomaly in mobility.crosses):
                    frontier.append((onward, left))


def reach_of(game: Game, ship: Unit) -> set[Position]:
    return {route[-1] for route in routes(game, ship)}
