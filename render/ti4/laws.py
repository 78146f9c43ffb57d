"""The laws in force, and the strategy cards that nobody holds."""

from data.ti4 import CardId
from engine.core.text import _
from engine.ti4.state import Law
from render.colours import DIM, PANEL, TEXT
from render.galactic.colours import RESOURCES
from render.galactic.emblems import emblem
from render.galactic.labels import chip
from render.layout import END, START, Block, cell, column, flow, padded, row, space
from render.plates import on_plate
from render.text import Style, as_sentence, black, bold, capitals, fitted, paragraph, text
from render.ti4.reading import Reading

PADDING = 24
HEADING_WIDTH = 170
NAME_WIDTH = 500
ELECTED_WIDTH = 300


def laws_panel(reading: Reading, width: int) -> Block:
    room = width - 2 * PADDING - HEADING_WIDTH
    lines = column([_law(reading, law, room) for law in reading.view.laws], gap=22)
    heading = cell(fitted(reading.say(_("Laws")), bold(50), HEADING_WIDTH - 12, 30), HEADING_WIDTH, align=START)
    return _panel(row([heading, padded(lines, y=4)], align=START), width)


def _law(reading: Reading, law: Law, width: int) -> Block:
    name = reading.printed(reading.view.box.agendas[law.card].name)
    room = width - NAME_WIDTH - ELECTED_WIDTH
    parts = [
        cell(fitted(name, bold(36, DIM if law.exhausted else TEXT), NAME_WIDTH - 16, 24), NAME_WIDTH, align=START),
        cell(paragraph(law_in_force(reading, law.card), Style(32, DIM), room), room, align=START),
        cell(_elected(reading, law), ELECTED_WIDTH, align=END),
    ]
    return cell(row(parts), height=48)


def law_in_force(reading: Reading, law: CardId) -> str:
    """A law in force was voted for, so the other outcome is left out."""
    words = reading.printed(reading.view.box.agendas[law].text)
    return as_sentence(words.partition(reading.say(_("Against:")))[0].removeprefix(reading.say(_("For:"))).strip())


def _elected(reading: Reading, law: Law) -> Block:
    if law.owner:
        return row([emblem(reading.emblem(law.owner), 48), fitted(reading.faction(law.owner), bold(36), 220, 30)], 12)

    subject = law.planet or law.objective
    return paragraph(reading.say(subject), bold(32), ELECTED_WIDTH - 20, END) if subject else space()


def strategy_cards_panel(reading: Reading, width: int) -> Block:
    unheld = reading.view.strategy_cards

    chips = [text(reading.say(_("Strategy cards left")), bold(36))]
    for card in sorted(unheld, key=lambda card: reading.view.box.strategy_cards[card].initiative):
        printed = reading.view.box.strategy_cards[card]
        parts = [capitals(printed.initiative, black(36)), text(reading.printed(printed.name), Style(32))]
        if unheld[card]:
            parts.append(text(reading.say(_("+{count} TG", count=unheld[card])), bold(32, RESOURCES)))

        chips.append(chip(parts))

    return _panel(flow(chips, width - 2 * PADDING, gap=12, leading=9), width)


def _panel(content: Block, width: int) -> Block:
    return on_plate(cell(padded(content, PADDING, 20), width, align=START), PANEL, radius=18)
