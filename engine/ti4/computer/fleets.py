"""Putting together the forces that a computer player might send to a system."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from data.ti4 import UnitKind
from engine.hexes import Position
from engine.ti4.computer.odds import cost_of
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.roles import bulk, is_cargo, is_ground_force, is_ship, is_trooper, takes_fleet_pool
from engine.ti4.rules.routes import Navigator
from engine.ti4.rules.units import sheets_of
from engine.ti4.state import MECATOL_REX, Unit

MECATOL_GARRISON = 5


@dataclass(frozen=True)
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
        self.sheets = sheets_of(outlook.view, outlook.seat)
        self.limit = fleet_limit(outlook.view, outlook.seat)
        self._spare: dict[Position, list[Unit]] = {}

    @cached_property
    def reach(self) -> dict[Position, list[tuple[Unit, bool]]]:
        """The ships that can get to each system, dearest first, and whether they need a boost for it."""
        view = self.outlook.view
        ships = [ship for ship in self.navigator.free_ships() if not is_cargo(self.view, ship)]

        reach: dict[Position, list[tuple[Unit, bool]]] = {}
        for ship in sorted(ships, key=lambda ship: -cost_of(view, ship)):
            for system, routes in self.navigator.routes(ship).items():
                safe = [route.boosted for route in routes if not route.rifts]
                if safe and system != ship.system:
                    reach.setdefault(system, []).append((ship, all(safe)))

        return reach

    def forces(self, system: Position, troops: int) -> Iterator[Force]:
        """One scout, one transport, and everything. `troops` is how many ground forces the system calls for."""
        able = self.reach.get(system, [])
        transports = [entry for entry in able if is_ship(self.view, entry[0]) and self._lift(entry[0])]
        transports.sort(key=lambda entry: -self._lift(entry[0]))
        scouts = [entry for entry in able if not self.sheets[entry[0].kind].capacity]

        everything = sorted(able, key=lambda entry: not transports or entry is not transports[0])
        for fleet in (scouts[-1:], transports[:1], everything if len(able) > 1 or not transports else []):
            ships = self._allowed(system, fleet)
            # A space dock that can move does not travel alone.
            if any(is_ship(self.view, ship) for ship in ships):
                yield Force(ships, self._load(ships, troops))

    def shuttle(self, system: Position, troops: int) -> Force:
        """The ground forces that the ships in a system can lift off its planets, to land them on another."""
        present = self.outlook.own(system)
        aboard = [unit for unit in present if is_cargo(self.view, unit) and not unit.planet]
        room = sum(self.sheets[unit.kind].capacity for unit in present) - bulk(self.view, aboard)
        lacking = troops - sum(is_ground_force(self.view, unit) for unit in aboard)

        garrison = [unit for unit in self._spare_troops(system) if unit.planet]
        return Force([], garrison[: max(0, min(room, lacking))])

    def _lift(self, ship: Unit) -> int:
        capacity = self.sheets[ship.kind].capacity
        return capacity and min(capacity, len(self._spare_troops(ship.system)))

    def _allowed(self, system: Position, fleet: list[tuple[Unit, bool]]) -> list[Unit]:
        """As many as the fleet pool and the boosts allow."""
        present = sum(takes_fleet_pool(self.view, unit) for unit in self.outlook.own(system))
        boosts = self.navigator.boosts

        ships: list[Unit] = []
        for ship, is_boosted in fleet:
            if present + len(ships) < self.limit and is_boosted <= boosts:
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
            if is_ground_force(self.view, unit) and unit.planet and to_keep[unit.planet]:
                to_keep[unit.planet] -= 1
            elif is_trooper(view, unit):
                spare.append(unit)

        return sorted(spare, key=lambda unit: unit.planet is not None)

    def _load(self, ships: list[Unit], wanted: int) -> list[Unit]:
        """The troops that are wanted, then fighters, then more troops unless another carrier will need them."""
        going = {ship.id for ship in ships}
        cargo: list[Unit] = []

        for origin in dict.fromkeys(ship.system for ship in ships):
            leaving = [ship for ship in ships if ship.system == origin]
            staying = [unit for unit in self.outlook.own(origin) if unit.id not in going]
            troops = self._spare_troops(origin)
            fighters = [unit for unit in staying if unit.kind is UnitKind.FIGHTER]

            is_shared = any(self.sheets[unit.kind].capacity > 2 for unit in staying)
            share = max(wanted, len(troops) // 2) if is_shared else len(troops)
            queue = [*troops[:wanted], *fighters, *troops[wanted:share]]

            loaded = queue[: sum(self.sheets[ship.kind].capacity for ship in leaving)]
            wanted = max(0, wanted - sum(is_ground_force(self.view, unit) for unit in loaded))
            cargo += loaded

        return cargo
