"""What the pictures of a set-up share: hexes that hold no system yet, and the figures of a slice."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from engine.ti4.balance import Wealth, figure
from render.colours import BACKGROUND, DIM, PANEL, Colour
from render.galactic.colours import INFLUENCE, RESOURCES
from render.galactic.hexes import HEX
from render.hexagon import dashes, stencil
from render.layout import CENTRE, END, Block, Box, centred, column, flow, row, upon
from render.text import Style, black, capitals
from render.ti4.icons import technology_icon, wormhole_token

SOLID = ((0, 1),)
DASHES = ((0, 0.14), (0.29, 0.43), (0.57, 0.71), (0.86, 1))


@dataclass(frozen=True)
class Placeholder:
    edge: Colour
    ground: Colour | None = PANEL
    dashed: bool = False

    def paint(self, canvas: Image.Image, box: Box) -> None:
        if self.ground:
            canvas.paste(self.ground, box, stencil(HEX))

        canvas.paste(self.edge, box, dashes(HEX, DASHES, 7, 12) if self.dashed else dashes(HEX, SOLID, 1, 7))

    def holding(self, lines: Sequence[Block] = (), gap: int = 16) -> Block:
        words = upon(self.ground or BACKGROUND, column(lines, gap, CENTRE))
        return centred(Block.of(self, HEX.width, HEX.height), words)


def amounts(resources: float, influence: float, size: int) -> Block:
    first = capitals(figure(resources), black(size, RESOURCES))
    second = capitals(figure(influence), black(size, INFLUENCE))
    return row([first, capitals("/", Style(size, DIM)), second], gap=size // 8)


def assets(wealth: Wealth, size: int, across: int) -> Block:
    """The technology specialties and the wormholes."""
    icons = [technology_icon(colour, size) for colour in wealth.specialties]
    icons += [wormhole_token(wormhole, size) for wormhole in wealth.wormholes]
    gap = size // 8
    return flow(icons, across * (size + gap), gap, gap, END)
