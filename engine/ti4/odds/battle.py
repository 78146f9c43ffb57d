"""A battle that is yet to be fought, and how it may end."""

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property

from data.ti4 import CardId, PlanetId
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.rules.combat import Combat, CombatRound
from engine.ti4.rules.ground_combat import GroundCombat, GroundCombatRound
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.state import Game

MOST_ROUNDS = 200
"""A simulated combat that lasts longer counts as endless."""


class AttackStep(IntEnum):
    """The parts of an attack, in their order (79)."""

    CANNON_OFFENSE = auto()
    SPACE_COMBAT = auto()
    LATER_SPACE_ROUNDS = auto()
    BOMBARDMENT = auto()
    CANNON_DEFENSE = auto()
    GROUND_COMBAT = auto()
    LATER_GROUND_ROUNDS = auto()


@dataclass(frozen=True)
class Battle:
    """For the space of a system or, with all that comes before, for one planet in it."""

    game: Game
    """Holds no hidden card, and no procedure that has a step left. It is only read."""
    attacker: Seat
    defender: Seat
    """Whose ships or, if there are none, whose cannons the attacker meets in space."""
    system: Position
    planet: PlanetId | None = None
    stage: AttackStep = AttackStep.CANNON_OFFENSE
    """The first that is still to come."""
    keeps_limits: bool = True
    """If not, the fleets go into the combat whole, whatever their capacity."""
    used: frozenset[str] = frozenset()
    """The keys of the abilities that have already been used in the window as the next round begins."""

    @property
    def holder(self) -> Seat:
        """Whom the attacker has to beat in the end."""
        return (self.planet and self.game.defender_of(self.planet)) or self.defender

    @cached_property
    def parties(self) -> frozenset[Seat]:
        """The two sides, and whoever else has a cannon in range."""
        gunners = (seat for seat in self.game.seats if cannons(self.game, seat, self.system))
        return frozenset({self.attacker, self.defender, self.holder, *gunners})

    def space_combat(self) -> SpaceCombat:
        fought = int(self.stage is AttackStep.LATER_SPACE_ROUNDS)
        return SpaceCombat(attacker=self.attacker, defender=self.defender, system=self.system, rounds=fought)

    def ground_combat(self) -> GroundCombat:
        fought = int(self.stage is AttackStep.LATER_GROUND_ROUNDS)
        return GroundCombat(
            attacker=self.attacker, defender=self.holder, system=self.system, planet=self.planet, rounds=fought
        )

    def next_round(self, combat: Combat) -> CombatRound:
        kind = GroundCombatRound if combat.planet else SpaceCombatRound
        attacker, defender = combat.sides
        return kind(
            attacker=attacker, defender=defender, system=self.system, planet=combat.planet, number=combat.rounds + 1
        )


class Unworkable(Exception):
    """The exact method cannot follow a battle, be it for its size or for these cards."""

    def __init__(self, *cards: CardId) -> None:
        super().__init__(*cards)
        self.cards = cards
