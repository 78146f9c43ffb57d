"""What space battles and invasions have in common."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic import Field

from data.ti3 import PlanetId
from engine.core.abilities.queries import Query, settle
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti3.rules.units import ships_in, troops_on
from engine.ti3.state import Game, Unit
from engine.ti3.timing import Event


class Cause(StrEnum):
    """What dice are rolled for, and what a unit is lost to."""

    SPACE_BATTLE = auto()
    INVASION = auto()
    """With the one above: the rounds themselves, and nothing before them."""
    BARRAGE = auto()
    SPACE_CANNON = auto()
    BOMBARDMENT = auto()
    INVASION_DEFENCE = auto()
    CONQUEST = auto()
    ABILITY = auto()
    LIMIT = auto()


@dataclass
class Combatants(Query):
    """A player's units that fight on a planet."""

    player: Seat
    planet: PlanetId
    units: list[Unit]


def forces(game: Game, player: Seat, system: Position, planet: PlanetId | None = None) -> list[Unit]:
    """Those that roll and take hits, on a planet or else in space."""
    if planet is None:
        return ships_in(game, system, player)

    return settle(game, Combatants(player, planet, troops_on(game, planet, player))).units


class Battle(Event):
    suspends_limits = True

    attacker: Seat
    defender: Seat | None
    """None on a neutral planet that nothing guards."""
    system: Position
    planet: PlanetId | None = None
    round: int = 0
    strength: dict[Seat, int] = Field(default_factory=dict)
    """How many units each side began with."""
    losses: list[Unit] = Field(default_factory=list)
    retreats: dict[Seat, Position] = Field(default_factory=dict)
    """What has been announced for this round."""
    winner: Seat | None = None

    @property
    def sides(self) -> list[Seat]:
        return [self.attacker, self.defender] if self.defender else [self.attacker]

    def opponent_of(self, player: Seat) -> Seat | None:
        return self.defender if player == self.attacker else self.attacker

    def forces_of(self, game: Game, player: Seat) -> list[Unit]:
        return forces(game, player, self.system, self.planet)

    def standing(self, game: Game) -> list[Seat]:
        return [side for side in self.sides if self.forces_of(game, side)]

    def is_contested(self, game: Game) -> bool:
        return len(self.standing(game)) > 1

    def count_forces(self, game: Game) -> None:
        """The first count stands, so an ability that strikes before the battle calls this beforehand."""
        self.strength = self.strength or {side: len(self.forces_of(game, side)) for side in self.sides}
