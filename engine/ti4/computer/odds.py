"""Rough guesses at what units are worth and how a fight would end."""

from collections.abc import Iterable
from math import sqrt

from data.ti4 import PlanetId, UnitSheet
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.rolls import salvo
from engine.ti4.rules.units import Cause, sheet_of
from engine.ti4.state import Game, Unit

STRUCTURE = 3
STEEPNESS = 5
"""With this exponent, a side that is half as strong again wins seven fights in eight."""


def cost(view: Game, units: Iterable[Unit]) -> float:
    return sum([price_of(sheet_of(view, unit)) for unit in units])


def price_of(sheet: UnitSheet) -> float:
    return sheet.cost / sheet.per_cost if sheet.cost else STRUCTURE


def firepower(
    view: Game, units: list[Unit], target: Seat, cause: Cause, system: Position, planet: PlanetId | None = None
) -> float:
    """The hits to be expected from one roll."""
    return salvo(view, units, target, cause, system, planet).expected_hits if units else 0


def strength(
    view: Game, units: list[Unit], target: Seat, system: Position, planet: PlanetId | None = None, *, hits: float = 0
) -> float:
    """Lanchester's square law: hits dealt times hits borne, of a force that takes some `hits` beforehand."""
    endurance = sum(1 + (sheet_of(view, unit).sustain_damage and not unit.damaged) for unit in units)
    if endurance <= hits:
        return 0

    dealt = max(0.05, firepower(view, units, target, Cause.COMBAT, system, planet))
    return sqrt(dealt * endurance) * (1 - hits / endurance)


def chance(ours: float, theirs: float) -> float:
    """How likely one strength is to beat another."""
    return ours**STEEPNESS / (ours**STEEPNESS + theirs**STEEPNESS) if ours else 0


def chance_in_combat(view: Game, seat: Seat) -> float:
    """How likely a player is to win the combat that is going on. Without one of theirs, there is nothing to lose."""
    combat = view.find(Combat)
    if combat is None or seat not in combat.sides:
        return 1

    ours, theirs = (
        strength(view, combat.forces(view, side), combat.opponent(side), combat.system, combat.planet)
        for side in (seat, combat.opponent(seat))
    )
    return chance(ours, theirs)
