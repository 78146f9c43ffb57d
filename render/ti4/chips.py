"""The small labels that stand for cards on a command sheet."""

from data.ti4 import PlanetId, TechColour
from render.colours import DIM, INK, SOFT, TEXT
from render.galactic.colours import tint
from render.galactic.labels import chip, value_pair
from render.layout import Block, cell, stamped
from render.plates import on_plate
from render.text import Style, black, capitals, text
from render.ti4.colours import TECHNOLOGY
from render.ti4.contents import World
from render.ti4.icons import technology_icon
from render.ti4.reading import Reading
from render.ti4.survey import world_of
from render.ti4.worlds import signs

SIZE = 32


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
