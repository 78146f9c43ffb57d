"""Rounded rectangles: the panels, chips, pills and rules that things stand on."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from render.colours import RULE, Colour
from render.layout import Block, Box, Fill, Glaze, Piece, layers, upon
from render.shapes import OVERSAMPLING

LARGEST_WHOLE = 6000


@dataclass(frozen=True)
class Plate:
    colour: Colour
    radius: int

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(self.colour, box, _mask(box.width, box.height, self.radius))


class Backing(Plate, Glaze):
    """A plate that hides part of a painting."""


@lru_cache(maxsize=256)
def _mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * OVERSAMPLING, fill=255)
    return mask.reduce(OVERSAMPLING)


@lru_cache(maxsize=1024)
def plate(width: int, height: int, colour: Colour, radius: int = 0) -> Block:
    """A large plate is a disc in each corner and a filled cross, so that it needs no sprite of its own size."""
    radius = min(radius, width // 2, height // 2)
    if not radius:
        return Block.of(Fill(colour), width, height)

    if width * height <= LARGEST_WHOLE or min(width, height) < 3 * radius:
        return Block.of(Plate(colour, radius), width, height)

    across = 2 * radius
    discs = [Box(x, y, x + across, y + across) for x in (0, width - across) for y in (0, height - across)]
    cross = [
        Box(radius, 0, width - radius, radius),
        Box(0, radius, width, height - radius),
        Box(radius, height - radius, width - radius, height),
    ]
    pieces = [Piece(box, Plate(colour, radius)) for box in discs] + [Piece(box, Fill(colour)) for box in cross]
    return Block(width, height, pieces)


def rule(width: int = 2, height: int = 2) -> Block:
    return plate(width, height, RULE)


def on_plate(block: Block, colour: Colour, radius: int = 8) -> Block:
    return layers(block.width, block.height, [plate(block.width, block.height, colour, radius), upon(colour, block)])


def outlined(block: Block, fill: Colour, edge: Colour, radius: int = 8, thickness: int = 2) -> Block:
    """Put a block on a plate with an edge. The edge lies inside the block's own room."""
    inner = plate(block.width - 2 * thickness, block.height - 2 * thickness, fill, radius - thickness)
    face = layers(block.width, block.height, [inner.moved(thickness, thickness), upon(fill, block)])
    return on_plate(face, edge, radius)
