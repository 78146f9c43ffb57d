"""The colours of the plastic, in both editions of Twilight Imperium."""

from enum import StrEnum, auto


class Colour(StrEnum):
    """The colour of a player's pieces."""

    BLUE = auto()
    YELLOW = auto()
    ORANGE = auto()
    PURPLE = auto()
    GREEN = auto()
    WHITE = auto()
    RED = auto()
    BLACK = auto()
