"""A picture whose parts can be pointed at."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.layout import Box
from render.picture import Picture
from render.shapes import Outline, rounded


@dataclass(frozen=True)
class Region:
    id: str
    outline: Outline
    """In the picture's pixels."""
    title: str
    lines: Sequence[str] = ()
    """What there is to know about it, as plain text."""
    within: str | None = None
    """The id of the region that it lies in."""
    topic: str = ""
    """What to look up in the rules and cards about it."""


@dataclass(frozen=True)
class MappedPicture:
    picture: Picture
    regions: Sequence[Region] = ()
    """From back to front."""


def outline_of(box: Box, radius: int) -> Outline:
    return rounded(*box, min(radius, box.width / 2, box.height / 2))
