"""What is left of one side, as counts, and how hits wear it down."""

from collections.abc import Iterable
from typing import NamedTuple, Self, TypeAlias

from data.ti4 import UnitKind
from engine.ti4.rules.units import CHEAPEST_FIRST
from engine.ti4.state import Unit

KINDS = tuple(kind for kind in CHEAPEST_FIRST if not kind.is_structure)
SLOT = {kind: slot for slot, kind in enumerate(KINDS)}

SHIPS = tuple(kind for kind in KINDS if kind.is_ship)
LARGE_SHIPS = tuple(kind for kind in SHIPS if kind is not UnitKind.FIGHTER)
TROOPS = tuple(kind for kind in KINDS if kind.is_ground_force)

Counts: TypeAlias = tuple[int, ...]
"""A number for each of `KINDS`."""

NONE: Counts = (0,) * len(KINDS)


def _changed(counts: Counts, kind: UnitKind, by: int) -> Counts:
    slot = SLOT[kind]
    return (*counts[:slot], counts[slot] + by, *counts[slot + 1 :])


class Force(NamedTuple):
    units: Counts = NONE
    damaged: Counts = NONE
    """How many of the units."""
    exploded: bool = False
    """It is gone, and has taken the other side with it."""

    @classmethod
    def of(cls, units: Iterable[Unit]) -> Self:
        states = [(unit.kind, unit.damaged) for unit in units]
        damaged = tuple(states.count((kind, True)) for kind in KINDS)
        return cls(tuple(states.count((kind, False)) + damaged[SLOT[kind]] for kind in KINDS), damaged)

    def size(self, *kinds: UnitKind) -> int:
        return sum(self.units[SLOT[kind]] for kind in kinds)

    def hurt(self, kind: UnitKind) -> int:
        return self.damaged[SLOT[kind]]

    def without(self, kind: UnitKind, count: int = 1) -> "Force":
        """The damaged go first."""
        count = min(count, self.size(kind))
        return Force(_changed(self.units, kind, -count), _changed(self.damaged, kind, -min(count, self.hurt(kind))))

    def repaired(self, kind: UnitKind) -> "Force":
        return Force(self.units, _changed(self.damaged, kind, -1)) if self.hurt(kind) else self

    def after_hit(self, targets: tuple[UnitKind, ...], armour: Counts) -> tuple["Force", int]:
        """The force once its cheapest target has sustained damage, or else is lost, and how many hits that cancels.

        `armour` is what a unit of each kind cancels by sustaining. With no target left, nothing is cancelled.
        """
        for kind in targets:
            slot = SLOT[kind]
            if armour[slot] and self.units[slot] > self.damaged[slot]:
                return Force(self.units, _changed(self.damaged, kind, 1)), armour[slot]

        return next(((self.without(kind), 1) for kind in targets if self.units[SLOT[kind]]), (self, 0))


Forces: TypeAlias = tuple[Force, Force]
"""The attacker's, then the defender's. A side is an index into it."""

ATTACKER, DEFENDER = SIDES = (0, 1)
