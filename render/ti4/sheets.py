"""The picture of all command sheets, with the objectives and the laws."""

from collections.abc import Mapping, Sequence

from data.ti4 import Pool
from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _
from engine.ti4.state import Game
from render.colours import DIM
from render.layout import Block, cell, column, padded, row, spread
from render.picture import Picture, alt_text
from render.press import png_of
from render.text import Style, black, fitted
from render.ti4.command_sheet import SHEET_WIDTH, framed_sheet, sheet_content
from render.ti4.laws import laws_panel, strategy_cards_panel
from render.ti4.objectives import objectives_table
from render.ti4.palettes import sheets_palette
from render.ti4.reading import Reading

GAP = 24
WIDTH = 2 * SHEET_WIDTH + GAP


def draw_sheets(view: Game, names: Mapping[Seat, str], language: str = "en") -> Picture:
    """Draw the players' sheets from the public view of a game. `names` are the players' own, as they typed them."""
    reading = Reading(view, names, language)
    return Picture("sheets.png", png_of(lay_out_sheets(reading), sheets_palette()), _describe(reading))


def lay_out_sheets(reading: Reading) -> Block:
    seats = reading.turn_order()

    parts = [_title(reading)]
    parts += [_side_by_side(reading, seats[first : first + 2]) for first in range(0, len(seats), 2)]
    parts.append(objectives_table(reading, WIDTH))

    if reading.view.laws:
        parts.append(laws_panel(reading, WIDTH))

    if reading.view.strategy_cards:
        parts.append(strategy_cards_panel(reading, WIDTH))

    return padded(column(parts, GAP), GAP, GAP)


def _title(reading: Reading) -> Block:
    name = fitted(reading.say(_("Command sheets")), black(72), SHEET_WIDTH)
    moment = fitted(f"{reading.round()} · {reading.phase()}", Style(40, DIM), SHEET_WIDTH)
    return padded(spread([name, moment], WIDTH - 16), x=8)


def _side_by_side(reading: Reading, seats: Sequence[Seat]) -> Block:
    contents = {seat: sheet_content(reading, seat) for seat in seats}
    height = max(content.height for content in contents.values())
    sheets = [framed_sheet(reading, seat, content, height) for seat, content in contents.items()]
    return cell(row(sheets, GAP), WIDTH)


def summary(reading: Reading, seat: Seat) -> Text:
    player = reading.view.players[seat]
    return _(
        "{faction} ({name}): points {points}, tokens {tokens}, trade goods {goods}, technologies {owned}.",
        faction=seat,
        name=Verbatim(reading.player(seat)),
        points=player.points,
        tokens=Verbatim("/".join(str(player.tokens[pool]) for pool in Pool)),
        goods=player.trade_goods,
        owned=len(player.technologies),
    )


def _describe(reading: Reading) -> str:
    view = reading.view
    sentences = [
        _("Command sheets. {round}, {phase}.", round=Verbatim(reading.round()), phase=Verbatim(reading.phase()))
    ]

    sentences += [summary(reading, seat) for seat in reading.turn_order()]

    if view.objectives:
        sentences.append(_("Objectives: {objectives}.", objectives=view.objectives))

    if view.laws:
        sentences.append(_("Laws: {laws}.", laws=[law.card for law in view.laws]))

    return alt_text([reading.say(sentence) for sentence in sentences])
