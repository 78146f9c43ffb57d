"""Lettering: measured, fitted, wrapped, and safe for whatever users type."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.colours import TEXT, Colour
from render.layout import START, Block, Box, Piece, column, layers
from render.plates import plate
from render.typefaces import JOINERS, Weight, can_show, ink_of, is_mark, mask_of, script_of

CAPITAL_HEIGHT = 0.66
LINE_HEIGHT = 1.1
DESCENDER_SLACK = 1
LONGEST_NAME = 64
MOST_MARKS = 3
WORD = re.compile(r"(?:\d+ )?\S+")  # A number stays with what it counts.


class Style(NamedTuple):
    size: int
    colour: Colour = TEXT
    weight: Weight = Weight.SEMIBOLD


def bold(size: int, colour: Colour = TEXT) -> Style:
    return Style(size, colour, Weight.BOLD)


def black(size: int, colour: Colour = TEXT) -> Style:
    return Style(size, colour, Weight.BLACK)


@dataclass(frozen=True)
class Lettering:
    words: str
    style: Style

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(self.style.colour, box, mask_of(self.words, self.style.weight, self.style.size))


@lru_cache(maxsize=4096)
def _set(words: str, style: Style, height: int, *, contained: bool = False) -> Block:
    """One line, with its capitals centred in `height`. A contained line moves up or down to stay within it."""
    ink = ink_of(words, style.weight, style.size)
    baseline = round((height + CAPITAL_HEIGHT * style.size) / 2)
    if contained:
        baseline = max(min(baseline, height + DESCENDER_SLACK - ink.bottom), -ink.top)

    piece = Piece(ink.moved(-ink.left, baseline), Lettering(words, style), words)
    return Block(ink.width, height, (piece,) if words else ())


def text(words: str, style: Style) -> Block:
    """One line, with room for accents and descenders."""
    return _set(words, style, round(style.size * LINE_HEIGHT))


def capitals(words: str | int, style: Style) -> Block:
    """Digits or plain capitals, which need no room above or below."""
    return _set(str(words), style, round(style.size * CAPITAL_HEIGHT) + 2)


def glyph(character: str, style: Style) -> Block:
    """A character that takes exactly the room of its ink, to be centred on a badge."""
    ink = ink_of(character, style.weight, style.size)
    return Block.of(Lettering(character, style), ink.width, ink.height, character)


def width_of(words: str, style: Style) -> int:
    return ink_of(words, style.weight, style.size).width


@lru_cache(maxsize=1024)
def fitted(words: str, style: Style, width: int, smallest: int | None = None) -> Block:
    """One line no wider than `width`: set smaller as far as allowed, then ended with an ellipsis.

    Scripts that reach further up and down than Latin are set smaller too, until they keep to the line's height.
    """
    height = round(style.size * LINE_HEIGHT)
    while width_of(words, style) > width and style.size > (smallest or style.size):
        style = style._replace(size=style.size - 2)

    if width_of(words, style) > width:
        kept = bisect_right(range(1, len(words)), width, key=lambda end: width_of(f"{words[:end].rstrip()}…", style))
        words = f"{words[:kept].rstrip()}…"

    # This comes last, because a cut gives an Arabic letter its final form, which may hang lower.
    while ink_of(words, style.weight, style.size).height > height + DESCENDER_SLACK:
        style = style._replace(size=style.size - 1)

    return _set(words, style, height, contained=True)


@lru_cache(maxsize=1024)
def paragraph(words: str, style: Style, width: int, align: float = START, most_lines: int | None = None) -> Block:
    """Wrapped text. The last line allowed takes all that is left, and may end in an ellipsis."""
    lines: list[str] = []
    for word in re.findall(WORD, words):
        if lines and (len(lines) == most_lines or width_of(f"{lines[-1]} {word}", style) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)

    return column([fitted(line, style, width) for line in lines], style.size // 8, align)


def struck(line: Block, colour: Colour) -> Block:
    """Cross a line of text out."""
    bar = plate(line.width, 3, colour).moved(0, line.height // 2 + 1)
    return layers(line.width, line.height, [line, bar])


def as_sentence(words: str) -> str:
    """Begin with a capital, and leave the rest as it is."""
    return words[:1].upper() + words[1:]


def legible(name: str) -> str:
    """Reduce a user's text to one line that the fonts can show.

    The result is empty if the text had letters and none of them is left.

    >>> legible("𝓑jörn 🔥 Иван")
    'Björn Иван'
    """
    # Normalising takes a Thai vowel apart, whose ring would then sit above the tone mark instead of under it.
    plain = unicodedata.normalize("NFKC", name[:LONGEST_NAME]).replace("\u0e4d\u0e32", "\u0e33")
    shown = " ".join(filter(None, map(_legible_word, plain[:LONGEST_NAME].split())))
    return "" if any(map(str.isalpha, name)) and not any(map(str.isalpha, shown)) else shown


def _legible_word(word: str) -> str:
    """Marks and joiners need a letter of their script before them, and may not pile up."""
    kept = ""
    script, marks = None, 0
    for character in word:
        if character in JOINERS or is_mark(character):
            belongs = script and (character in JOINERS or script_of(character) == script)
            if belongs and marks < MOST_MARKS:
                kept += character
                marks += 1
        elif can_show(character):
            kept += character
            script, marks = script_of(character), 0
        else:
            script = None

    return kept
