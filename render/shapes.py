"""Icons and silhouettes, described as polygons and painted in any colour and size."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.colours import INK, Colour, mix
from render.layout import Block, Box

OVERSAMPLING = 4

Point = tuple[float, float]
Outline = tuple[Point, ...]


class Tone(Enum):
    """How a layer of a shape relates to the colour that the shape is painted in."""

    MAIN = auto()
    SHADE = auto()
    DARK = auto()
    HOLE = auto()


class Layer(NamedTuple):
    outline: Outline
    tone: Tone = Tone.MAIN


@dataclass(frozen=True, eq=False)
class Shape:
    """Layers from back to front, on a grid of `width` by `height` units."""

    name: str
    width: float
    height: float
    layers: tuple[Layer, ...]


def shade(colour: Colour) -> Colour:
    return mix(colour, INK, 0.24)


def polygon(*numbers: float) -> Outline:
    """An outline from x, y, x, y and so on."""
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return polygon(left, top, right, top, right, bottom, left, bottom)


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int = 24) -> Outline:
    """Points along a circle. Angles are in degrees, clockwise from three o'clock."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def circle(x: float, y: float, radius: float) -> Outline:
    return arc(x, y, radius, 0, 360, steps=64)


def regular(x: float, y: float, radius: float, corners: int, start: float = -90) -> Outline:
    return arc(x, y, radius, start, start + 360, steps=corners)


def star(x: float, y: float, outer: float, inner: float, points: int) -> Outline:
    tips = regular(x, y, outer, points)
    notches = regular(x, y, inner, points, start=-90 + 180 / points)
    return tuple(point for pair in zip(tips, notches, strict=True) for point in pair)


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Outline:
    return (
        arc(left + radius, top + radius, radius, 180, 270)
        + arc(right - radius, top + radius, radius, 270, 360)
        + arc(right - radius, bottom - radius, radius, 0, 90)
        + arc(left + radius, bottom - radius, radius, 90, 180)
    )


def stroke(start: Point, end: Point, width: float) -> Outline:
    (x1, y1), (x2, y2) = start, end
    reach = width / 2 / math.dist(start, end)
    x, y = (y2 - y1) * reach, (x1 - x2) * reach
    return polygon(x1 + x, y1 + y, x2 + x, y2 + y, x2 - x, y2 - y, x1 - x, y1 - y)


def flipped(outline: Outline, axis: float) -> Outline:
    """The mirror image across a level line."""
    return tuple((x, 2 * axis - y) for x, y in outline)


@dataclass(frozen=True)
class Figure:
    """A shape in a colour."""

    shape: Shape
    colour: Colour

    def paint(self, canvas: Image.Image, box: Box) -> None:
        sprite = _sprite(self, box.width, box.height)
        canvas.paste(sprite, box, sprite)


@lru_cache(maxsize=128)
def _sprite(art: Figure, width: int, height: int) -> Image.Image:
    fills = {
        Tone.MAIN: (*art.colour, 255),
        Tone.SHADE: (*shade(art.colour), 255),
        Tone.DARK: (*INK, 255),
        Tone.HOLE: (0, 0, 0, 0),
    }
    image = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
    across = (image.width - 1) / art.shape.width
    down = (image.height - 1) / art.shape.height

    pen = ImageDraw.Draw(image)
    for outline, tone in art.shape.layers:
        pen.polygon([(x * across, y * down) for x, y in outline], fill=fills[tone])

    return image.reduce(OVERSAMPLING)


@lru_cache(maxsize=512)
def figure(shape: Shape, colour: Colour, height: float) -> Block:
    width = height * shape.width / shape.height
    return Block.of(Figure(shape, colour), round(width), round(height), shape.name)
