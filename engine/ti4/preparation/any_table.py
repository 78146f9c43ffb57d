"""What can be asked of a game and of its preparation alike."""

from typing import TypeAlias

from data.ti4 import Colour
from engine.core.question import Seat
from engine.ti4.preparation.table import Preparation
from engine.ti4.state import Game

AnyTable: TypeAlias = Game | Preparation


def board_of(table: AnyTable) -> Game:
    """What holds the systems and the planets."""
    match table:
        case Game():
            return table
        case Preparation():
            return table.board


def colours_of(table: AnyTable) -> dict[Seat, Colour]:
    """The seats in order. A player keeps their colour when their seat changes after a draft."""
    match table:
        case Game():
            return {seat: player.colour for seat, player in table.players.items()}
        case Preparation():
            return table.colours
