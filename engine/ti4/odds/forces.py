"""What is left of one side, and how hits wear it down.

A force is a single number, with a digit for each thing that is counted, so that numpy can treat thousands at once.
Each battle lays out the digits that its own units need.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from data.ti4 import UnitKind
from engine.ti4.odds.battle import Unworkable
from engine.ti4.rules.units import CHEAPEST_FIRST
from engine.ti4.state import Unit

Numbers: TypeAlias = NDArray[np.int64]
Truths: TypeAlias = NDArray[np.bool_]
Forces: TypeAlias = Numbers
Pairs: TypeAlias = Numbers
"""Two rows of forces: the attacker's, then the defender's. A side is an index into it."""
OneOrMany = TypeVar("OneOrMany", int, Numbers)

ATTACKER, DEFENDER = SIDES = (0, 1)

BITS = 63
MOST_COUNTED = 255
"""Units of one kind. With more, the tables of chances grow too large."""


@dataclass(frozen=True)
class Digit:
    place: int
    most: int

    def of(self, forces: OneOrMany) -> OneOrMany:
        return forces >> self.place & self.most

    def times(self, count: OneOrMany) -> OneOrMany:
        """What to add to a force so that it has this many more."""
        return count << self.place

    def set(self, forces: Forces, count: Numbers | int) -> Forces:
        return forces & ~self.times(self.most) | count << self.place


@dataclass(frozen=True)
class Needs:
    """The most that either side's force will have to count."""

    units: Mapping[UnitKind, int]
    sturdy: Collection[UnitKind] = ()
    passengers: Mapping[UnitKind, int] = field(default_factory=dict)
    openers: int = 0
    """Abilities for the start of the combat."""
    tells_old_damage: bool = False


class Layout:
    """The digits of a force. That of a kind which is not in the battle has no width, and always reads 0."""

    def __init__(self, needs: Needs) -> None:
        self.kinds = tuple(kind for kind in CHEAPEST_FIRST if needs.units.get(kind))
        self.non_fighters = tuple(kind for kind in self.kinds if kind is not UnitKind.FIGHTER)
        self.sturdy = tuple(kind for kind in self.kinds if kind in needs.sturdy)
        self.width = 0

        self.used = [self._digit(1) for _opener in range(needs.openers)]
        """Whether each ability has been used at the start of the combat."""
        self.exploded = self._digit(1)
        """It is gone, and has taken the other side with it."""
        self.enlisted = self._digit(1)
        """Its ground forces have joined the space combat."""
        self.old_damage = self._digits(dict.fromkeys(self.sturdy, int(needs.tells_old_damage)))
        """Whether a unit of the kind has been damaged since before this round."""
        self.damaged = self._digits({kind: needs.units[kind] for kind in self.sturdy})

        # The units are the highest digits, so every loss makes a force a smaller number.
        self.passengers = self._digits(needs.passengers)
        """Ground forces aboard. Those in `count` are the ones that fight."""
        self.count = self._digits(needs.units)

    def _digit(self, most: int) -> Digit:
        place, self.width = self.width, self.width + most.bit_length()
        if self.width > BITS or most > MOST_COUNTED:
            raise Unworkable

        return Digit(place if most else 0, 2 ** most.bit_length() - 1)

    def _digits(self, most: Mapping[UnitKind, int]) -> dict[UnitKind, Digit]:
        return {kind: self._digit(most.get(kind, 0)) for kind in CHEAPEST_FIRST}

    def force_of(self, units: Iterable[Unit], passengers: Iterable[Unit] = ()) -> int:
        counts = Counter(self.passengers[unit.kind] for unit in passengers)
        for unit in units:
            counts[self.count[unit.kind]] += 1
            if unit.damaged and unit.kind in self.sturdy:
                counts[self.damaged[unit.kind]] += 1

        return sum(digit.times(count) for digit, count in counts.items())

    def one_of_each(self, kinds: Iterable[UnitKind]) -> int:
        return sum(self.count[kind].times(1) for kind in kinds)

    def only(self, forces: OneOrMany, kinds: Iterable[UnitKind]) -> OneOrMany:
        """The units of these kinds, undamaged."""
        return forces & sum(self.count[kind].times(self.count[kind].most) for kind in set(kinds))

    def without(self, forces: Forces, kinds: Iterable[UnitKind]) -> Forces:
        """For kinds whose damage is not counted, or does not matter."""
        return forces - self.only(forces, kinds)

    def up_to(self, most: int, forces: Forces, kinds: Iterable[UnitKind]) -> Forces:
        """No more than so many units and passengers of each of these kinds, and nothing else."""
        digits = [digit for kind in set(kinds) for digit in (self.count[kind], self.passengers[kind]) if digit.most]
        return sum((digit.times(np.minimum(digit.of(forces), most)) for digit in digits), np.zeros_like(forces))

    def pattern(self, forces: Forces, kinds: Sequence[UnitKind]) -> Numbers:
        """Which of these kinds are there, as a bit for each."""
        bits = (np.minimum(self.count[kind].of(forces), 1) << place for place, kind in enumerate(kinds))
        return sum(bits, np.zeros_like(forces))

    def patterns(self, kinds: Sequence[UnitKind]) -> Forces:
        """For each pattern of these kinds, the smallest force that has it."""
        patterns = np.arange(2 ** len(kinds))
        units = (self.count[kind].times(patterns >> place & 1) for place, kind in enumerate(kinds))
        return sum(units, np.zeros_like(patterns))

    def kinds_in(self, forces: Forces, kinds: Iterable[UnitKind]) -> list[UnitKind]:
        """Those of which any of the forces has a unit."""
        anywhere = int(np.bitwise_or.reduce(forces, axis=None))
        return [kind for kind in kinds if self.count[kind].of(anywhere)]

    def size(self, forces: Forces, kinds: Iterable[UnitKind]) -> Numbers:
        return sum((self.count[kind].of(forces) for kind in self.kinds_in(forces, kinds)), np.zeros_like(forces))

    def repaired(self, forces: Forces, kind: UnitKind, count: Numbers | int = 1) -> Forces:
        """With fewer damaged units. Those that were damaged in this round count first."""
        damaged, old = np.maximum(self.damaged[kind].of(forces) - count, 0), self.old_damage[kind]
        forces = self.damaged[kind].set(forces, damaged)
        return old.set(forces, np.minimum(old.of(forces), damaged)) if old.most else forces

    def aged(self, forces: Forces) -> Forces:
        """As a round begins, all damage is old."""
        for kind in self.kinds_in(forces, self.sturdy):
            forces = self.old_damage[kind].set(forces, np.minimum(self.damaged[kind].of(forces), 1))

        return forces

    def best_repaired(self, forces: Forces) -> Forces:
        """With one unit repaired that has not been damaged in this round."""
        best = forces
        for kind in self.kinds_in(forces, self.sturdy):
            best = np.where(self.old_damage[kind].of(forces), forces - self.damaged[kind].times(1), best)

        return best

    def after_losses(self, forces: Forces, count: Numbers | int, kinds: Iterable[UnitKind]) -> tuple[Forces, Numbers]:
        """The cheapest go, and of a kind the damaged ones. Returns what is left, and how many were not to be had."""
        due = np.asarray(count)
        for kind in self.kinds_in(forces, kinds):
            lost = np.minimum(self.count[kind].of(forces), due)
            forces, due = forces - self.count[kind].times(lost), due - lost
            if kind in self.sturdy:
                forces = self.repaired(forces, kind, lost)

        return forces, due

    def after_hits(
        self, forces: Forces, hits: Numbers, bound: Numbers, armour: Numbers, kinds: Iterable[UnitKind]
    ) -> Forces:
        """Damage is sustained before any unit is lost.

        `bound` of the hits must go to other units than fighters, if there are any.
        `armour` has, for each sturdy kind, how many hits a unit cancels by sustaining damage.
        """
        kinds = self.kinds_in(forces, kinds)
        for kind, cancels in zip(self.sturdy, armour, strict=True):
            if kind in kinds and cancels.any():
                whole = (self.count[kind].of(forces) - self.damaged[kind].of(forces)) * (cancels > 0)
                sustaining = np.minimum(whole, -(-hits // np.maximum(cancels, 1)))
                forces = forces + self.damaged[kind].times(sustaining)
                hits, bound = np.maximum(hits - sustaining * cancels, 0), np.maximum(bound - sustaining * cancels, 0)

        if bound.any():
            forces, unplaced = self.after_losses(forces, bound, [kind for kind in kinds if kind in self.non_fighters])
            hits = hits - bound + unplaced

        return self.after_losses(forces, hits, kinds)[0]


def facing(side: int, own: OneOrMany, enemy: OneOrMany) -> list[OneOrMany]:
    """As a pair."""
    return [own, enemy] if side == ATTACKER else [enemy, own]


def sorted_set(numbers: Numbers) -> Numbers:
    ordered = np.sort(numbers, axis=None)
    is_first: Truths = np.concatenate([[True], ordered[1:] != ordered[:-1]])
    return ordered[is_first]


def distinct(*keys: Numbers) -> tuple[Numbers, Numbers]:
    """Sorts things that agree in all keys into classes. Returns a member of each class, and the class of each thing."""
    order = np.lexsort(keys)
    is_first = np.arange(len(order)) == 0
    for key in keys:
        ordered = key[order]
        is_first[1:] |= ordered[1:] != ordered[:-1]

    classes = np.empty_like(order)
    classes[order] = is_first.cumsum() - 1
    return order[is_first], classes
