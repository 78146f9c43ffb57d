"""Rough guesses, from the units' sheets alone, at what they are worth and how a fight would end."""

from collections.abc import Iterable, Sequence
from math import sqrt

from engine.core.question import Seat
from engine.ti3.rules.battle import Battle
from engine.ti3.rules.casualties import hits_to_destroy
from engine.ti3.rules.rolls import HIGHEST_FACE
from engine.ti3.rules.units import sheet_of
from engine.ti3.state import Game, Unit

STEEPNESS = 5
"""With this exponent, a side that is half as strong again wins seven fights in eight."""


def cost(view: Game, units: Iterable[Unit]) -> float:
    sheets = [sheet_of(view, unit) for unit in units]
    return sum(sheet.cost / sheet.per_cost for sheet in sheets)


def firepower(view: Game, units: Iterable[Unit]) -> float:
    """The hits to be expected from one roll."""
    sheets = [sheet_of(view, unit) for unit in units]
    return sum(sheet.dice * (HIGHEST_FACE + 1 - sheet.combat) for sheet in sheets) / HIGHEST_FACE


def strength(view: Game, units: Sequence[Unit], hits: float = 0) -> float:
    """Hits dealt times hits borne, of a force that takes some `hits` beforehand."""
    endurance = sum(hits_to_destroy(view, unit) for unit in units)
    return sqrt(firepower(view, units) * endurance) * (1 - hits / endurance) if endurance > hits else 0


def chance(ours: float, theirs: float) -> float:
    """How likely one strength is to beat another."""
    return ours**STEEPNESS / (ours**STEEPNESS + theirs**STEEPNESS) if ours else 0


def chance_in_battle(view: Game, seat: Seat) -> float | None:
    """None unless the player is in one."""
    battle = view.find(Battle)
    opponent = battle.opponent_of(seat) if battle else None
    if battle is None or opponent is None or seat not in battle.sides:
        return None

    return chance(strength(view, battle.forces_of(view, seat)), strength(view, battle.forces_of(view, opponent)))
