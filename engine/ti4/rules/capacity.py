"""How many units a player may have in the space of one system (rules 28, 43 and 67.2)."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from data.ti4 import Role, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.question import Seat
from engine.ti4.rules.reference import follows_2_0
from engine.ti4.rules.units import REASONS, Cause, Destroy, lose, sheets_of, with_sheets
from engine.ti4.state import Game, Unit

# Each is asked of every unit after every move, and to look it up in its enum would take longer than the rest.
CARGO, TAKES_CAPACITY, TAKES_FLEET_POOL = Role.CARGO, Role.TAKES_CAPACITY, Role.TAKES_FLEET_POOL
FIGHTER = UnitKind.FIGHTER


@dataclass
class FighterBulk(Query):
    """How much of the fleet pool a fighter takes up that flies without a berth."""

    player: Seat
    ships: float = 1


@dataclass(slots=True)
class Load:
    """What one player's units in one system need, and what they bring."""

    capacity: int
    stranded: int
    """Fighters and ground forces for which there is no room."""
    fleet: int
    """What counts against the fleet pool."""


def load_of(game: Game, player: Seat, units: Iterable[Unit]) -> Load:
    capacity = fighters = troops = riders = ships = 0

    present = with_sheets(game, player, units)
    for unit, sheet in present:
        if unit.planet:
            continue

        capacity, roles = capacity + sheet.capacity, sheet.roles
        ships += TAKES_FLEET_POOL in roles
        if TAKES_CAPACITY not in roles:
            riders += CARGO in roles
        elif unit.kind is FIGHTER:
            fighters += 1
        else:
            troops += 1

    if capacity and troops + fighters <= capacity:
        return Load(capacity, 0, ships)

    berths = sum([sheet.free_fighters for _unit, sheet in present]) if fighters else 0
    stranded_troops = max(0, troops - capacity) + (0 if capacity else riders)
    loose_fighters = max(0, fighters - berths - max(0, capacity - troops))
    if loose_fighters and sheets_of(game, player)[FIGHTER].move:
        return Load(capacity, stranded_troops, ships + ceil(loose_fighters * settle(game, FighterBulk(player)).ships))

    return Load(capacity, stranded_troops + loose_fighters, ships)


def jettison(game: Game, units: list[Unit]) -> Destroy | None:
    """Units without capacity are destroyed (43.3). By reference 2.0 they are only removed (16.3, 78.7b)."""
    if follows_2_0(game):
        lose(game, units, REASONS[Cause.CAPACITY])
        return None

    return Destroy(units=units, cause=Cause.CAPACITY) if units else None
