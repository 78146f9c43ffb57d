"""What is left of one side, and how hits wear it down.

A force is a single number, with a digit for each thing that is counted, so that numpy can treat thousands at once.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from data.ti4 import BASE_BOX, UnitKind
from engine.ti4.rules.units import CHEAPEST_FIRST, UNLIMITED
from engine.ti4.state import Unit

Numbers: TypeAlias = NDArray[np.int64]
Truths: TypeAlias = NDArray[np.bool_]
Forces: TypeAlias = Numbers
Pairs: TypeAlias = Numbers
"""Two rows of forces: the attacker's, then the defender's. A side is an index into it."""
OneOrMany = TypeVar("OneOrMany", int, Numbers)

ATTACKER, DEFENDER = SIDES = (0, 1)

KINDS = tuple(kind for kind in CHEAPEST_FIRST if not kind.is_structure)
NON_FIGHTERS = tuple(kind for kind in KINDS if kind is not UnitKind.FIGHTER)
LARGE_SHIPS = tuple(kind for kind in KINDS if kind not in UNLIMITED)
STURDY = tuple(
    kind for kind in KINDS if any(sheet.kind is kind and sheet.sustain_damage for sheet in BASE_BOX.units.values())
)

MOST_COUNTED = 255
"""Fighters, and infantry, on one side."""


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


_DIGITS: list[Digit] = []


def _digit(most: int) -> Digit:
    place = sum(digit.most.bit_length() for digit in _DIGITS)
    _DIGITS.append(Digit(place, 2 ** most.bit_length() - 1))
    return _DIGITS[-1]


USED = _digit(0b11111)
"""A bit for each ability that has been used at the start of the combat."""
EXPLODED = _digit(1)
"""It is gone, and has taken the other side with it."""
ENLISTED = _digit(1)
"""Its infantry have joined the space combat."""
OLD_DAMAGE = {kind: _digit(1) for kind in STURDY}
"""Whether a unit of the kind has been damaged since before this round. It is kept for Duranium Armor alone."""
DAMAGED = {kind: _digit(kind.pieces) for kind in STURDY}

# The units are the highest digits, so every loss makes a force a smaller number.
PASSENGERS = _digit(MOST_COUNTED)
"""Infantry aboard. Those in `COUNT` are the ones that fight."""
COUNT = {kind: _digit(MOST_COUNTED if kind in UNLIMITED else kind.pieces) for kind in KINDS}
FIGHTERS, INFANTRY, FLAGSHIP = (COUNT[kind] for kind in (UnitKind.FIGHTER, UnitKind.INFANTRY, UnitKind.FLAGSHIP))


def force_of(units: Iterable[Unit], passengers: int = 0) -> int:
    counts = Counter({PASSENGERS: passengers})
    for unit in units:
        counts[COUNT[unit.kind]] += 1
        if unit.damaged and unit.kind in STURDY:
            counts[DAMAGED[unit.kind]] += 1

    return sum(digit.times(min(count, digit.most)) for digit, count in counts.items())


def facing(side: int, own: OneOrMany, enemy: OneOrMany) -> list[OneOrMany]:
    """As a pair."""
    return [own, enemy] if side == ATTACKER else [enemy, own]


def one_of_each(kinds: Iterable[UnitKind]) -> int:
    return sum(COUNT[kind].times(1) for kind in kinds)


def only(forces: OneOrMany, kinds: Iterable[UnitKind]) -> OneOrMany:
    """The units of these kinds, undamaged."""
    return forces & sum(COUNT[kind].times(COUNT[kind].most) for kind in kinds)


def kinds_in(forces: Forces, kinds: Iterable[UnitKind] = KINDS) -> list[UnitKind]:
    """Those of which any of the forces has a unit."""
    anywhere = int(np.bitwise_or.reduce(forces, axis=None))
    return [kind for kind in kinds if COUNT[kind].of(anywhere)]


def size(forces: Forces, kinds: Iterable[UnitKind]) -> Numbers:
    return sum((COUNT[kind].of(forces) for kind in kinds_in(forces, kinds)), np.zeros_like(forces))


def repaired(forces: Forces, kind: UnitKind, count: Numbers | int = 1) -> Forces:
    """With fewer damaged units. Those that were damaged in this round count first."""
    damaged = np.maximum(DAMAGED[kind].of(forces) - count, 0)
    return OLD_DAMAGE[kind].set(DAMAGED[kind].set(forces, damaged), np.minimum(OLD_DAMAGE[kind].of(forces), damaged))


def after_losses(forces: Forces, count: Numbers | int, kinds: Iterable[UnitKind]) -> tuple[Forces, Numbers]:
    """The cheapest units go, and of a kind the damaged ones. Returns what is left, and how many were not to be had."""
    due = np.asarray(count)
    for kind in kinds_in(forces, kinds):
        lost = np.minimum(COUNT[kind].of(forces), due)
        forces, due = forces - COUNT[kind].times(lost), due - lost
        if kind in STURDY:
            forces = repaired(forces, kind, lost)

    return forces, due


def after_hits(forces: Forces, hits: Numbers, bound: Numbers, armour: Numbers, kinds: Iterable[UnitKind]) -> Forces:
    """Damage is sustained before any unit is lost.

    `bound` of the hits must go to other units than fighters, if there are any.
    `armour` has, for each of `STURDY`, how many hits a unit cancels by sustaining damage.
    """
    kinds = kinds_in(forces, kinds)
    for kind, cancels in zip(STURDY, armour, strict=True):
        if kind in kinds and cancels.any():
            whole = (COUNT[kind].of(forces) - DAMAGED[kind].of(forces)) * (cancels > 0)
            sustaining = np.minimum(whole, -(-hits // np.maximum(cancels, 1)))
            forces = forces + DAMAGED[kind].times(sustaining)
            hits, bound = np.maximum(hits - sustaining * cancels, 0), np.maximum(bound - sustaining * cancels, 0)

    if bound.any():
        forces, unplaced = after_losses(forces, bound, [kind for kind in kinds if kind in NON_FIGHTERS])
        hits = hits - bound + unplaced

    return after_losses(forces, hits, kinds)[0]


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
