"""What can be built in a system, and what it costs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import ceil

from data.ti3 import PLANETS, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import Procedure
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.limits import capacity_used, over_supply, strain
from engine.ti3.rules.units import (
    CAPITAL_SHIPS,
    CARGO,
    PDS_PER_PLANET,
    SHIPS,
    enemy_ships_in,
    in_reinforcements,
    of_kind,
    sheet_for,
    sheet_of,
)
from engine.ti3.state import Game, Unit, UnitId

BEYOND_RESOURCES = 2
"""A space dock builds so many units more than its planet has resources."""


@dataclass
class Yard(Query):
    """One space dock at work."""

    dock: Unit
    limit: int
    systems: list[Position]
    """Where its ships can be placed: nowhere, under a blockade."""
    planets: list[PlanetId]
    """Where its troops and PDS can."""
    bonus: int = 0
    """Resources that it adds if it builds anything."""
    idle: bool = False
    embarks: bool = False
    """Its troops and PDS can also be put aboard the ships in its system."""

    def serves(self, kind: UnitKind, place: str) -> bool:
        if kind in SHIPS:
            return place in self.systems

        return kind in CARGO and (place in self.planets or (self.embarks and place == self.dock.system))


@dataclass
class UnitPrice(Query):
    """For what depends on the place. A price that holds everywhere is on the `Sheet`."""

    player: Seat
    kind: UnitKind
    place: str
    cost: int


@dataclass(frozen=True)
class Extra:
    """Something other than a unit that can be bought with them."""

    id: str
    label: Text
    cost: int
    deed: Procedure
    rivals: str = ""
    """Of those with the same, only one can be bought."""
    stock: tuple[str, int] | None = None
    """A supply that it shares with others, and how many are left there."""


@dataclass
class Extras(Query):
    """For the production step of an activation."""

    player: Seat
    system: Position
    offered: list[Extra] = field(default_factory=list)


def yards_in(game: Game, player: Seat, system: Position) -> list[Yard]:
    """A dock works from the round after it was built."""
    yards = []
    for dock in of_kind(game.units_in(system, player), UnitKind.SPACE_DOCK):
        resources = value_of(game, dock.planet).resources if dock.planet else 0
        yard = Yard(
            dock,
            limit=resources + BEYOND_RESOURCES,
            systems=[] if enemy_ships_in(game, system, player) else [system],
            planets=[dock.planet] if dock.planet else [],
            idle=dock.built_in >= game.round,
        )
        yards.append(settle(game, yard))

    return [yard for yard in yards if not yard.idle]


def systems_with_yards(game: Game, player: Seat) -> list[Position]:
    systems = dict.fromkeys(dock.system for dock in game.units_of(player, UnitKind.SPACE_DOCK))
    return [system for system in systems if yards_in(game, player, system)]


def building_sites(game: Game, player: Seat, system: Position) -> list[PlanetId]:
    """The planets that they have held all round, with no enemy ship above."""
    held = [planet for planet in game.planets_in(system, player) if game.planets[planet].taken_in < game.round]
    return [] if enemy_ships_in(game, system, player) else [each for each in held if not PLANETS[each].trade_station]


def stow(game: Game, fleet: Sequence[Unit]) -> bool:
    """Put aboard whatever stands in space, and say whether it all fits. The berths for troops alone fill first."""
    ships = sorted(of_kind(fleet, *CAPITAL_SHIPS), key=lambda ship: sheet_of(game, ship).capacity)
    for unit in [each for each in of_kind(fleet, *CARGO) if not each.planet and not each.aboard]:
        for ship in ships:
            load, sheet = [each for each in fleet if each.aboard == ship.id], sheet_of(game, ship)
            if capacity_used(sheet, [*load, unit]) <= sheet.capacity:
                unit.aboard = ship.id
                break
        else:
            return False

    return True


@dataclass(frozen=True)
class Item:
    kind: UnitKind
    place: str


@dataclass
class Catalogue:
    """All the units that a player could build at some yards and sites."""

    game: Game
    player: Seat
    yards: Sequence[Yard]
    sites: Sequence[PlanetId]
    prices: dict[Item, int] = field(init=False)
    per_cost: dict[UnitKind, int] = field(init=False)

    def __post_init__(self) -> None:
        game, player = self.game, self.player
        sheets = {kind: sheet for kind in UnitKind if (sheet := sheet_for(game, player, kind)).buildable}
        places = dict.fromkeys(place for yard in self.yards for place in (*yard.systems, *yard.planets))
        items = [Item(kind, place) for kind in sheets for place in places if self._yards_for(Item(kind, place))]
        items += [Item(UnitKind.SPACE_DOCK, site) for site in self.sites if UnitKind.SPACE_DOCK in sheets]

        self.per_cost = {kind: sheet.per_cost for kind, sheet in sheets.items()}
        self.prices = {
            item: settle(game, UnitPrice(player, item.kind, item.place, sheets[item.kind].cost)).cost
            for item in items
            if self.most(item) > 0
        }

    def most(self, item: Item) -> int:
        most = sum(yard.limit for yard in self._yards_for(item))
        if item.kind in (UnitKind.SPACE_DOCK, UnitKind.PDS) and item.place in self.game.planets:
            there = len(of_kind(self.game.units_on(PlanetId(item.place)), item.kind))
            most = min(most, PDS_PER_PLANET - there) if item.kind is UnitKind.PDS else 1 - there

        return in_reinforcements(self.game, self.player, item.kind, most)

    def cost(self, order: Mapping[Item, int]) -> int:
        """Two of a kind that come in pairs share their price, and a single one pays all of it."""
        totals = Counter[UnitKind]()
        for item, count in order.items():
            totals[item.kind] += self.prices[item] * count

        at_work = [yard for yard in self.yards if any(yard.serves(item.kind, item.place) for item in order)]
        built = sum(count for item, count in order.items() if item.kind is not UnitKind.SPACE_DOCK)
        bonus = sum(sorted((yard.bonus for yard in at_work), reverse=True)[:built])
        return max(0, sum(ceil(total / self.per_cost[kind]) for kind, total in totals.items()) - bonus)

    def objection(self, order: Mapping[Item, int]) -> Refusal | None:
        return self._beyond_limit(order) or self._beyond_pieces(order) or self._beyond_supply(order)

    def _yards_for(self, item: Item) -> list[Yard]:
        return [yard for yard in self.yards if yard.serves(item.kind, item.place)]

    def _beyond_limit(self, order: Mapping[Item, int]) -> Refusal | None:
        """No group of docks may be left with more than it can build between them."""
        makers = {item: {yard.dock.id for yard in self._yards_for(item)} for item in order}
        for group in (each for size in range(len(self.yards)) for each in combinations(self.yards, size + 1)):
            docks, limit = {yard.dock.id for yard in group}, sum(yard.limit for yard in group)
            if (count := sum(n for item, n in order.items() if makers[item] and makers[item] <= docks)) > limit:
                reason = _("That makes {total} units, and the production limit is {limit}.", total=count, limit=limit)
                return Refusal(reason, Rule.PRODUCTION)

        return None

    def _beyond_pieces(self, order: Mapping[Item, int]) -> Refusal | None:
        for kind, count in Counter(item.kind for item in Counter(order).elements()).items():
            if (left := in_reinforcements(self.game, self.player, kind, count)) < count:
                return Refusal(_("You have only {units} left.", units={kind.value: left}), Rule.PRODUCTION)

        return None

    def _beyond_supply(self, order: Mapping[Item, int]) -> Refusal | None:
        in_space = [item for item in Counter(order).elements() if item.place in self.game.systems]
        for system in dict.fromkeys(Position(item.place) for item in in_space):
            kinds = [item.kind for item in in_space if item.place == system]
            new = [Unit(id=UnitId(-n), owner=self.player, kind=kind, system=system) for n, kind in enumerate(kinds, 1)]
            fleet = [*self.game.units_in(system, self.player), *new]
            if CARGO.intersection(kinds) and not stow(self.game, fleet):
                return Refusal(_("Your ships in {system} have no room for all that.", system=system), Rule.CAPACITY)

            if refusal := over_supply(self.game, self.player, system, fleet):
                return refusal

            if not CAPITAL_SHIPS.issuperset(kinds) and strain(self.game, self.player, system, fleet).fighters:
                return Refusal(
                    _("There is no capacity for so many fighters in {system}.", system=system), Rule.CAPACITY
                )

        return None
