"""A player's own sheet, and the public one of the whole table."""

from collections.abc import Mapping, Sequence

from engine.core.question import Seat
from engine.core.text import Wording, _
from engine.okima.glossary import Names
from engine.okima.reports import Chapter, galactic_affairs, private_sheet, public_sheet
from engine.okima.state.table import Okima
from render.colours import INK, PANEL, SOFT, Colour
from render.layout import Block, cell, column, padded
from render.okima.colours import SEAT_COLOURS, png_of
from render.picture import Picture, alt_text
from render.plates import on_plate
from render.text import Style, as_sentence, bold, fitted, legible, paragraph, text

WIDTH = 940


def _panel(title: str, colour: Colour, chapters: Sequence[Chapter], say: Wording) -> Block:
    lines = []
    for chapter in chapters:
        lines.append(text(as_sentence(say(chapter.heading)), bold(30, colour)))
        lines += [paragraph(as_sentence(say(line)), Style(28, SOFT), WIDTH) for line in chapter.lines]

    banner = on_plate(cell(padded(fitted(title, bold(34, INK), WIDTH), 16, 4), WIDTH + 32, align=0), colour)
    return column([banner, on_plate(cell(padded(column(lines, gap=4), 16, 12), WIDTH + 32, align=0), PANEL)], gap=4)


def _title(seat: Seat, names: Mapping[Seat, str], say: Wording) -> str:
    return " · ".join(filter(None, (say(seat), legible(names.get(seat, "")))))


def _picture(filename: str, panels: Sequence[tuple[str, Colour, Sequence[Chapter]]], say: Wording) -> Picture:
    block = padded(column([_panel(*panel, say) for panel in panels], gap=16), 16, 16)
    said = [
        f"{say(line)}."
        for _title, _colour, chapters in panels
        for each in chapters
        for line in (each.heading, *each.lines)
    ]
    return Picture(filename, png_of(block), alt_text(said))


def own_sheet(view: Okima, names: Mapping[Seat, str], language: str, seat: Seat) -> Picture:
    say, chapters = Wording(Names(), language), [*private_sheet(view, seat), *public_sheet(view, seat)]
    return _picture("own-sheet.png", [(_title(seat, names, say), SEAT_COLOURS[seat], chapters)], say)


def table_sheet(view: Okima, names: Mapping[Seat, str], language: str) -> Picture:
    say = Wording(Names(), language)
    states = [(_title(seat, names, say), SEAT_COLOURS[seat], public_sheet(view, seat)) for seat in view.empires]
    return _picture("states.png", [*states, (say(_("The galaxy")), SOFT, galactic_affairs(view))], say)
