"""The small labels that stand for cards on a command sheet."""

from data.ti4 import PlanetId, TechColour
from render.colours import CHIP, DIM, INK, PANEL, RULE, SOFT, TEXT, Colour
from render.layout import Block, cell, padded, row, stamped
from render.plates import on_plate, outlined
from render.text import Style, black, bold, capitals, text
from render.ti4.colours import TECHNOLOGY, tint
from render.ti4.contents import World
from render.ti4.icons import technology_icon
from render.ti4.reading import Reading
from render.ti4.survey import world_of
from render.ti4.worlds import signs, value_pair

CHIP_HEIGHT = 48
SIZE = 32


def chip(parts: list[Block], colour: Colour = CHIP, *, exhausted: bool = False) -> Block:
    """An exhausted card is an empty outline."""
    content = padded(cell(row(parts, gap=8), height=CHIP_HEIGHT), x=11)
    return outlined(content, PANEL, RULE, radius=10) if exhausted else on_plate(content, colour, radius=10)


def planet_chip(reading: Reading, planet: PlanetId) -> Block:
    return _planet_chip(world_of(reading, planet)._replace(owner=None))


@stamped(512)
def _planet_chip(world: World) -> Block:
    name = text(world.name, Style(SIZE, DIM if world.exhausted else TEXT))
    values = value_pair(world.resources, world.influence, SIZE, exhausted=world.exhausted)
    specialty = [technology_icon(world.specialty)] if world.specialty else []
    return chip([name, values, *specialty, *signs(world, 28)], exhausted=world.exhausted)


@stamped(512)
def technology_chip(name: str, branch: TechColour | None, assimilator: str | None, *, exhausted: bool) -> Block:
    """A technology that the Nekro Virus has copied carries the letter of its assimilator."""
    colour = TECHNOLOGY[branch] if branch else SOFT
    parts = [technology_icon(branch, 32), text(name, Style(SIZE, DIM if exhausted else colour))]
    if assimilator:
        parts.append(on_plate(cell(capitals(assimilator, black(30, INK)), 32, 32), TEXT, radius=16))

    return chip(parts, tint(colour), exhausted=exhausted)


@stamped(128)
def tag(words: str, colour: Colour, fill: Colour) -> Block:
    return on_plate(padded(cell(text(words.upper(), bold(30, colour)), height=40), x=12), fill, radius=9)
