"""Choosing a tactical action: where to go, and with what."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from data.ti4 import Pool, UnitKind
from engine.core.question import Answer, Question, tidy
from engine.hexes import Position
from engine.ti4.computer.conquest import Prize, prizes, within_means
from engine.ti4.computer.fleets import Admiralty, Force
from engine.ti4.computer.goals import POINT
from engine.ti4.computer.odds import chance, chance_in_combat, cost, firepower, strength
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.shipyard import urge_to_produce
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.promissory_notes import owner_of
from engine.ti4.rules.roles import is_ship, ships_in
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.tactical_action import activatable
from engine.ti4.rules.units import Cause, in_reinforcements
from engine.ti4.state import MECATOL_REX, Unit

WORTH_A_TOKEN = 1.5
PLENTY_OF_TOKENS = 4
LEAST_CHANCE = 0.6
OUTCLASSED = 0.7
"""A fleet that cost less than this share of the enemy's is not even weighed against it."""
HOPELESS = 0.25
SLEEPER = 2
WORTH_FREEING = 10
TOKENS_TO_FREE_AND_MOVE = 2
ADVANCE = 0.2
"""What it is worth to bring units of one resource a ring nearer to Mecatol Rex."""
MOST_FOR_ADVANCING = 3
GREATEST_SHIPS = frozenset({UnitKind.FLAGSHIP, UnitKind.WAR_SUN})


@dataclass(slots=True)
class Sortie:
    system: Position
    force: Force
    value: float
    production: float


@dataclass
class Target:
    """What awaits any force in a system."""

    system: Position
    afloat: list[Unit]
    """The player's own units in its space."""
    enemies: list[Unit]
    enemy_cost: float
    production: float
    is_hopeless: bool = False
    prizes: list[Prize] = field(default_factory=list)
    """Without a bombardment."""
    glory: float = 0
    cannon_hits: float = 0
    enemy_strength: float | None = None


class Campaign:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.view, self.seat = outlook.view, outlook.seat
        self.admiralty = Admiralty(outlook)
        self._guarded = self.view.planets[MECATOL_REX].system if outlook.holds_mecatol else None

        with_sleepers = [card for card in self.view.planets.values() if card.sleeper]
        self._asleep = [card.system for card in with_sleepers if card.sleeper == card.owner == self.seat]

    def best(self, systems: Iterable[Position]) -> Sortie | None:
        """Producing pins the ships at the dock, so it waits while there are tokens to move them first."""
        tokens = self.outlook.spare_tokens(Pool.TACTIC)
        patience = 0.2 if tokens > 1 else 1
        least = WORTH_A_TOKEN if tokens < PLENTY_OF_TOKENS else WORTH_A_TOKEN / 3

        def appeal(sortie: Sortie) -> float:
            return sortie.value + patience * sortie.production

        targets = [self._target(system) for system in systems if self._is_within_reach(system)]
        at_best = {target.system: self._at_best(target) for target in targets}
        targets = [target for target in targets if at_best[target.system] + target.production > least]
        hopes = {target.system: at_best[target.system] + patience * target.production for target in targets}

        found: dict[Position, Sortie] = {}
        for target in sorted(targets, key=lambda target: -hopes[target.system]):
            if found and hopes[target.system] < max(map(appeal, found.values())):
                break

            sortie = self._sortie(target)
            if sortie.value + sortie.production > least:
                found[target.system] = sortie

        return max([found[system] for system in hopes if system in found], key=appeal, default=None)

    def sortie(self, system: Position) -> Sortie:
        """The best that can be done by activating one system."""
        if not self._is_within_reach(system):
            return Sortie(system, Force([], []), 0, 0)

        return self._sortie(self._target(system))

    def _sortie(self, target: Target) -> Sortie:
        value, force = (0.0, Force([], [])) if target.is_hopeless else self._best_force(target)
        value += 0 if target.enemies else self._sleepers(target.system)
        return Sortie(target.system, force, value - self._forfeit(target.system), target.production)

    def _at_best(self, target: Target) -> float:
        """No force gains more, so a target is not weighed once another has been found to bring that much."""
        if target.is_hopeless:
            return 0

        system, goals, hope = target.system, self.outlook.goals, target.glory
        if system in self.admiralty.reach:
            hope += goals.most_from_ships_in(system) + self._most_for_advancing(system)

        if target.prizes:
            hope += sum(prize.value for prize in target.prizes)
            hope += goals.gain_from_taking(system, [], [prize.planet for prize in target.prizes])

        return hope + self._sleepers(system)

    def _most_for_advancing(self, system: Position) -> float:
        there = _remoteness(system)
        origins = {ship.system for ship, _is_boosted in self.admiralty.reach[system]}
        behind = [origin for origin in origins if _remoteness(origin) > there]
        advance = sum(self.admiralty.cost(self.outlook.own(each)) * (_remoteness(each) - there) for each in behind)
        return min(MOST_FOR_ADVANCING, ADVANCE * advance)

    def _best_force(self, target: Target) -> tuple[float, Force]:
        system, nothing = target.system, Force([], [])
        target.cannon_hits = self._cannon_hits(system)
        forces = [nothing] if self.admiralty.troops_among(target.afloat) else []

        troops = sum(prize.troops for prize in target.prizes)
        if troops and target.afloat and (shuttle := self.admiralty.shuttle(system, troops)).cargo:
            forces.append(shuttle)

        if system in self.admiralty.reach:
            forces += self.admiralty.forces(system, troops)

        choices = [(0.0, nothing), *((self._value(target, force), force) for force in forces)]
        return max(choices, key=itemgetter(0))

    def _is_within_reach(self, system: Position) -> bool:
        return system in self.admiralty.reach or bool(self.outlook.own(system))

    def _target(self, system: Position) -> Target:
        outlook = self.outlook
        afloat = [unit for unit in outlook.own(system) if not unit.planet]
        enemies = [unit for unit in outlook.foreign(system) if is_ship(self.view, unit)]
        target = Target(system, afloat, enemies, cost(self.view, enemies), urge_to_produce(outlook, system))

        target.is_hopeless = bool(enemies) and self.admiralty.might_around(system) < OUTCLASSED * target.enemy_cost
        if not target.is_hopeless:
            target.prizes, target.glory = prizes(outlook, system, []), self._glory(target)

        return target

    def _value(self, target: Target, force: Force) -> float:
        outlook, admiralty = self.outlook, self.admiralty
        system, enemies = target.system, target.enemies
        present = [*force.ships, *force.cargo, *target.afloat]
        ships = [unit for unit in present if unit.id in admiralty.ships]

        is_outclassed = enemies and admiralty.cost(ships) < OUTCLASSED * target.enemy_cost
        winning = 0 if is_outclassed else self._chance(target, ships)
        if winning < LEAST_CHANCE:
            return 0

        troops = admiralty.troops_among(present)
        bombers = [unit for unit in present if unit.id in admiralty.bombers]
        taken = within_means(prizes(outlook, system, bombers) if troops and bombers else target.prizes, troops)
        gain = sum(prize.value for prize in taken)
        gain += outlook.goals.gain_from_taking(system, force.ships, [prize.planet for prize in taken])
        gain += self._position(system, force) + target.glory

        return gain if winning == 1 else winning * gain - (1 - winning) * admiralty.cost(present)

    def _cannon_hits(self, system: Position) -> float:
        view, pds = self.view, UnitKind.PDS
        gunners = {unit.owner for unit in self.outlook.foreign(system) if unit.kind is pds}
        return sum(
            firepower(view, cannons(view, gunner, system), self.seat, Cause.SPACE_CANNON, system)
            for gunner in sorted(gunners)
        )

    def _chance(self, target: Target, ships: list[Unit]) -> float:
        enemies, hits = target.enemies, target.cannon_hits
        if not enemies:
            return 1 - hits / (len(ships) + hits) / 2 if hits else 1

        if target.enemy_strength is None:
            target.enemy_strength = strength(self.view, enemies, self.seat, target.system)

        return chance(strength(self.view, ships, enemies[0].owner, target.system, hits=hits), target.enemy_strength)

    def _position(self, system: Position, force: Force) -> float:
        """Forces are of more use the nearer they are to Mecatol Rex, which is not left without a guard."""
        admiralty, there = self.admiralty, _remoteness(system)

        advance = sum([admiralty.prices[unit.id] * (_remoteness(unit.system) - there) for unit in force.units])
        value = min(MOST_FOR_ADVANCING, ADVANCE * advance) - 0.05 * admiralty.cost(force.ships)
        if self._guarded:
            value -= admiralty.cost([ship for ship in force.ships if ship.system == self._guarded]) / 2

        return value

    def _glory(self, target: Target) -> float:
        """What beating a fleet is worth in itself, with the secret objectives that it would fulfil."""
        enemies = target.enemies
        if not enemies:
            return 0

        view, victim = self.view, enemies[0].owner
        in_range = [ship.kind for ship, _is_boosted in self.admiralty.reach.get(enemies[0].system, [])]
        feats = {
            "destroy_their_greatest_ship": not GREATEST_SHIPS.isdisjoint([ship.kind for ship in enemies]),
            "spark_a_rebellion": view.players[victim].points == max([p.points for p in view.players.values()]),
            "unveil_flagship": UnitKind.FLAGSHIP in in_range,
        }
        appetite = 0.4 if victim == self.outlook.rival else 0.15
        return appetite * target.enemy_cost + POINT * any(map(feats.get, self.outlook.goals.open))

    def _sleepers(self, system: Position) -> float:
        """Those on the player's own planets, as far as there are pieces for them to become."""
        asleep = self._asleep.count(system)
        return asleep and SLEEPER * min(asleep, in_reinforcements(self.view, self.seat, UnitKind.PDS) or 0)

    def release(self, systems: Iterable[Position]) -> Sortie | None:
        """A fleet is freed of its token only if another is left to move it with."""
        fleets = {system: cost(self.view, ships_in(self.view, system, self.seat)) for system in systems}
        worthy = [system for system in fleets if fleets[system] >= WORTH_FREEING and not self._forfeit(system)]
        if not worthy or self.outlook.spare_tokens(Pool.TACTIC) < TOKENS_TO_FREE_AND_MOVE:
            return None

        return Sortie(max(worthy, key=fleets.__getitem__), Force([], []), WORTH_A_TOKEN, 0)

    def _forfeit(self, system: Position) -> float:
        """The notes that go back when a system with their owner's units is activated."""
        if not (self.outlook.foreign(system) and self.outlook.sheet.notes_in_play):
            return 0

        owners = {unit.owner for unit in self.outlook.foreign(system)}
        returned = [note for note in self.outlook.sheet.notes_in_play if owner_of(note) in owners]
        return sum(2 * POINT if note.startswith("support_for_the_throne") else 1 for note in returned)


@cache
def _remoteness(place: Position) -> int:
    return min(3, int(place[0]))


@lru_cache(maxsize=1)
def next_sortie(outlook: Outlook) -> Sortie | None:
    """The best tactical action, if any is worth a token. It is asked for twice in one decision."""
    if not outlook.spare_tokens(Pool.TACTIC):
        return None

    view, campaign = outlook.view, Campaign(outlook)
    systems, board = activatable(view, outlook.seat), view.systems
    pinned = [system for system in systems if outlook.seat in board[system].tokens]
    return campaign.best([system for system in systems if system not in pinned]) or campaign.release(pinned)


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
