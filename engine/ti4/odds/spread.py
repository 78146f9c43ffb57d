"""All the ways in which a battle can stand at one moment, and how likely each is."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from engine.ti4.odds.forces import SIDES, Forces, Pairs, Truths, distinct
from engine.ti4.odds.volleys import Chances, Score, Volleys

NEGLIGIBLE = 1e-14
"""A course of the battle that is less likely than this is not followed."""

Step: TypeAlias = Callable[["Spread"], "Spread"]
Toll: TypeAlias = Callable[[int, Forces, Forces, Score], Forces]
"""What is left of a side's forces, in the face of the enemy's, after a volley."""


@dataclass(frozen=True)
class Spread:
    pairs: Pairs
    chances: Chances

    @classmethod
    def certain(cls, attacker: int, defender: int) -> "Spread":
        return cls(np.array([[attacker], [defender]]), np.ones(1))

    @classmethod
    def joined(cls, parts: Iterable["Spread"]) -> "Spread":
        """With each pair of forces once."""
        parts = list(parts)
        pairs = np.concatenate([part.pairs for part in parts], axis=1)
        samples, classes = distinct(*pairs)
        chances = np.bincount(classes, np.concatenate([part.chances for part in parts]))
        return cls(pairs[:, samples], np.asarray(chances, float))

    @property
    def chance(self) -> float:
        return float(self.chances.sum())

    def where(self, truths: Truths) -> "Spread":
        return Spread(self.pairs[:, truths], self.chances[truths])

    def branch(self, truths: Truths, then: Step, otherwise: Step = lambda spread: spread) -> "Spread":
        if not truths.any():
            return otherwise(self)

        if truths.all():
            return then(self)

        return Spread.joined([then(self.where(truths)), otherwise(self.where(~truths))])

    def replaced(self, side: int, forces: Forces) -> "Spread":
        pairs = self.pairs.copy()
        pairs[side] = forces
        return Spread(pairs, self.chances)

    def changed(self, change: Callable[[int, Forces], Forces]) -> "Spread":
        """With the forces of each side changed."""
        return Spread.joined([Spread(np.array([change(side, self.pairs[side]) for side in SIDES]), self.chances)])

    def under(self, fire: Mapping[int, Volleys], toll: Toll) -> "Spread":
        """After each of these sides has taken a volley, at the same moment."""
        origins, pairs, chances = np.arange(len(self.chances)), self.pairs, self.chances
        for side, volleys in fire.items():
            most = volleys.most_bound, volleys.most_hits
            joint = chances[:, None] * volleys.table(*most)[volleys.which[origins]]
            kept, score = np.nonzero(joint > NEGLIGIBLE * self.chance)

            origins, pairs, chances = origins[kept], pairs[:, kept], joint[kept, score]
            pairs[side] = toll(side, pairs[side], self.pairs[1 - side, origins], Score.up_to(*most).at(score))

        return Spread.joined([Spread(pairs, chances)])
