"""Stands in for a `Spread` where the pairs of forces are too many: a few hundred battles, each with its own luck."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from engine.ti4.odds.attrition import Attrition
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import DEFENDER, SIDES, Force, Forces
from engine.ti4.odds.models import Aftermath, Exchange
from engine.ti4.odds.spread import Fate
from engine.ti4.odds.volleys import Chances, Volley

SAMPLES = 250
MOST_ROUNDS = 200
"""A combat that lasts longer counts as endless."""


class Sample:
    def __init__(self, field: Field, aftermaths: Sequence[Aftermath], start: Mapping[Forces, float]) -> None:
        self.field = field
        self.sides = [Attrition(field, [a for a in aftermaths if a.side == side]) for side in SIDES]
        self._lots = Random(0)
        self._weight = sum(start.values()) / SAMPLES
        self._battles = Counter(self._lots.choices(list(start), list(start.values()), k=SAMPLES))

    def __iter__(self) -> Iterator[tuple[Forces, float]]:
        return ((forces, count * self._weight) for forces, count in self._battles.items())

    def step(self, cases: Callable[[Forces], Sequence[tuple[Fate, Fate]]], *, in_round: bool = False) -> None:
        battles: Counter[Forces] = Counter()
        for forces, count in self._battles.items():
            possible = [] if any(force.exploded for force in forces) else cases(forces)
            if not possible:
                battles[forces] += count
                continue

            weights = [_weight(ours) * _weight(theirs) for ours, theirs in possible] if possible[1:] else None
            for fates in self._lots.choices(possible, weights, k=count):
                ours, theirs = (self._met(side, forces, fates[side], in_round) for side in SIDES)
                battles[ours, theirs] += 1

        self._battles = battles

    def fight(self, exchanges: Callable[[Forces], list[Exchange]]) -> None:
        def suffered(forces: Forces) -> list[Exchange]:
            return [exchange[::-1] for exchange in exchanges(forces)] if self.field.both_remain(forces) else []

        for _round in range(MOST_ROUNDS):
            if not any(map(self.field.both_remain, self._battles)):
                return

            self.step(suffered, in_round=True)

        self.step(lambda forces: [({Force(): 1}, {forces[DEFENDER]: 1})] if self.field.both_remain(forces) else [])

    def _met(self, side: int, forces: Forces, fate: Fate, in_round: bool) -> Force:
        attrition, force = self.sides[side], forces[side]
        if isinstance(fate, Volley):
            decline = attrition.decline(force, self.field.armour(side, forces), self._drawn(fate.bound))
            after = attrition.forces[decline[min(self._drawn(fate.free), len(decline) - 1)]]
        else:
            after = self._lots.choices(list(fate), list(fate.values()))[0]

        return attrition.followed(force, after, in_round=in_round)

    def _drawn(self, chances: Chances) -> int:
        return self._lots.choices(range(len(chances)), chances.tolist())[0] if len(chances) > 1 else 0


def _weight(fate: Fate) -> float:
    return float(fate.free.sum() * fate.bound.sum()) if isinstance(fate, Volley) else sum(fate.values())
