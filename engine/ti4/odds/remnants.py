"""All the forces that one side can be worn down to in the rounds of a combat, and where hits take each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.ti4.odds.effort import TOLL, Effort
from engine.ti4.odds.forces import Forces, Numbers, Pairs, sorted_set
from engine.ti4.odds.spread import NEGLIGIBLE
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Chances, Score, Volleys

AT_A_TIME = 15_000
"""Tolls that are worked out together. More would not fit in a processor's cache."""


class Fire(NamedTuple):
    """What one side suffers in a round."""

    table: Chances
    """By sort of volley, the chance of each score."""
    which: Numbers
    """The sort for each pair of strengths."""

    def at(self, strengths: tuple[int, Numbers]) -> Chances:
        sorts: Numbers = self.which[strengths]
        return self.table[sorts]


class Fates(NamedTuple):
    """What some forces can become in a round, without the scores that they will not meet."""

    results: Numbers
    own: Numbers
    """Their own places among the results."""
    places: Numbers
    """By force and score, the place among the results."""
    scores: list[Chances]
    """For each case of the round, by column, the chance of each score."""


class Remnants:
    def __init__(self, theatre: Theatre, side: int, start: Pairs, heaviest: Sequence[Volleys], effort: Effort) -> None:
        self._most = max(fire.most_bound for fire in heaviest), max(fire.most_hits for fire in heaviest)
        score = Score.up_to(*self._most)

        # If enemy units change what a hit does, there is a set of scores for each choice of them that may be left.
        self._layout = layout = theatre.layout
        armour = theatre.arsenal.armour[side]
        self._piercing = theatre.arsenal.piercing[side] if (armour != armour[:, :1]).any() else []
        enemy = layout.patterns(self._piercing)[:, None]
        self._sets, scores = len(enemy), len(enemy) * len(score.hits)

        tolls: dict[int, Forces] = {}
        waiting = set(sorted_set(start[side]).tolist())
        while waiting:
            some = sorted(waiting)[-(1 + AT_A_TIME // scores) :]
            toll = np.empty((len(some), self._sets, len(score.hits)), np.int64)
            toll[:] = theatre.toll_of_round(side, np.array(some)[:, None, None], enemy, score)
            tolls.update(zip(some, toll.reshape(len(some), -1), strict=True))

            found = set(sorted_set(toll).tolist()).difference(tolls, waiting)
            effort.spend(TOLL * scores * len(found))
            waiting = waiting.difference(some) | found

        self.forces = np.array(sorted(tolls))
        """Smallest first."""
        self.after = self.forces.searchsorted([tolls[force] for force in self.forces.tolist()])
        """By force and score, the place of what is left."""
        self.stands = layout.only(self.forces, theatre.field.fighting) > 0
        self.strengths = sorted_set(layout.only(self.forces, layout.kinds))
        """The forces apart from their damage, which has no bearing on their dice."""
        self.strength = self.strengths.searchsorted(layout.only(self.forces, layout.kinds))

    def fates(self, some: Numbers, cases: Sequence[Chances]) -> Fates:
        """For the forces in these places. Each case has the chances of the scores that they may meet."""
        possible = np.flatnonzero(sum(chances.max(axis=0) for chances in cases) > NEGLIGIBLE / 100)
        after = self.after[some[:, None], possible]
        is_result = np.zeros(len(self.forces), bool)
        is_result[after] = is_result[some] = True
        places = is_result.cumsum() - 1
        return Fates(np.flatnonzero(is_result), places[some], places[after], [case[:, possible] for case in cases])

    def fire(self, volleys: Volleys, enemy: Forces) -> Fire:
        table = volleys.table(*self._most)
        which = volleys.which.reshape(enemy.shape)
        if self._sets == 1:
            return Fire(table, which)

        return Fire(
            np.kron(np.eye(self._sets), table), which + self._layout.pattern(enemy, self._piercing) * len(table)
        )
