"""Which rules reference a game is played by."""

from engine.ti4.editions import PROPHECY_OF_KINGS
from engine.ti4.state import Game


def follows_2_0(game: Game) -> bool:
    """Otherwise it follows 1.2."""
    return game.edition.rules == PROPHECY_OF_KINGS.rules
