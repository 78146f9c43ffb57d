"""How likely a roll is to produce each number of hits."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.core.dice import SIDES
from engine.ti4.rules.rolls import Gun, Tally

Chances: TypeAlias = NDArray[np.float64]


def exactly(hits: int) -> Chances:
    return np.append(np.zeros(hits), 1)


@dataclass(frozen=True, eq=False)
class Volley:
    """Chances by the number of hits. The two sorts of hit come from different dice."""

    free: Chances = field(default_factory=lambda: exactly(0))
    bound: Chances = field(default_factory=lambda: exactly(0))
    """Hits that must go to other ships than fighters, if there are any."""

    def __add__(self, other: "Volley") -> "Volley":
        return Volley(np.convolve(self.free, other.free), np.convolve(self.bound, other.bound))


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


def volley_of(guns: Iterable[Gun], faces_of: Callable[[Gun], Faces]) -> Volley:
    dice: Counter[tuple[str, int, int]] = Counter()
    samples = {}
    for gun in guns:
        sort = gun.unit.kind, gun.hits_on, gun.bonus
        dice[sort] += gun.dice
        samples[sort] = gun

    return sum((_handful(faces_of(gun), dice[sort]) for sort, gun in samples.items()), Volley())


@lru_cache(maxsize=1024)
def _handful(faces: Faces, dice: int) -> Volley:
    one = np.bincount(faces.hits) / SIDES
    chances = exactly(0)
    for _die in range(dice):
        chances = np.convolve(chances, one)

    return Volley(bound=chances) if faces.bound else Volley(free=chances)
