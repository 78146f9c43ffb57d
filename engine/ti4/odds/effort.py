"""Keeps the exact method within its share of a second. Unlike a clock, counting gives the same odds every time."""

from dataclasses import dataclass

# Roughly in microseconds.
CELL = 0.15
AFTERMATH = 4
QUERY = 150
UNIT_QUERIED = 3
PAIR = 120

MOST_EFFORT = 300_000


class TooLarge(Exception):
    """The battle cannot be worked out in full in good time."""


@dataclass
class Effort:
    left: float

    def spend(self, effort: float) -> None:
        self.left -= effort
        if self.left < 0:
            raise TooLarge
