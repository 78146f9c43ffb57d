"""Putting together the forces that a computer player might send to a system."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from data.ti4 import Role, UnitKind
from engine.hexes import Position
from engine.ti4.computer.odds import price_of
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.roles import bulk
from engine.ti4.rules.routes import Navigator
from engine.ti4.rules.units import sheets_of, with_sheets
from engine.ti4.state import MECATOL_REX, Unit, UnitId

MECATOL_GARRISON = 5


@dataclass(slots=True)
class Force:
    ships: list[Unit]
    cargo: list[Unit]

    @property
    def units(self) -> list[Unit]:
        return [*self.ships, *self.cargo]


class Admiralty:
    """It never risks a gravity rift, and loads only where a ship sets out."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.navigator = Navigator(outlook.view, outlook.seat)
        self.view = outlook.view
        self.limit = fleet_limit(outlook.view, outlook.seat)
        self._spare: dict[Position, list[Unit]] = {}

        own = with_sheets(outlook.view, outlook.seat)
        self._units = [unit for unit, _sheet in own]
        by_role: dict[Role, set[UnitId]] = defaultdict(set)
        for unit, sheet in own:
            for role in sheet.roles:
                by_role[role].add(unit.id)

        self.ships, self.ground_forces = by_role[Role.SHIP], by_role[Role.GROUND_FORCE]
        self._cargo, self._in_fleet_pool = by_role[Role.CARGO], by_role[Role.TAKES_FLEET_POOL]
        self.prices = {unit.id: price_of(sheet) for unit, sheet in own}
        self.bombers = {unit.id for unit, sheet in own if sheet.bombardment}
        self._capacity = {kind: sheet.capacity for kind, sheet in sheets_of(outlook.view, outlook.seat).items()}

    def cost(self, units: Iterable[Unit]) -> float:
        """Of the player's own."""
        return sum([self.prices[unit.id] for unit in units])

    def troops_among(self, units: Iterable[Unit]) -> int:
        return len([unit for unit in units if unit.id in self.ground_forces])

    @cached_property
    def reach(self) -> dict[Position, list[tuple[Unit, bool]]]:
        """The ships that can get to each system, dearest first, and whether they need a boost for it."""
        ships = [ship for ship in self.navigator.free_ships() if ship.id not in self._cargo]

        reach: dict[Position, list[tuple[Unit, bool]]] = {}
        for ship in sorted(ships, key=lambda ship: -self.prices[ship.id]):
            for system, routes in self.navigator.routes(ship).items():
                # With nothing to pick up, one safe route beats all the other safe ones.
                for route in routes:
                    if not route.rifts and system != ship.system:
                        reach.setdefault(system, []).append((ship, route.boosted))

        return reach

    def might_around(self, system: Position) -> float:
        """No fleet that the player could have in a system costs more."""
        origins = {system, *[ship.system for ship, _is_boosted in self.reach.get(system, [])]}
        return self.cost([unit for origin in origins for unit in self.outlook.own(origin) if unit.id in self.ships])

    def forces(self, system: Position, troops: int) -> Iterator[Force]:
        """One scout, one transport, and everything. `troops` is how many ground forces the system calls for."""
        able = self.reach.get(system, [])
        scout = [entry for entry in able if not self._capacity[entry[0].kind]][-1:]
        carrying = [entry for entry in able if self._lifts.get(entry[0].id)]
        transport = [max(carrying, key=lambda entry: self._lifts[entry[0].id])] if carrying else []
        everything = [*transport, *[entry for entry in able if not transport or entry is not transport[0]]]

        room = self.limit - len([unit for unit in self.outlook.own(system) if unit.id in self._in_fleet_pool])
        for fleet in filter(None, (scout, transport, everything if len(able) > 1 or not (scout or transport) else [])):
            ships = self._allowed(room, fleet)
            # A space dock that can move does not travel alone.
            if [ship for ship in ships if ship.id in self.ships]:
                yield Force(ships, self._load(ships, troops))

    def shuttle(self, system: Position, troops: int) -> Force:
        """The ground forces that the ships in a system can lift off its planets, to land them on another."""
        present = self.outlook.own(system)
        aboard = [unit for unit in present if unit.id in self._cargo and not unit.planet]
        room = sum(self._capacity[unit.kind] for unit in present) - bulk(self.view, aboard)
        lacking = troops - self.troops_among(aboard)

        garrison = [unit for unit in self._spare_troops(system) if unit.planet]
        return Force([], garrison[: max(0, min(room, lacking))])

    @cached_property
    def _lifts(self) -> dict[UnitId, int]:
        """How many ground forces each ship with capacity could take along."""
        ships = [unit for unit in self._units if unit.id in self.ships and self._capacity[unit.kind]]
        return {ship.id: min(self._capacity[ship.kind], len(self._spare_troops(ship.system))) for ship in ships}

    def _allowed(self, room: int, fleet: list[tuple[Unit, bool]]) -> list[Unit]:
        """As many as the fleet pool and the boosts allow."""
        boosts = self.navigator.boosts

        ships: list[Unit] = []
        for ship, is_boosted in fleet:
            if len(ships) < room and is_boosted <= boosts:
                ships.append(ship)
                boosts -= is_boosted

        return ships

    def _spare_troops(self, system: Position) -> list[Unit]:
        if system not in self._spare:
            self._spare[system] = self._find_spare_troops(system)

        return self._spare[system]

    def _find_spare_troops(self, system: Position) -> list[Unit]:
        """Home planets keep one ground force once there are neighbours, and Mecatol Rex keeps several."""
        view = self.outlook.view
        at_home = system == self.outlook.sheet.home and view.round > 2
        to_keep = {planet: MECATOL_GARRISON if planet == MECATOL_REX else at_home for planet in view.planets_in(system)}

        spare = []
        for unit in self.outlook.own(system):
            if unit.id in self.ground_forces and unit.planet and to_keep[unit.planet]:
                to_keep[unit.planet] -= 1
            elif unit.id in self.ground_forces and unit.id in self._cargo:
                spare.append(unit)

        return sorted(spare, key=lambda unit: unit.planet is not None)

    def _load(self, ships: list[Unit], wanted: int) -> list[Unit]:
        """The troops that are wanted, then fighters, then more troops unless another carrier will need them."""
        going = {ship.id for ship in ships}
        berths: dict[Position, int] = {}
        for ship in ships:
            berths[ship.system] = berths.get(ship.system, 0) + self._capacity[ship.kind]

        cargo: list[Unit] = []
        for origin in filter(berths.get, berths):
            staying = [unit for unit in self.outlook.own(origin) if unit.id not in going]
            troops = self._spare_troops(origin)
            fighters = [unit for unit in staying if unit.kind is UnitKind.FIGHTER]

            is_shared = any(self._capacity[unit.kind] > 2 for unit in staying)
            share = max(wanted, len(troops) // 2) if is_shared else len(troops)
            queue = [*troops[:wanted], *fighters, *troops[wanted:share]]

            loaded = queue[: berths[origin]]
            wanted = max(0, wanted - self.troops_among(loaded))
            cargo += loaded

        return cargo
