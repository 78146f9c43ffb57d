"""A balanced galaxy from the tiles that setup would deal, in place of building it by turns."""

import random
from functools import cache
from itertools import combinations

from data.ti4 import PLANETS, TILES, Anomaly, Box, Layout, Shape, Tile
from engine.hexes import CENTRE, Position, rings_of
from engine.ti4.floor_plans import FloorPlan, floor_plan
from engine.ti4.maps import MECATOL_REX_TILE, Galaxy

FAIR_SPREAD = 1.0  # Between the richest and the poorest slice, in the units of `tile_value`.
PLANETS_NEXT_DOOR = 2  # So that every player has somewhere to go in the first round.
SWAPS_PER_DEAL = {3: 800, 4: 3000}  # By the number of rings.
SPECIALTY_VALUE, LEGENDARY_VALUE = 0.5, 1.5


def pile(box: Box, back: str) -> list[int]:
    return [number for number, tile in box.tiles.items() if tile.back == back]


@cache
def is_impassable(number: int) -> bool:
    return not {Anomaly.ASTEROID_FIELD, Anomaly.SUPERNOVA}.isdisjoint(TILES[number].anomalies)


def generated(box: Box, players: int, rng: random.Random, shape: Shape = Shape.USUAL) -> Galaxy:
    plan = floor_plan(box, players, shape)
    while True:
        arrangement = _Arrangement(box, plan, rng)
        if arrangement.settle():
            return plan.galaxy({CENTRE: MECATOL_REX_TILE, **arrangement.tiles})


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
        + (SPECIALTY_VALUE if planet.specialty else 0)
        + (LEGENDARY_VALUE if planet.legendary else 0)
        for planet in planets
    )


def _deal(box: Box, layout: Layout, rng: random.Random) -> list[int]:
    dealt = rng.sample(pile(box, "blue"), layout.blue * layout.players + layout.extra_blue)
    dealt += rng.sample(pile(box, "red"), layout.red * layout.players + layout.extra_red)
    rng.shuffle(dealt)
    return dealt


class _Arrangement:
    """One deal of tiles, improved by swapping pairs: first until it is legal, then until it is fair."""

    def __init__(self, box: Box, plan: FloorPlan, rng: random.Random) -> None:
        self.plan, self.rng = plan, rng
        self.tiles = dict(zip(plan.places, _deal(box, plan.layout, rng), strict=True))
        self.impassable = [number for number in self.tiles.values() if is_impassable(number)]
        self.kept_apart = [pair for pair in combinations(self.tiles.values(), 2) if are_kept_apart(*pair)]

        self.slices = dict.fromkeys(plan.homes, 0.0)
        for position, number in self.tiles.items():
            self._share_out(position, tile_value(number))

    def settle(self) -> bool:
        """Whether this deal became legal and fair within its allowance of swaps."""
        faults = self._faults()
        imbalance = self._imbalance()

        for _ in range(SWAPS_PER_DEAL[rings_of(self.plan.homes)]):
            if not faults and max(self.slices.values()) - min(self.slices.values()) <= FAIR_SPREAD:
                return True

            first, second = self.rng.choice(self.plan.places), self.rng.choice(self.plan.places)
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

        self._share_out(first, gain)
        self._share_out(second, -gain)

    def _share_out(self, position: Position, value: float) -> None:
        nearest = self.plan.nearest_homes[position]
        for home in nearest:
            self.slices[home] += value / len(nearest)

    def _imbalance(self) -> float:
        mean = sum(self.slices.values()) / len(self.slices)
        return sum((value - mean) ** 2 for value in self.slices.values())

    def _faults(self) -> int:
        where = {number: position for position, number in self.tiles.items()}
        walls = {where[number] for number in self.impassable}

        plan = self.plan
        faults = sum(where[second] in plan.adjacent[where[first]] for first, second in self.kept_apart)

        for home, routes in plan.routes_to_the_centre.items():
            faults += sum(len(tile.planets) for tile in self._next_to(home)) < PLANETS_NEXT_DOOR
            faults += not any(walls.isdisjoint(route) for route in routes)

        # The speaker's extra tiles go next to Mecatol Rex.
        for back, count in (("blue", plan.layout.extra_blue), ("red", plan.layout.extra_red)):
            if count:
                faults += max(count - sum(tile.back == back for tile in self._next_to(CENTRE)), 0)

        return faults

    def _next_to(self, position: Position) -> list[Tile]:
        return [TILES[self.tiles[other]] for other in self.plan.adjacent[position] if other in self.tiles]
