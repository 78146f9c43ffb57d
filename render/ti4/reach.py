"""Where one player's ships can get to in a tactical action. It is for that player's eyes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _
from engine.hexes import Position
from engine.ti4.rules.routes import Navigator
from engine.ti4.state import Game, Unit
from render.colours import DIM
from render.galactic.colours import DANGER, RESOURCES
from render.galactic.hexes import HIGHLIGHT, VEIL
from render.layout import START, Block, cell, column, flow, layers, row
from render.picture import Picture, alt_text
from render.press import png_of
from render.text import Style, black, bold, capitals, paragraph
from render.ti4.board import Frame, board
from render.ti4.corners import CORNER_WIDTH
from render.ti4.forces import stack_block
from render.ti4.galaxy import MARGIN, band, inner_width
from render.ti4.pages import nameplate
from render.ti4.palettes import galaxy_palette
from render.ti4.reading import Reading
from render.ti4.survey import forces, survey

LABEL_WIDTH = 110


@dataclass
class Arrivals:
    """The ships that can get to one system, by what it takes."""

    plain: list[Unit] = field(default_factory=list)
    boosted: list[Unit] = field(default_factory=list)
    """Only as many of these can come as the player has boosts."""
    by_rift: list[Unit] = field(default_factory=list)
    boosted_by_rift: list[Unit] = field(default_factory=list)


def arrivals(view: Game, seat: Seat) -> dict[Position, Arrivals]:
    """A system that holds the player's command token cannot be activated, so nothing arrives there."""
    navigator = Navigator(view, seat)
    found: dict[Position, Arrivals] = {}
    for system, ships in sorted(navigator.reach().items()):
        if seat in view.systems[system].tokens:
            continue

        coming = found[system] = Arrivals()
        for ship in ships:
            routes = navigator.routes(ship)[system]
            unboosted = [route for route in routes if not route.boosted]
            is_at_risk = all(route.rifts for route in unboosted or routes)
            if unboosted:
                (coming.by_rift if is_at_risk else coming.plain).append(ship)
            else:
                (coming.boosted_by_rift if is_at_risk else coming.boosted).append(ship)

    return found


def draw_reach(view: Game, names: Mapping[Seat, str], language: str, seat: Seat) -> Picture:
    reading = Reading(view, names, language)
    png = png_of(lay_out_reach(reading, seat), galaxy_palette())

    systems = [Verbatim(system) for system in arrivals(view, seat)] or _("no system")
    alt = reading.say(_("The ships of {player} can reach {systems}.", player=seat, systems=systems))
    return Picture("reach.png", png, alt_text([alt]))


def lay_out_reach(reading: Reading, seat: Seat) -> Block:
    view = reading.view
    coming = arrivals(view, seat)
    frame = Frame.of(view)
    origins = {ship.system for ship in Navigator(view, seat).free_ships()}

    marks = [
        (HIGHLIGHT if position in coming else VEIL).moved(*frame.corner(position))
        for position in view.systems
        if position in coming or position not in origins
    ]
    heading = [
        paragraph(reading.say(_("Within reach")), black(84), CORNER_WIDTH + 100, most_lines=2),
        nameplate(reading, seat, CORNER_WIDTH),
    ]
    parts = [board(frame, survey(reading), view.hyperlanes), *marks, column(heading, gap=14).moved(MARGIN, 24)]

    lines = [_line(reading, system, ships, inner_width(frame) // 2 - 20) for system, ships in coming.items()]
    half = (len(lines) + 1) // 2
    table = row([column(lines[:half], gap=14), column(lines[half:], gap=14)], gap=40, align=START)
    key = paragraph(reading.say(_key(coming)), Style(36, DIM), inner_width(frame))
    return column([layers(frame.width, frame.height, parts), band(frame, column([key, table], gap=20))])


def _key(coming: Mapping[Position, Arrivals]) -> Text:
    if not coming:
        return _("No ship can move to a system that is free to be activated.")

    return _("A dashed rim marks each system within reach. These ships can get there, from the systems in grey:")


def _line(reading: Reading, system: Position, ships: Arrivals, width: int) -> Block:
    blocks = _ships(reading, ships.plain)
    for units, words, colour in (
        (ships.boosted, _("one with Gravity Drive:"), RESOURCES),
        (ships.by_rift, _("through a rift:"), DANGER),
        (ships.boosted_by_rift, _("one with Gravity Drive, through a rift:"), DANGER),
    ):
        if units:
            blocks += [paragraph(reading.say(words), Style(32, colour), width), *_ships(reading, units)]

    label = cell(capitals(system, bold(48)), LABEL_WIDTH, 48, START)
    listed = flow([cell(block, height=48) for block in blocks], width - LABEL_WIDTH, gap=18, leading=4)
    return cell(row([label, listed], align=START), width, align=START)


def _ships(reading: Reading, units: Sequence[Unit]) -> list[Block]:
    blocks = []
    for origin in sorted({unit.system for unit in units}):
        (fleet,) = forces(reading, [unit for unit in units if unit.system == origin])
        first, *others = (stack_block(stack, fleet.owner, 1.15) for stack in fleet.stacks)
        blocks += [row([capitals(origin, Style(32, DIM)), first], gap=8), *others]

    return blocks
