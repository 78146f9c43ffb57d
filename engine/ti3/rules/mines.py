"""Space mines, of which there are only so many."""

from dataclasses import dataclass

from engine.core.abilities.queries import Query
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.state import Game

MINES = 12


@dataclass
class MineRisk(Query):
    """The lowest face with which a mine hits a ship of this player."""

    player: Seat
    needs: int = 9


def mines_left(game: Game) -> int:
    return MINES - sum(len(system.mines) for system in game.systems.values())


def enemy_mines_in(game: Game, system: Position, player: Seat) -> list[Seat]:
    return [owner for owner in game.systems[system].mines if owner != player]


def place_mine(game: Game, owner: Seat, system: Position) -> None:
    """If one is left. One that belongs to nobody is `NEUTRAL`'s."""
    if mines_left(game):
        game.systems[system].mines.append(owner)
        game.log(_("A space mine of {player} is laid in {system}.", player=owner, system=system))


def remove_mine(game: Game, owner: Seat, system: Position) -> None:
    game.systems[system].mines.remove(owner)
    game.log(_("A space mine of {player} is gone from {system}.", player=owner, system=system))
