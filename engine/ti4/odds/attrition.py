"""Works out the rounds of a combat exactly, on a table of the chance of every pair of forces.

One side has the rows and the other the columns. No unit ever comes back, so the table is settled block by block, for
good, beginning with the largest forces.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from engine.ti4.odds.decline import Decline
from engine.ti4.odds.effort import BLOCK, CELL, PAIRING, PRODUCT, ROUND, Effort
from engine.ti4.odds.forces import KINDS, SIDES, Forces, Numbers, facing, only, sorted_set
from engine.ti4.odds.spread import NEGLIGIBLE, Spread
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Chances

BLOCK_WIDTH = 80
"""About so many columns are settled together, against the rows of one strength."""

PATIENCE = 50
"""After so many rounds that are certain not to lead out of a block, a combat counts as endless."""
CERTAIN = 1 - 1e-9


def fought_out(theatre: Theatre, start: Spread, most_effort: float = inf) -> Spread:
    """How the combat ends. Where it is endless, both sides remain."""
    return Attrition(theatre, start, Effort(most_effort)).ends()


class Moves(NamedTuple):
    """Where a round leads within a block."""

    down: Chances
    """Against each column, the chance of each row to become each row."""
    across: Chances
    """The chance of each column to become each column."""


class Attrition:
    def __init__(self, theatre: Theatre, start: Spread, effort: Effort) -> None:
        self._effort = effort
        first = theatre.exchanges(_every_pair(*map(sorted_set, only(start.pairs, KINDS))).reshape(2, -1))
        declines = [Decline(theatre, side, start.pairs, [case[1 - side] for case in first], effort) for side in SIDES]

        # Each strength of the rows is a turn of a loop, so they go to the side that has fewer.
        self._side = side = min(SIDES, key=lambda side: len(declines[side].strengths))
        self._rows, self._columns = rows, columns = declines[side], declines[1 - side]
        effort.spend(PAIRING * len(rows.strengths) * len(columns.strengths))
        effort.spend(4 * CELL * len(rows.forces) * len(columns.forces))

        grid = _every_pair(rows.strengths, columns.strengths)
        cases = theatre.exchanges(np.array(facing(side, *grid.reshape(2, -1))))
        self._on_rows = [rows.fire(case[1 - side], grid[1]) for case in cases]
        self._on_columns = [columns.fire(case[side], grid[0]) for case in cases]

        self._chances = np.zeros((len(rows.forces), len(columns.forces)))
        places = rows.forces.searchsorted(start.pairs[side]), columns.forces.searchsorted(start.pairs[1 - side])
        np.add.at(self._chances, places, start.chances)

    def ends(self) -> Spread:
        rows, columns = self._rows, self._columns
        for strength in reversed(range(len(rows.strengths))):
            alike = rows.span(strength, strength)
            fighting = self._chances[alike]
            unsettled = len(columns.forces) if rows.stands[alike.start] else 0
            while len(met := _likely(fighting[:, :unsettled].sum(axis=0) * columns.stands[:unsettled])):
                opponents = columns.span(*columns.strength[[max(met[-1] - BLOCK_WIDTH, 0), met[-1]]])
                self._settle(strength, alike, opponents)
                unsettled = opponents.start

        is_over = ~(rows.stands[:, None] & columns.stands)
        down, across = np.nonzero(self._chances > np.where(is_over, 0, NEGLIGIBLE))
        pairs = facing(self._side, rows.forces[down], columns.forces[across])
        return Spread(np.array(pairs), self._chances[down, across])

    def _settle(self, strength: int, alike: slice, opponents: slice) -> None:
        """Fight all the rounds within a block, and pass its chances on to where they lead."""
        after, stands = self._rows.after[alike], self._columns.stands[opponents]
        pairs = strength, self._columns.strength[opponents]
        suffered = [fire.table[fire.which[pairs]] for fire in self._on_rows]
        dealt = [fire.table[fire.which[pairs]] for fire in self._on_columns]
        across = [_gathered(self._columns.after[opponents], chances, opponents.stop) for chances in dealt]
        self._effort.spend(BLOCK + CELL * (suffered[0].size + 2 * dealt[0].size + across[0].size / 2))

        harmless = np.flatnonzero(after.max(axis=0) >= alike.start)
        becomes = after.T[harmless, :, None] == np.arange(alike.start, alike.stop)
        within = [
            Moves(np.tensordot(chances[:, harmless], becomes, 1), moves[:, opponents] * stands)
            for chances, moves in zip(suffered, across, strict=True)
        ]
        block = self._chances[alike, opponents]
        rounds, endless = self._rounds((block * stands).T, within)
        block[:, stands] = endless.T[:, stands]

        results, met = sorted_set(after), _likely(rounds.sum(axis=1))
        self._effort.spend(CELL * len(met) * after.size + (PRODUCT * len(met) + CELL) * len(results) * opponents.stop)
        for chances, moves in zip(suffered, across, strict=True):
            scored = rounds[met, :, None] * chances[met, None, :]
            onward = _gathered(results.searchsorted(after.ravel()), scored, len(results)).T @ moves[met]
            onward[results >= alike.start, opponents] *= ~stands
            self._chances[results, : opponents.stop] += onward

    def _rounds(self, arriving: Chances, cases: list[Moves]) -> tuple[Chances, Chances]:
        """By column and row of a block, how many rounds are to be expected there, and the chance of never leaving."""
        # A round that changes nothing is fought again, and all those repeats are counted at once.
        repeats = sum(down.diagonal(0, 1, 2) * across.diagonal()[:, None] for down, across in cases)
        repeats = np.where(repeats < CERTAIN, repeats, 0)
        columns, rows = arriving.shape

        rounds, before, waited = np.zeros_like(arriving), inf, 0
        while (left := arriving.sum()) > NEGLIGIBLE and waited < PATIENCE:
            self._effort.spend(ROUND + arriving.size * (PRODUCT * columns + CELL * rows / 8))
            before, waited = left, waited + 1 if left > before * CERTAIN else 0

            fought = arriving / (1 - repeats)
            rounds += fought
            arriving = arriving - fought
            for down, across in cases:
                arriving += across.T @ (fought[:, None] @ down)[:, 0]

        return rounds, arriving


def _likely(chances: Chances) -> Numbers:
    return np.flatnonzero(chances > NEGLIGIBLE)


def _gathered(places: Numbers, chances: Chances, width: int) -> Chances:
    """For each row of chances, their sums by the place that they lead to."""
    cells = places + width * np.arange(len(chances))[:, None]
    sums = np.bincount(cells.ravel(), chances.ravel(), len(chances) * width)
    return np.asarray(sums, float).reshape(-1, width)


def _every_pair(rows: Forces, columns: Forces) -> Numbers:
    return np.array(np.meshgrid(rows, columns, indexing="ij", copy=False))
