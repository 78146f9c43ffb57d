"""Planets that a card lets produce or fire as if they were units."""

from dataclasses import dataclass, field

from data.ti4 import PlanetId, Shots, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.question import Seat
from engine.ti4.abilities import can_change
from engine.ti4.state import Game, Unit, UnitId

FIRST_EMPLACEMENT = -1_000_000
"""Far below the id of any unit, be it real or supposed."""


@dataclass
class PlanetAbilities(Query):
    """Those of one player's planets."""

    player: Seat
    production: dict[PlanetId, int] = field(default_factory=dict)
    space_cannon: dict[PlanetId, Shots] = field(default_factory=dict)


def planet_abilities(game: Game, player: Seat) -> PlanetAbilities:
    abilities = PlanetAbilities(player)
    return settle(game, abilities) if can_change(game.box, PlanetAbilities) else abilities


def emplacements(game: Game, player: Seat) -> list[Unit]:
    """A stand-in for each planet that has Space Cannon. It rolls like a PDS, and is no unit on the board."""
    if not can_change(game.box, PlanetAbilities):
        return []

    return [
        Unit(
            id=UnitId(FIRST_EMPLACEMENT - number),
            owner=player,
            kind=UnitKind.PDS,
            system=game.planets[planet].system,
            planet=planet,
        )
        for number, planet in enumerate(planet_abilities(game, player).space_cannon)
    ]


def planet_shots(game: Game, unit: Unit) -> Shots | None:
    """None for a real unit."""
    if unit.id > FIRST_EMPLACEMENT or unit.planet is None:
        return None

    return planet_abilities(game, unit.owner).space_cannon[unit.planet]
