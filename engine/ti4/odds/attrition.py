"""Works out the rounds of a combat exactly, on a table of the chance of every pair of forces.

One side has the rows and the other the columns. No unit ever comes back, so the table is settled block by block, for
good, beginning with the largest forces.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from engine.ti4.odds.effort import BLOCK, CELL, PAIRING, PRODUCT, ROUND, VOLLEY, Effort
from engine.ti4.odds.forces import SIDES, Forces, Numbers, facing, sorted_set
from engine.ti4.odds.remnants import Remnants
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

        # No later round has more dice than the first, unless a unit falls whose ability has held them back.
        layout, leading = theatre.layout, theatre.arsenal.leading
        units = layout.only(start.pairs, layout.kinds)
        strongest = [sorted_set(np.array([units[side], layout.without(units[side], leading[side])])) for side in SIDES]
        first = theatre.exchanges(_every_pair(*strongest).reshape(2, -1))
        remnants = [Remnants(theatre, side, start.pairs, [case[1 - side] for case in first], effort) for side in SIDES]

        # Each strength of the rows is a turn of a loop, so they go to the side that has fewer.
        self._side = side = min(SIDES, key=lambda side: len(remnants[side].strengths))
        self._rows, self._columns = rows, columns = remnants[side], remnants[1 - side]
        effort.spend(PAIRING * len(rows.strengths) * len(columns.strengths))
        effort.spend(4 * CELL * len(rows.forces) * len(columns.forces))

        grid = _every_pair(rows.strengths, columns.strengths)
        cases = theatre.exchanges(np.array(facing(side, *grid.reshape(2, -1))))
        effort.spend(VOLLEY * sum(len(volleys.sorts) for case in cases for volleys in case))
        self._on_rows = [rows.fire(case[1 - side], grid[1]) for case in cases]
        self._on_columns = [columns.fire(case[side], grid[0]) for case in cases]

        self._chances = np.zeros((len(rows.forces), len(columns.forces)))
        places = rows.forces.searchsorted(start.pairs[side]), columns.forces.searchsorted(start.pairs[1 - side])
        np.add.at(self._chances, places, start.chances)
        self._endless: list[Spread] = []

        # Many forces that are possible never become likely. That is not worth finding out if there are few.
        self._have_turned_up = columns.stands & (len(columns.forces) <= BLOCK_WIDTH)

    def ends(self) -> Spread:
        rows, columns = self._rows, self._columns
        for strength in reversed(range(len(rows.strengths))):
            alike = slice(*rows.strength.searchsorted([strength, strength + 1]))
            while rows.stands[alike.start] and len(opponents := self._next_opponents(alike)):
                self._settle(strength, alike, opponents)

        down, across = np.nonzero((self._chances > 0) & ~(rows.stands[:, None] & columns.stands))
        pairs = np.array(facing(self._side, rows.forces[down], columns.forces[across]))
        return Spread.joined([Spread(pairs, self._chances[down, across]), *self._endless])

    def _next_opponents(self, alike: slice) -> Numbers:
        """The largest forces that these rows are yet to fight, and with them the next that have turned up anywhere."""
        columns = self._columns
        met = _likely(self._chances[alike].sum(axis=0) * columns.stands)
        if not len(met):
            return met

        self._have_turned_up[met] = True
        candidates = np.flatnonzero(self._have_turned_up & (columns.strength <= columns.strength[met[-1]]))
        weakest = columns.strength[candidates[-BLOCK_WIDTH:][0]]
        return candidates.compress(columns.strength[candidates] >= weakest)

    def _settle(self, strength: int, alike: slice, opponents: Numbers) -> None:
        """Fight all the rounds within a block, and pass its chances on to where they lead."""
        pairs = strength, self._columns.strength[opponents]
        rows = self._rows.fates(np.arange(alike.start, alike.stop), [fire.at(pairs) for fire in self._on_rows])
        columns = self._columns.fates(opponents, [fire.at(pairs) for fire in self._on_columns])
        across = [_gathered(columns.places, chances, len(columns.results)) for chances in columns.scores]

        # Only a score that costs the rows no unit can keep the combat within the block.
        harmless = np.flatnonzero(rows.places.max(axis=0) >= rows.own[0])
        becomes = (rows.places.T[harmless, :, None] == rows.own).reshape(len(harmless), len(rows.own) ** 2)
        within = [
            Moves((chances[:, harmless] @ becomes).reshape(-1, len(rows.own), len(rows.own)), moves[:, columns.own])
            for chances, moves in zip(rows.scores, across, strict=True)
        ]
        rounds, endless = self._rounds(self._chances[alike, opponents].T, within)

        # Every round that is fought passes a share on. What stays within the block has been counted already.
        met, height, width = _likely(rounds.sum(axis=1)), len(rows.results), len(columns.results)
        cells = len(met) * rows.places.size + len(opponents) * (self._columns.after.shape[1] + width / 2)
        self._effort.spend(BLOCK + CELL * (cells + 2 * height * width) + PRODUCT * len(met) * height * width)
        for chances, moves in zip(rows.scores, across, strict=True):
            down = _gathered(rows.places.ravel(), rounds[met, :, None] * chances[met, None, :], height)
            self._chances[rows.results[:, None], columns.results] += down.T @ moves[met]

        self._chances[alike, opponents] = 0
        if endless > NEGLIGIBLE:
            pair = facing(self._side, self._rows.forces[[alike.start]], self._columns.forces[opponents[:1]])
            self._endless.append(Spread(np.array(pair), np.array([endless])))

    def _rounds(self, arriving: Chances, cases: list[Moves]) -> tuple[Chances, float]:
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

        return rounds, float(left)


def _likely(chances: Chances) -> Numbers:
    return np.flatnonzero(chances > NEGLIGIBLE)


def _gathered(places: Numbers, chances: Chances, width: int) -> Chances:
    """For each row of chances, their sums by the place that they lead to."""
    cells = places + width * np.arange(len(chances))[:, None]
    sums = np.bincount(cells.ravel(), chances.ravel(), len(chances) * width)
    return np.asarray(sums, float).reshape(-1, width)


def _every_pair(rows: Forces, columns: Forces) -> Numbers:
    return np.array(np.meshgrid(rows, columns, indexing="ij", copy=False))
