"""Turning a line of text into glyphs and ink, in whichever scripts it mixes.

HarfBuzz shapes and rasterises. It comes whole in its wheel, so words look and measure the same on every machine.
"""

import math
import re
import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import uharfbuzz as harfbuzz
from bidi import get_display
from PIL import Image

from render.layout import Box, bounds

JOINERS = "\u200c\u200d"
"""They decide whether two letters join, and Persian and Marathi are spelled with them."""
UNITS = 2048


class Weight(StrEnum):
    """Source Sans Pro, for Latin, Greek and Cyrillic."""

    SEMIBOLD = "SourceSansPro-Semibold.ttf"
    BOLD = "SourceSansPro-Bold.ttf"
    BLACK = "SourceSansPro-Black.ttf"


class Typeface(NamedTuple):
    """`scale` and `thickening` make it sit well beside Source Sans Pro."""

    file: str
    scale: float = 1
    thickening: float = 0
    right_to_left: bool = False


EAST_ASIAN = Typeface("WenQuanYiMicroHei.ttc", scale=0.88, thickening=0.03)
SCRIPTS = {
    "[\u0590-\u05ff]": Typeface("NotoSansHebrew-Bold.ttf", scale=0.95, right_to_left=True),
    "[\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff]": Typeface("NotoSansArabic-Bold.ttf", scale=0.95, right_to_left=True),
    "[\u0900-\u097f]": Typeface("NotoSansDevanagari-Bold.ttf", scale=0.92),
    "[\u0e00-\u0e7f]": Typeface("NotoSansThai-Bold.ttf", scale=0.92),
}


class Glyph(NamedTuple):
    """Its place is in `UNITS` of the size, and y runs downwards."""

    typeface: Typeface
    number: int
    x: int
    y: int

    def origin(self, size: int) -> tuple[int, int]:
        """On a whole pixel, so that a letter looks the same each time, which keeps a PNG small."""
        return round(self.x * size / UNITS), round(self.y * size / UNITS)


class Line(NamedTuple):
    glyphs: list[Glyph]
    length: int


@cache
def _font(typeface: Typeface) -> harfbuzz.Font:
    font = harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(str(files("render") / "fonts" / typeface.file))))
    font.scale = (round(UNITS * typeface.scale),) * 2
    font.synthetic_bold = typeface.thickening
    return font


def _has(typeface: Typeface, character: str) -> bool:
    return bool(_font(typeface).get_nominal_glyph(ord(character)))


@lru_cache(maxsize=4096)
def script_of(character: str) -> Typeface | None:
    """The typeface for a character that Source Sans Pro lacks, if there is one."""
    if _is_western(character):
        return None

    able = [typeface for block, typeface in SCRIPTS.items() if re.match(block, character)]
    if unicodedata.east_asian_width(character) == "W" and not is_mark(character):
        able.append(EAST_ASIAN)

    return next((typeface for typeface in able if _has(typeface, character)), None)


def _is_western(character: str) -> bool:
    return character.isascii() or all(_has(Typeface(weight), character) for weight in Weight)


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def can_show(character: str) -> bool:
    return unicodedata.category(character)[0] != "C" and bool(script_of(character) or _is_western(character))


def _in_display_order(words: str) -> str:
    """A line runs from the right only if all its letters do, for the words around a name run from the left."""
    directions = set(map(unicodedata.bidirectional, words))
    if directions.isdisjoint({"R", "AL"}):
        return words

    return str(get_display(words, base_dir="L" if "L" in directions else "R"))


def _in_reading_order(shown: str) -> str:
    """HarfBuzz wants a stretch that runs from the right turned back, with each mark still behind its letter."""
    letters: list[str] = []
    for character in shown:
        letters.append(letters.pop() + character if letters and is_mark(character) else character)

    return "".join(reversed(letters))


def _runs(words: str, weight: Weight) -> list[tuple[Typeface, str]]:
    """The stretches in one typeface, from left to right."""
    runs: list[tuple[Typeface, str]] = []
    for character in _in_display_order(words):
        typeface = script_of(character) or Typeface(weight)
        if runs and (typeface == runs[-1][0] or character in JOINERS):
            runs[-1] = runs[-1][0], runs[-1][1] + character
        else:
            runs.append((typeface, character))

    return runs


@lru_cache(maxsize=128)
def _shaped(words: str, weight: Weight) -> Line:
    glyphs = []
    pen = 0
    for typeface, letters in _runs(words, weight):
        buffer = harfbuzz.Buffer()
        buffer.add_str(_in_reading_order(letters) if typeface.right_to_left else letters)
        buffer.direction = "rtl" if typeface.right_to_left else "ltr"
        buffer.language = "und"
        buffer.guess_segment_properties()
        harfbuzz.shape(_font(typeface), buffer)

        for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(typeface, glyph.codepoint, pen + position.x_offset, -position.y_offset))
            pen += position.x_advance

    return Line(glyphs, pen)


@lru_cache(maxsize=4096)
def _ink(typeface: Typeface, number: int, size: int) -> Box:
    left, top, width, height = (units * size / UNITS for units in _font(typeface).get_glyph_extents(number))
    return Box(math.floor(left), math.floor(-top), math.ceil(left + width), math.ceil(-top - height))


@lru_cache(maxsize=4096)
def ink_of(words: str, weight: Weight, size: int) -> Box:
    """The room of the line and all its ink, seen from the start of the baseline."""
    glyphs, length = _shaped(words, weight)
    inks = [_ink(glyph.typeface, glyph.number, size).moved(*glyph.origin(size)) for glyph in glyphs]
    return bounds([Box(0, 0, round(length * size / UNITS), 0), *inks])


def mask_of(words: str, weight: Weight, size: int) -> Image.Image:
    ink = ink_of(words, weight, size)
    scale = size / UNITS

    raster = harfbuzz.RasterDraw()
    raster.extents = harfbuzz.RasterExtents(ink.left, ink.top, ink.width, ink.height, ink.width)
    for glyph in _shaped(words, weight).glyphs:
        raster.transform = (scale, 0, 0, -scale, *glyph.origin(size))
        raster.draw_glyph(_font(glyph.typeface), glyph.number)

    return Image.frombytes("L", (ink.width, ink.height), raster.render().buffer)
