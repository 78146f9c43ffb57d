"""A system as a hex. Its contents are set smaller until they fit, so nothing is ever left out."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from data.ti3 import PlanetId, UnitKind
from render.colours import DIM, INK, SOFT, SPACE, TEXT, Colour
from render.galactic.colours import DANGER
from render.galactic.emblems import command_token, emblem
from render.galactic.hexes import BRACKETS, GLOW, HEX, ActiveRim, cleared_behind, over_hex, territory
from render.galactic.icons import BOLT
from render.galactic.labels import value_badge, value_pair
from render.galactic.sky import stars
from render.layout import CENTRE, Block, cell, column, flow, layers, padded, row, upon
from render.plates import on_plate
from render.shapes import figure
from render.text import Style, black, bold, capitals, text
from render.ti3 import looks
from render.ti3.survey import Force, Stack, System, World

SCALES = (1, 0.88, 0.76, 0.66, 0.56, 0.48, 0.4, 0.32)
SMALLEST_GLOBES = 0.76
INSET = 8
LINE_WIDTHS = (320, 260, 200)


class Arrangement(NamedTuple):
    block: Block
    worlds: Mapping[PlanetId, Block]
    """The part of the block that shows each planet."""


@lru_cache(maxsize=512)
def tile(system: System, frontier: frozenset[int]) -> Block:
    """`frontier` holds the edges on which the holder's territory ends."""
    holder, contents = system.holder, arrange(system).block
    ground = holder.livery.territory if holder else SPACE

    parts = [territory(holder.colour if holder else None, frontier), stars(system.label, HEX, GLOW + 2)]
    if system.anomaly:
        art = cell(looks.anomaly_art(system.anomaly), HEX.width, HEX.height + 16)
        parts += [upon(ground, art), upon(ground, BRACKETS), cleared_behind(contents, ground)]

    if system.activated_by:
        parts.append(upon(ground, over_hex(ActiveRim(system.activated_by.colour))))

    return layers(HEX.width, HEX.height, [*parts, upon(SPACE, contents)])


@lru_cache(maxsize=512)
def arrange(system: System) -> Arrangement:
    for arrangement in _arrangements(system):
        if all(HEX.holds(item.box, INSET) for item in arrangement.block.items()):
            break

    return arrangement


def _arrangements(system: System) -> Iterator[Arrangement]:
    """From the largest to the smallest. Planets are globes side by side, or else a line each."""
    head = _head(system)
    for scale in SCALES:
        styles: list[Callable[[World, float], Block]] = [_as_globe] if scale >= SMALLEST_GLOBES else []
        for style in (*styles, _as_line):
            worlds = {world.planet: style(world, scale) for world in system.worlds}
            planets = (
                row([*worlds.values()], 10, align=0) if style is _as_globe else column([*worlds.values()], 4, CENTRE)
            )
            for width in LINE_WIDTHS:
                space = flow(_in_space(system, scale), width, round(10 * scale), 4, CENTRE)
                body = column([block for block in (planets, space) if block.height], 6, CENTRE)
                top = max(head.height + 14, (HEX.height - body.height) // 2)
                parts = [cell(head, HEX.width).moved(0, 10), body.moved((HEX.width - body.width) // 2, top)]
                yield Arrangement(layers(HEX.width, HEX.height, parts), worlds)


def _head(system: System) -> Block:
    size = 34 if len(system.counters) < 4 else 22
    tokens = [command_token(owner, size) for owner in system.counters]
    return flow([capitals(system.label, bold(30, DIM)), *tokens], 186, 5, 2, CENTRE)


def _in_space(system: System, scale: float) -> list[Block]:
    size = round(34 * scale)
    blocks = [capitals("?", black(90, DIM))] if system.is_face_down else []
    blocks += [looks.wormhole_icon(each, (44 if system.worlds else 76) * scale) for each in system.wormholes]
    for fleet in system.fleets:
        first, *others = _pieces(fleet, fleet.owner.main, scale)
        blocks += [row([emblem(fleet.owner, size), first], gap=6), *others]

    for owner, count in Counter(system.mines).items():
        blocks.append(row([figure(looks.MINE, owner.main, size), capitals(count, bold(size))], gap=2))

    return blocks + [figure(looks.WARNING, owner.main, size) for owner in system.alerts]


def _pieces(force: Force, colour: Colour, scale: float) -> list[Block]:
    stacks = [_stack(stack, colour, scale) for stack in force.stacks]
    disc = TEXT if colour == INK else colour
    return stacks + [figure(looks.LEADERS[kind], disc, 32 * scale) for kind in force.leaders]


def _stack(stack: Stack, colour: Colour, scale: float) -> Block:
    parts, size = [looks.silhouette(stack.kind, colour, scale)], round(36 * scale)
    if stack.units > 1 or stack.kind is UnitKind.GROUND_FORCE:
        parts.append(capitals(stack.units, bold(size, INK if colour == INK else TEXT)))

    if stack.damaged:
        parts += [figure(BOLT, DANGER, 26 * scale), capitals(stack.damaged, black(size, DANGER))]

    return row(parts, gap=2)


def _garrisons(world: World, scale: float) -> list[Block]:
    """Dark pieces on their owner's colour. A bare emblem is control without forces."""
    blocks = []
    if world.owner and all(force.owner != world.owner for force in world.forces):
        blocks.append(emblem(world.owner, round(32 * scale)))

    for force in world.forces:
        parts = [emblem(force.owner, round(26 * scale), inverted=True), *_pieces(force, INK, 0.78 * scale)]
        blocks.append(on_plate(padded(row(parts, gap=3), 4, 3), force.owner.main))

    return blocks


def marks(world: World, size: float) -> list[Block]:
    specialty = [looks.technology_icon(world.specialty, size)] if world.specialty else []
    return specialty + [looks.sign_icon(sign, size) for sign in world.signs]


def _name(world: World, scale: float) -> Block:
    return text(world.name, Style(round(28 * scale), SOFT if world.exhausted else TEXT))


def _as_globe(world: World, scale: float) -> Block:
    size = round(88 * scale)
    values = value_badge(world.resources, world.influence, round(32 * scale), exhausted=world.exhausted)
    globe = Block.of(looks.Globe(world.planet, world.exhausted), size, size, "planet")
    face = row([values, globe, column(marks(world, 26 * scale), 2, CENTRE)], gap=1)
    return column([_name(world, scale), face, *_garrisons(world, scale)], 2, CENTRE)


def _as_line(world: World, scale: float) -> Block:
    size = round(28 * scale)
    values = value_pair(world.resources, world.influence, size, exhausted=world.exhausted)
    globe = Block.of(looks.Globe(world.planet, world.exhausted), size, size, "planet")
    line = row([globe, _name(world, scale), values, *marks(world, 24 * scale)], gap=5)
    return flow([line, *_garrisons(world, scale)], LINE_WIDTHS[1], 5, 1, CENTRE)
