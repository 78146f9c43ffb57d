"""Keeps the exact method within its share of a second. Unlike a clock, counting gives the same odds every time."""

from dataclasses import dataclass

# What each thing costs, roughly in microseconds.
TOLL = 0.1
"""Working out what one score leaves of one force."""
PAIRING = 0.3
"""Finding the volleys of one pair of strengths."""
VOLLEY = 15
BLOCK = 250
ROUND = 12
"""Beginning a block, and each round within it."""
CELL = 0.004
"""Moving one chance."""
PRODUCT = 0.00005
"""One multiplication in a product of matrices."""

MOST_EFFORT = 250_000


class TooLarge(Exception):
    """The combat cannot be worked out in full in good time."""


@dataclass
class Effort:
    left: float

    def spend(self, effort: float) -> None:
        self.left -= effort
        if self.left < 0:
            raise TooLarge
