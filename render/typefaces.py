"""Source Sans Pro for Latin, Greek and Cyrillic, and WenQuanYi Micro Hei for Chinese, Japanese and Korean."""

import unicodedata
from enum import StrEnum
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from render.layout import Box

EAST_ASIAN = "WenQuanYiMicroHei.ttc"
EAST_ASIAN_SCALE = 0.88  # Its characters fill their whole square, and would tower over the Latin ones.
EAST_ASIAN_STROKE = 0.014  # It has one light weight.
NO_SUCH_CHARACTER = "\uffff"


class Weight(StrEnum):
    SEMIBOLD = "SourceSansPro-Semibold.ttf"
    BOLD = "SourceSansPro-Bold.ttf"
    BLACK = "SourceSansPro-Black.ttf"


class Run(NamedTuple):
    """Characters in one font, and where on the baseline they start."""

    words: str
    font: ImageFont.FreeTypeFont
    stroke: float
    x: int


@lru_cache(maxsize=128)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine needs no system library, so words measure the same on every machine.
    return ImageFont.truetype(str(files("render") / "fonts" / file), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _has(file: str, character: str) -> bool:
    font = _font(file, 24)
    return bytes(font.getmask(character)) != bytes(font.getmask(NO_SUCH_CHARACTER))


def _is_western(character: str) -> bool:
    return character.isascii() or all(_has(weight.value, character) for weight in Weight)


def can_show(character: str) -> bool:
    # Controls draw nothing, and accents left over after composing would pile up into the line above.
    if unicodedata.category(character)[0] in "CM":
        return False

    return _is_western(character) or (unicodedata.east_asian_width(character) == "W" and _has(EAST_ASIAN, character))


def _runs(words: str, weight: Weight, size: int) -> list[Run]:
    runs: list[Run] = []
    for western, characters in groupby(words, _is_western):
        x = runs[-1].x + round(runs[-1].font.getlength(runs[-1].words)) if runs else 0
        font = _font(weight.value, size) if western else _font(EAST_ASIAN, round(size * EAST_ASIAN_SCALE))
        runs.append(Run("".join(characters), font, 0 if western else size * EAST_ASIAN_STROKE, x))

    return runs


@lru_cache(maxsize=8192)
def ink_of(words: str, weight: Weight, size: int) -> Box:
    """Where the ink falls, seen from the start of the baseline."""
    boxes = [
        Box(*map(int, run.font.getbbox(run.words, anchor="ls", stroke_width=int(run.stroke > 0)))).moved(run.x, 0)
        for run in _runs(words, weight, size)
    ]
    lefts, tops, rights, bottoms = zip(*boxes or [Box(0, 0, 0, 0)], strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@lru_cache(maxsize=2048)
def mask_of(words: str, weight: Weight, size: int) -> Image.Image:
    ink = ink_of(words, weight, size)
    mask = Image.new("L", (ink.width, ink.height))
    for run in _runs(words, weight, size):
        start = (run.x - ink.left, -ink.top)
        ImageDraw.Draw(mask).text(start, run.words, 255, run.font, anchor="ls", stroke_width=run.stroke)

    return mask
