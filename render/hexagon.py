"""A flat-topped hexagon in pixels: where it sits in a grid, what fits inside, and its border."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from render.layout import Box
from render.shapes import Outline, Point

# Axial steps to the neighbour across each edge, clockwise from the top.
STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
ALL_EDGES = frozenset(range(len(STEPS)))
OVERSAMPLING = 3


@dataclass(frozen=True)
class Hexagon:
    width: int
    height: int

    def offset(self, q: int, r: int) -> tuple[int, int]:
        """How far the hexagon at axial (q, r) lies from the one at the origin."""
        return q * self.width * 3 // 4, (2 * r + q) * self.height // 2

    def corners(self, inset: float = 0) -> Outline:
        """Clockwise from the top left, so that edge n runs from corner n to corner n + 1."""
        x, y = self.width / 2, self.height / 2
        scale = 1 - inset / y
        units = ((-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1), (-1, 0))
        return tuple((x + across * x * scale, y + down * y * scale) for across, down in units)

    def sectors(self) -> list[tuple[Box, frozenset[int]]]:
        """A box around each corner that reaches to the middle of its two edges, and those edges."""
        left, right = (0, self.width // 2), (self.width // 2, self.width)
        upper, middle, lower = pairwise((0, self.height // 4, self.height * 3 // 4, self.height))
        spans = ((left, upper), (right, upper), (right, middle), (right, lower), (left, lower), (left, middle))
        return [
            (Box(x1, y1, x2, y2), frozenset({(corner - 1) % len(spans), corner}))
            for corner, ((x1, x2), (y1, y2)) in enumerate(spans)
        ]

    def room(self, top: float, bottom: float, inset: float = 0) -> float:
        """The width of the widest box between two heights that keeps `inset` from every edge."""
        nearest = min(top, self.height - bottom)
        if nearest < inset:
            return 0

        return self.width * (0.5 + nearest / self.height) - 2 * inset / math.sin(math.pi / 3)

    def holds(self, box: Box, inset: float = 0) -> bool:
        reach = max(self.width / 2 - box.left, box.right - self.width / 2)
        return 2 * reach <= self.room(box.top, box.bottom, inset)

    def contains(self, point: Point, inset: float = 0) -> bool:
        x, y = point
        return 2 * abs(x - self.width / 2) < self.room(y, y, inset)


@lru_cache(maxsize=4)
def stencil(hexagon: Hexagon) -> Image.Image:
    """A one-bit mask, a shade too large so that neighbours leave no seam."""
    mask = Image.new("1", (hexagon.width, hexagon.height))
    corners = [(x - 0.5, y - 0.5) for x, y in hexagon.corners(inset=-0.5)]
    ImageDraw.Draw(mask).polygon(corners, fill=1)
    return mask


def border(hexagon: Hexagon, edges: frozenset[int], thickness: int) -> Image.Image:
    """A mask for a line along the inside of some edges."""
    mask = Image.new("L", (hexagon.width, hexagon.height))
    for edge in edges:
        mask = ImageChops.lighter(mask, _edge(hexagon, edge, thickness))

    return mask


@lru_cache(maxsize=24)
def _edge(hexagon: Hexagon, edge: int, thickness: int) -> Image.Image:
    # The band overshoots both corners, to meet the band of the next hexagon without a notch.
    outer = _side(hexagon, edge, -2, -0.1, 1.1)
    inner = _side(hexagon, edge, thickness, 1.2, -0.2)
    return _mask(hexagon, [outer + inner])


@lru_cache(maxsize=8)
def dashes(hexagon: Hexagon, spans: tuple[tuple[float, float], ...], outer: int, inner: int) -> Image.Image:
    """A mask for the same stretches of every edge, given as shares of its length."""
    outlines = [
        _side(hexagon, edge, outer, start, end) + _side(hexagon, edge, inner, end, start)
        for edge in ALL_EDGES
        for start, end in spans
    ]
    return _mask(hexagon, outlines)


def _side(hexagon: Hexagon, edge: int, inset: float, start: float, end: float) -> Outline:
    corners = hexagon.corners(inset)
    (x1, y1), (x2, y2) = corners[edge], corners[(edge + 1) % len(corners)]
    return tuple((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in (start, end))


def _mask(hexagon: Hexagon, outlines: list[Outline]) -> Image.Image:
    mask = Image.new("L", (hexagon.width * OVERSAMPLING, hexagon.height * OVERSAMPLING))
    pen = ImageDraw.Draw(mask)
    for outline in outlines:
        pen.polygon([(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in outline], fill=255)

    return mask.reduce(OVERSAMPLING)
