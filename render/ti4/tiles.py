"""A system as a finished hex: territory, stars, anomaly, border and contents."""

from dataclasses import dataclass

from PIL import Image

from render.colours import INK, RULE, SPACE, TEXT
from render.hexagon import ALL_EDGES, border, dashes, stencil
from render.layout import Block, Box, Piece, cell
from render.patches import Cutout
from render.plates import Plate
from render.ti4.anomalies import anomaly_art, stars
from render.ti4.arrangement import HEX, arrange
from render.ti4.colours import DANGER, PALE
from render.ti4.contents import System

CORNER_BRACKETS = ((0, 0.13), (0.87, 1))
ACTIVE_DASHES = tuple((n / 10, (n + 1) / 10) for n in range(0, 10, 2))
HIGHLIGHT_DASHES = ((0, 0.08), (0.17, 0.33), (0.42, 0.58), (0.67, 0.83), (0.92, 1))
VEIL_STRENGTH = 185
HALO = 3


@dataclass(frozen=True)
class Tile(Cutout):
    """`frontier` holds the edges on which the holder's territory ends."""

    system: System
    frontier: frozenset[int] = ALL_EDGES

    def content(self) -> Block:
        return arrange(self.system).block

    def image(self) -> Image.Image:
        return _image(self)

    def stencil(self) -> Image.Image:
        return stencil(HEX)

    def block(self) -> Block:
        return Block.of(self, HEX.width, HEX.height)


@dataclass(frozen=True)
class Highlight:
    """A dashed rim that draws the eye to a system."""

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(TEXT, box, dashes(HEX, HIGHLIGHT_DASHES, 6, 10))


@dataclass(frozen=True)
class Veil:
    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(INK, box, stencil(HEX).convert("L").point([0] + [VEIL_STRENGTH] * 255))


HIGHLIGHT = Block.of(Highlight(), HEX.width, HEX.height)
VEIL = Block.of(Veil(), HEX.width, HEX.height)


def _image(tile: Tile) -> Image.Image:
    system = tile.system
    ground = system.holder.livery.territory if system.holder else SPACE

    image = stars(system.label, HEX.width, HEX.height).image(ground)
    for anomaly in system.anomalies:
        cell(anomaly_art(anomaly), HEX.width, HEX.height + 16).paint(image)

    _paint_border(tile, image)
    if system.anomalies:
        _clear_behind(tile.content().items(), Plate(ground, radius=10), image)

    tile.content().paint(image)
    return image


def _paint_border(tile: Tile, image: Image.Image) -> None:
    system = tile.system
    image.paste(RULE, mask=border(HEX, ALL_EDGES, 1))

    if system.holder:
        image.paste(system.holder.livery.glow, mask=border(HEX, tile.frontier, 14))
        image.paste(system.holder.main, mask=border(HEX, tile.frontier, 5))
        # The stencil has hard edges, which a dark rim hides.
        image.paste(INK, mask=border(HEX, tile.frontier, 1))

    if system.anomalies:
        image.paste(DANGER, mask=dashes(HEX, CORNER_BRACKETS, 8, 11))

    if system.activated_by:
        image.paste(system.activated_by.main, mask=border(HEX, ALL_EDGES, 6))
        contrast = INK if system.activated_by.colour in PALE else TEXT
        image.paste(contrast, mask=dashes(HEX, ACTIVE_DASHES, -1, 6))


def _clear_behind(items: list[Piece], backing: Plate, image: Image.Image) -> None:
    """Keep units and words readable in front of an anomaly."""
    for (left, top, right, bottom), _art, _name in items:
        backing.paint(image, Box(left - HALO, top - HALO, right + HALO, bottom + HALO))
