"""A balanced galaxy from the tiles that set-up would deal, in place of building it by turns."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from random import Random

from data.ti3 import PLANETS, TILES, Box, TileId, TileKind
from data.ti3.components import Layout
from engine.core.edition import Edition
from engine.hexes import CENTRE, Position, disc, distance, neighbours
from engine.ti3.editions import LARGER_GALAXY, box_of

MECATOL_TILE = TileId("mecatol_rex")
DEALT_KINDS = (TileKind.REGULAR, TileKind.EMPTY, TileKind.WORMHOLE, TileKind.SPECIAL)

FAIR_SPREAD = 1.5
"""Between the richest and the poorest home, in the units of `tile_value`."""
PLANETS_NEXT_DOOR = 2
SWAPS_PER_DEAL = 1000


@dataclass(frozen=True)
class Galaxy:
    layout: Layout
    tiles: Mapping[Position, TileId]
    """All but the homes."""


def layout_for(edition: Edition, players: int) -> Layout:
    return box_of(edition).layouts[players, LARGER_GALAXY.is_in(edition)]


def homes_of(layout: Layout) -> list[Position]:
    return [Position(home) for home in layout.homes]


def places_of(layout: Layout) -> list[Position]:
    """Where the dealt tiles go, ring after ring."""
    return [place for place in disc(layout.rings) if place not in (CENTRE, *layout.homes, *layout.gaps)]


def tiles_in_play(box: Box, layout: Layout, lots: Random) -> list[TileId]:
    """Shuffled, without those that the layout takes out."""
    pile = [tile.id for tile in box.tiles.values() if tile.kind in DEALT_KINDS for _copy in range(tile.copies)]
    removed = list(layout.removed_tiles)
    for kind, count in layout.removed.items():
        removed += lots.sample([tile for tile in pile if TILES[tile].kind is kind], count)
    for tile in removed:
        pile.remove(tile)

    return lots.sample(pile, len(pile) - layout.removed_at_random)


@cache
def tile_value(tile: TileId) -> float:
    """A planet is spent for one of its two values, so the lower counts half, and so does a specialty."""
    planets = [PLANETS[planet] for planet in TILES[tile].planets]
    return sum(
        max(each.resources, each.influence) + (min(each.resources, each.influence) + bool(each.specialty)) / 2
        for each in planets
    )


def generated(box: Box, layout: Layout, lots: Random) -> Galaxy:
    while True:
        arrangement = Arrangement(layout, dict(zip(places_of(layout), tiles_in_play(box, layout, lots), strict=True)))
        if arrangement.settle(lots):
            return Galaxy(layout, {CENTRE: MECATOL_TILE, **arrangement.tiles})


class Arrangement:
    """One deal of tiles, improved by swapping pairs until it is legal and fair."""

    def __init__(self, layout: Layout, tiles: dict[Position, TileId]) -> None:
        self.tiles = tiles
        self._homes = homes_of(layout)
        self._nearest = {place: self._nearest_homes(place) for place in tiles}

    def wealth(self) -> list[float]:
        """For each home, the systems that it is nearest to. Ties are shared."""
        wealth = dict.fromkeys(self._homes, 0.0)
        for place, tile in self.tiles.items():
            for home in self._nearest[place]:
                wealth[home] += tile_value(tile) / len(self._nearest[place])

        return list(wealth.values())

    def faults(self) -> int:
        """Special systems side by side, and homes with too little to take in the first round."""
        special = {place for place, tile in self.tiles.items() if TILES[tile].anomaly}
        next_door = [[self.tiles[each] for each in neighbours(home) if each in self.tiles] for home in self._homes]
        poor = [tiles for tiles in next_door if sum(len(TILES[tile].planets) for tile in tiles) < PLANETS_NEXT_DOOR]
        return len(poor) + sum(len(special.intersection(neighbours(place))) for place in special)

    def settle(self, lots: Random) -> bool:
        places, best = list(self.tiles), self._flaws()
        for _swap in range(SWAPS_PER_DEAL):
            if best[0] == 0 and best[2] <= FAIR_SPREAD:
                return True

            first, second = lots.sample(places, 2)
            self._swap(first, second)
            if (flaws := self._flaws()) <= best:
                best = flaws
            else:
                self._swap(first, second)

        return False

    def _flaws(self) -> tuple[int, float, float]:
        wealth = self.wealth()
        return self.faults(), sum(each**2 for each in wealth), max(wealth) - min(wealth)

    def _swap(self, first: Position, second: Position) -> None:
        self.tiles[first], self.tiles[second] = self.tiles[second], self.tiles[first]

    def _nearest_homes(self, place: Position) -> list[Position]:
        steps = min(distance(home, place) for home in self._homes)
        return [home for home in self._homes if distance(home, place) == steps]
