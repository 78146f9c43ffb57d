"""Rounded rectangles: the panels, chips, pills and rules that things stand on."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from render.colours import RULE, Colour
from render.layout import Block, Box, centred, padded
from render.shapes import OVERSAMPLING

SMALL = 3000
WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Plate:
    colour: Colour
    radius: int = 0

    def paint(self, canvas: Image.Image, box: Box) -> None:
        radius = min(self.radius, box.width // 2, box.height // 2)
        if radius and box.width * box.height <= SMALL:
            canvas.paste(self.colour, box, _whole(box.width, box.height, radius))
        else:
            self.paint_in_parts(canvas, box, radius)

    def paint_in_parts(self, canvas: Image.Image, box: Box, radius: int) -> None:
        """Filling is far quicker than blending, so only the corners go through a mask."""
        left, top, right, bottom = box

        canvas.paste(self.colour, (left, top + radius, right, bottom - radius))
        if not radius:
            return

        canvas.paste(self.colour, (left + radius, top, right - radius, top + radius))
        canvas.paste(self.colour, (left + radius, bottom - radius, right - radius, bottom))
        places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
        for place, corner in zip(places, _corners(radius), strict=True):
            canvas.paste(self.colour, place, corner)


@lru_cache(maxsize=256)
def _whole(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("RGB", (width, height))
    Plate(WHITE).paint_in_parts(mask, Box(0, 0, width, height), radius)
    return mask.getchannel(0)


@lru_cache(maxsize=32)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    size = 2 * radius * OVERSAMPLING
    disc = Image.new("L", (size, size))
    ImageDraw.Draw(disc).ellipse((0, 0, size - 1, size - 1), fill=255)
    disc = disc.reduce(OVERSAMPLING)

    starts = (0, radius)
    return tuple(disc.crop((x, y, x + radius, y + radius)) for y in starts for x in starts)


@lru_cache(maxsize=512)
def plate(width: int, height: int, colour: Colour, radius: int = 0) -> Block:
    return Block.of(Plate(colour, radius), width, height)


def rule(width: int = 2, height: int = 2) -> Block:
    return plate(width, height, RULE)


def on_plate(block: Block, colour: Colour, radius: int = 8) -> Block:
    return centred(plate(block.width, block.height, colour, radius), block)


def outlined(block: Block, fill: Colour, edge: Colour, radius: int = 8, thickness: int = 2) -> Block:
    """Put a block on a plate with an edge. The edge lies inside the block's own room."""
    inner = plate(block.width - 2 * thickness, block.height - 2 * thickness, fill, radius - thickness)
    return centred(on_plate(padded(inner, thickness, thickness), edge, radius), block)
