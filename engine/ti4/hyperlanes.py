"""Hyperlanes make systems adjacent that do not touch. They are no systems themselves, so nothing can be in them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from pydantic import ConfigDict

from data.ti4.hyperlanes import HYPERLANE_SIDES
from engine.core.procedure import Record
from engine.core.visibility import Public
from engine.hexes import DIRECTIONS, SPIRAL, Position, axial, neighbours

EDGES = len(DIRECTIONS)

_AT = {axial(position): position for position in SPIRAL}


class Hyperlane(Record):
    """A hyperlane tile as it lies on the table."""

    model_config = ConfigDict(frozen=True)

    side: Public[str]
    turns: Public[int] = 0
    """Sixths of a full turn, clockwise."""

    def __str__(self) -> str:
        return f"{self.side}{self.turns}"

    @property
    def lanes(self) -> tuple[tuple[int, int], ...]:
        """The pairs of edges that are joined. Edges count from 0, due north, clockwise."""
        printed = HYPERLANE_SIDES[self.side].lanes
        return tuple(((one + self.turns) % EDGES, (other + self.turns) % EDGES) for one, other in printed)


def lane_ends(hyperlanes: Mapping[Position, Hyperlane]) -> Mapping[Position, tuple[Position, ...]]:
    """For each position beside a hyperlane tile, the positions that the lanes lead to from there."""
    return _lane_ends(tuple(hyperlanes.items()))


@lru_cache(maxsize=64)
def _lane_ends(laid: tuple[tuple[Position, Hyperlane], ...]) -> Mapping[Position, tuple[Position, ...]]:
    hyperlanes = dict(laid)
    starts = {start for position in hyperlanes for start in neighbours(position)} - hyperlanes.keys()
    return {start: tuple(sorted(set(_follow(hyperlanes, start)) - {start})) for start in starts}


def _follow(hyperlanes: Mapping[Position, Hyperlane], start: Position) -> Iterator[Position]:
    """A lane runs from edge to edge: where two meet within a tile, ships cannot change from one to the other."""
    exits = [(start, edge) for edge in range(EDGES) if _beyond(start, edge) in hyperlanes]

    for position, edge in exits:
        reached = _beyond(position, edge)
        if reached is None:
            continue

        if reached not in hyperlanes:
            yield reached
            continue

        entry = (edge + EDGES // 2) % EDGES
        for one, other in hyperlanes[reached].lanes:
            onward = (reached, other if one == entry else one)
            if entry in (one, other) and onward not in exits:
                exits.append(onward)


def _beyond(position: Position, edge: int) -> Position | None:
    (q, r), (step_q, step_r) = axial(position), DIRECTIONS[edge]
    return _AT.get((q + step_q, r + step_r))
