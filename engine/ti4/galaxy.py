"""A balanced galaxy from the tiles that setup would deal, in place of building it by turns."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations

from data.ti4 import PLANETS, TILES, Anomaly, Box, Layout
from engine.hexes import CENTRE, Position, distance, neighbours, ring
from engine.ti4.maps import MECATOL_REX_TILE, Galaxy

FAIR_SPREAD = 1.0  # Between the richest and the poorest slice, in the units of `tile_value`.
PLANETS_NEXT_DOOR = 2  # So that every player has somewhere to go in the first round.
SWAPS_PER_DEAL = 800


def pile(box: Box, back: str) -> list[int]:
    return [number for number, tile in box.tiles.items() if tile.back == back]


@cache
def is_impassable(number: int) -> bool:
    return not {Anomaly.ASTEROID_FIELD, Anomaly.SUPERNOVA}.isdisjoint(TILES[number].anomalies)


def generated(box: Box, players: int, rng: random.Random) -> Galaxy:
    return Galaxy(tiles=generate(box, players, rng), homes=list(map(Position, box.layouts[players].homes)))


def generate(box: Box, players: int, rng: random.Random) -> dict[Position, int]:
    """The tile number for the centre and for every position of the layout that is not a home."""
    if players not in box.layouts:
        raise ValueError(f"A galaxy seats {min(box.layouts)} to {max(box.layouts)} players, not {players}.")

    while True:
        arrangement = _Arrangement(box, box.layouts[players], rng)
        if arrangement.settle():
            return {CENTRE: MECATOL_REX_TILE, **arrangement.tiles}


@cache
def are_kept_apart(one: int, other: int) -> bool:
    """Setup keeps anomalies apart, and likewise wormholes of one type."""
    first, second = TILES[one], TILES[other]
    return bool((first.anomalies and second.anomalies) or set(first.wormholes) & set(second.wormholes))


@cache
def tile_value(number: int) -> float:
    """What a tile's planets are worth. A planet is spent for one of its two values, so the lower counts half."""
    planets = [PLANETS[planet] for planet in TILES[number].planets]
    return sum(
        max(planet.resources, planet.influence)
        + min(planet.resources, planet.influence) / 2
        + (0.5 if planet.specialty else 0)
        for planet in planets
    )


def slice_values(tiles: Mapping[Position, int], homes: Sequence[Position]) -> dict[Position, float]:
    """For each home, the value of the systems nearest to it. Ties are shared; Mecatol Rex and homes count for none."""
    values = dict.fromkeys(homes, 0.0)

    for position, number in tiles.items():
        if position == CENTRE or TILES[number].faction:
            continue

        nearest = _nearest(position, tuple(homes))
        for home in nearest:
            values[home] += tile_value(number) / len(nearest)

    return values


@cache
def _nearest(position: Position, homes: tuple[Position, ...]) -> tuple[Position, ...]:
    least = min(distance(position, home) for home in homes)
    return tuple(home for home in homes if distance(position, home) == least)


@cache
def _direct_routes(start: Position) -> tuple[tuple[Position, ...], ...]:
    """Every shortest way to the centre, as the positions passed on the way."""
    if distance(start, CENTRE) == 1:
        return ((),)

    inward = [step for step in neighbours(start) if distance(step, CENTRE) < distance(start, CENTRE)]
    return tuple((step, *rest) for step in inward for rest in _direct_routes(step))


def _deal(box: Box, layout: Layout, rng: random.Random) -> list[int]:
    dealt = rng.sample(pile(box, "blue"), layout.blue * layout.players)
    dealt += rng.sample(pile(box, "red"), layout.red * layout.players + layout.extra_red)
    rng.shuffle(dealt)
    return dealt


class _Arrangement:
    """One deal of tiles, improved by swapping pairs: first until it is legal, then until it is fair."""

    def __init__(self, box: Box, layout: Layout, rng: random.Random) -> None:
        self.rng = rng
        self.homes = tuple(map(Position, layout.homes))
        self.positions = tuple(map(Position, layout.tiles))
        self.tiles = dict(zip(self.positions, _deal(box, layout, rng), strict=True))
        self.slices = slice_values(self.tiles, self.homes)
        self.impassable = [number for number in self.tiles.values() if is_impassable(number)]
        self.kept_apart = [pair for pair in combinations(self.tiles.values(), 2) if are_kept_apart(*pair)]

        # With five players, the speaker's extra red tile goes next to Mecatol Rex.
        self.needs_red = ring(1) if layout.extra_red else ()

    def settle(self) -> bool:
        """Whether this deal became legal and fair within its allowance of swaps."""
        faults = self._faults()
        imbalance = self._imbalance()

        for _ in range(SWAPS_PER_DEAL):
            if not faults and max(self.slices.values()) - min(self.slices.values()) <= FAIR_SPREAD:
                return True

            first, second = self.rng.choice(self.positions), self.rng.choice(self.positions)
            self._swap(first, second)

            # Faults take longer to count, so a legal galaxy drops a less even swap without counting them.
            new_imbalance = self._imbalance()
            if (faults or new_imbalance <= imbalance) and (new_faults := self._faults()) <= faults:
                faults, imbalance = new_faults, new_imbalance
            else:
                self._swap(first, second)

        return False

    def _swap(self, first: Position, second: Position) -> None:
        gain = tile_value(self.tiles[second]) - tile_value(self.tiles[first])
        self.tiles[first], self.tiles[second] = self.tiles[second], self.tiles[first]

        for position, change in ((first, gain), (second, -gain)):
            nearest = _nearest(position, self.homes)
            for home in nearest:
                self.slices[home] += change / len(nearest)

    def _imbalance(self) -> float:
        mean = sum(self.slices.values()) / len(self.slices)
        return sum((value - mean) ** 2 for value in self.slices.values())

    def _faults(self) -> int:
        where = {number: position for position, number in self.tiles.items()}
        walls = {where[number] for number in self.impassable}

        faults = sum(where[second] in neighbours(where[first]) for first, second in self.kept_apart)

        for home in self.homes:
            next_door = [TILES[self.tiles[position]] for position in neighbours(home) if position in self.tiles]
            faults += sum(len(tile.planets) for tile in next_door) < PLANETS_NEXT_DOOR
            faults += not any(walls.isdisjoint(route) for route in _direct_routes(home))

        if self.needs_red:
            faults += not any(TILES[self.tiles[position]].back == "red" for position in self.needs_red)

        return faults
