"""Who carries what by which route, and what a gravity rift makes of it (rules 33.2 and 83)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations_with_replacement, product

from data.ti4 import Anomaly, UnitKind
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.routes import Navigator, Route
from engine.ti4.rules.units import count_kinds, put_to_use, remove, sheet_of
from engine.ti4.state import Game, Unit

LOST_IN_RIFT = 3


@dataclass
class Flight:
    ship: Unit
    route: Route
    capacity: int
    cargo: list[Unit] = field(default_factory=list)

    @property
    def units(self) -> list[Unit]:
        return [self.ship, *self.cargo]


def stow(flights: Sequence[Flight], cargo: Sequence[Unit]) -> bool:
    """Load every unit onto a ship that passes its system, the safest ships first. False if they do not all fit."""
    safest_first = sorted(flights, key=lambda flight: flight.route.rifts)

    def load(unit: Unit, tried: set[int]) -> bool:
        passing = [f for f in safest_first if unit.system in f.route.stops and f.ship.id not in tried]
        for flight in passing:
            if len(flight.cargo) < flight.capacity:
                flight.cargo.append(unit)
                return True

        tried.update(flight.ship.id for flight in passing)
        for flight in passing:
            for other in {aboard.system: aboard for aboard in flight.cargo}.values():
                if other.system != unit.system and load(other, tried):
                    flight.cargo.remove(other)
                    flight.cargo.append(unit)
                    return True

        return False

    return all(load(unit, set()) for unit in sorted(cargo, key=lambda unit: unit.kind is UnitKind.FIGHTER))


def plan_flights(navigator: Navigator, destination: Position, units: Sequence[Unit]) -> list[Flight] | None:
    """The way to bring all these units that takes the fewest rift rolls, or None if there is none.

    Fighters that can fly by themselves do so where that is safe, and otherwise only if there is no room aboard.
    """
    game = navigator.game
    ships = [unit for unit in units if unit.kind not in (UnitKind.FIGHTER, UnitKind.INFANTRY)]
    cargo = [unit for unit in units if unit.kind is UnitKind.INFANTRY]
    undecided: list[Unit] = []

    for fighter in (unit for unit in units if unit.kind is UnitKind.FIGHTER):
        routes = navigator.routes(fighter).get(destination, []) if sheet_of(game, fighter).move else []
        is_safe = any(not route.rifts and not route.boosted for route in routes)
        (ships if is_safe else undecided if routes else cargo).append(fighter)

    for flying in range(len(undecided) + 1):
        carried = [*cargo, *undecided[flying:]]
        for flights in _routings(navigator, destination, [*ships, *undecided[:flying]], carried):
            if stow(flights, carried):
                return flights

    return None


def _routings(
    navigator: Navigator, destination: Position, ships: list[Unit], cargo: list[Unit]
) -> Iterator[list[Flight]]:
    game = navigator.game
    wanted = frozenset(unit.system for unit in cargo)
    alike: dict[tuple[Position, UnitKind], list[Unit]] = {}
    for ship in ships:
        alike.setdefault((ship.system, ship.kind), []).append(ship)

    choices = []
    for first, *others in alike.values():
        found = navigator.routes(first, wanted if sheet_of(game, first).capacity else frozenset())
        choices.append(list(combinations_with_replacement(found.get(destination, []), 1 + len(others))))

    fleet = list(chain.from_iterable(alike.values()))
    routings = (list(chain.from_iterable(chosen)) for chosen in product(*choices))
    possible = [routes for routes in routings if sum(route.boosted for route in routes) <= navigator.boosts]

    for routes in sorted(possible, key=lambda routes: sum(route.rifts for route in routes)):
        yield [Flight(ship, route, sheet_of(game, ship).capacity) for ship, route in zip(fleet, routes, strict=True)]


def fly(game: Game, flights: Sequence[Flight], destination: Position) -> list[Unit]:
    """Roll for the rifts, then bring the survivors in at once (15.5). Returns the units that arrive."""
    arriving: list[Unit] = []
    put_to_use(game, (flight.ship for flight in flights))

    for flight in flights:
        ahead = _not_reached(game, flight)
        aboard = [flight.ship, *(unit for unit in flight.cargo if unit.system not in ahead)]
        if ahead:
            remove(game, aboard)
            game.log(_("The gravity rift swallows {units}.", units=count_kinds(aboard)))
        else:
            arriving += aboard

    for unit in arriving:
        unit.system, unit.planet = destination, None

    return arriving


def _not_reached(game: Game, flight: Flight) -> tuple[Position, ...]:
    """Roll each time the ship leaves a rift. If it is lost: the rest of its way, where cargo waits in vain."""
    path = flight.route.path
    for index, system in enumerate(path[:-1]):
        if Anomaly.GRAVITY_RIFT in game.systems[system].tile.anomalies and not _survives_rift(game, flight.ship):
            return path[index + 1 :]

    return ()


def _survives_rift(game: Game, ship: Unit) -> bool:
    face = game.roll("gravity rift", ship.owner, ship.kind)
    game.log(_("{unit} of {player} rolls {face} at the gravity rift.", unit=ship.kind, player=ship.owner, face=face))
    return face > LOST_IN_RIFT


def by_origin(units: Sequence[Unit]) -> Mapping[Position, list[Unit]]:
    grouped: dict[Position, list[Unit]] = {}
    for unit in units:
        grouped.setdefault(unit.system, []).append(unit)

    return grouped
