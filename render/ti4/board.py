"""The systems in their places, with the last move drawn across them."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from engine.hexes import SPIRAL, Position, axial, neighbours, rings_of
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.maps import USUAL_RINGS
from engine.ti4.state import Game, LastMove
from render.arrows import arrow, route
from render.colours import Colour
from render.galactic.hexes import HEX
from render.hexagon import ALL_EDGES, STEPS
from render.layout import Block, Box, layers
from render.shapes import Outline, Point
from render.ti4.arrangement import arrange, solids
from render.ti4.contents import System
from render.ti4.hyperlanes import hyperlane_block
from render.ti4.tiles import Tile

WIDTH = 2160
HEIGHT = 2500
"""Of a galaxy of three rings."""
CENTRE_TOP = 1074
SEATS_IN_A_CORNER = 6
LANDINGS = 9


def is_on_grid(position: Position) -> bool:
    return position in SPIRAL


@dataclass(frozen=True)
class Frame:
    """The room that a galaxy takes, and where each of its systems goes."""

    rings: int
    apart: tuple[Position, ...]
    """The systems off the grid. They lie in the bottom right corner, or if that is too small in a row of their own."""

    @classmethod
    def of(cls, view: Game, empty: Iterable[str] = ()) -> Self:
        """`empty` are further places to leave room for. A fourth ring widens the corners, as more players need."""
        least = USUAL_RINGS + (len(view.players) > SEATS_IN_A_CORNER)
        rings = max(least, rings_of([*view.systems, *view.hyperlanes, *empty]))
        return cls(rings, tuple(position for position in view.systems if not is_on_grid(position)))

    @property
    def width(self) -> int:
        return WIDTH + 2 * HEX.offset(self.rings - USUAL_RINGS, 0)[0]

    @property
    def height(self) -> int:
        further_rings = self.rings - USUAL_RINGS
        needs_a_row = len(self.apart) > 1 + further_rings
        return HEIGHT + HEX.height * (2 * further_rings + needs_a_row)

    def corner(self, position: Position) -> tuple[int, int]:
        """The top left of a system's box."""
        if position in self.apart:
            return self.width - (HEX.width + 60) * (1 + self.apart.index(position)), self.height - HEX.height - 40

        x, y = HEX.offset(*axial(position))
        return (self.width - HEX.width) // 2 + x, CENTRE_TOP + HEX.height * (self.rings - USUAL_RINGS) + y


def board(frame: Frame, systems: Mapping[Position, System], hyperlanes: Mapping[Position, Hyperlane]) -> Block:
    holders = {axial(position): system.holder for position, system in systems.items() if is_on_grid(position)}

    tiles = [hyperlane_block(hyperlane).moved(*frame.corner(position)) for position, hyperlane in hyperlanes.items()]
    for position, system in systems.items():
        frontier = ALL_EDGES
        if system.holder and is_on_grid(position):
            q, r = axial(position)
            beyond = [holders.get((q + step_q, r + step_r)) for step_q, step_r in STEPS]
            frontier = frozenset(edge for edge in ALL_EDGES if beyond[edge] != system.holder)

        tiles.append(Tile(system, frontier).block().moved(*frame.corner(position)))

    return layers(frame.width, frame.height, tiles)


def move_arrows(frame: Frame, systems: Mapping[Position, System], move: LastMove, colour: Colour) -> list[Block]:
    """An arrow from each origin, dotted where a wormhole joins it to the goal."""
    bounds = Box(40, 40, frame.width - 40, frame.height - 40)
    arrows = []
    taken: list[Box] = []
    for origin in dict.fromkeys(move.origins):
        if origin == move.system:
            continue

        pieces = [
            piece
            for position in _around(frame, systems, origin, move.system)
            for piece in solids(arrange(systems[position]).block.moved(*frame.corner(position)))
        ]
        starts = _facing(frame, origin, move.system, inset=34) + _facing(frame, origin, move.system, inset=76)
        ends = _facing(frame, move.system, origin, inset=20) + _facing(frame, move.system, origin, inset=52)
        path = route(starts, ends, (*taken, *(piece.box for piece in pieces)), bounds)
        taken += [Box(int(x) - 12, int(y) - 12, int(x) + 12, int(y) + 12) for x, y in path[::-3]]

        joined = set(systems[origin].wormholes) & set(systems[move.system].wormholes)
        dotted = bool(joined) and origin not in neighbours(move.system)
        arrows.append(arrow(path, colour, [piece.box for piece in pieces if piece.name], dotted=dotted))

    return arrows


def _around(frame: Frame, systems: Mapping[Position, System], origin: Position, goal: Position) -> list[Position]:
    """The systems that an arrow between two others might cross."""
    start, end = frame.corner(origin), frame.corner(goal)
    reach = 1.2 * math.dist(start, end) + 2 * HEX.width
    return [
        place
        for place in systems
        if math.dist(frame.corner(place), start) + math.dist(frame.corner(place), end) < reach
    ]


def _facing(frame: Frame, position: Position, other: Position, inset: int) -> Outline:
    """Points inside a system's border, on the side that faces another system."""
    left, top = frame.corner(position)
    other_left, other_top = frame.corner(other)
    corners = HEX.corners(inset)

    points: list[Point] = [
        (left + x1 + (x2 - x1) * share, top + y1 + (y2 - y1) * share)
        for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True)
        for share in (0, 1 / 3, 2 / 3)
    ]
    points.sort(key=lambda point: math.dist(point, (other_left + HEX.width / 2, other_top + HEX.height / 2)))
    return tuple(points[:LANDINGS])
