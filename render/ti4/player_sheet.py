"""One player's command sheet on its own, with their objectives, units and laws."""

from collections.abc import Mapping

from data.ti4 import CardId, UnitKind
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.state import Game
from render.colours import DIM, RULE, TEXT
from render.layout import START, Block, cell, column, flow, row, spread
from render.picture import Picture, alt_text
from render.press import png_of
from render.text import Style, bold, capitals, fitted, paragraph
from render.ti4.command_sheet import framed_sheet, sheet_content
from render.ti4.laws import law_in_force
from render.ti4.objectives import MARK, STAGE_WIDTH, mark, stage_badge
from render.ti4.pages import INNER_WIDTH, caption, card, page
from render.ti4.palettes import sheets_palette
from render.ti4.reading import Reading
from render.ti4.sheets import summary
from render.ti4.silhouettes import silhouette

UNITS_ABREAST = 5


def draw_sheet(view: Game, names: Mapping[Seat, str], language: str, seat: Seat) -> Picture:
    reading = Reading(view, names, language)
    png = png_of(lay_out_sheet(reading, seat), sheets_palette())

    sentences = [
        summary(reading, seat),
        _("Planets: {planets}.", planets=view.planet_cards_of(seat) or _("none")),
        _("Technologies: {technologies}.", technologies=view.players[seat].technologies or _("none")),
    ]
    if finds := [*view.players[seat].relics, *view.players[seat].finds, *view.players[seat].fragments]:
        sentences.append(_("From exploring: {cards}.", cards=finds))

    alt = alt_text([reading.say(sentence) for sentence in sentences])
    return Picture(f"sheet-{seat}.png", png, alt)


def lay_out_sheet(reading: Reading, seat: Seat) -> Block:
    view = reading.view
    content = sheet_content(reading, seat)
    sections = [
        (_("Units on the board"), [_units(reading, seat)]),
        (_("Objectives"), [_objective(reading, seat, objective) for objective in view.objectives]),
        (_("Laws held"), [_law(reading, law.card) for law in view.laws if law.owner == seat]),
    ]

    cards = [card(column([caption(reading, heading), *lines], gap=16)) for heading, lines in sections if lines]
    return page([framed_sheet(reading, seat, content, content.height), *cards])


def _units(reading: Reading, seat: Seat) -> Block:
    """How many of each kind are out, of the pieces in the box. Tokens make fighters and infantry unlimited."""
    blocks = []
    for kind in reading.view.box.unit_kinds:
        count = len(reading.view.units_of(seat, kind))
        tally = count if kind in (UnitKind.FIGHTER, UnitKind.INFANTRY) else f"{count}/{kind.pieces}"
        unit = cell(silhouette(kind, reading.emblem(seat).main if count else RULE, 1.3), 84, 54)
        number = capitals(tally, bold(40, TEXT if count else DIM))
        blocks.append(cell(row([unit, number], gap=8), INNER_WIDTH // UNITS_ABREAST, align=START))

    return flow(blocks, INNER_WIDTH, gap=0, leading=10)


def _objective(reading: Reading, seat: Seat, objective: CardId) -> Block:
    printed = reading.view.box.objectives[objective]
    room = INNER_WIDTH - STAGE_WIDTH - MARK[0] - 24
    words = _named(reading.printed(printed.name), reading.printed(printed.text), room)
    standing = cell(mark(reading, seat, objective), MARK[0])
    return spread([row([stage_badge(objective), words]), standing], INNER_WIDTH)


def _law(reading: Reading, law: CardId) -> Block:
    return _named(reading.say(law), law_in_force(reading, law), INNER_WIDTH)


def _named(name: str, effect: str, width: int) -> Block:
    return column([fitted(name, bold(36), width, smallest=28), paragraph(effect, Style(30, DIM), width)])
