"""Shock troops, of which there are only so many for all players together."""

from collections.abc import Sequence

from data.ti3 import PlanetId, UnitKind
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.editions import SHOCK_TROOPS
from engine.ti3.rules.units import count_kinds, reinforce
from engine.ti3.state import Game, Unit

SHOCK_TROOP_COUNTERS = 12


def shock_troops_left(game: Game) -> int:
    return SHOCK_TROOP_COUNTERS - sum(unit.kind is UnitKind.SHOCK_TROOP for unit in game.units.values())


def place_shock_troops(game: Game, player: Seat, planet: PlanetId, count: int) -> None:
    """Ground forces stand in for them without the option, and once the counters have run out."""
    veterans = min(count, shock_troops_left(game)) if SHOCK_TROOPS.is_in(game.edition) else 0
    reinforce(game, player, UnitKind.SHOCK_TROOP, planet, veterans)
    reinforce(game, player, UnitKind.GROUND_FORCE, planet, count - veterans)


def regrade(game: Game, troops: Sequence[Unit], kind: UnitKind) -> None:
    """Some troops of one player become shock troops, or ground forces again."""
    before = count_kinds(troops)
    for unit in troops:
        unit.kind = kind

    if troops:
        game.log(_("{player} exchanges {old} for {new}.", player=troops[0].owner, old=before, new=count_kinds(troops)))
