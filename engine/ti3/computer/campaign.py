"""Which system to activate, and with which ships."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from data.ti3 import Pool, UnitKind
from engine.core.question import Answer, Question
from engine.hexes import CENTRE, Position
from engine.ti3.computer.goals import A_POINT, CAPITAL, VICTORIES
from engine.ti3.computer.odds import chance, chance_in_battle, cost, firepower, strength
from engine.ti3.computer.outlook import Outlook
from engine.ti3.computer.shipyard import worth_of_building
from engine.ti3.computer.troops import FAIR_CHANCE, chance_on, parties, troops_needed
from engine.ti3.rules.activation import why_not_activate
from engine.ti3.rules.command_counters import is_activated
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.limits import strain
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.routes import IMPENETRABLE, reach_of
from engine.ti3.rules.trade import partners_of
from engine.ti3.rules.units import CAPITAL_SHIPS, RANK, TROOPS, description, of_kind, sheet_of
from engine.ti3.state import Unit

WORTH_A_COUNTER = 1
AN_AGREEMENT = 5
AN_ADVANCE = 2
HOPELESS = 0.3
"""Below this chance a fleet retreats."""


@dataclass
class Sortie:
    worth: float = 0
    ships: list[Unit] = field(default_factory=list)
    """Those that move, the most needed first."""


class Campaign:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.view, self.seat = outlook, outlook.view, outlook.seat

    def best_system(self) -> Position | None:
        """Building shuts ships in, so it waits until they have left, but never for want of a counter."""
        outlook = self.outlook
        counters = outlook.savings.spare_counters(Pool.COMMAND)
        if counters <= 0:
            return None

        held = dict.fromkeys(
            [*outlook.own, *(self.view.planets[each].system for each in self.view.planets_of(self.seat))]
        )
        systems = [each for each in {**self._in_reach, **held} if not why_not_activate(self.view, self.seat, each)]
        building = {system: worth_of_building(outlook, system) for system in systems if system in held}
        sorties = {system: self.sortie(system).worth for system in systems}
        if counters > 1 and max(sorties.values(), default=0) > WORTH_A_COUNTER:
            building = {}

        worth = {system: sorties[system] + building.get(system, 0) for system in systems}
        return max((each for each in worth if worth[each] > WORTH_A_COUNTER), key=worth.__getitem__, default=None)

    def sortie(self, system: Position) -> Sortie:
        return max(self._attack(system), self._advance(system), key=lambda sortie: sortie.worth)

    @cached_property
    def _in_reach(self) -> dict[Position, list[Unit]]:
        """For each system, the ships that could move there, the dearest first."""
        found = defaultdict(list)
        for origin, units in list(self.outlook.own.items()):
            ships = [] if is_activated(self.view, self.seat, origin) else self._free_ships(origin, units)
            reaches = {kind: reach_of(self.view, ship) for kind, ship in {ship.kind: ship for ship in ships}.items()}
            for ship in ships:
                for system in sorted(reaches[ship.kind] - {origin}):
                    found[system].append(ship)

        return {system: sorted(ships, key=lambda ship: -RANK[ship.kind]) for system, ships in found.items()}

    def _free_ships(self, origin: Position, units: list[Unit]) -> list[Unit]:
        """Those that no objective holds where they are."""
        ships, goals = sorted(of_kind(units, *CAPITAL_SHIPS), key=lambda ship: RANK[ship.kind]), self.outlook.goals
        if origin == CENTRE and goals.want(CAPITAL) and not self.outlook.prizes(origin):
            return []

        return ships[1:] if ships and goals.presence(origin) else ships

    def _room_in(self, system: Position) -> int:
        present = self.outlook.own[system]
        return max(0, strain(self.view, self.seat, system, present).supply - len(of_kind(present, *CAPITAL_SHIPS)))

    def _passengers(self, ships: list[Unit], *kinds: UnitKind) -> list[Unit]:
        """The troops, and then the fighters, that these ships would have with them."""
        outlook, taken = self.outlook, list[Unit]()
        for ship in filter(outlook.hold_of, ships):
            around = outlook.own[ship.system]
            waiting = [unit for unit in of_kind(around, *TROOPS) if unit.aboard == ship.id]
            waiting += outlook.spare_troops(ship.system)
            waiting += of_kind(around, UnitKind.FIGHTER) if sheet_of(self.view, ship).capacity else []
            aboard = {unit.id for unit in taken}
            taken += [unit for unit in waiting if unit.id not in aboard][: outlook.hold_of(ship)]

        return of_kind(taken, *kinds)

    def _task_force(self, system: Position) -> list[Unit]:
        """Transports for the planets. Then all that can fight if there are enemy ships, and else one escort."""
        outlook, able = self.outlook, self._in_reach.get(system, [])
        present, needed = of_kind(outlook.own[system], *CAPITAL_SHIPS), troops_needed(outlook, system)
        force: list[Unit] = []
        carried = len(self._passengers(present, *TROOPS)) if needed else 0
        for ship in sorted(able, key=lambda ship: -len(self._passengers([ship], *TROOPS))) if needed else ():
            if carried < needed and (more := len(self._passengers([*present, *force, ship], *TROOPS))) > carried:
                force, carried = [*force, ship], more

        escorts = [ship for ship in able if ship not in force and ship.kind is not UnitKind.CARRIER]
        if not outlook.foreign[system]:
            origins = {ship.system for ship in force}
            escorts = [ship for ship in escorts if ship.system in origins][:1] if force else escorts[-1:]

        return [*force, *escorts][: self._room_in(system)]

    def _attack(self, system: Position) -> Sortie:
        outlook, view = self.outlook, self.view
        enemies, present = outlook.enemy_ships(system), of_kind(outlook.own[system], *CAPITAL_SHIPS)
        gain = 0 if present else outlook.goals.presence(system)
        if not (gain or enemies or outlook.prizes(system)):
            return Sortie()

        force = self._task_force(system)
        ships = [*present, *force]
        fleet = [*ships, *self._passengers(ships, UnitKind.FIGHTER)]
        cannon_fire = firepower(view, of_kind(outlook.foreign[system], UnitKind.PDS))
        odds = chance(strength(view, fleet, cannon_fire), strength(view, enemies))
        if odds < FAIR_CHANCE:
            return Sortie()

        landings = parties(outlook, outlook.prizes(system), self._passengers(ships, *TROOPS))
        gain += sum(outlook.goals.planet(each) * chance_on(outlook, each, party) for each, party in landings.items())
        gain += cost(view, enemies) / 2 + A_POINT * (len(enemies) >= 3 and outlook.goals.want(VICTORIES))
        gain += A_POINT * bool(enemies and of_kind(outlook.own[system], UnitKind.SPACE_DOCK))

        victims = {unit.owner for unit in enemies} | {view.planets[planet].owner for planet in landings}
        broken = AN_AGREEMENT * len(victims.intersection(partners_of(view, self.seat)))
        return Sortie(odds * gain - (1 - odds) * cost(view, fleet) - broken, force)

    def _advance(self, system: Position) -> Sortie:
        """Fleets with troops and nothing to take go towards what is worth most."""
        ships = [ship for ship in self._in_reach.get(system, []) if self._next_stops.get(ship.system) == system]
        ships = sorted(ships, key=lambda ship: -self.outlook.hold_of(ship))[: self._room_in(system)]
        return Sortie(AN_ADVANCE, ships) if self._passengers(ships, *TROOPS) else Sortie()

    @cached_property
    def _next_stops(self) -> dict[Position, Position]:
        outlook, stops = self.outlook, dict[Position, Position]()
        for origin, units in list(outlook.own.items()):
            transports = [ship for ship in self._free_ships(origin, units) if sheet_of(self.view, ship).capacity]
            if not is_activated(self.view, self.seat, origin) and self._passengers(transports, *TROOPS):
                way = max(self._ways_from(origin), key=lambda way: self._lure(way[-1]) / len(way) ** 2)
                stages = [each for each in way[1:-1] if transports[0] in self._in_reach.get(each, [])]
                stops |= {origin: stages[-1]} if stages and self._lure(way[-1]) else {}

        return stops

    def _lure(self, system: Position) -> float:
        outlook = self.outlook
        return sum(map(outlook.goals.planet, outlook.prizes(system))) / (1 + len(outlook.foreign[system]) / 2)

    def _ways_from(self, origin: Position) -> list[list[Position]]:
        """The shortest to each system, past no enemy ship."""
        lanes, ways = lanes_of(self.view, self.seat), [[origin]]
        seen = {origin}
        for way in ways:
            for system in [] if self.outlook.enemy_ships(way[-1]) else lanes[way[-1]]:
                if system not in seen and self.view.systems[system].tile.anomaly not in IMPENETRABLE:
                    seen.add(system)
                    ways.append([*way, system])

        return ways


def activate(outlook: Outlook, question: Question[Any]) -> Answer:
    system = Campaign(outlook).best_system()
    return {system: 1} if system else question.suggest()


def move(outlook: Outlook, question: Question[Any]) -> Answer:
    movement = outlook.view.find(Movement)
    sortie = Campaign(outlook).sortie(movement.systems[0]) if movement else Sortie()
    chosen = Counter[str]()
    for ship in sortie.ships if sortie.worth > 0 else ():
        if not question.excess(more := chosen + Counter([description(outlook.view, ship)])):
            chosen = more

    return dict(chosen)


def retreat(outlook: Outlook, question: Question[Any]) -> Answer:
    odds = chance_in_battle(outlook.view, outlook.seat)
    return {question.options[0].id: 1} if odds is not None and odds < HOPELESS else {}
