"""The colours of the cards, and an emblem for each type."""

from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw

from data.firestorm.words import CardType, Colour
from render import colours
from render.colours import CHIP, DIM, INTERFACE, PANEL, SPACE, TEXT, mix, rgb
from render.layout import Block, Box
from render.palette import Palette
from render.shapes import OVERSAMPLING

INKS = {
    Colour.GREEN: rgb("#4CC38A"),
    Colour.BLUE: rgb("#5AA2FF"),
    Colour.YELLOW: rgb("#F2CB45"),
    Colour.RED: rgb("#FF6B63"),
    Colour.VIOLET: rgb("#BC8BFF"),
}
TP, EP, ALARM = rgb("#FFA94D"), rgb("#6CC7FF"), rgb("#FF8F87")
PLANET_INKS = {CardType.INDUSTRY: TP, CardType.RESOURCE: EP, CardType.ALIEN_PLANET: INKS[Colour.GREEN]}

OUTLINES = {
    CardType.SHIP: ((50, 2), (64, 48), (96, 88), (60, 76), (50, 96), (40, 76), (4, 88), (36, 48)),
    CardType.SHIP_ATTACHMENT: ((38, 8), (62, 8), (62, 38), (92, 38), (92, 62),
                               (62, 62), (62, 92), (38, 92), (38, 62), (8, 62), (8, 38), (38, 38)),
    CardType.PLANET_ATTACHMENT: ((50, 4), (90, 20), (84, 66), (50, 96), (16, 66), (10, 20)),
    CardType.INSTANT: ((62, 2), (16, 56), (46, 56), (36, 98), (84, 40), (54, 40)),
    CardType.INTERRUPT: ((31, 6), (69, 6), (94, 31), (94, 69), (69, 94), (31, 94), (6, 69), (6, 31)),
    CardType.PHENOMENON: ((50, 0), (61, 39), (100, 50), (61, 61), (50, 100), (39, 61), (0, 50), (39, 39)),
    CardType.ALIEN_TEC: ((50, 2), (88, 36), (50, 98), (12, 36)),
}  # fmt: skip
"""In hundredths of the emblem. A planet is a disc with a ring."""


@dataclass(frozen=True)
class Emblem:
    type: CardType
    colour: colours.Colour

    def paint(self, canvas: Image.Image, box: Box) -> None:
        size = box.width * OVERSAMPLING
        mask, unit = Image.new("L", (size, size)), size / 100
        pen = ImageDraw.Draw(mask)
        if self.type in OUTLINES:
            pen.polygon([(x * unit, y * unit) for x, y in OUTLINES[self.type]], fill=255)
        else:
            pen.ellipse((16 * unit, 16 * unit, 84 * unit, 84 * unit), fill=255)
            pen.ellipse((0, 36 * unit, 99 * unit, 64 * unit), outline=255, width=round(6 * unit))

        canvas.paste(self.colour, box, mask.reduce(OVERSAMPLING))


def emblem(type_: CardType, colour: Colour, size: int) -> Block:
    return Block.of(Emblem(type_, PLANET_INKS.get(type_, INKS[colour])), size, size)


@cache
def palette() -> Palette:
    """With the blends that soft edges need."""
    inks = (*INKS.values(), TP, EP, ALARM, TEXT, DIM)
    blends = [mix(ground, ink, step / 7) for ground in (SPACE, PANEL, CHIP) for ink in inks for step in range(1, 7)]
    return Palette([*INTERFACE, *inks, *blends])
