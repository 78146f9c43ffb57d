"""Chips, tags and a planet's values."""

from render.colours import CHIP, DIM, INK, PANEL, RULE, TEXT, Colour
from render.galactic.colours import DAMAGE, INFLUENCE, RESOURCES
from render.galactic.icons import BOLT
from render.layout import CENTRE, Block, cell, column, padded, row, stamped
from render.plates import on_plate, outlined
from render.shapes import figure
from render.text import Style, black, bold, capitals, text

CHIP_HEIGHT = 48


def chip(parts: list[Block], colour: Colour = CHIP, *, exhausted: bool = False) -> Block:
    """An exhausted card is an empty outline."""
    content = padded(cell(row(parts, gap=8), height=CHIP_HEIGHT), x=11)
    return outlined(content, PANEL, RULE, radius=10) if exhausted else on_plate(content, colour, radius=10)


@stamped(128)
def tag(words: str, colour: Colour, fill: Colour) -> Block:
    return on_plate(padded(cell(text(words.upper(), bold(30, colour)), height=40), x=12), fill, radius=9)


def damage_tag(count: int) -> Block:
    content = row([figure(BOLT, TEXT, 20), capitals(count, black(28))], gap=1)
    return on_plate(padded(cell(content, height=30), x=3), DAMAGE, radius=6)


def value_badge(resources: int, influence: int, size: int, *, exhausted: bool = False) -> Block:
    upper, lower = _value_colours(exhausted=exhausted)
    values = [capitals(resources, black(size, upper)), capitals(influence, black(size, lower))]
    return on_plate(padded(column(values, gap=5, align=CENTRE), x=5, y=5), INK, radius=10)


def value_pair(resources: int, influence: int, size: int, *, exhausted: bool) -> Block:
    first, second = _value_colours(exhausted=exhausted)
    slash = capitals("/", Style(size, DIM))
    return row([capitals(resources, black(size, first)), slash, capitals(influence, black(size, second))], gap=2)


def _value_colours(*, exhausted: bool) -> tuple[Colour, Colour]:
    return (DIM, DIM) if exhausted else (RESOURCES, INFLUENCE)
