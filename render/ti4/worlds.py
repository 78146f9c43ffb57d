"""A planet with its name, values and forces: as a globe, or as one line where room is short."""

from enum import Enum, auto
from functools import lru_cache

from render.colours import DIM, INK, SOFT, TEXT, Colour
from render.layout import CENTRE, Block, cell, centred, column, layers, padded, row
from render.plates import on_plate
from render.shapes import figure
from render.text import Style, black, capitals, text
from render.ti4.colours import INFLUENCE, RESOURCES
from render.ti4.contents import World
from render.ti4.emblems import BADGES, emblem
from render.ti4.forces import pill
from render.ti4.globes import Globe
from render.ti4.icons import RING, attachment_icon, technology_icon, trait_icon

SMALLEST_NAME = 24
RING_WIDTH = 6
FOOT_OVERHANG = 8


class Detail(Enum):
    """How much a planet's line says besides its name, from most to least."""

    FULL = auto()
    FORCES = auto()
    INFANTRY = auto()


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


@lru_cache(maxsize=1024)
def globe_block(world: World, radius: int) -> Block:
    """Name above, values left, trait and specialty right, forces at the foot."""
    disc = _disc(world, radius)
    badge = value_badge(world.resources, world.influence, 32 if radius > 40 else 28, exhausted=world.exhausted)
    marks = column(_marks(world), align=CENTRE)
    foot = column(_foot(world), align=CENTRE)

    name = text(world.name, Style(28 if radius > 54 else SMALLEST_NAME))
    if world.attachments:
        name = row([attachment_icon(22), name], gap=4)

    # The badges straddle the rim, and move up where the foot would touch them.
    overhang = 10
    width = max(disc.width + 2 * overhang, name.width, foot.width)
    left = (width - disc.width) // 2 - overhang
    top = name.height + 1
    sides = max(badge.height, marks.height)
    foot_top = max(disc.height - 34 + FOOT_OVERHANG, sides)
    middle = min(disc.height // 2, foot_top - (sides + 1) // 2)

    parts = [
        cell(disc, width).moved(0, top),
        cell(name, width),
        badge.moved(left, top + middle - badge.height // 2),
        marks.moved(width - left - marks.width, top + middle - marks.height // 2),
        cell(foot, width).moved(0, top + foot_top),
    ]
    return layers(width, top + max(disc.height, foot_top + foot.height), parts)


def strip_block(world: World, detail: Detail) -> Block:
    name = text(world.name, Style(SMALLEST_NAME, SOFT if world.exhausted else TEXT))
    if detail is not Detail.FULL:
        return row([name, *_foot(world, brief=detail is Detail.INFANTRY)], gap=4)

    attached = [attachment_icon(22)] if world.attachments else []
    disc = Block.of(Globe(world.planet, world.exhausted), 26, 26, "planet")
    values = value_pair(world.resources, world.influence, 28, exhausted=world.exhausted)
    return row([disc, name, *attached, values, *_foot(world)], gap=6)


def _disc(world: World, radius: int) -> Block:
    globe = Block.of(Globe(world.planet, world.exhausted), 2 * radius, 2 * radius)
    if not world.owner:
        return padded(globe, RING_WIDTH, RING_WIDTH)

    return centred(figure(RING, world.owner.main, 2 * (radius + RING_WIDTH)).as_backdrop(), globe)


def _marks(world: World) -> list[Block]:
    marks = [trait_icon(world.trait)] if world.trait else []
    if world.specialty:
        marks.append(on_plate(padded(technology_icon(world.specialty, 26), 2, 2), INK, radius=7))

    return marks


def _foot(world: World, *, brief: bool = False) -> list[Block]:
    """A bare emblem is control without forces."""
    pills = [pill(force, brief=brief) for force in world.forces]
    if world.owner and all(force.owner != world.owner for force in world.forces):
        rim = figure(BADGES[world.owner.colour], INK, 36).as_backdrop()
        pills.insert(0, centred(rim, emblem(world.owner, 32)))

    return pills
