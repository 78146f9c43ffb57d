"""Counting what goals ask for and cards pay for."""

from collections.abc import Callable, Iterable

from data.okima.catalogue import EVENTS, HULL_OF
from data.okima.components import Demand, Price, Yield
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import RANK, Pile, Resource, ShipClass, Tally, Works
from engine.core.question import Seat
from engine.hexes import CENTRE
from engine.okima.rules.galaxy import connected_colonies, controller, structures
from engine.okima.rules.perks import base_price, hull_points
from engine.okima.rules.scoring import completed_fields, points
from engine.okima.state.empire import Empire
from engine.okima.state.systems import Building
from engine.okima.state.table import Okima

HIGHEST_LEVEL = len(NUMBERS.colony_level_prices) + 1


def buildings_of(game: Okima, seat: Seat, kind: Works | None = None) -> list[Building]:
    return [each for colony in game.colonies_of(seat) for each in colony.buildings if kind in (None, each.kind)]


def _levels(game: Okima, empire: Empire) -> list[int]:
    return [colony.level for colony in game.colonies_of(empire.seat)]


def _settled(game: Okima, empire: Empire) -> int:
    return sum(colony.level > 1 and not colony.is_homeworld for colony in game.colonies_of(empire.seat))


def _capitals(game: Okima, empire: Empire) -> int:
    return sum(min(colony.level, len(colony.buildings)) >= HIGHEST_LEVEL for colony in game.colonies_of(empire.seat))


def _ships_from(empire: Empire, size: ShipClass) -> int:
    return sum(RANK[HULL_OF[ship.design].size] >= RANK[size] for ship in empire.warships)


def _upgrades(game: Okima, empire: Empire, kind: Works) -> int:
    return sum(building.level - 1 for building in buildings_of(game, empire.seat, kind))


def _patronage(empire: Empire) -> bool:
    return len(empire.adviser) > 1 and empire.holds(Resource.CULTURE) >= NUMBERS.patronage_culture


def _anomaly_cards(empire: Empire) -> int:
    return sum(held.card in EVENTS and EVENTS[held.card].pile is Pile.ANOMALY for held in empire.hand)


COUNTS: dict[Tally, Callable[[Okima, Empire], int]] = {
    Tally.COLONIES: lambda game, empire: len(_levels(game, empire)),
    Tally.COLONY_LEVELS: lambda game, empire: sum(_levels(game, empire)),
    Tally.GROWN_COLONIES: lambda game, empire: sum(level >= NUMBERS.developed_level for level in _levels(game, empire)),
    Tally.SETTLED_COLONIES: _settled,
    Tally.CAPITALS: _capitals,
    Tally.CONNECTIONS: lambda game, empire: len(connected_colonies(game, empire.seat)),
    Tally.TECHNOLOGIES: lambda _game, empire: len(empire.technologies),
    Tally.FIELDS: lambda _game, empire: len(completed_fields(empire)),
    Tally.POLICIES: lambda _game, empire: len(empire.policies),
    Tally.ADVISERS: lambda _game, empire: bool(empire.adviser),
    Tally.PATRONAGE: lambda _game, empire: _patronage(empire),
    Tally.TREATIES: lambda game, empire: sum(empire.seat in treaty.parties for treaty in game.treaties),
    Tally.GATES: lambda game, empire: len(structures(game, Works.GATE, empire.seat)),
    Tally.NETWORKS: lambda _game, empire: len(empire.networks),
    Tally.DEEP_NETWORKS: lambda _game, empire: sum(n >= NUMBERS.network_limit for n in empire.networks.values()),
    Tally.ANOMALY_CARDS: lambda _game, empire: _anomaly_cards(empire),
    Tally.WARSHIP_HULL: lambda _game, empire: sum(map(hull_points, empire.warships)),
    Tally.BIG_SHIPS: lambda _game, empire: _ships_from(empire, ShipClass.MAIN),
    Tally.MEGA_SHIPS: lambda _game, empire: _ships_from(empire, ShipClass.MEGA),
    Tally.HALF_FLEET_PRICE: lambda _game, empire: (sum(base_price(ship.design)[1] for ship in empire.ships) + 1) // 2,
    Tally.UNITS_AND_ITEMS: lambda _game, empire: len(empire.units) + sum(map(len, empire.blueprints.values())),
    Tally.BUILDING_LEVELS: lambda game, empire: sum(each.level for each in buildings_of(game, empire.seat)),
    Tally.RESOURCE_UPGRADES: lambda game, empire: _upgrades(game, empire, Works.RESOURCE),
    Tally.CAPACITY_UPGRADES: lambda game, empire: _upgrades(game, empire, Works.CAPACITY),
    Tally.BUILT_CAPACITY: lambda game, empire: sum(b.level for b in buildings_of(game, empire.seat, Works.CAPACITY)),
    Tally.CORE_UNITS: lambda game, empire: len(game.fleet(empire.seat, CENTRE)),
    Tally.CORE_CONTROL: lambda game, empire: controller(game, CENTRE) == empire.seat,
    Tally.LEAD: lambda game, empire: points(game, empire.seat) == max(points(game, seat) for seat in game.seats),
}
"""The other tallies are kept in the player's record."""


def count(game: Okima, seat: Seat, tally: Tally) -> int:
    empire = game.empires[seat]
    return int(COUNTS[tally](game, empire)) if tally in COUNTS else empire.record.get(tally, 0)


def meets(game: Okima, seat: Seat, demand: Demand) -> bool:
    return count(game, seat, demand.tally) >= demand.count


def total(game: Okima, seat: Seat, yields: Iterable[Yield]) -> Price:
    amounts: Price = {}
    for each in yields:
        times = count(game, seat, each.per) if each.per else 1
        for resource, amount in each.amounts.items():
            amounts[resource] = amounts.get(resource, 0) + amount * times

    return amounts
