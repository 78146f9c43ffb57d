"""What a unit counts as. Its sheet says so, and its kind does not: one player's PDS may be a ground force."""

from collections.abc import Iterable

from data.ti4 import Role, UnitKind
from engine.core.question import Seat
from engine.core.standstill import remembered
from engine.hexes import Position
from engine.ti4.rules.units import sheet_of, with_sheets
from engine.ti4.state import Game, Unit

TROOPER = frozenset({Role.GROUND_FORCE, Role.CARGO})


def is_ship(game: Game, unit: Unit) -> bool:
    return sheet_of(game, unit).is_ship


def is_ground_force(game: Game, unit: Unit) -> bool:
    return sheet_of(game, unit).is_ground_force


def is_structure(game: Game, unit: Unit) -> bool:
    return sheet_of(game, unit).is_structure


def is_cargo(game: Game, unit: Unit) -> bool:
    return Role.CARGO in sheet_of(game, unit).roles


def is_trooper(game: Game, unit: Unit) -> bool:
    """A ground force that ships can carry to another planet."""
    return sheet_of(game, unit).roles >= TROOPER


def takes_capacity(game: Game, unit: Unit) -> bool:
    return Role.TAKES_CAPACITY in sheet_of(game, unit).roles


def takes_fleet_pool(game: Game, unit: Unit) -> bool:
    return Role.TAKES_FLEET_POOL in sheet_of(game, unit).roles


def bulk(game: Game, units: Iterable[Unit]) -> int:
    """The capacity that these units take up."""
    return sum(takes_capacity(game, unit) for unit in units)


@remembered
def patrolled(game: Game, player: Seat) -> set[Position]:
    """The systems in which a player has a ship, if only a fighter."""
    return {unit.system for unit, sheet in with_sheets(game, player) if sheet.is_ship}


def large_ships(game: Game, units: Iterable[Unit]) -> list[Unit]:
    """The ships among them that are no fighters."""
    return [unit for unit in units if unit.kind is not UnitKind.FIGHTER and is_ship(game, unit)]


def ships_in(game: Game, system: Position, seat: Seat | None = None) -> list[Unit]:
    present = game.units_in(system, seat)
    if seat and present:
        return [unit for unit, sheet in with_sheets(game, seat, present) if not unit.planet and sheet.is_ship]

    return [unit for unit in present if not unit.planet and sheet_of(game, unit).is_ship]
