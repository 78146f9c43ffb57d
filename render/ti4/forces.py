"""Units: coloured silhouettes in space, and dark ones on a coloured pill on the ground."""

from functools import lru_cache

from data.ti4 import UnitKind
from render.colours import INK
from render.galactic.emblems import Emblem, emblem
from render.galactic.icons import BOLT
from render.galactic.labels import damage_tag
from render.layout import Block, cell, padded, row
from render.plates import outlined
from render.shapes import figure
from render.text import black, bold, capitals
from render.ti4.contents import Force, Stack
from render.ti4.silhouettes import silhouette

PILL_HEIGHT = 32


@lru_cache(maxsize=512)
def fleet_blocks(fleet: Force, scale: float) -> tuple[Block, ...]:
    """The stacks of a fleet, to be set like words. The emblem never parts from the first."""
    first, *others = (stack_block(stack, fleet.owner, scale) for stack in fleet.stacks)
    return row([emblem(fleet.owner, 34), first], gap=8), *others


def stack_block(stack: Stack, owner: Emblem, scale: float) -> Block:
    parts = [silhouette(stack.kind, owner.main, scale)]
    if stack.count > 1:
        parts.append(capitals(stack.count, bold(36)))

    if stack.damaged:
        parts.append(damage_tag(stack.damaged))

    return row(parts, gap=3)


def fleet_total(fleet: Force) -> Block:
    """A fleet in the least room: its biggest ship, and how many more units there are."""
    biggest = silhouette(fleet.stacks[0].kind, fleet.owner.main, 0.8)
    others = sum(stack.count for stack in fleet.stacks) - 1
    more = [capitals(f"+{others}", bold(36))] if others else []
    return row([emblem(fleet.owner, 32), biggest, *more], gap=3)


@lru_cache(maxsize=1024)
def pill(force: Force, *, brief: bool = False) -> Block:
    """Forces on a planet. A brief pill counts only the first kind, and marks that there are others."""
    parts = [emblem(force.owner, 26, inverted=True)]
    for stack in force.stacks[: 1 if brief else None]:
        parts.append(silhouette(stack.kind, INK, 0.74))
        if stack.count > 1 or stack.kind is UnitKind.INFANTRY:
            parts.append(capitals(stack.count, black(30, INK)))
        if stack.damaged:
            parts += [figure(BOLT, INK, 20), capitals(stack.damaged, black(30, INK))]

    if brief and len(force.stacks) > 1:
        parts.append(capitals("+", black(24, INK)))

    content = padded(cell(row(parts, gap=3), height=PILL_HEIGHT + 2), x=5)
    return outlined(content, force.owner.main, INK, radius=10)
