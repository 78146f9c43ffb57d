"""The chance of every pair of forces, carried through a battle step by step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from engine.ti4.odds.attrition import Attrition, Numbers, Table
from engine.ti4.odds.effort import CELL, PAIR
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import ATTACKER, DEFENDER, SIDES, Force, Forces
from engine.ti4.odds.models import Aftermath, Exchange
from engine.ti4.odds.volleys import Chances, Volley

NEGLIGIBLE = 1e-10
MOST_DOUBLINGS = 14
"""A combat in which nothing is lost for 2¹⁴ rounds counts as endless."""

Fate: TypeAlias = Volley | Mapping[Force, float]
"""The hits that a force takes, or the chances of what it becomes."""


class Spread:
    def __init__(self, field: Field, aftermaths: Sequence[Aftermath], start: Mapping[Forces, float]) -> None:
        self.field = field
        self.sides = [Attrition(field, [a for a in aftermaths if a.side == side]) for side in SIDES]
        self._chances = np.zeros((0, 0))
        for forces, chance in start.items():
            row, column = (np.array([self.sides[side].number(forces[side])]) for side in SIDES)
            self._add(row, column, np.array(chance))

    def __iter__(self) -> Iterator[tuple[Forces, float]]:
        attackers, defenders = (side.forces for side in self.sides)
        chances = self._chances
        for row, column in np.argwhere(chances > NEGLIGIBLE).tolist():
            yield (attackers[row], defenders[column]), float(chances[row, column])

    def step(self, cases: Callable[[Forces], Sequence[tuple[Fate, Fate]]], *, in_round: bool = False) -> None:
        """Have each pair of forces meet its fates. A pair for which there is no case stays as it is."""
        pairs = list(self)
        self._chances = np.zeros_like(self._chances)

        for forces, chance in pairs:
            is_over = any(force.exploded for force in forces)
            for fates in (not is_over and cases(forces)) or [({forces[ATTACKER]: 1}, {forces[DEFENDER]: 1})]:
                (rows, down), (columns, across) = (self._met(side, forces, fates[side], in_round) for side in SIDES)
                self._add(rows, columns, chance * np.outer(down, across))

    def _met(self, side: int, forces: Forces, fate: Fate, in_round: bool) -> tuple[Numbers, Chances]:
        attrition, force = self.sides[side], forces[side]
        if isinstance(fate, Volley):
            table = attrition.table([attrition.number(force)], self.field.armour(side, forces), fate, in_round=in_round)
            return table.results, table.under(fate)[0]

        numbers = [attrition.number(attrition.followed(force, after)) for after in fate]
        return np.array(numbers), np.array(list(fate.values()))

    def fight(self, exchanges: Callable[[Forces], list[Exchange]]) -> None:
        """Rounds until a side is gone. No unit ever comes back, so the largest forces are settled first, for good."""
        attackers, defenders = self.sides
        for size in range(max(attackers.sizes), 0, -1):
            for units, alike in list(attackers.alike.items()):
                if attackers.sizes[alike[0]] != size:
                    continue

                while (opponent := self._largest_opponent(alike)) is not None:
                    self._settle((Force(units), Force(defenders.forces[opponent].units)), exchanges)

    def _largest_opponent(self, rows: list[int]) -> int | None:
        self._make_room()
        sizes = self.sides[DEFENDER].sizes
        met = np.flatnonzero(self._chances[rows].sum(axis=0) > NEGLIGIBLE).tolist()
        largest = max(met, key=sizes.__getitem__, default=None)
        return largest if largest is not None and sizes[largest] else None

    def _settle(self, forces: Forces, exchanges: Callable[[Forces], list[Exchange]]) -> None:
        """Fight all rounds between these units, however damaged, until one of them is lost."""
        cases = exchanges(forces)
        ours, theirs = (self._table(side, forces, cases[0][1 - side]) for side in SIDES)
        steps = [(ours.under(by_defender), theirs.under(by_attacker)) for by_attacker, by_defender in cases]

        self._make_room()
        block = ours.sources[:, None], theirs.sources
        start, self._chances[block] = self._chances[block], 0
        height, width = start.shape

        # Only in the first case can a round pass without a loss.
        visits = _visits(start, steps[0][0][:, :height], steps[0][1][:, :width])
        onward = np.sum([down.T @ visits @ across for down, across in steps], axis=0)
        onward[:height, :width] = 0

        # What never leaves is an endless combat, in which the attacker has to give way.
        beaten = np.array([self.sides[ATTACKER].number(Force())])
        if (endless := start.sum() - onward.sum()) > NEGLIGIBLE:
            self._add(beaten, theirs.sources[:1], np.array(endless))

        self._add(ours.results, theirs.results, onward)

    def _table(self, side: int, forces: Forces, volley: Volley) -> Table:
        return self.sides[side].round_table(forces[side].units, self.field.armour(side, forces), volley)

    def _add(self, rows: Numbers, columns: Numbers, chances: Chances) -> None:
        self.field.effort.spend(PAIR + CELL * len(rows) * len(columns) / 10)
        self._make_room()
        self._chances[rows[:, None], columns] += chances

    def _make_room(self) -> None:
        (height, width), (attackers, defenders) = self._chances.shape, (len(side.forces) for side in self.sides)
        if attackers > height or defenders > width:
            below, beside = attackers * (attackers > height), defenders * (defenders > width)
            self._chances = np.pad(self._chances, ((0, below), (0, beside)))


def _visits(start: Chances, down: Chances, across: Chances) -> Chances:
    """How many rounds are to be expected between each pair. Every turn of the loop doubles the rounds covered."""
    if start.size == 1 and (stay := down[0, 0] * across[0, 0]) < 1 - NEGLIGIBLE:
        return start / float(1 - stay)

    visits = start
    for _doubling in range(MOST_DOUBLINGS):
        later = down.T @ visits @ across
        visits, down, across = visits + later, down @ down, across @ across
        if later.sum() < NEGLIGIBLE / 100:
            break

    return visits
