"""What space combat and ground combat have in common (rules 9, 31 and 84)."""

from dataclasses import dataclass

from pydantic import Field

from data.ti4 import PlanetId
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.question import Seat
from engine.core.text import Text, Value, _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.rules.battle_report import BattleReport, Volley
from engine.ti4.rules.roles import is_ground_force, is_ship, ships_in
from engine.ti4.rules.units import Engagement, count_kinds
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.timing import Event


@dataclass
class Combatants(Query):
    """A player's units that fight, and take hits, in the space of a system or on a planet."""

    player: Seat
    system: Position
    planet: PlanetId | None
    units: list[Unit]


def combatants(game: Game, player: Seat, system: Position, planet: PlanetId | None = None) -> list[Unit]:
    if planet:
        units = [unit for unit in game.units_on(planet, player) if is_ground_force(game, unit) or is_ship(game, unit)]
    else:
        units = ships_in(game, system, player)

    return settle(game, Combatants(player, system, planet, units)).units


class Operation(Event):
    """An action that can lead to combats."""

    opening_fire: Public[dict[str, list[Volley]]] = Field(default_factory=dict)
    """Space cannon fire and bombardment, by system or planet, for the report of the combat there."""


class Fight(Event):
    """The active player attacks."""

    attacker: Seat
    defender: Seat
    system: Position
    planet: PlanetId | None = None

    @property
    def sides(self) -> tuple[Seat, Seat]:
        return self.attacker, self.defender

    @property
    def place(self) -> str:
        return self.planet or self.system

    def opponent(self, player: Seat) -> Seat:
        return self.defender if player == self.attacker else self.attacker

    def forces(self, game: Game, player: Seat) -> list[Unit]:
        return combatants(game, player, self.system, self.planet)

    def both_remain(self, game: Game) -> bool:
        return all(self.forces(game, side) for side in self.sides)


class Combat(Fight, Engagement):
    """A whole combat. The window after it is the one for "after you win"."""

    rounds: int = 0
    drawn: bool = False
    """Set by an ability that ends the combat without a winner."""
    decided: bool = False
    winner: Seat | None = None
    opening_forces: list[Unit] = Field(default_factory=list)
    volleys: list[Volley] = Field(default_factory=list)

    def line_up(self, game: Game) -> dict[str, Value]:
        """Note who begins the combat. Returns the sides and their forces, for the log."""
        attacking, defending = (self.forces(game, side) for side in self.sides)
        self.opening_forces = [unit.twin() for unit in [*attacking, *defending]]
        return {
            "attacker": self.attacker,
            "attacking": count_kinds(attacking),
            "defender": self.defender,
            "defending": count_kinds(defending),
        }

    def losses(self, game: Game) -> list[Unit]:
        """The units that began the combat and were destroyed in it."""
        return [unit for unit in self.opening_forces if unit.id not in game.units and unit.id not in self.spared]

    def decide(self, game: Game) -> None:
        remaining = [side for side in self.sides if self.forces(game, side)]
        self.decided = True
        self.spared += [unit.id for unit in self.opening_forces if unit.id in game.units]
        self.winner = remaining[0] if len(remaining) == 1 and not self.drawn else None

        if self.winner:
            outcome = _("{player} wins the combat at {place}.", player=self.winner, place=self.place)
        else:
            outcome = _("The combat at {place} ends in a draw.", place=self.place)

        game.log(outcome, exhibit=self.report(game))

    def report(self, game: Game) -> BattleReport:
        fighting = [unit for side in self.sides for unit in self.forces(game, side)]
        took_part = dict.fromkeys(unit.id for unit in [*self.opening_forces, *fighting])
        operation = game.find(Operation)
        opening_fire = operation.opening_fire.get(self.place, []) if operation else []
        return BattleReport(
            attacker=self.attacker,
            defender=self.defender,
            system=self.system,
            planet=self.planet,
            winner=self.winner,
            volleys=[*opening_fire, *self.volleys],
            opening_forces=self.opening_forces,
            survivors=[game.units[unit] for unit in took_part if unit in game.units],
        )

    def occasion(self, timing: Timing) -> Text:
        return _("The combat at {place} is over", place=self.place)


class CombatRound(Fight):
    """The start of the first round is the start of the combat, and the end of the last is its end (27.12)."""

    number: int
    sustained: list[UnitId] = Field(default_factory=list)

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("Round {number} of the combat at {place} begins", number=self.number, place=self.place)

        return _("Round {number} of the combat at {place} ends", number=self.number, place=self.place)


class HitsAssigned(Event):
    """Marks the end of a round's step of assigning hits, whether or not there were any."""
