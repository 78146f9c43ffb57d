"""Curved arrows that find their own way between the items of a picture."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from render.colours import INK, TEXT, Colour
from render.layout import Assembly, Block, Box, Glaze, Piece, bounds
from render.shapes import Outline, Point, circle, regular
from render.textures import Field

SHAFT = 12
HEAD_LENGTH = 44
HEAD_WIDTH = 46
SHORTEST = 96
CLEARANCE = 16
MARGIN = 36
GRID = 4
SAMPLES = 31
BENDS = (0.12, -0.12, 0, 0.28, -0.28, 0.45, -0.45)
COST_OF_COVERING = 25
COST_OF_SWERVING = 6
OVERSAMPLING = 2
STRETCH = 320


def route(starts: Outline, ends: Outline, obstacles: tuple[Box, ...], room: Box) -> Outline:
    """The shortest gentle curve from any start to any end that covers the least."""
    ways = [way for way in product(starts, ends) if math.dist(*way) > SHORTEST]
    curves = _curves(np.array(ways))
    x, y = curves.real.astype(np.int32), curves.imag.astype(np.int32)

    taken = np.zeros((room.bottom // GRID + 1, room.right // GRID + 1), dtype=bool)
    for box in obstacles:
        left, top, right, bottom = (max(0, round(edge / GRID)) for edge in box.grown(CLEARANCE))
        taken[top:bottom, left:right] = True

    blocked = taken[y.clip(0, room.bottom) // GRID, x.clip(0, room.right) // GRID]
    astray = (x < room.left) | (x > room.right) | (y < room.top) | (y > room.bottom)
    lengths = abs(np.diff(curves[:, ::10])).sum(axis=1)
    costs = lengths * (1 + COST_OF_COVERING * blocked.mean(axis=1))

    # An arrow that grazes the border between two neighbours does not say which of them it points at.
    course = complex(*(np.mean(ends, axis=0) - np.mean(starts, axis=0)))
    alignment = np.cos(np.angle((curves[:, -1] - curves[:, -2]) / course))
    costs *= 1 + COST_OF_SWERVING * (1 - alignment)
    costs[astray.any(axis=1)] = np.inf

    return tuple((point.real, point.imag) for point in curves[costs.argmin()].tolist())


def _curves(ways: Field) -> NDArray[np.complex128]:
    """Points along each way as complex numbers, bowed to one side by each share of its length."""
    first, last = (ways[:, end, :1] + 1j * ways[:, end, 1:] for end in (0, 1))
    share = np.linspace(0, 1, SAMPLES)
    bows = np.array([share - 2j * bend * share * (1 - share) for bend in BENDS])
    return np.asarray(first + (last - first) * bows[:, None]).reshape(-1, SAMPLES)


@dataclass(frozen=True)
class Arrow(Assembly):
    """An arrow that passes behind some boxes. Everything is measured from the corner of its own."""

    path: Outline
    colour: Colour
    dotted: bool
    behind: tuple[Box, ...]

    def content(self) -> Block:
        """A long arrow leaves most of its box bare, so it is painted in stretches."""
        coats = [
            (colour, np.array(outline))
            for colour, growth in ((INK, 5), (TEXT, 2.5), (self.colour, 0))
            for outline in _outlines(self, growth)
        ]

        near: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for x, y in _spaced(self.path, SHAFT):
            box = Box(int(x), int(y), int(x), int(y)).grown(MARGIN)
            for cell in product(_cells(box.left, box.right), _cells(box.top, box.bottom)):
                near[cell].append(box)

        parts = [bounds(boxes).within(Box(x, y, x + STRETCH, y + STRETCH)) for (x, y), boxes in near.items()]
        return Block(0, 0, [Piece(part, Stretch(part, coats, self.behind)) for part in parts])


def _cells(start: int, end: int) -> range:
    return range(start - start % STRETCH, end, STRETCH)


@dataclass(frozen=True)
class Stretch(Glaze):
    part: Box
    coats: Sequence[tuple[Colour, Field]]
    behind: tuple[Box, ...]

    def paint(self, canvas: Image.Image, box: Box) -> None:
        left, top = self.part.left, self.part.top
        image = Image.new("RGBa", (box.width * OVERSAMPLING, box.height * OVERSAMPLING))
        pen = ImageDraw.Draw(image)
        for colour, outline in self.coats:
            corners = np.floor((outline - (left, top)) * OVERSAMPLING)
            pen.polygon(corners.ravel().tolist(), fill=(*colour, 255))

        sprite = image.reduce(OVERSAMPLING)
        for gap in self.behind:
            sprite.paste((0, 0, 0, 0), gap.moved(-left, -top))

        canvas.paste(sprite, box, sprite)


def arrow(path: Outline, colour: Colour, behind: Sequence[Box], *, dotted: bool = False) -> Block:
    xs, ys = zip(*path, strict=True)
    box = Box(int(min(xs)) - MARGIN, int(min(ys)) - MARGIN, int(max(xs)) + MARGIN, int(max(ys)) + MARGIN)
    gaps = tuple(other.moved(-box.left, -box.top) for other in behind if other.overlaps(box))
    art = Arrow(tuple((x - box.left, y - box.top) for x, y in path), colour, dotted, gaps)
    return Block(box.right, box.bottom, (Piece(box, art),))


def _outlines(art: Arrow, growth: float) -> list[Outline]:
    tip = art.path[-1]
    shaft = [point for point in art.path if math.dist(point, tip) > HEAD_LENGTH * 0.7]
    radius = SHAFT / 2 + growth

    outlines = [circle(*art.path[0], radius + 6), _head(shaft[-1], tip, growth)]
    if art.dotted:
        return outlines + [regular(x, y, radius + 1, 16) for x, y in _spaced(shaft, 2.4 * SHAFT)]

    points = np.array(shaft)
    sideways = np.gradient(points, axis=0)[:, ::-1] * (1, -1)
    sideways *= radius / np.linalg.norm(sideways, axis=1, keepdims=True)
    return [*outlines, tuple(map(tuple, np.concatenate([points + sideways, (points - sideways)[::-1]])))]


def _spaced(points: Sequence[Point], distance: float) -> list[Point]:
    travelled = np.cumsum([0, *(math.dist(start, end) for start, end in pairwise(points))])
    marks = np.arange(0, travelled[-1], distance)
    xs, ys = (np.interp(marks, travelled, axis) for axis in zip(*points, strict=True))
    return list(zip(xs, ys, strict=True))


def _head(behind: Point, tip: Point, growth: float) -> Outline:
    angle = math.atan2(tip[1] - behind[1], tip[0] - behind[0])
    cos, sin = math.cos(angle), math.sin(angle)
    back = -HEAD_LENGTH - growth
    wing = HEAD_WIDTH / 2 + 1.7 * growth
    corners = ((2.1 * growth, 0), (back, wing), (back, -wing))
    return tuple((tip[0] + x * cos - y * sin, tip[1] + x * sin + y * cos) for x, y in corners)
