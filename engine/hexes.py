"""A board of flat-topped hexes, labelled by ring and place: "000", then "101" to "106", "201" to "212" and so on.

Each ring starts due north and runs clockwise.
"""

from collections.abc import Iterable
from functools import cache
from typing import NewType

Position = NewType("Position", str)

CENTRE = Position("000")
RINGS = 4

# Axial steps (q, r) across the six edges, from north, clockwise.
DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def _lay_out() -> dict[Position, tuple[int, int]]:
    coordinates = {CENTRE: (0, 0)}

    for radius in range(1, RINGS + 1):
        q, r = 0, -radius
        for place in range(6 * radius):
            coordinates[Position(f"{radius}{place + 1:02}")] = (q, r)

            # From its northern corner, a ring runs south-east.
            step_q, step_r = DIRECTIONS[(place // radius + 2) % 6]
            q, r = q + step_q, r + step_r

    return coordinates


_AXIAL = _lay_out()
_POSITIONS = {coordinates: position for position, coordinates in _AXIAL.items()}

# The centre, then ring after ring: the order of a map string.
SPIRAL = tuple(_AXIAL)


def axial(position: Position) -> tuple[int, int]:
    """The coordinates (q, r) of a position on the grid: q grows to the south-east and r to the south."""
    return _AXIAL[position]


def distance(a: Position, b: Position) -> int:
    """The number of steps between two positions on the grid, whatever lies between them."""
    (a_q, a_r), (b_q, b_r) = axial(a), axial(b)
    q, r = a_q - b_q, a_r - b_r
    return max(abs(q), abs(r), abs(q + r))


@cache
def neighbours(position: Position) -> tuple[Position, ...]:
    """The positions that share an edge with this one, from north, clockwise. A label off the grid has none."""
    if position not in _AXIAL:
        return ()

    q, r = axial(position)
    around = ((q + step_q, r + step_r) for step_q, step_r in DIRECTIONS)
    return tuple(_POSITIONS[coordinates] for coordinates in around if coordinates in _POSITIONS)


def ring(radius: int) -> tuple[Position, ...]:
    """The positions at this distance from the centre, from north, clockwise."""
    return tuple(position for position in SPIRAL if distance(CENTRE, position) == radius)


def disc(rings: int) -> tuple[Position, ...]:
    """The centre and so many rings, in the order of the spiral."""
    return SPIRAL[: 1 + 3 * rings * (rings + 1)]


def rings_of(positions: Iterable[str]) -> int:
    """How many rings it takes to hold those of the positions that are on the grid."""
    return max((distance(CENTRE, Position(position)) for position in positions if position in _AXIAL), default=0)
