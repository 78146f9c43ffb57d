"""Keeping what users have typed out of the markup of messages."""

import re
import unicodedata

from engine.core.text import Verbatim

MARKUP = re.compile(r"[\\*_~|`>#\[\]-]")
OPENS_A_MENTION_OR_LINK = re.compile(r"[@<:]|\.(?=\w)")
ZERO_WIDTH_SPACE = "\u200b"
CHANGES_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")


def one_line(words: str) -> str:
    visible = (" " if unicodedata.category(letter) == "Cc" else letter for letter in CHANGES_DIRECTION.sub("", words))
    return " ".join("".join(visible).split())


def plain(words: str) -> Verbatim:
    """A user's words, such that Discord shows them as they are: no mention, link, emoji or formatting."""
    escaped = MARKUP.sub(r"\\\g<0>", one_line(words))
    return Verbatim(OPENS_A_MENTION_OR_LINK.sub(rf"\g<0>{ZERO_WIDTH_SPACE}", escaped))
