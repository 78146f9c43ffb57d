"""What stands under the galaxy: systems too crowded for their hex, and the key to the symbols."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from data.ti4 import PlanetId, TechColour, Trait, UnitKind
from engine.core.text import Value, Wording, _
from engine.ti4.glossary import Names
from render.colours import DIM, SOFT
from render.galactic.emblems import TOKEN
from render.galactic.labels import damage_tag, value_badge
from render.layout import START, Block, cell, column, flow, row, spread, stamped, take_line
from render.shapes import figure
from render.text import Style, as_sentence, bold, text
from render.ti4.contents import Marker, System
from render.ti4.forces import fleet_blocks
from render.ti4.globes import Globe
from render.ti4.icons import attachment_icon, commodity_icon, custodians_icon, marker_icon, technology_icon, trait_icon
from render.ti4.silhouettes import silhouette
from render.ti4.worlds import Detail, strip_block

SAMPLE_PLANET = PlanetId("quann")
LABEL_WIDTH = 110
LEAST_GAP = 20


def full_listing(system: System, width: int) -> Block:
    """Everything in a system whose hex gives only totals."""
    room = width - LABEL_WIDTH
    lines = [flow(fleet_blocks(fleet, 1.15), room, gap=20, leading=6) for fleet in system.fleets]
    if system.worlds:
        lines.append(flow([strip_block(world, Detail.FULL) for world in system.worlds], room, gap=36, leading=6))

    label = cell(text(system.label, bold(48)), LABEL_WIDTH, align=START)
    return row([label, column(lines, gap=10)], align=START)


class ExtraSigns(NamedTuple):
    """Those that the key explains only while the galaxy shows them."""

    markers: frozenset[Marker]
    commodities: bool


def extra_signs(systems: Collection[System]) -> ExtraSigns:
    worlds = [world for system in systems for world in system.worlds]
    markers = frozenset(marker for system in systems for marker in system.markers)
    return ExtraSigns(markers.union(*(world.markers for world in worlds)), any(world.commodities for world in worlds))


@stamped(8)
def legend(language: str, kinds: tuple[UnitKind, ...], width: int, extra: ExtraSigns) -> Block:
    say = Wording(Names(), language)
    units = [(silhouette(kind, SOFT, 1.1), kind) for kind in kinds]
    symbols: list[tuple[Block, Value]] = [
        (value_badge(3, 1, 28), _("Res. / Inf.")),
        (Block.of(Globe(SAMPLE_PLANET, exhausted=True), 40, 40), _("Exhausted")),
        *((trait_icon(trait, 36), trait) for trait in Trait),
        (row([technology_icon(colour) for colour in TechColour], gap=3), _("Specialty")),
        (attachment_icon(), _("Attachment")),
        (damage_tag(1), _("Damaged")),
        (figure(TOKEN, DIM, 36), _("Command token")),
        (custodians_icon(40), _("Custodians")),
    ]
    rarer: list[tuple[Block, Value]] = [(marker_icon(each, 36), each.value) for each in Marker if each in extra.markers]
    if extra.commodities:
        rarer.append((commodity_icon(32), _("Commodities")))

    last_line = [cell(flow(_named(say, rarer, 28), width, gap=60, leading=8), height=60)] if rarer else []
    return column([*_lines(say, units, width, 32), *_lines(say, symbols, width, 28), *last_line])


def _named(say: Wording, entries: Sequence[tuple[Block, Value]], size: int) -> list[Block]:
    return [row([icon, text(as_sentence(say(name)), Style(size, SOFT))], gap=8) for icon, name in entries]


def _lines(say: Wording, entries: Sequence[tuple[Block, Value]], width: int, size: int) -> list[Block]:
    blocks = _named(say, entries, size)

    lines = []
    while blocks:
        count = take_line(blocks, width, LEAST_GAP)
        lines.append(cell(spread(blocks[:count], width), height=76))
        blocks = blocks[count:]

    return lines
