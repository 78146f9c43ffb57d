"""How likely a roll is to produce each number of hits."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from data.ti4 import UnitKind
from engine.core.dice import SIDES
from engine.ti4.odds.forces import Layout, Numbers, distinct
from engine.ti4.rules.rolls import Gun, Tally

Chances: TypeAlias = NDArray[np.floating[Any]]

NO_HITS: Chances = np.ones(1)


@dataclass(frozen=True, eq=False)
class Volley:
    """Chances by the number of hits. The two sorts of hit come from different dice."""

    free: Chances = field(default_factory=lambda: NO_HITS)
    bound: Chances = field(default_factory=lambda: NO_HITS)
    """Hits that must go to other ships than fighters, if there are any."""

    def __add__(self, other: "Volley") -> "Volley":
        bound = self.bound if other.bound is NO_HITS else np.convolve(self.bound, other.bound)
        return Volley(np.convolve(self.free, other.free), bound)


@dataclass(frozen=True)
class Volleys:
    """One side's volley in each of many battles. Most of them are alike."""

    sorts: list[Volley]
    which: Numbers
    """For each battle, the place of its volley among the sorts."""

    def __add__(self, other: "Volleys") -> "Volleys":
        samples, which = distinct(self.which, other.which)
        return Volleys([self.sorts[self.which[one]] + other.sorts[other.which[one]] for one in samples], which)

    def changed(self, change: Callable[[Volley], Volley]) -> "Volleys":
        return Volleys([change(volley) for volley in self.sorts], self.which)

    @property
    def most_bound(self) -> int:
        return max(len(volley.bound) for volley in self.sorts) - 1

    @property
    def most_hits(self) -> int:
        return max(len(volley.bound) + len(volley.free) for volley in self.sorts) - 2

    def table(self, most_bound: int, most_hits: int) -> Chances:
        """For each sort, the chance of each score up to these."""
        table = np.zeros((len(self.sorts), most_bound + 1, most_hits + 1))
        for chances, volley in zip(table, self.sorts, strict=True):
            for bound, chance in enumerate(volley.bound.tolist()):
                chances[bound, bound : bound + len(volley.free)] = chance * volley.free

        return table.reshape(len(table), -1)


Exchange: TypeAlias = tuple[Volleys, Volleys]
"""What the attacker and the defender score, independently of each other."""


class Score(NamedTuple):
    """What volleys have come to."""

    hits: Numbers
    bound: Numbers
    """How many of the hits."""

    @classmethod
    def up_to(cls, most_bound: int, most_hits: int) -> "Score":
        """Every score, in the order of a table's columns."""
        bound, hits = np.divmod(np.arange((most_bound + 1) * (most_hits + 1)), most_hits + 1)
        return cls(hits, np.minimum(bound, hits))

    def at(self, places: Numbers) -> "Score":
        return Score(self.hits[places], self.bound[places])


@dataclass(frozen=True)
class Faces:
    """What one die scores."""

    hits: tuple[int, ...]
    """For each face."""
    bound: bool = False

    @classmethod
    def plain(cls, gun: Gun) -> "Faces":
        return cls(tuple(int(face + gun.bonus >= gun.hits_on) for face in range(1, SIDES + 1)))

    @classmethod
    def tallied(cls, tallies: list[Tally]) -> "Faces":
        return cls(tuple(tally.hits for tally in tallies), any(tally.spare_fighters for tally in tallies))

    def with_misses_rerolled(self) -> "Faces":
        """As one die that has a face for each pair of rolls."""
        return Faces(tuple(first or second for first in self.hits for second in self.hits), self.bound)


@lru_cache(maxsize=4096)
def handful(faces: Faces, dice: int) -> Volley:
    one = np.bincount(faces.hits) / len(faces.hits)
    chances = NO_HITS
    for _die in range(dice):
        chances = np.convolve(chances, one)

    return Volley(bound=chances) if faces.bound else Volley(free=chances)


class Armament:
    """What one unit of each kind rolls, and from that the volley of any force."""

    def __init__(self, layout: Layout, dice: Mapping[UnitKind, tuple[Faces, int]]) -> None:
        self._layout, self._dice = layout, dice
        self._volleys = {0: Volley()}

    def volley(self, units: int) -> Volley:
        """Forces differ mostly in their cheapest units, so the dice of the others are added up only once."""
        if units not in self._volleys:
            digits = self._layout.count
            cheapest = next(kind for kind in self._layout.kinds if digits[kind].of(units))
            count = digits[cheapest].of(units)
            volley = self.volley(units - digits[cheapest].times(count))
            if cheapest in self._dice:
                faces, dice = self._dice[cheapest]
                volley += handful(faces, dice * count)
            self._volleys[units] = volley

        return self._volleys[units]
