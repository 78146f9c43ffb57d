"""The ground of a system: territory, borders and rims."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from data.player_colours import Colour as PlayerColour
from render.colours import INK, RULE, SPACE, TEXT, Colour
from render.galactic.colours import DANGER, LIVERY, PALE
from render.hexagon import ALL_EDGES, Hexagon, border, dashes, stencil
from render.layout import Art, Block, Box, Glaze, Piece
from render.plates import Backing

HEX = Hexagon(388, 336)


CORNER_BRACKETS = ((0, 0.13), (0.87, 1))
ACTIVE_DASHES = tuple((n / 10, (n + 1) / 10) for n in range(0, 10, 2))
HIGHLIGHT_DASHES = ((0, 0.08), (0.17, 0.33), (0.42, 0.58), (0.67, 0.83), (0.92, 1))
GLOW = 14
VEIL_STRENGTH = 185
HALO = 3


@dataclass(frozen=True)
class Sector:
    """The ground around one corner of a hex. It depends on two edges only, so there are few of them."""

    part: Box
    holder: PlayerColour | None
    frontier: frozenset[int]

    def paint(self, canvas: Image.Image, box: Box) -> None:
        lines = [(RULE, ALL_EDGES, 1)]
        if self.holder:
            # The stencil has hard edges, which a dark rim hides.
            livery = LIVERY[self.holder]
            lines += [(livery.glow, self.frontier, GLOW), (livery.main, self.frontier, 5), (INK, self.frontier, 1)]

        image = Image.new("RGB", (box.width, box.height), LIVERY[self.holder].territory if self.holder else SPACE)
        for colour, edges, thickness in lines:
            image.paste(colour, mask=border(HEX, edges, thickness).crop(self.part))

        canvas.paste(image, box, stencil(HEX).crop(self.part))


@lru_cache(maxsize=512)
def territory(holder: PlayerColour | None, frontier: frozenset[int]) -> Block:
    pieces = [Piece(part, Sector(part, holder, frontier & edges)) for part, edges in HEX.sectors()]
    return Block(HEX.width, HEX.height, pieces)


def cleared_behind(contents: Block, ground: Colour) -> Block:
    """Keep units and words readable in front of an anomaly."""
    pieces = [Piece(item.box.grown(HALO), Backing(ground, radius=10)) for item in contents.items()]
    return Block(HEX.width, HEX.height, pieces)


@dataclass(frozen=True)
class ActiveRim:
    player: PlayerColour

    def paint(self, canvas: Image.Image, box: Box) -> None:
        image = canvas.crop(box)
        image.paste(LIVERY[self.player].main, mask=border(HEX, ALL_EDGES, 6))
        image.paste(INK if self.player in PALE else TEXT, mask=dashes(HEX, ACTIVE_DASHES, -1, 6))
        canvas.paste(image, box, stencil(HEX))


@dataclass(frozen=True)
class Brackets:
    """They mark an anomaly."""

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(DANGER, box, dashes(HEX, CORNER_BRACKETS, 8, 11))


@dataclass(frozen=True)
class Highlight:
    """A dashed rim that draws the eye to a system."""

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(TEXT, box, dashes(HEX, HIGHLIGHT_DASHES, 6, 10))


@dataclass(frozen=True)
class Veil(Glaze):
    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(INK, box, stencil(HEX).convert("L").point([0] + [VEIL_STRENGTH] * 255))


def over_hex(art: Art) -> Block:
    return Block.of(art, HEX.width, HEX.height)


BRACKETS = over_hex(Brackets())
HIGHLIGHT = over_hex(Highlight())
VEIL = over_hex(Veil())
