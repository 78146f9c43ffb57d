"""Numbers the forces that one side can be worn down to, and tabulates where hits take them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.ti4.odds.effort import AFTERMATH, CELL
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import LARGE_SHIPS, Counts, Force
from engine.ti4.odds.models import Aftermath
from engine.ti4.odds.volleys import Chances, Volley

Numbers: TypeAlias = NDArray[np.intp]


@dataclass(frozen=True)
class Table:
    """What becomes of some forces under every number of hits."""

    sources: Numbers
    results: Numbers
    """Begins with the sources."""
    cells: Numbers
    """By source, bound hits and free hits: the place in a flat matrix of sources by results."""

    def under(self, volley: Volley) -> Chances:
        """The chance of each source to become each result."""
        sources, _bound, width = self.cells.shape
        free = np.zeros(width)
        free[: len(volley.free)] = volley.free[:width]
        if len(volley.free) > width:
            free[-1] += volley.free[width:].sum()

        weights = np.empty(self.cells.shape)
        weights[:] = volley.bound[:, None] * free
        flat = np.bincount(self.cells.ravel(), weights.ravel(), sources * len(self.results))
        return flat.reshape(sources, -1).astype(np.float64, copy=False)


class Attrition:
    def __init__(self, field: Field, aftermaths: Sequence[Aftermath]) -> None:
        self.fighting = field.fighting
        self.forces: list[Force] = []
        self.sizes: list[int] = []
        """How many units of each force fight."""
        self.alike: dict[Counts, list[int]] = {}
        """The forces that differ in their damage alone."""

        self._effort = field.effort
        self._aftermaths = aftermaths
        self._numbers: dict[Force, int] = {}
        self._declines: dict[tuple[int, Counts], list[int]] = {}
        self._tables: dict[object, Table] = {}

    def number(self, force: Force) -> int:
        if force not in self._numbers:
            self._numbers[force] = len(self.forces)
            self.alike.setdefault(force.units, []).append(len(self.forces))
            self.forces.append(force)
            self.sizes.append(force.size(*self.fighting))

        return self._numbers[force]

    def followed(self, before: Force, after: Force, *, in_round: bool = False) -> Force:
        for aftermath in self._aftermaths:
            if in_round or not aftermath.in_rounds_only:
                after = aftermath.follow(before, after)

        return after

    def table(self, sources: Sequence[int], armour: Counts, volley: Volley, *, in_round: bool = False) -> Table:
        key = tuple(sources), armour, len(volley.bound), in_round
        if key not in self._tables:
            rows = [[self._row(s, armour, bound, in_round) for bound in range(len(volley.bound))] for s in key[0]]
            width = max(len(row) for source in rows for row in source)
            reached = np.array([[row + row[-1:] * (width - len(row)) for row in source] for source in rows])

            results = np.array(list(dict.fromkeys([*key[0], *reached.ravel().tolist()])))
            columns = np.zeros(len(self.forces), np.intp)
            columns[results] = np.arange(len(results))
            cells = columns[reached] + len(results) * np.arange(len(rows))[:, None, None]

            self._tables[key] = Table(np.array(key[0]), results, cells)

        return self._tables[key]

    def round_table(self, units: Counts, armour: Counts, volley: Volley) -> Table:
        """For all that these units can become in rounds of combat without losing one."""
        while True:
            table = self.table(self.alike[units], armour, volley, in_round=True)
            if len(table.sources) == len(self.alike[units]):
                return table

    def _row(self, source: int, armour: Counts, bound: int, in_round: bool) -> list[int]:
        before = self.forces[source]
        row = self.decline(before, armour, bound)
        self._effort.spend(AFTERMATH * (bound + len(row) * len(self._aftermaths)) + CELL * len(row))
        if not self._aftermaths:
            return row

        return [self.number(self.followed(before, self.forces[after], in_round=in_round)) for after in row]

    def decline(self, force: Force, armour: Counts, bound: int) -> list[int]:
        """The force after so many bound hits, and each number of free ones until nothing is left."""
        covered = 0
        while covered < bound:
            force, cancelled = force.after_hit(LARGE_SHIPS, armour)
            if not cancelled:
                break
            covered += cancelled

        decline = self._decline(self.number(force), armour)
        row = [decline[0]] * (covered - bound) + decline if covered >= bound else decline[bound - covered :]
        return row or decline[-1:]

    def _decline(self, number: int, armour: Counts) -> list[int]:
        if (number, armour) not in self._declines:
            weaker, cancelled = self.forces[number].after_hit(self.fighting, armour)
            rest = self._decline(self.number(weaker), armour) if cancelled else []
            self._declines[number, armour] = [number, *rest[:1] * (cancelled - 1), *rest]

        return self._declines[number, armour]
