"""Where a group of ships can go this round, and by which way (91, 205, 210, 365)."""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from data.okima.vocabulary import Keyword, Perk
from engine.hexes import Position
from engine.okima.rules.galaxy import adjacent, gates_of, is_dangerous, is_passable, routes_for, tile_at
from engine.okima.rules.perks import is_built_as, is_ship, perk, sheet_of
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Service, Unit

Path: TypeAlias = tuple[Position, ...]

GATE_DRIVE_STEPS = 2


def is_carried(unit: Unit) -> bool:
    return not is_ship(unit) or is_built_as(unit, Keyword.SMALL)


def speed(game: Okima, units: Sequence[Unit]) -> int:
    """That of the slowest ship that is not carried."""
    return min((sheet_of(game, unit).strategic - unit.slowed for unit in units if not is_carried(unit)), default=0)


def ends_movement(game: Okima, at: Position) -> bool:
    if at not in game.systems:
        return True

    return NEUTRAL in game.fleets.get(at, ()) or (tile_at(game, at).ends_movement and is_dangerous(game, at))


def paths(game: Okima, units: Sequence[Unit]) -> dict[Position, dict[Position, Path]]:
    """By destination, and then by first step. The safest comes first: that with the fewest hazards and strangers."""
    seat, origin = units[0].owner, units[0].at
    routes = routes_for(game, seat)
    has_lifelines = bool(routes and perk(game, seat, Perk.LIFELINES))
    gates = gates_of(game, seat)
    far_gates = gates if gates and perk(game, seat, Perk.GATE_DRIVE) else []
    is_timid = any(unit.service is Service.HIRED for unit in units)

    found: dict[Position, dict[Position, Path]] = {}
    best: dict[tuple[Position, Position, bool], int] = {}
    frontier: list[tuple[int, int, Path, int, bool]] = [(0, 0, (), speed(game, units), False)]
    while frontier:
        risk, _length, path, left, is_boosted = heappop(frontier)
        at = path[-1] if path else origin
        if path:
            if best.get((path[0], at, is_boosted), -1) >= left:
                continue
            best[path[0], at, is_boosted] = left
            found.setdefault(at, {}).setdefault(path[0], path)

        if left < 1 or (path and ends_movement(game, at)):
            continue

        for to, steps in (
            dict.fromkeys(far_gates, GATE_DRIVE_STEPS) | dict.fromkeys(adjacent(game, seat, at), 1)
        ).items():
            is_risky = to not in game.systems or is_dangerous(game, to)
            if to == origin or to in path or steps > left or (is_timid and is_risky):
                continue

            if to in game.unexplored or is_passable(game, to):
                gains = to in routes and (has_lifelines or not is_boosted)
                peril = is_risky + any(other != seat for other in game.fleets.get(to, ()))
                heappush(
                    frontier, (risk + peril, len(path) + 1, (*path, to), left - steps + gains, is_boosted or gains)
                )

    return found
