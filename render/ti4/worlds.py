"""A planet with its name, values and forces: as a globe, or as one line where room is short."""

from enum import Enum, auto
from functools import lru_cache

from data.ti4 import TechColour, Trait
from render.colours import INK, SOFT, TEXT, Colour
from render.galactic.emblems import BADGES, Emblem, emblem
from render.galactic.icons import RING
from render.galactic.labels import value_badge, value_pair
from render.layout import CENTRE, Block, cell, centred, column, layers, padded, row, stamped
from render.plates import on_plate
from render.shapes import figure
from render.text import Style, black, capitals, text
from render.ti4.contents import World
from render.ti4.forces import pill
from render.ti4.globes import Globe
from render.ti4.icons import attachment_icon, commodity_icon, marker_icon, technology_icon, trait_icon

SMALLEST_NAME = 24
RING_WIDTH = 6
BADGE_OVERHANG = 10
FOOT_OVERLAP = 26


class Detail(Enum):
    """How much a planet's line says besides its name, from most to least."""

    FULL = auto()
    FORCES = auto()
    INFANTRY = auto()


def globe_block(world: World, radius: int) -> Block:
    """Name above, values left, trait and specialty right, forces at the foot."""
    face = _face(
        Globe(world.planet, world.exhausted), world.resources, world.influence, world.traits, world.specialty, radius
    )
    foot = column(_foot(world), align=CENTRE)

    name = row([*signs(world, 22), text(world.name, Style(28 if radius > 54 else SMALLEST_NAME))], gap=4)

    width = max(face.width, name.width, foot.width)
    across = 2 * (radius + RING_WIDTH)
    top = name.height + 1

    parts = [cell(name, width), cell(face, width).moved(0, top), cell(foot, width).moved(0, top + face.height)]
    if world.owner:
        parts.insert(0, cell(_ring(world.owner.main, across), width).moved(0, top))

    return layers(width, top + max(across, face.height + foot.height), parts)


@stamped(2048)
def _face(
    globe: Globe, resources: int, influence: int, traits: tuple[Trait, ...], specialty: TechColour | None, radius: int
) -> Block:
    """A globe with its badges, which is the same whoever holds it. Its room ends where the foot begins."""
    disc = padded(Block.of(globe, 2 * radius, 2 * radius), RING_WIDTH + BADGE_OVERHANG, RING_WIDTH)
    badge = value_badge(resources, influence, 32 if radius > 40 else 28, exhausted=globe.exhausted)
    marks = column(_marks(traits, specialty), align=CENTRE)

    # The badges straddle the rim, and move up where the foot would touch them.
    sides = max(badge.height, marks.height)
    foot_top = max(disc.height - FOOT_OVERLAP, sides)
    middle = min(disc.height // 2, foot_top - (sides + 1) // 2)

    parts = [
        disc,
        badge.moved(0, middle - badge.height // 2),
        marks.moved(disc.width - marks.width, middle - marks.height // 2),
    ]
    return layers(disc.width, foot_top, parts)


def strip_block(world: World, detail: Detail) -> Block:
    name = text(world.name, Style(SMALLEST_NAME, SOFT if world.exhausted else TEXT))
    if detail is not Detail.FULL:
        return row([name, *_foot(world, brief=detail is Detail.INFANTRY)], gap=4)

    disc = Block.of(Globe(world.planet, world.exhausted), 26, 26, "planet")
    values = value_pair(world.resources, world.influence, 28, exhausted=world.exhausted)
    return row([disc, name, *signs(world, 22), values, *_foot(world)], gap=6)


def signs(world: World, size: int) -> list[Block]:
    """What stands beside a planet's name."""
    blocks = [marker_icon(marker, size + 6) for marker in world.markers]
    if world.attachments:
        blocks.append(attachment_icon(size))

    if world.commodities:
        blocks += [commodity_icon(size), capitals(world.commodities, black(size + 6, SOFT))]

    return blocks


@lru_cache(maxsize=128)
def _ring(colour: Colour, size: int) -> Block:
    return figure(RING, colour, size).as_backdrop()


def _marks(traits: tuple[Trait, ...], specialty: TechColour | None) -> list[Block]:
    marks = [trait_icon(trait, 30 if len(traits) == 1 else 22) for trait in traits]
    if specialty:
        marks.append(on_plate(padded(technology_icon(specialty, 26), 2, 2), INK, radius=7))

    return marks


def _foot(world: World, *, brief: bool = False) -> list[Block]:
    """A bare emblem is control without forces."""
    pills = [pill(force, brief=brief) for force in world.forces]
    if world.owner and all(force.owner != world.owner for force in world.forces):
        pills.insert(0, _control(world.owner))

    return pills


@stamped(256)
def _control(owner: Emblem) -> Block:
    return centred(figure(BADGES[owner.colour], INK, 36).as_backdrop(), emblem(owner, 32))
