"""Printing a block straight in the colours of a palette, from sprites that all games share.

Each piece of art is painted once on the colour that it lies on, mapped to the palette and kept. From then on it is
copied at one byte a pixel, so no picture is ever blended or mapped as a whole.
"""

from collections import OrderedDict

import numpy as np
from PIL import Image

from render.colours import BACKGROUND, Colour
from render.layout import Art, Assembly, Block, Box, Fill, Glaze
from render.palette import CLEAR, Palette
from render.png import Pixels

MOST_BYTES = 36_000_000
BOOKKEEPING = 800
"""Roughly what a sprite takes besides its pixels."""


class TypeCase:
    """The sprites that were used last, as many as fit in so many bytes."""

    def __init__(self, most_bytes: int) -> None:
        self.room = most_bytes
        self._sprites: OrderedDict[tuple[Palette, Art, int, int, Colour], Pixels] = OrderedDict()

    def sprite(self, palette: Palette, art: Art, width: int, height: int, ground: Colour) -> Pixels:
        key = palette, art, width, height, ground
        sprite = self._sprites.pop(key, None)
        if sprite is None:
            sprite = _cast(*key)
            self.room -= sprite.nbytes + BOOKKEEPING

        self._sprites[key] = sprite
        while self.room < 0:
            self.room += self._sprites.popitem(last=False)[1].nbytes + BOOKKEEPING

        return sprite


def _cast(palette: Palette, art: Art, width: int, height: int, ground: Colour) -> Pixels:
    image = Image.new("RGB", (width, height), ground)
    art.paint(image, Box(0, 0, width, height))

    bare = np.frombuffer(image.tobytes("raw", "RGBX"), np.uint32) == np.frombuffer(bytes((*ground, 255)), np.uint32)
    sprite = palette.indexed(image).copy()
    sprite[bare.reshape(height, width)] = CLEAR
    return sprite


TYPE_CASE = TypeCase(MOST_BYTES)


def printed(block: Block, palette: Palette) -> Pixels:
    """The block on the background."""
    sheet = np.full((block.height, block.width), palette.index(BACKGROUND), np.uint8)
    _print(sheet, palette, block, 0, 0, BACKGROUND)
    return sheet


def _print(sheet: Pixels, palette: Palette, block: Block, x: int, y: int, ground: Colour) -> None:
    x, y, ground = x + block.x, y + block.y, block.ground or ground
    height, width = sheet.shape

    for part in block.parts:
        if isinstance(part, Block):
            _print(sheet, palette, part, x, y, ground)
            continue

        (left, top, right, bottom), art, _name = part
        left, top, right, bottom = left + x, top + y, right + x, bottom + y
        if isinstance(art, Assembly):
            _print(sheet, palette, art.content(), left, top, ground)
            continue

        if isinstance(art, Glaze) or left < 0 or top < 0 or right > width or bottom > height:
            _blend(sheet, palette, art, Box(left, top, right, bottom))
        elif isinstance(art, Fill):
            sheet[top:bottom, left:right] = palette.index(art.colour)
        else:
            sprite = TYPE_CASE.sprite(palette, art, right - left, bottom - top, ground)
            np.copyto(sheet[top:bottom, left:right], sprite, where=sprite != CLEAR)


def _blend(sheet: Pixels, palette: Palette, art: Art, box: Box) -> None:
    """The slow way, for art that lies on many colours or reaches over the edge."""
    left, top, right, bottom = (max(edge, 0) for edge in box)
    place = sheet[top:bottom, left:right]
    if not place.size:
        return

    image = palette.image(place).convert("RGB")
    art.paint(image, box.moved(-left, -top))
    place[:] = palette.indexed(image)


def png_of(block: Block, palette: Palette) -> bytes:
    return palette.png(printed(block, palette))
