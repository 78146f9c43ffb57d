"""Units that an ability takes from one place and puts on a planet."""

from data.ti4 import PlanetId
from engine.core.text import _
from engine.ti4.rules.units import count_kinds
from engine.ti4.state import Game, Unit


def relocate(game: Game, units: list[Unit], planet: PlanetId) -> None:
    """Put one player's units on a planet from wherever they are, as they are. This is no movement."""
    if not units:
        return

    origins = list(dict.fromkeys(unit.planet or unit.system for unit in units))
    for unit in units:
        unit.system, unit.planet = game.planets[planet].system, planet

    player, moved = units[0].owner, count_kinds(units)
    game.log(_("{player} takes {units} out of {system}.", player=player, units=moved, system=origins))
    game.log(_("{player} places {units} at {where}.", player=player, units=moved, where=planet))
