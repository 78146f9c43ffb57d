"""How well off each home is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from data.ti4 import PLANETS, TILES, TechColour, Wormhole
from engine.hexes import Position
from engine.ti4.galaxy import tile_value
from engine.ti4.maps import MECATOL_REX_TILE, Galaxy


@dataclass(frozen=True)
class Wealth:
    """What some tiles hold between them."""

    resources: float
    influence: float
    value: float
    """The sum of their `tile_value`."""
    specialties: tuple[TechColour, ...]
    wormholes: tuple[Wormhole, ...]

    @classmethod
    def of(cls, shares: Mapping[int, float]) -> Self:
        """`shares` says, by tile number, how much of each tile counts."""
        planets = [(PLANETS[planet], share) for number, share in shares.items() for planet in TILES[number].planets]
        return cls(
            resources=sum(planet.resources * share for planet, share in planets),
            influence=sum(planet.influence * share for planet, share in planets),
            value=sum(tile_value(number) * share for number, share in shares.items()),
            specialties=tuple(sorted(planet.specialty for planet, _share in planets if planet.specialty)),
            wormholes=tuple(sorted(wormhole for number in shares for wormhole in TILES[number].wormholes)),
        )


def balance(galaxy: Galaxy, gaps: Collection[Position] = ()) -> dict[Position, Wealth]:
    """For each home, the systems that it is nearest to. Ties are shared, and Mecatol Rex counts for none.

    `gaps` are the positions that are going to hold a system.
    """
    steps = {home: galaxy.steps_from(home, gaps) for home in galaxy.homes}
    shares: dict[Position, dict[int, float]] = {home: {} for home in galaxy.homes}

    for position, number in galaxy.tiles.items():
        ways = {home: steps[home][position] for home in galaxy.homes if position in steps[home]}
        nearest = [home for home, length in ways.items() if length == min(ways.values())]
        for home in nearest if number != MECATOL_REX_TILE else ():
            shares[home][number] = 1 / len(nearest)

    return {home: Wealth.of(share) for home, share in shares.items()}


def spread(wealth: Mapping[Position, Wealth]) -> float:
    """How much more the richest home has than the poorest."""
    values = [each.value for each in wealth.values()]
    return max(values) - min(values)


def figure(amount: float) -> str:
    """A share can make a fraction, of which one decimal says enough."""
    return f"{round(amount, 1):g}"
