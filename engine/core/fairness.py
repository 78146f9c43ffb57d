"""Checking the dice that a log has shown against the seed."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from engine.core.dice import face, sides_of
from engine.core.table import Entry
from engine.core.text import Text, Value, _

GAPS = ("face", "faces", "dice")
"""The gaps of a message in which it shows dice. Beside them, `unit` says what has rolled them."""


@dataclass
class Audit:
    """Follows one line of play. An undo goes on from a `branch` taken earlier."""

    seed: str
    dice: Collection[int]
    """Those of the game, by their sides."""
    occasion: str = ""
    rolled: Counter[str] = field(default_factory=Counter)

    def branch(self) -> Self:
        return type(self)(self.seed, self.dice, self.occasion, self.rolled.copy())

    def objection(self, entry: Entry) -> Text | None:
        """What is wrong with the next line of the log, if anything."""
        in_order = [self._counts(die) for die in entry.dice]
        if not all(in_order):
            return _("A die is left out before this roll, or used twice.")

        if foreign := [sides for sides in map(sides_of, entry.dice) if sides not in self.dice]:
            return _("This game has no die with {sides} sides.", sides=foreign[0])

        left = list(entry.dice)
        for unit, shown in faces_shown(entry.text):
            fitting = (die for die in left if face(self.seed, die) == shown and unit in (None, *die.split("|")))
            if (die := next(fitting, None)) is None:
                return self._differs(entry)
            left.remove(die)

        return self._differs(entry) if left else None

    def _counts(self, die: str) -> bool:
        """Otherwise a host could go on to the next die until it liked one."""
        purpose, _bar, count = die.rpartition("|")
        occasion = purpose.partition("|")[0]
        if occasion != self.occasion:
            self.occasion, self.rolled = occasion, Counter()

        self.rolled[purpose] += 1
        return count == str(self.rolled[purpose])

    def _differs(self, entry: Entry) -> Text:
        if not entry.dice:
            return _("No die was rolled for this.")

        return _("The seed gives {faces}.", faces=[face(self.seed, die) for die in entry.dice])


def faces_shown(value: Value, unit: object = None) -> Iterator[tuple[object, int]]:
    if isinstance(value, int):
        yield unit, value
    elif isinstance(value, Text):
        for gap in GAPS:
            yield from faces_shown(value.values.get(gap, ()), value.values.get("unit", unit))
    elif isinstance(value, Sequence) and not isinstance(value, str):
        for item in value:
            yield from faces_shown(item, unit)
