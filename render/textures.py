"""Seeded noise, colour ramps and dithering: the raw material of painted sprites."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render.colours import rgb
from render.layout import Box

Field = NDArray[np.floating[Any]]
Ramp = Sequence[tuple[float, str]]

LATTICE = 32  # A power of two.
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 15 - 0.5
DITHER_STRENGTH = 12


@dataclass(frozen=True)
class Painting:
    """A sprite that `painter(subject, width, height)` paints when it is first needed."""

    painter: Callable[[str, int, int], Image.Image]
    subject: str = ""

    def paint(self, canvas: Image.Image, box: Box) -> None:
        sprite = _sprite(self, box.width, box.height)
        canvas.paste(sprite, box, sprite)


@lru_cache(maxsize=32)
def _sprite(painting: Painting, width: int, height: int) -> Image.Image:
    return painting.painter(painting.subject, width, height)


def chance(seed: str) -> np.random.Generator:
    """The same name gives the same numbers in every process."""
    return np.random.default_rng(zlib.crc32(seed.encode()))


def grid(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of each pixel, from -1 to 1."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    return x, y


def noise(seed: str, x: Field, y: Field, octaves: int = 4) -> Field:
    """Cloudy values around 0.5, with features about one unit across."""
    lattice = chance(seed).random((LATTICE, LATTICE))
    total = np.zeros_like(x)
    for octave in range(octaves):
        scale = 2**octave
        total += _smooth(lattice, x * scale + 7.3 * octave, y * scale + 3.1 * octave) / scale

    return total / (2 - 2.0 ** (1 - octaves))


def _smooth(lattice: Field, x: Field, y: Field) -> Field:
    left, top = np.floor(x).astype(int), np.floor(y).astype(int)
    across, down = ease(x - left), ease(y - top)

    # With its first row and column repeated at the end, one wrapped index finds all four corners.
    values = np.pad(lattice, (0, 1), "wrap").ravel()
    corner = (top & (LATTICE - 1)) * (LATTICE + 1) + (left & (LATTICE - 1))

    def along(start: NDArray[np.int_]) -> Field:
        return np.asarray(values[start] * (1 - across) + values[start + 1] * across)

    return along(corner) * (1 - down) + along(corner + LATTICE + 1) * down


def ease(values: Field) -> Field:
    """A soft step from 0 to 1."""
    clipped = np.clip(values, 0, 1)
    return clipped * clipped * (3 - 2 * clipped)


def coloured(values: Field, ramp: Ramp) -> Field:
    stops = [stop for stop, _ in ramp]
    channels = zip(*(rgb(code) for _, code in ramp), strict=True)
    return np.stack([np.interp(values, stops, channel) for channel in channels], axis=-1)


def sprite_from(colours: Field, opacity: Field) -> Image.Image:
    """Make an image, with an ordered dither baked in to hide the palette's bands."""
    rows, columns = np.indices(opacity.shape)
    dither = BAYER[rows % 4, columns % 4][..., None] * DITHER_STRENGTH
    pixels = np.dstack([colours + dither, opacity * 255])
    return Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8))
