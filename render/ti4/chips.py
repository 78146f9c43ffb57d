"""The small labels that stand for cards on a command sheet."""

from data.ti4 import PLANETS, TECHNOLOGIES, CardId, PlanetId
from render.colours import CHIP, DIM, INK, PANEL, RULE, SOFT, TEXT, Colour
from render.layout import Block, cell, padded, row
from render.plates import on_plate, outlined
from render.text import Style, black, bold, capitals, text
from render.ti4.colours import TECHNOLOGY, tint
from render.ti4.icons import attachment_icon, technology_icon
from render.ti4.reading import Reading
from render.ti4.worlds import value_pair

CHIP_HEIGHT = 48
SIZE = 32


def chip(parts: list[Block], colour: Colour = CHIP, *, exhausted: bool = False) -> Block:
    """An exhausted card is an empty outline."""
    content = padded(cell(row(parts, gap=8), height=CHIP_HEIGHT), x=11)
    return outlined(content, PANEL, RULE, radius=10) if exhausted else on_plate(content, colour, radius=10)


def planet_chip(reading: Reading, planet: PlanetId) -> Block:
    printed = PLANETS[planet]
    exhausted = reading.view.planets[planet].exhausted
    parts = [
        text(reading.printed(printed.name), Style(SIZE, DIM if exhausted else TEXT)),
        value_pair(*reading.values(planet), SIZE, exhausted=exhausted),
    ]

    if printed.specialty:
        parts.append(technology_icon(printed.specialty))

    if reading.attachments(planet):
        parts.append(attachment_icon())

    return chip(parts, exhausted=exhausted)


def technology_chip(reading: Reading, card: CardId, *, exhausted: bool, assimilator: str = "") -> Block:
    """A technology that the Nekro Virus has copied carries the letter of its assimilator."""
    technology = TECHNOLOGIES[card]
    colour = TECHNOLOGY[technology.colour] if technology.colour else SOFT
    name = text(reading.printed(technology.name), Style(SIZE, DIM if exhausted else colour))
    token = [on_plate(cell(capitals(assimilator, black(30, INK)), 32, 32), TEXT, radius=16)] if assimilator else []
    return chip([technology_icon(technology.colour, 32), name, *token], tint(colour), exhausted=exhausted)


def tag(words: str, colour: Colour, fill: Colour) -> Block:
    return on_plate(padded(cell(text(words.upper(), bold(30, colour)), height=40), x=12), fill, radius=9)
