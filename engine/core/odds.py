"""How a battle may end, in any game."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto
from math import sqrt


class Place(StrEnum):
    SPACE = auto()
    GROUND = auto()
    BOTH = auto()
    """The planet, with what is left after the space combat."""


class Victor(StrEnum):
    """Who has units left."""

    ATTACKER = auto()
    DRAW = auto()
    DEFENDER = auto()

    @classmethod
    def of(cls, *, attacker_remains: bool, defender_remains: bool) -> "Victor":
        if defender_remains:
            return cls.DEFENDER

        return cls.ATTACKER if attacker_remains else cls.DRAW


@dataclass(frozen=True)
class Odds:
    attacker: float
    draw: float
    defender: float
    trials: int | None = None
    """How many battles were simulated. None if the odds are exact."""
    because: tuple[str, ...] = ()
    """The cards that called for a simulation."""

    @classmethod
    def of(cls, results: Counter[Victor]) -> "Odds":
        """From battles that have been fought one by one."""
        attacker, draw, defender = (results[result] / results.total() for result in Victor)
        return cls(attacker, draw, defender, results.total())

    @property
    def margin(self) -> float:
        """Two standard errors at even odds, where they are largest."""
        return 1 / sqrt(self.trials) if self.trials else 0
