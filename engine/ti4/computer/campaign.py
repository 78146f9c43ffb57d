"""Choosing a tactical action: where to go, and with what."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from data.ti4 import Pool, UnitKind
from engine.core.question import Answer, Question, tidy
from engine.hexes import Position
from engine.ti4.computer.conquest import prizes, within_means
from engine.ti4.computer.fleets import Admiralty, Force
from engine.ti4.computer.goals import POINT
from engine.ti4.computer.odds import chance, chance_in_combat, cost, cost_of, firepower, strength
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.shipyard import urge_to_produce
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.promissory_notes import owner_of
from engine.ti4.rules.roles import is_ground_force, is_ship
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.tactical_action import activatable
from engine.ti4.rules.units import Cause, sheet_of
from engine.ti4.state import MECATOL_REX, Unit

WORTH_A_TOKEN = 1.5
PLENTY_OF_TOKENS = 4
LEAST_CHANCE = 0.6
OUTCLASSED = 0.7
"""A fleet that cost less than this share of the enemy's is not even weighed against it."""
HOPELESS = 0.25


@dataclass(frozen=True)
class Sortie:
    system: Position
    force: Force
    value: float
    production: float


class Campaign:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.view, self.seat = outlook.view, outlook.seat
        self.admiralty = Admiralty(outlook)

    def best(self, systems: Iterable[Position]) -> Sortie | None:
        """Producing pins the ships at the dock, so it waits while there are tokens to move them first."""
        tokens = self.outlook.spare_tokens(Pool.TACTIC)
        patience = 0.2 if tokens > 1 else 1
        least = WORTH_A_TOKEN if tokens < PLENTY_OF_TOKENS else WORTH_A_TOKEN / 3

        sorties = [sortie for sortie in map(self.sortie, systems) if sortie.value + sortie.production > least]
        return max(sorties, key=lambda sortie: sortie.value + patience * sortie.production, default=None)

    def sortie(self, system: Position) -> Sortie:
        """The best that can be done by activating one system."""
        nothing = Force([], [])
        if system not in self.admiralty.reach and not self.outlook.own(system):
            return Sortie(system, nothing, 0, 0)

        has_troops_aboard = any(
            is_ground_force(self.outlook.view, unit) and not unit.planet for unit in self.outlook.own(system)
        )
        forces = [nothing] if has_troops_aboard else []

        troops = sum(prize.troops for prize in prizes(self.outlook, system, []))
        if troops and (shuttle := self.admiralty.shuttle(system, troops)).cargo:
            forces.append(shuttle)

        if system in self.admiralty.reach:
            forces += self.admiralty.forces(system, troops)

        choices = [(0.0, nothing), *((self._value(system, force), force) for force in forces)]
        value, force = max(choices, key=lambda choice: choice[0])
        return Sortie(system, force, value - self._forfeit(system), urge_to_produce(self.outlook, system))

    def _value(self, system: Position, force: Force) -> float:
        view, outlook = self.view, self.outlook
        present = [*force.units, *(unit for unit in outlook.own(system) if not unit.planet)]
        enemies = [unit for unit in outlook.foreign(system) if is_ship(outlook.view, unit)]
        ships = [unit for unit in present if is_ship(outlook.view, unit)]

        is_outclassed = cost(view, ships) < OUTCLASSED * cost(view, enemies)
        winning = 0 if is_outclassed else self._chance(system, ships, enemies)
        if winning < LEAST_CHANCE:
            return 0

        bombers = [unit for unit in present if sheet_of(view, unit).bombardment]
        taken = within_means(
            prizes(outlook, system, bombers), sum(is_ground_force(outlook.view, unit) for unit in present)
        )
        gain = sum(prize.value for prize in taken)
        gain += outlook.goals.gain_from_taking(system, force.ships, (prize.planet for prize in taken))
        gain += self._position(system, force) + self._glory(enemies)

        return winning * gain - (1 - winning) * cost(view, present)

    def _chance(self, system: Position, ships: list[Unit], enemies: list[Unit]) -> float:
        view = self.view
        gunners = {unit.owner for unit in self.outlook.foreign(system) if unit.kind is UnitKind.PDS}
        hits = sum(
            firepower(view, cannons(view, gunner, system), self.seat, Cause.SPACE_CANNON, system)
            for gunner in sorted(gunners)
        )
        if not enemies:
            return 1 - hits / (len(ships) + hits) / 2 if hits else 1

        ours = strength(view, ships, enemies[0].owner, system, hits=hits)
        return chance(ours, strength(view, enemies, self.seat, system))

    def _position(self, system: Position, force: Force) -> float:
        """Forces are of more use the nearer they are to Mecatol Rex, which is not left without a guard."""
        centre = self.view.planets[MECATOL_REX].system

        def remoteness(place: Position) -> int:
            return min(3, int(place[0]))

        advance = sum(cost_of(self.view, unit) * (remoteness(unit.system) - remoteness(system)) for unit in force.units)
        deserting = [ship for ship in force.ships if ship.system == centre and self.outlook.holds_mecatol]
        return min(3, 0.2 * advance) - 0.05 * cost(self.view, force.ships) - cost(self.view, deserting) / 2

    def _glory(self, enemies: list[Unit]) -> float:
        """What beating a fleet is worth in itself, with the secret objectives that it would fulfil."""
        if not enemies:
            return 0

        view, victim = self.view, enemies[0].owner
        in_range = [ship.kind for ship, _is_boosted in self.admiralty.reach.get(enemies[0].system, [])]
        feats = {
            "destroy_their_greatest_ship": any(s.kind in (UnitKind.FLAGSHIP, UnitKind.WAR_SUN) for s in enemies),
            "spark_a_rebellion": view.players[victim].points == max(p.points for p in view.players.values()),
            "unveil_flagship": UnitKind.FLAGSHIP in in_range,
        }
        appetite = 0.4 if victim == self.outlook.rival else 0.15
        return appetite * cost(view, enemies) + POINT * any(feats.get(card) for card in self.outlook.goals.open)

    def _forfeit(self, system: Position) -> float:
        """The notes that go back when a system with their owner's units is activated."""
        owners = {unit.owner for unit in self.outlook.foreign(system)}
        returned = [note for note in self.outlook.sheet.notes_in_play if owner_of(note) in owners]
        return sum(2 * POINT if note.startswith("support_for_the_throne") else 1 for note in returned)


@lru_cache(maxsize=1)
def next_sortie(outlook: Outlook) -> Sortie | None:
    """The best tactical action, if any is worth a token. It is asked for twice in one decision."""
    if not outlook.spare_tokens(Pool.TACTIC):
        return None

    return Campaign(outlook).best(activatable(outlook.view, outlook.seat))


def activate(outlook: Outlook, question: Question[Any]) -> Answer:
    sortie = next_sortie(outlook)
    return {sortie.system: 1} if sortie else question.suggest()


def move(outlook: Outlook, question: Question[Any]) -> Answer:
    force = Campaign(outlook).sortie(outlook.view.within(MoveShips).system).force
    going = {unit.id for unit in force.units}
    return tidy({option.id: len(going.intersection(option.value.units)) for option in question.options})


def announce_retreat(outlook: Outlook, question: Question[Any]) -> Answer:
    """A hopeless fight is broken off, except at home."""
    is_home = outlook.view.active_system == outlook.sheet.home
    is_hopeless = chance_in_combat(outlook.view, outlook.seat) < HOPELESS
    return {question.options[0].id: 1} if is_hopeless and not is_home else {}
