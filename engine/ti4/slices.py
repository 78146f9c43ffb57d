"""The slices of a Milty draft: fair ones are generated, and those that were taken make a galaxy."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

from data.ti4 import PLANETS, TILES, Box, Shape
from engine.hexes import CENTRE, Position, neighbours
from engine.ti4.balance import Wealth
from engine.ti4.floor_plans import floor_plan
from engine.ti4.galaxy import FAIR_SPREAD, PLANETS_NEXT_DOOR, are_kept_apart, is_impassable, pile
from engine.ti4.hyperlanes import EDGES, Hyperlane
from engine.ti4.maps import MECATOL_REX_TILE, Galaxy, turned

BLUE_PER_SLICE, RED_PER_SLICE = 3, 2
LEAST_RESOURCES, LEAST_INFLUENCE = 2.5, 3
"""To spend, if each planet is spent for its higher value."""
SWAPS_PER_DEAL = 300

# A slice as it lies in the south, and the hyperlanes that close the gap where nobody sits there.
HOME = Position("310")
SLICE_PLACES = tuple(map(Position, ("311", "207", "309", "208", "104")))
BYPASS = {"104": "86A", "206": "88A", "208": "87A", "309": "83A", "310": "85A", "311": "84A"}
WITHIN_THE_BYPASS = Position("207")

SEATED = {6: (3, 4, 5, 0, 1, 2), 5: (3, 4, 5, 1, 2), 4: (4, 5, 1, 2), 3: (3, 5, 1)}
"""By the number of players, the sixths of the table at which they sit, counted from the south. Clockwise."""


class Slice(NamedTuple):
    """Left and right are as seen from the home."""

    left: int
    front: int
    right: int
    equidistant: int
    inner: int

    @property
    def wealth(self) -> Wealth:
        return Wealth.of(dict.fromkeys(self, 1))


def spendable(tiles: Sequence[int]) -> tuple[float, float]:
    """Resources and influence if each planet is spent for its higher value. Equal values give half of each."""
    resources = influence = 0.0
    for planet in (PLANETS[planet] for number in tiles for planet in TILES[number].planets):
        share = 0.5 if planet.resources == planet.influence else planet.resources > planet.influence
        resources += planet.resources * share
        influence += planet.influence * (1 - share)

    return resources, influence


def assemble(box: Box, slices: Sequence[Slice | None]) -> Galaxy:
    """The galaxy for the slices in speaker order. None leaves a slice empty."""
    if len(slices) in SEATED:
        return _in_three_rings(slices)

    plan = floor_plan(box, len(slices), Shape.HYPERLANES)
    tiles = {
        Position(place): number
        for places, numbers in zip(plan.layout.slices, slices, strict=True)
        for place, number in zip(places, numbers or (), strict=False)
    }
    return plan.galaxy({CENTRE: MECATOL_REX_TILE, **tiles})


def _in_three_rings(slices: Sequence[Slice | None]) -> Galaxy:
    seated = SEATED[len(slices)]
    tiles = {CENTRE: MECATOL_REX_TILE}
    hyperlanes = {
        turned(Position(position), sixth): Hyperlane(side=side, turns=sixth)
        for sixth in range(EDGES)
        if sixth not in seated
        for position, side in BYPASS.items()
    }

    for sixth, numbers in zip(seated, slices, strict=True):
        for place, number in zip(SLICE_PLACES, numbers or (), strict=False):
            position = turned(place, sixth)
            tiles[turned(WITHIN_THE_BYPASS, sixth + 1) if position in hyperlanes else position] = number

    return Galaxy(tiles=tiles, homes=[turned(HOME, sixth) for sixth in seated], hyperlanes=hyperlanes)


def most_slices(box: Box) -> int:
    return min(len(pile(box, "blue")) // BLUE_PER_SLICE, len(pile(box, "red")) // RED_PER_SLICE)


def generate_slices(box: Box, count: int, rng: Random) -> list[Slice]:
    while True:
        hands = _even_hands(box, count, rng)
        slices = [arranged for hand in hands if (arranged := _arranged(hand, rng))]
        if len(slices) == count:
            return slices


def _even_hands(box: Box, count: int, rng: Random) -> list[list[int]]:
    """One deal, evened out by swapping tiles of one colour. It is empty if that does not succeed."""
    blue = rng.sample(pile(box, "blue"), count * BLUE_PER_SLICE)
    red = rng.sample(pile(box, "red"), count * RED_PER_SLICE)

    def hands() -> list[list[int]]:
        return [blue[first::count] + red[first::count] for first in range(count)]

    unfairness = _unfairness(hands())
    for _swap in range(SWAPS_PER_DEAL):
        if not unfairness:
            return hands()

        dealt = rng.choices((blue, red), (3, 1))[0]
        one, other = rng.sample(range(len(dealt)), 2)
        dealt[one], dealt[other] = dealt[other], dealt[one]
        if (swapped := _unfairness(hands())) <= unfairness:
            unfairness = swapped
        else:
            dealt[one], dealt[other] = dealt[other], dealt[one]

    return []


def _unfairness(hands: list[list[int]]) -> float:
    values, flaws = zip(*(_appraisal(tuple(hand)) for hand in hands), strict=True)
    poorest = min(values)
    return float(sum(max(value - poorest - FAIR_SPREAD, 0) for value in values) + sum(flaws))


@lru_cache(maxsize=64)
def _appraisal(hand: tuple[int, ...]) -> tuple[float, float]:
    """Its value, and by how much it falls short of a sound slice."""
    wealth = Slice(*hand).wealth
    resources, influence = spendable(hand)
    flaws = max(LEAST_RESOURCES - resources, 0) + max(LEAST_INFLUENCE - influence, 0)
    return wealth.value, flaws + len(wealth.wormholes) - len(set(wealth.wormholes))


def _arranged(hand: list[int], rng: Random) -> Slice | None:
    orders = [Slice(*order) for order in permutations(hand)]
    rng.shuffle(orders)
    return next(filter(_is_playable, orders), None)


def _is_playable(tiles: Slice) -> bool:
    """The way to Mecatol Rex is open, there are planets next door, and anomalies do not touch."""
    next_door = sum(len(TILES[number].planets) for number in (tiles.left, tiles.front, tiles.right))
    clash = any(
        there in neighbours(here) and are_kept_apart(one, other)
        for (here, one), (there, other) in combinations(zip(SLICE_PLACES, tiles, strict=True), 2)
    )
    is_blocked = is_impassable(tiles.front) or is_impassable(tiles.inner)
    return not is_blocked and next_door >= PLANETS_NEXT_DOOR and not clash
