"""A hyperlane tile: bright lanes from edge to edge, on a hex that is plainly no system."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from engine.ti4.hyperlanes import Hyperlane
from render.colours import BACKGROUND, CHIP, SOFT, STRIPE
from render.galactic.hexes import HEX
from render.hexagon import ALL_EDGES, OVERSAMPLING, border, stencil
from render.layout import Block, Box
from render.shapes import Point

STROKES = ((CHIP, 26), (SOFT, 7))
POINTS_PER_LANE = 24
OVERSHOOT = 0.04


@dataclass(frozen=True)
class Lanes:
    lanes: tuple[tuple[int, int], ...]

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(_image(self.lanes), box, stencil(HEX))


def hyperlane_block(hyperlane: Hyperlane) -> Block:
    return Block.of(Lanes(hyperlane.lanes), HEX.width, HEX.height)


def _image(lanes: tuple[tuple[int, int], ...]) -> Image.Image:
    image = Image.new("RGB", (HEX.width, HEX.height), BACKGROUND)
    image.paste(STRIPE, mask=border(HEX, ALL_EDGES, 1))

    for colour, width in STROKES:
        mask = Image.new("L", (HEX.width * OVERSAMPLING, HEX.height * OVERSAMPLING))
        for one, other in lanes:
            points = [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in _curve(one, other)]
            ImageDraw.Draw(mask).line(points, fill=255, width=width * OVERSAMPLING, joint="curve")

        image.paste(colour, mask=mask.reduce(OVERSAMPLING))

    return image


def _curve(one: int, other: int) -> list[Point]:
    """It bends towards the centre, so it meets each edge square and runs on smoothly in the next tile."""
    (start_x, start_y), (end_x, end_y) = _from_centre(one), _from_centre(other)
    shares = [-OVERSHOOT, *(step / POINTS_PER_LANE for step in range(POINTS_PER_LANE + 1)), 1 + OVERSHOOT]
    return [
        (
            HEX.width / 2 + start_x * (1 - share) ** 2 + end_x * share**2,
            HEX.height / 2 + start_y * (1 - share) ** 2 + end_y * share**2,
        )
        for share in shares
    ]


def _from_centre(edge: int) -> Point:
    corners = HEX.corners()
    (x1, y1), (x2, y2) = corners[edge], corners[(edge + 1) % len(corners)]
    return (x1 + x2 - HEX.width) / 2, (y1 + y2 - HEX.height) / 2
