"""Fixed palettes: mapping to one is many times faster than choosing colours for each picture."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from render.colours import Colour
from render.png import Pixels, palette_png

PALETTE_SIZE = 255
CLEAR = 255
"""The one value of a byte that is no colour."""


class Palette:
    """Every pinned colour exactly, filled up with the colours that best cover a specimen."""

    def __init__(self, pinned: Iterable[Colour], specimen: Image.Image | None = None) -> None:
        channels = [channel for colour in dict.fromkeys(pinned) for channel in colour]
        if specimen is not None:
            free = PALETTE_SIZE - len(channels) // 3
            chosen = specimen.quantize(free, Image.Quantize.MAXCOVERAGE, kmeans=1)
            channels += (chosen.getpalette() or [])[: 3 * free]

        self._channels = bytes(channels)
        self._swatch = self.image(np.zeros((1, 1), np.uint8))
        self._indices: dict[Colour, int] = {}

    def indexed(self, image: Image.Image) -> Pixels:
        return np.asarray(image.quantize(palette=self._swatch, dither=Image.Dither.NONE))

    def index(self, colour: Colour) -> int:
        if colour not in self._indices:
            self._indices[colour] = self.indexed(Image.new("RGB", (1, 1), colour)).item()

        return self._indices[colour]

    def image(self, pixels: Pixels) -> Image.Image:
        image = Image.fromarray(pixels)
        image.putpalette(self._channels)
        return image

    def png(self, pixels: Pixels) -> bytes:
        return palette_png(pixels, self._channels)

    def encode(self, image: Image.Image) -> bytes:
        return self.png(self.indexed(image))
