"""Fitting a system into its hex: label on top, then ships, then planets.

Arrangements are tried from the roomiest to the tightest, and the first that fits is kept.
Text never shrinks below its minimum: planets give way first, and at last fleets are summed up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, product

from render.colours import DIM, INK, SOFT, SPACE, TEXT
from render.galactic.emblems import command_token, emblem
from render.galactic.hexes import HEX
from render.layout import CENTRE, START, Block, Piece, cell, column, flow, layers, padded, row, take_line
from render.plates import on_plate, rule
from render.text import Style, bold, capitals, fitted
from render.ti4.contents import System
from render.ti4.forces import fleet_blocks, fleet_total
from render.ti4.globes import Globe
from render.ti4.icons import custodians_icon, marker_icon, wormhole_mouth, wormhole_token
from render.ti4.worlds import Detail, globe_block, strip_block

INSET = 7
LABEL_TOP = 12
CAPTION_TOP = 294
PLANET_CENTRE = 186
SHIP_SCALES = (1.15, 1, 0.86)
RADII = {0: (60, 44, 34, 24), 1: (70, 62, 54, 46, 40, 34), 2: (52, 46, 42, 38, 34), 3: (36, 32, 28)}


@dataclass(frozen=True)
class Arrangement:
    """An abridged system leaves units out, which must then be listed elsewhere."""

    block: Block
    abridged: bool = False


@lru_cache(maxsize=64)
def arrange(system: System) -> Arrangement:
    if not (system.worlds or system.wormholes or system.anomalies) and (block := _in_open_space(system)):
        return Arrangement(block)

    # Ships matter more than the size of a planet, so they shrink below their own size last.
    radii = RADII[len(system.worlds)]
    for radius, scale in chain(product(radii[:-1], SHIP_SCALES[:-1]), product(radii, SHIP_SCALES[-1:])):
        if block := _with_globes(system, radius, scale):
            return Arrangement(_captioned(system, block))

    head = _with_fleets(system, _heading(system, _features(system)), SHIP_SCALES[-1])
    if block := _with_strips(system, head, Detail.FULL):
        return Arrangement(_captioned(system, block))

    return Arrangement(_abridged(system), abridged=True)


def _in_open_space(system: System) -> Block | None:
    """With nothing else to show, ships are large and take the middle."""
    if system.markers and not system.fleets:
        markers = row([marker_icon(marker, 88) for marker in system.markers], gap=12)
        return _settle(_heading(system._replace(markers=()), []), markers)

    fleets = [flow(fleet_blocks(fleet, 1.3), 290, gap=14, leading=8, align=CENTRE) for fleet in system.fleets]
    ruled = [part for fleet in fleets for part in (rule(width=280), fleet)][1:]
    return _settle(_heading(system, []), column(ruled, gap=10, align=CENTRE))


def _with_globes(system: System, radius: int, scale: float) -> Block | None:
    """Enlarged ships must keep to one row."""
    for extras, body in _bodies(system, radius):
        heading = _heading(system, extras)
        head = _with_fleets(system, heading, scale)
        if scale > 1 and head.height - heading.height > 56 * len(system.fleets):
            return None

        if block := _settle(head, body):
            return block

    return None


def _abridged(system: System) -> Block:
    totals = [fleet_total(fleet) for fleet in system.fleets]
    head = _below(_heading(system, _features(system)), totals, gap=10)

    for detail in Detail:
        if block := _with_strips(system, head, detail):
            return block

    return head


def _heading(system: System, extras: Sequence[Block]) -> Block:
    """The label, with up to two command tokens at its sides and anything else beneath."""
    if visitor := system.activated_by or system.last_visitor:
        label = on_plate(padded(capitals(system.label, bold(48, INK)), x=6, y=4), visitor.main)
    else:
        label = padded(capitals(system.label, bold(48, TEXT if system.holder else DIM)), x=2, y=4)

    tokens = [command_token(owner, 38) for owner in system.tokens]
    line = row([*tokens[1:2], label, *tokens[:1]], gap=4)
    markers = [marker_icon(marker, 44) for marker in system.markers]
    return _below(_centred_at(line, LABEL_TOP), [*tokens[2:], *markers, *extras], gap=4)


def _features(system: System) -> list[Block]:
    """Wormholes and the custodians, as small as they come."""
    features = [wormhole_token(wormhole, 38) for wormhole in system.wormholes]
    if system.custodians and not system.custodians.taken_by:
        features.append(custodians_icon(38))

    return features


def _with_fleets(system: System, head: Block, scale: float) -> Block:
    for number, fleet in enumerate(system.fleets):
        if number:
            head = _below(head, [rule(width=280)])

        head = _below(head, fleet_blocks(fleet, scale), gap=10)

    return head


def _below(head: Block, blocks: Sequence[Block], gap: int = 12) -> Block:
    """Add rows under what is there, each as wide as the hex at its height."""
    while blocks:
        top = head.height + 3
        room = HEX.room(top, top + max(block.height for block in blocks), INSET + 1)
        count = take_line(blocks, room, gap)

        line = _centred_at(row(blocks[:count], gap), top)
        head = layers(HEX.width, line.height, [head, line])
        blocks = blocks[count:]

    return head


def _bodies(system: System, radius: int) -> Iterator[tuple[list[Block], Block]]:
    """Ways to show planets and wormholes, each with the features that it leaves to the heading."""
    globes = [globe_block(world, radius) for world in system.worlds]
    beside = _large_features(system, radius)

    if len(globes) < 3:
        for gap in (20, 6):
            yield [], row([*globes, *beside], gap, align=CENTRE if beside else START)

        if beside and (globes or radius == RADII[0][-1]):
            yield _features(system), row(globes, gap=6)

        return

    # The middle one of three planets sits lower, where the hex is narrower.
    left, middle, right = globes
    flank = max(left.width, right.width)
    for gap, drop in product((112, 96, 80, 60, 30), (36, 56, 76, 96, 116)):
        sides = row([cell(left, flank), cell(right, flank)], gap, align=START)
        lowered = cell(middle, sides.width).moved(0, drop)
        if not _collide(solids(sides), solids(lowered)):
            yield _features(system), layers(sides.width, max(sides.height, lowered.height), [sides, lowered])


def _large_features(system: System, radius: int) -> list[Block]:
    ground = system.holder.livery.territory if system.holder else SPACE
    size = 2 * radius + 30 if not system.worlds else min(2 * radius, 92)
    features = [wormhole_mouth(wormhole, size, ground) for wormhole in system.wormholes]

    if system.custodians:
        taker = system.custodians.taken_by
        coin = [custodians_icon(44), emblem(taker, 32)] if taker else [custodians_icon(68)]
        features.append(column(coin, gap=4, align=CENTRE))

    return features


def _with_strips(system: System, head: Block, detail: Detail) -> Block | None:
    strips = [strip_block(world, detail) for world in system.worlds]
    return _settle(head, column(strips, align=CENTRE))


def _settle(head: Block, body: Block) -> Block | None:
    """Put the body under the head, as near to its usual height as the hex allows."""
    usual = PLANET_CENTRE - body.height // 2
    tops = range(head.height + 2, HEX.height - body.height, 3)
    if not _inside(head):
        return None

    if not body.parts:
        return head

    body = _centred_at(body, 0)
    boxes = [piece.box for piece in solids(body)]
    for top in sorted(tops, key=lambda top: abs(top - usual)):
        if all(HEX.holds(box.moved(0, top), INSET) for box in boxes):
            return layers(HEX.width, top + body.height, [head, body.moved(0, top)])

    return None


def _captioned(system: System, block: Block) -> Block:
    """Name a home system or an anomaly, if its foot is free."""
    style = bold(24, system.home_of.main) if system.home_of else Style(24, SOFT)
    caption = _centred_at(fitted(system.caption, style, 190, smallest=20), CAPTION_TOP)
    if _collide(caption.pieces, [piece for piece in block.leaves() if piece.box.bottom > CAPTION_TOP]):
        return block

    return layers(HEX.width, HEX.height, [block, caption])


def _centred_at(block: Block, top: int) -> Block:
    return block.moved((HEX.width - block.width) // 2, top)


def solids(block: Block) -> list[Piece]:
    """The items of a block, and the globes that their badges stand on."""
    return [piece for piece in block.leaves() if piece.name or isinstance(piece.art, Globe)]


def _inside(block: Block) -> bool:
    return all(HEX.holds(piece.box, INSET) for piece in block.items())


def _collide(some: Sequence[Piece], others: Sequence[Piece]) -> bool:
    return any(one.box.overlaps(other.box) for one, other in product(some, others))
