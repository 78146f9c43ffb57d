"""The lines of a chart."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from render.colours import Colour
from render.layout import Block, Box, Piece
from render.shapes import Outline

OVERSAMPLING = 2


@dataclass(frozen=True)
class Line:
    points: Outline
    colour: Colour
    thickness: int

    def paint(self, canvas: Image.Image, box: Box) -> None:
        mask = Image.new("L", (box.width * OVERSAMPLING, box.height * OVERSAMPLING))
        points = [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in self.points]
        ImageDraw.Draw(mask).line(points, 255, self.thickness * OVERSAMPLING, joint="curve")
        canvas.paste(self.colour, box, mask.reduce(OVERSAMPLING))


def line_through(points: Outline, colour: Colour, thickness: int) -> Block:
    width, height = (int(max(axis)) + thickness for axis in zip(*points, strict=True))
    return Block(width, height, [Piece(Box(0, 0, width, height), Line(points, colour, thickness))])
