"""The units that each side brings to one place of a battle, in the roles that the rules give them there."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from data.ti4 import PlanetId, UnitKind
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.rules.combat import combatants
from engine.ti4.rules.invasion import landers
from engine.ti4.rules.roles import is_structure, ships_in
from engine.ti4.state import Game, Unit


@dataclass(frozen=True)
class Roster:
    fighting: list[Unit]
    reserves: list[Unit] = field(default_factory=list)
    """Those that may come to fight: by landing, or by being enlisted."""
    above: list[Unit] = field(default_factory=list)
    """The invader's large ships."""
    passengers: list[Unit] = field(default_factory=list)

    @classmethod
    def in_space(cls, game: Game, seat: Seat, system: Position) -> Self:
        fighting = combatants(game, seat, system)
        return cls(fighting, passengers=[unit for unit in aloft(game, seat, system) if unit not in fighting])

    @classmethod
    def of_invader(cls, game: Game, seat: Seat, planet: PlanetId) -> Self:
        system = game.planets[planet].system
        reserves = landers(game, seat, system)
        ships = [ship for ship in ships_in(game, system, seat) if ship.kind is not UnitKind.FIGHTER]
        return cls(combatants(game, seat, system, planet), reserves, [ship for ship in ships if ship not in reserves])

    @classmethod
    def of_garrison(cls, game: Game, seat: Seat, planet: PlanetId) -> Self:
        return cls(combatants(game, seat, game.planets[planet].system, planet))

    @property
    def combatants(self) -> list[Unit]:
        return [*self.fighting, *self.reserves]

    @property
    def counts(self) -> Counter[UnitKind]:
        """Of all but the passengers."""
        return kinds_of([*self.combatants, *self.above])


def aloft(game: Game, seat: Seat, system: Position) -> list[Unit]:
    """Ships, and what they carry."""
    return [unit for unit in game.units_in(system, seat) if not unit.planet and not is_structure(game, unit)]


def kinds_of(units: list[Unit]) -> Counter[UnitKind]:
    return Counter(unit.kind for unit in units)
