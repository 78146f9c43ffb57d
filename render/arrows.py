"""Curved arrows that find their own way between the items of a picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
from PIL import Image, ImageDraw

from render.colours import INK, TEXT, Colour
from render.layout import Block, Box, Glaze, Piece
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


def route(starts: Outline, ends: Outline, obstacles: tuple[Box, ...], bounds: Box) -> Outline:
    """The shortest gentle curve from any start to any end that covers the least."""
    ways = [way for way in product(starts, ends) if math.dist(*way) > SHORTEST]
    curves = np.concatenate([_curves(np.array(ways), bend) for bend in BENDS])
    x, y = curves[..., 0].astype(np.int16), curves[..., 1].astype(np.int16)

    taken = np.zeros((bounds.bottom // GRID + 1, bounds.right // GRID + 1), dtype=bool)
    for box in obstacles:
        left, top, right, bottom = (
            max(0, round((edge + margin) / GRID))
            for edge, margin in zip(box, (-CLEARANCE, -CLEARANCE, CLEARANCE, CLEARANCE), strict=True)
        )
        taken[top:bottom, left:right] = True

    blocked = taken[y.clip(0, bounds.bottom) // GRID, x.clip(0, bounds.right) // GRID]
    astray = (x < bounds.left) | (x > bounds.right) | (y < bounds.top) | (y > bounds.bottom)
    lengths = np.linalg.norm(np.diff(curves[:, ::10], axis=1), axis=2).sum(axis=1)
    costs = lengths * (1 + COST_OF_COVERING * blocked.mean(axis=1))

    # An arrow that grazes the border between two neighbours does not say which of them it points at.
    course = np.mean(ends, axis=0) - np.mean(starts, axis=0)
    heading = curves[:, -1] - curves[:, -2]
    alignment = heading @ course / (np.linalg.norm(heading, axis=1) * np.linalg.norm(course))
    costs *= 1 + COST_OF_SWERVING * (1 - alignment)
    costs[astray.any(axis=1)] = np.inf

    return tuple((float(x), float(y)) for x, y in curves[costs.argmin()])


def _curves(ways: Field, bend: float) -> Field:
    """Points along each way, bowed to one side by a share of its length."""
    first, last = ways[:, :1], ways[:, 1:]
    pull = (first + last) / 2 + bend * (last - first)[..., ::-1] * (1, -1)

    share = np.linspace(0, 1, SAMPLES)[:, None]
    return np.asarray((1 - share) ** 2 * first + 2 * share * (1 - share) * pull + share**2 * last)


@dataclass(frozen=True)
class Arrow(Glaze):
    """An arrow that passes behind some boxes. Everything is measured from the corner of its own."""

    path: Outline
    colour: Colour
    dotted: bool
    behind: tuple[Box, ...]

    def paint(self, canvas: Image.Image, box: Box) -> None:
        sprite = _sprite(self, box.width, box.height)
        canvas.paste(sprite, box, sprite)


def arrow(path: Outline, colour: Colour, behind: Sequence[Box], *, dotted: bool = False) -> Block:
    xs, ys = zip(*path, strict=True)
    box = Box(int(min(xs)) - MARGIN, int(min(ys)) - MARGIN, int(max(xs)) + MARGIN, int(max(ys)) + MARGIN)
    gaps = tuple(other.moved(-box.left, -box.top) for other in behind if other.overlaps(box))
    art = Arrow(tuple((x - box.left, y - box.top) for x, y in path), colour, dotted, gaps)
    return Block(box.right, box.bottom, (Piece(box, art),))


def _sprite(art: Arrow, width: int, height: int) -> Image.Image:
    image = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
    pen = ImageDraw.Draw(image)
    for colour, growth in ((INK, 5), (TEXT, 2.5), (art.colour, 0)):
        for outline in _outlines(art, growth):
            pen.polygon([(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in outline], fill=colour)

    sprite = image.reduce(OVERSAMPLING)
    for box in art.behind:
        sprite.paste((0, 0, 0, 0), box)

    return sprite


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


def _spaced(points: list[Point], distance: float) -> list[Point]:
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
