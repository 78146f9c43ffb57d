"""Drawing from the common decks (rule 52.5)."""

from data.ti4 import CardId
from engine.core.decks import Deck
from engine.core.question import Seat
from engine.ti4.state import Game


def draw(game: Game, deck: Deck, count: int = 1, player: Seat | None = None) -> list[CardId]:
    """For a player's eyes, or for everyone's."""
    return deck.draw(game.reveal(), count, _viewer(game, player))


def draw_at_random(game: Game, deck: Deck, purpose: str, player: Seat | None) -> CardId:
    return deck.draw_at_random(game.reveal(), purpose, _viewer(game, player))


def _viewer(game: Game, player: Seat | None) -> str | None:
    """A colour is all that a player keeps when an undo goes back into a draft."""
    return game.players[player].colour if player else None
