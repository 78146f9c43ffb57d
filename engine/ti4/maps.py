"""A galaxy before anyone lives in it: which tile lies where, and where the homes will be."""

import math
from collections.abc import Collection, Iterable

from pydantic import Field

from data.ti4 import TILES, Box, Rule, Tile
from engine.core.procedure import Record
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.hexes import CENTRE, Position, axial, distance, neighbours, ring
from engine.ti4.hyperlanes import EDGES, Hyperlane, lane_ends

MECATOL_REX_TILE = 18
USUAL_RINGS = 3


class Galaxy(Record):
    tiles: dict[Position, int]
    """Every system but the homes."""
    homes: list[Position]
    """Clockwise."""
    flipped: list[Position] = Field(default_factory=list)
    """The tiles that show side B."""
    hyperlanes: dict[Position, Hyperlane] = Field(default_factory=dict)
    factions: dict[Position, Seat] = Field(default_factory=dict)
    """The homes that are meant for one faction."""

    def tile_at(self, position: Position) -> Tile:
        return TILES[self.tiles[position]].face(flipped=position in self.flipped)

    def bonus_trade_goods(self, box: Box) -> dict[Position, int]:
        """What makes up for the cramped homes of the rulebook's layout, whichever way it is turned."""
        layout = box.layouts[len(self.homes)]
        for turns in range(EDGES):
            if not self.hyperlanes and {turned(Position(home), turns) for home in layout.homes} == set(self.homes):
                return {turned(Position(home), turns): count for home, count in layout.bonus_trade_goods.items()}

        return {}

    def check_seats(self, seats: int) -> None:
        if seats != len(self.homes):
            reason = _(
                "The galaxy has {homes} homes, and the game has {seats} seats.", homes=len(self.homes), seats=seats
            )
            raise Refusal(reason, Rule.SETUP)

    def steps_from(
        self, start: Position, gaps: Collection[Position] = (), *, through_wormholes: bool = False
    ) -> dict[Position, int]:
        """How far it is to each system that can be reached, whatever anomalies lie on the way."""
        systems, lanes = {*self.tiles, *self.homes, *gaps}, lane_ends(self.hyperlanes)
        steps = {start: 0}
        reached = [start]

        for position in reached:
            beyond = self._through_wormholes(position) if through_wormholes else []
            for other in (*neighbours(position), *lanes.get(position, ()), *beyond):
                if other in systems and other not in steps:
                    steps[other] = steps[position] + 1
                    reached.append(other)

        return steps

    def _through_wormholes(self, position: Position) -> list[Position]:
        here = set(self.tile_at(position).wormholes) if position in self.tiles else set()
        return [other for other in self.tiles if here & set(self.tile_at(other).wormholes)]


def turned(position: Position, turns: int) -> Position:
    """Where a position ends up if the table is turned clockwise by so many sixths."""
    radius = distance(CENTRE, position)
    around = ring(radius)
    return around[(around.index(position) + radius * turns) % len(around)]


def clockwise(positions: Iterable[Position]) -> list[Position]:
    """From due north, as seen from the centre."""

    def bearing(position: Position) -> float:
        q, r = axial(position)
        return round(math.atan2(math.sqrt(3) * q, -(2 * r + q)) % math.tau, 6)

    return sorted(positions, key=lambda position: (bearing(position), position))
