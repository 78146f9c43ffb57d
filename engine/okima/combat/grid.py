"""The 9 × 9 squares of a battle: facings, arcs, sight and manoeuvres. Diagonals count as one step."""

from collections.abc import Container, Iterator
from enum import IntEnum, auto
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from data.okima.vocabulary import RANK, ShipClass

Square: TypeAlias = tuple[int, int]
"""Column and row. The defender's back row is 0."""
Stand: TypeAlias = tuple[Square, int]
"""A square and a facing."""
Track: TypeAlias = tuple[Square, ...]

SIZE = 9
MIDDLE = SIZE // 2
ZONE_DEPTH = 2
PLANET: Square = (MIDDLE, 1)
OPEN_SQUARES = tuple((x, y) for y in range(ZONE_DEPTH, SIZE - ZONE_DEPTH) for x in range(SIZE))

HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
UP, RIGHT, DOWN, LEFT = range(4)


class Arc(IntEnum):
    FRONT = auto()
    RIGHT = auto()
    REAR = auto()
    LEFT = auto()


def name_of(square: Square) -> str:
    """
    >>> name_of((0, 0)), name_of((8, 8))
    ('A1', 'I9')
    """
    return f"{chr(ord('A') + square[0])}{square[1] + 1}"


def apart(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def is_on_board(square: Square) -> bool:
    return 0 <= square[0] < SIZE and 0 <= square[1] < SIZE


@cache
def surrounding(square: Square) -> tuple[Square, ...]:
    around = ((square[0] + x, square[1] + y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y)
    return tuple(filter(is_on_board, around))


def arc_of(square: Square, facing: int, other: Square) -> Arc:
    """In front is at least as far ahead as sideways, and in the rear further behind than sideways."""
    (heading_x, heading_y), x, y = HEADINGS[facing], other[0] - square[0], other[1] - square[1]
    ahead, rightwards = x * heading_x + y * heading_y, y * heading_x - x * heading_y
    if ahead >= abs(rightwards):
        return Arc.FRONT

    if -ahead > abs(rightwards):
        return Arc.REAR

    return Arc.RIGHT if rightwards > 0 else Arc.LEFT


@cache
def straight_ahead(square: Square, facing: int, reach: int) -> tuple[Square, ...]:
    x, y = HEADINGS[facing]
    return tuple(filter(is_on_board, ((square[0] + x * step, square[1] + y * step) for step in range(1, reach + 1))))


@cache
def between(one: Square, other: Square) -> tuple[Square, ...]:
    """The squares whose interior the line from centre to centre crosses."""
    return tuple((one[0] + x, one[1] + y) for x, y in _crossed(other[0] - one[0], other[1] - one[1]))


@cache
def _crossed(x: int, y: int) -> tuple[Square, ...]:
    edges = sorted({Fraction(2 * step + 1, 2 * abs(span)) for span in (x, y) for step in range(abs(span))})
    middles = ((earlier + later) / 2 for earlier, later in pairwise(edges))
    return tuple((round(x * share), round(y * share)) for share in middles)


@cache
def _steps(square: Square, facing: int) -> tuple[Square, ...]:
    return tuple(other for other in surrounding(square) if arc_of(square, facing, other) is Arc.FRONT)


def manoeuvres(
    start: Stand, steps: int, turning: int, barred: Container[Square], sticky: Container[Square]
) -> dict[Stand, Track]:
    """Every stand within one move action, with a shortest track. `turning` is the rank as which the ship turns.

    Entering a `sticky` square ends its steps.
    """
    if turning <= RANK[ShipClass.LIGHT]:
        tracks = _free_flight(start[0], steps, barred, sticky)
        return {(square, facing): track for square, track in tracks.items() for facing in range(4)}

    turns = 2 if turning == RANK[ShipClass.SUPPORT] else 1
    found: dict[Stand, Track] = {}
    states: list[tuple[Stand, Track, int, int]] = [(start, (), steps, turns)]
    seen = set()
    for stand, track, steps_left, turns_left in states:
        if (stand, steps_left, turns_left) not in seen:
            seen.add((stand, steps_left, turns_left))
            found.setdefault(stand, track)
            states.extend(_sequels(stand, track, steps_left, turns_left, turning, barred, sticky))

    return found


def _sequels(
    stand: Stand,
    track: Track,
    steps: int,
    turns: int,
    turning: int,
    barred: Container[Square],
    sticky: Container[Square],
) -> Iterator[tuple[Stand, Track, int, int]]:
    """A capital ship turns after its steps, and a mega ship instead of them."""
    square, facing = stand
    if turns and not (turning == RANK[ShipClass.MEGA] and track):
        steps_after = steps if turning < RANK[ShipClass.CAPITAL] else 0
        yield from (((square, (facing + way) % 4), track, steps_after, turns - 1) for way in (1, -1))

    for to in _steps(square, facing) if steps else ():
        if to not in barred:
            yield (to, facing), (*track, to), 0 if to in sticky else steps - 1, turns


def _free_flight(
    start: Square, steps: int, barred: Container[Square], sticky: Container[Square]
) -> dict[Square, Track]:
    tracks: dict[Square, Track] = {start: ()}
    frontier = [start]
    for square in frontier:
        track = tracks[square]
        for to in surrounding(square) if len(track) < steps and not (track and square in sticky) else ():
            if to not in tracks and to not in barred:
                tracks[to] = (*track, to)
                frontier.append(to)

    return tracks
