"""Parts of a picture that are mapped to its palette once, and kept until they change.

A turn changes a few hexes and a sheet or two, so most of a picture is pasted together at one byte a pixel.
"""

from abc import abstractmethod
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from render.colours import BACKGROUND
from render.layout import Block, Box, Composite, Piece
from render.palette import Palette


class Cutout(Composite):
    """Art that hides whatever lies under it. Two that are equal look the same."""

    @abstractmethod
    def image(self) -> Image.Image: ...

    def stencil(self) -> Image.Image | None:
        """Its shape, unless that is its whole box."""
        return None

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(self.image(), box, self.stencil())


@dataclass(frozen=True)
class Patch(Cutout):
    width: int
    height: int
    pieces: tuple[Piece, ...]

    def content(self) -> Block:
        return Block(self.width, self.height, self.pieces)

    def image(self) -> Image.Image:
        return self.content().image(BACKGROUND)


def patch(block: Block, overhang: int = 0) -> Block:
    """For a block that lies on the bare background, and reaches at most `overhang` beyond its room."""
    art = Patch(block.width + 2 * overhang, block.height + 2 * overhang, tuple(block.moved(overhang, overhang).pieces))
    box = Box(-overhang, -overhang, block.width + overhang, block.height + overhang)
    return Block(block.width, block.height, [Piece(box, art)])


@lru_cache(maxsize=256)  # A hex takes 130 kB.
def _indexed_shape(palette: Palette, art: Cutout) -> Image.Image:
    return palette.indexed(art.image())


@lru_cache(maxsize=40)  # A sheet takes about 800 kB.
def _indexed_patch(palette: Palette, art: Cutout) -> Image.Image:
    return palette.indexed(art.image())


def assembled(block: Block, palette: Palette) -> Image.Image:
    """The block on the background, in the colours of the palette."""
    canvas = palette.blank(block.width, block.height, BACKGROUND)
    for box, art, _name in block.pieces:
        if isinstance(art, Cutout):
            stencil = art.stencil()
            canvas.paste((_indexed_shape if stencil else _indexed_patch)(palette, art), box, stencil)
        else:
            below = canvas.crop(box).convert("RGB")
            art.paint(below, Box(0, 0, box.width, box.height))
            canvas.paste(palette.indexed(below), box)

    return canvas
