"""Who carries what by which route, and what a gravity rift makes of it (rules 33.2 and 83)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations_with_replacement, product

from data.ti4 import Rule, UnitKind
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.roles import bulk, is_cargo, takes_capacity
from engine.ti4.rules.routes import MoveValue, Navigator, Route, move_value, rolls_to_leave
from engine.ti4.rules.units import count_kinds, put_to_use, remove, sheet_of, with_sheets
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

    @property
    def stays(self) -> bool:
        """The ship is in the active system, and only lifts ground forces off its planets."""
        return len(self.route.path) == 1

    @property
    def at_risk(self) -> list[Unit]:
        """What a gravity rift could swallow."""
        exposed = [unit for unit in self.cargo if unit.system in self.route.exposed]
        return [self.ship, *exposed] if self.route.rifts else []


def lifters(game: Game, player: Seat) -> list[Unit]:
    """The ships that, without moving, could take ground forces from one planet of their system to another (83.1)."""
    ships = [unit for unit, sheet in with_sheets(game, player) if sheet.capacity]
    return [ship for ship in ships if len(game.planets_in(ship.system)) > 1]


def stow(game: Game, flights: Sequence[Flight], cargo: Sequence[Unit]) -> bool:
    """Load every unit onto a ship that passes its system, the safest ships first. False if they do not all fit."""
    safest_first = sorted(flights, key=lambda flight: flight.route.rifts)
    stowed = [unit for flight in flights for unit in flight.cargo]
    bulky = {unit.id for unit in [*stowed, *cargo] if takes_capacity(game, unit)}

    def has_room(flight: Flight, unit: Unit) -> bool:
        return max(1, sum(aboard.id in bulky for aboard in [*flight.cargo, unit])) <= flight.capacity

    def load(unit: Unit, tried: set[int]) -> bool:
        passing = [f for f in safest_first if unit.system in f.route.stops and f.ship.id not in tried]
        for flight in passing:
            if has_room(flight, unit):
                flight.cargo.append(unit)
                return True

        tried.update(flight.ship.id for flight in passing)
        for flight in passing:
            for other in {aboard.system: aboard for aboard in flight.cargo if aboard.id in bulky}.values():
                if other.system != unit.system and load(other, tried):
                    flight.cargo.remove(other)
                    flight.cargo.append(unit)
                    return True

        return False

    return all(load(unit, set()) for unit in sorted(cargo, key=lambda unit: unit.kind is UnitKind.FIGHTER))


def flight_plans(
    navigator: Navigator, destination: Position, units: Sequence[Unit], staying: Sequence[Unit] = ()
) -> Iterator[list[Flight]]:
    """The ways to bring all these units, with the help of ships that are `staying` in the destination.

    Fighters that can fly by themselves do so where that is safe. Otherwise the plans that carry them come first.
    """
    game = navigator.game
    ships = [unit for unit in units if not is_cargo(game, unit)]
    cargo = [unit for unit in units if is_cargo(game, unit) and unit.kind is not UnitKind.FIGHTER]
    undecided: list[Unit] = []

    for fighter in (unit for unit in units if unit.kind is UnitKind.FIGHTER):
        routes = navigator.routes(fighter).get(destination, [])
        is_safe = any(not route.rifts and not route.boosted for route in routes)
        (ships if is_safe else undecided if routes else cargo).append(fighter)

    in_place = Route((destination,), 0, False, frozenset({destination}))
    wings = list(by_origin(undecided).values())
    for counts in sorted(product(*(range(len(wing) + 1) for wing in wings)), key=sum):
        flying = [fighter for wing, count in zip(wings, counts, strict=True) for fighter in wing[:count]]
        carried = [*cargo, *(fighter for fighter in undecided if fighter not in flying)]

        for moving in _routings(navigator, destination, [*ships, *flying], carried):
            flights = [*(Flight(ship, in_place, sheet_of(game, ship).capacity) for ship in staying), *moving]
            if stow(game, flights, carried):
                yield flights


def _routings(
    navigator: Navigator, destination: Position, ships: list[Unit], cargo: list[Unit]
) -> Iterator[list[Flight]]:
    """Those with the fewest rift rolls first. Of ships that are alike, the damaged ones take the riskier way."""
    game = navigator.game
    wanted = frozenset(unit.system for unit in cargo)
    may_differ = can_change(game.box, MoveValue)
    alike: dict[tuple[Position, UnitKind, int], list[Unit]] = {}
    for ship in sorted(ships, key=lambda ship: ship.damaged):
        alike.setdefault((ship.system, ship.kind, move_value(game, ship) if may_differ else 0), []).append(ship)

    choices = []
    for first, *others in alike.values():
        found = navigator.routes(first, wanted if sheet_of(game, first).capacity else frozenset())
        safest_first = sorted(found.get(destination, []), key=lambda route: route.rifts)
        choices.append(list(combinations_with_replacement(safest_first, 1 + len(others))))

    fleet = list(chain.from_iterable(alike.values()))
    routings = (list(chain.from_iterable(chosen)) for chosen in product(*choices))
    possible = [routes for routes in routings if sum(route.boosted for route in routes) <= navigator.boosts]

    for routes in sorted(possible, key=lambda routes: sum(route.rifts for route in routes)):
        yield [Flight(ship, route, sheet_of(game, ship).capacity) for ship, route in zip(fleet, routes, strict=True)]


def at_stake(flights: Sequence[Flight]) -> list[Text]:
    """The ships that roll for a gravity rift: each with its cargo, and then the empty ones."""
    risked = [flight.at_risk for flight in flights if flight.at_risk]
    loaded = [
        _("{ship} (carrying {cargo})", ship=count_kinds([ship]), cargo=count_kinds(cargo))
        for ship, *cargo in risked
        if cargo
    ]
    empty = count_kinds(ship for ship, *cargo in risked if not cargo)
    return [*loaded, *(_("{units}", units={kind: count}) for kind, count in empty.items())]


def fly(game: Game, flights: Sequence[Flight], destination: Position) -> list[Unit]:
    """Roll for the rifts, then bring the survivors in at once (15.5). Returns the units that arrive."""
    arriving: list[Unit] = []
    put_to_use(game, (flight.ship for flight in flights))
    if stakes := at_stake(flights):
        game.log(_("Through the gravity rift: {stakes}.", stakes=stakes))

    for flight in flights:
        ahead = _not_reached(game, flight)
        aboard = [flight.ship, *(unit for unit in flight.cargo if unit.system not in ahead)]
        if ahead:
            remove(game, aboard)
            game.log(_("The gravity rift swallows {units}.", units=count_kinds(aboard)))
        else:
            arriving += flight.cargo if flight.stays else aboard

    for unit in arriving:
        unit.system, unit.planet = destination, None

    return arriving


def _not_reached(game: Game, flight: Flight) -> tuple[Position, ...]:
    """Roll each time the ship leaves a rift. If it is lost: the rest of its way, where cargo waits in vain."""
    path = flight.route.path if flight.route.rifts else ()
    for index, system in enumerate(path[:-1]):
        if rolls_to_leave(game, flight.ship.owner, system) and not survives_rift(game, flight.ship):
            return path[index + 1 :]

    return ()


def survives_rift(game: Game, ship: Unit) -> bool:
    face = game.roll("gravity rift", ship.owner, ship.kind)
    game.log(_("{unit} of {player} rolls {face} at the gravity rift.", unit=ship.kind, player=ship.owner, face=face))
    return face > LOST_IN_RIFT


def by_origin(units: Sequence[Unit]) -> Mapping[Position, list[Unit]]:
    grouped: dict[Position, list[Unit]] = {}
    for unit in units:
        grouped.setdefault(unit.system, []).append(unit)

    return grouped


def overloaded(game: Game, cargo: Sequence[Unit], capacity: int) -> Refusal | None:
    if (needed := bulk(game, cargo)) <= capacity:
        return None

    reason = _("These ships carry {capacity}, and you are loading {cargo}.", capacity=capacity, cargo=needed)
    return Refusal(reason, Rule.CAPACITY)


def most_aboard(game: Game, cargo: Sequence[Unit], capacity: int) -> int:
    """How many units a hold could take, with those among the cargo that need no room."""
    return capacity and capacity + len(cargo) - bulk(game, cargo)
