"""Where a system lies on the board (rules 39 and 100 of reference 2.0)."""

from engine.core.question import Seat
from engine.hexes import DIRECTIONS, Position, neighbours
from engine.ti4.state import Game


def is_on_the_edge(game: Game, system: Position) -> bool:
    """One of its sides touches no tile. A hyperlane is a tile too (39.2)."""
    touching = [other for other in neighbours(system) if other in game.systems or other in game.hyperlanes]
    return len(touching) < len(DIRECTIONS)


def is_nexus(game: Game, system: Position) -> bool:
    return game.systems[system].tile.lies_apart


def foreign_homes(game: Game, player: Seat) -> list[Position]:
    """Those of eliminated players count too."""
    return [other.home for seat, other in game.players.items() if seat != player]
