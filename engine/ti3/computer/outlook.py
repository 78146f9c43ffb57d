"""The game as one player sizes it up for one decision."""

from collections import defaultdict
from functools import cached_property

from data.ti3 import PLANETS, PlanetId, UnitKind
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti3.computer.goals import Goals
from engine.ti3.computer.savings import Savings
from engine.ti3.rules.payment import Currency
from engine.ti3.rules.units import SHIPS, TROOPS, of_kind, sheet_of
from engine.ti3.state import MECATOL_REX, Game, Unit

USURPERS_GUARD = 6


class Outlook:
    def __init__(self, view: Game, seat: Seat) -> None:
        self.view, self.seat, self.sheet = view, seat, view.players[seat]
        self.own: dict[Position, list[Unit]] = defaultdict(list)
        self.foreign: dict[Position, list[Unit]] = defaultdict(list)
        for unit in view.units.values():
            (self.own if unit.owner == seat else self.foreign)[unit.system].append(unit)

    @cached_property
    def goals(self) -> Goals:
        return Goals(self.view, self.seat)

    @cached_property
    def savings(self) -> Savings:
        return Savings(self.goals)

    @cached_property
    def funds(self) -> int:
        return self.savings.budget(Currency.RESOURCES)

    def enemy_ships(self, system: Position) -> list[Unit]:
        return of_kind(self.foreign[system], *SHIPS)

    def prizes(self, system: Position) -> list[PlanetId]:
        """The planets there that troops could take."""
        planets = [planet for planet in self.view.planets_in(system) if self.view.planets[planet].owner != self.seat]
        return [planet for planet in planets if not PLANETS[planet].trade_station]

    def defenders(self, planet: PlanetId) -> list[Unit]:
        return [unit for unit in self.foreign[self.view.planets[planet].system] if unit.planet == planet]

    def guard_of(self, planet: PlanetId) -> int:
        """The troops that stay. A planet remains a player's without any, so only what matters is guarded."""
        if planet == MECATOL_REX:
            return USURPERS_GUARD if self.goals.want({"usurper"}) else 2

        system = self.view.planets[planet].system
        has_dock = any(dock.planet == planet for dock in of_kind(self.own[system], UnitKind.SPACE_DOCK))
        return int((has_dock or system == self.sheet.home) and self.view.round > 2)

    def spare_troops(self, system: Position) -> list[Unit]:
        """Those on its planets that may leave."""
        troops, spare = of_kind(self.own[system], *TROOPS), []
        for planet in self.view.planets_in(system, self.seat):
            spare += [unit for unit in troops if unit.planet == planet][self.guard_of(planet) :]

        return spare

    def hold_of(self, ship: Unit) -> int:
        sheet = sheet_of(self.view, ship)
        return sheet.capacity + sheet.troop_berths
