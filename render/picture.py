"""What the drawing code hands to the bot."""

from dataclasses import dataclass
from textwrap import shorten

ALT_TEXT_LIMIT = 1024  # The longest description that Discord takes for an attachment.


@dataclass(frozen=True)
class Picture:
    """A finished PNG, and the words that stand in for it on a screen reader."""

    filename: str
    png: bytes
    alt: str


def alt_text(sentences: list[str]) -> str:
    """Join sentences, the most important first, and keep as much as an attachment may carry."""
    return shorten(" ".join(sentences), ALT_TEXT_LIMIT, placeholder=" …")
