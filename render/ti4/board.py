"""The systems in their places, with the last move drawn across them."""

import math
from collections.abc import Mapping

from engine.hexes import SPIRAL, Position, axial, neighbours
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.state import LastMove
from render.arrows import arrow, route
from render.colours import Colour
from render.hexagon import ALL_EDGES, STEPS
from render.layout import Block, Box, layers
from render.shapes import Outline, Point
from render.ti4.arrangement import HEX, arrange, solids
from render.ti4.contents import System
from render.ti4.hyperlanes import hyperlane_block
from render.ti4.tiles import Tile

WIDTH = 2160
HEIGHT = 2500
CENTRE_CORNER = ((WIDTH - HEX.width) // 2, 1074)
OFF_GRID_CORNER = (WIDTH - HEX.width - 60, HEIGHT - HEX.height - 40)
ARROW_BOUNDS = Box(40, 40, WIDTH - 40, HEIGHT - 40)
LANDINGS = 9


def is_on_grid(position: Position) -> bool:
    return position in SPIRAL


def corner(position: Position) -> tuple[int, int]:
    """The top left of a system's box. The home of the Ghosts of Creuss lies apart, at the bottom right."""
    if not is_on_grid(position):
        return OFF_GRID_CORNER

    x, y = HEX.offset(*axial(position))
    return CENTRE_CORNER[0] + x, CENTRE_CORNER[1] + y


def board(systems: Mapping[Position, System], hyperlanes: Mapping[Position, Hyperlane]) -> Block:
    holders = {axial(position): system.holder for position, system in systems.items() if is_on_grid(position)}

    tiles = [hyperlane_block(hyperlane).moved(*corner(position)) for position, hyperlane in hyperlanes.items()]
    for position, system in systems.items():
        frontier = ALL_EDGES
        if system.holder and is_on_grid(position):
            q, r = axial(position)
            beyond = [holders.get((q + step_q, r + step_r)) for step_q, step_r in STEPS]
            frontier = frozenset(edge for edge in ALL_EDGES if beyond[edge] != system.holder)

        tiles.append(Tile(system, frontier).block().moved(*corner(position)))

    return layers(WIDTH, HEIGHT, tiles)


def move_arrows(systems: Mapping[Position, System], move: LastMove, colour: Colour) -> list[Block]:
    """An arrow from each origin, dotted where a wormhole joins it to the goal."""
    arrows = []
    taken: list[Box] = []
    for origin in dict.fromkeys(move.origins):
        if origin == move.system:
            continue

        pieces = [
            piece
            for position in _around(systems, origin, move.system)
            for piece in solids(arrange(systems[position]).block.moved(*corner(position)))
        ]
        starts = _facing(origin, move.system, inset=34) + _facing(origin, move.system, inset=76)
        ends = _facing(move.system, origin, inset=20) + _facing(move.system, origin, inset=52)
        path = route(starts, ends, (*taken, *(piece.box for piece in pieces)), ARROW_BOUNDS)
        taken += [Box(int(x) - 12, int(y) - 12, int(x) + 12, int(y) + 12) for x, y in path[::-3]]

        joined = set(systems[origin].wormholes) & set(systems[move.system].wormholes)
        dotted = bool(joined) and origin not in neighbours(move.system)
        arrows.append(arrow(path, colour, [piece.box for piece in pieces if piece.name], dotted=dotted))

    return arrows


def _around(systems: Mapping[Position, System], origin: Position, goal: Position) -> list[Position]:
    """The systems that an arrow between two others might cross."""
    start, end = corner(origin), corner(goal)
    reach = 1.2 * math.dist(start, end) + 2 * HEX.width
    return [place for place in systems if math.dist(corner(place), start) + math.dist(corner(place), end) < reach]


def _facing(position: Position, other: Position, inset: int) -> Outline:
    """Points inside a system's border, on the side that faces another system."""
    left, top = corner(position)
    other_left, other_top = corner(other)
    corners = HEX.corners(inset)

    points: list[Point] = [
        (left + x1 + (x2 - x1) * share, top + y1 + (y2 - y1) * share)
        for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True)
        for share in (0, 1 / 3, 2 / 3)
    ]
    points.sort(key=lambda point: math.dist(point, (other_left + HEX.width / 2, other_top + HEX.height / 2)))
    return tuple(points[:LANDINGS])
