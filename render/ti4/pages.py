"""The frame that the narrow pictures share. They are made to be read on a phone without zooming."""

from collections.abc import Sequence

from engine.core.question import Seat
from engine.core.text import Text
from render.colours import DIM, PANEL, SOFT
from render.galactic.emblems import emblem
from render.layout import START, Block, cell, column, padded, row
from render.plates import on_plate
from render.text import Style, black, bold, fitted
from render.ti4.reading import Reading

MARGIN = 18
PADDING = 22
CARD_WIDTH = 1044
INNER_WIDTH = CARD_WIDTH - 2 * PADDING


def page(parts: Sequence[Block]) -> Block:
    return padded(column(parts, gap=MARGIN), MARGIN, MARGIN)


def headline(title: str, subtitle: str, width: int = CARD_WIDTH) -> Block:
    lines = [fitted(title, black(68), width - 16, smallest=36), fitted(subtitle, Style(36, DIM), width - 16, 26)]
    return padded(column(lines), x=8)


def card(content: Block, width: int = CARD_WIDTH) -> Block:
    return on_plate(cell(padded(content, PADDING, 20), width, align=START), PANEL, radius=18)


def caption(reading: Reading, words: Text, width: int = INNER_WIDTH) -> Block:
    return fitted(reading.say(words).upper(), bold(30, DIM), width, smallest=24)


def nameplate(reading: Reading, seat: Seat, width: int) -> Block:
    """A player's emblem, faction and name."""
    owner = reading.emblem(seat)
    lines = [
        fitted(reading.faction(seat), bold(44, owner.main), width - 86, smallest=30),
        fitted(reading.player(seat), Style(30, SOFT), width - 86, smallest=24),
    ]
    return row([emblem(owner, 72), column(lines)], gap=14)
