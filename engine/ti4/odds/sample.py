"""Fights the rounds of a combat many thousand times at once, with hits drawn by lot."""

import numpy as np

from engine.ti4.odds.battle import MOST_ROUNDS
from engine.ti4.odds.forces import SIDES
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Score, Volleys

TRIALS = 20_000


def sampled(theatre: Theatre, start: Spread) -> Spread:
    """The lots are the same every time, and so is the result."""
    lots, weight = np.random.default_rng(0), start.chances.sum()
    pairs = start.pairs[:, lots.choice(len(start.chances), TRIALS, p=start.chances / weight)]

    fighting = np.arange(TRIALS)
    for _round in range(MOST_ROUNDS):
        before = pairs[:, fighting]
        (exchange,) = theatre.exchanges(before)
        for side in SIDES:
            score = _drawn(exchange[1 - side], lots)
            pairs[side, fighting] = theatre.toll_of_round(side, before[side], before[1 - side], score)

        fighting = fighting[theatre.field.both_remain(pairs[:, fighting])]
        if not len(fighting):
            break

    return Spread.joined([Spread(pairs, np.full(TRIALS, weight / TRIALS))])


def _drawn(volleys: Volleys, lots: np.random.Generator) -> Score:
    """The chances of each sort add up to 1. Laid end to end, those of the nth cover the stretch from n to n + 1."""
    most = volleys.most_bound, volleys.most_hits
    table = volleys.table(*most)
    places = np.searchsorted(table.cumsum(), volleys.which + lots.random(len(volleys.which)))
    return Score.up_to(*most).at(places % table.shape[1])
