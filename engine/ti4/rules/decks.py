"""Drawing from the common decks (rule 52.5)."""

from data.ti4 import CardId
from engine.ti4.state import Deck, Game


def draw(game: Game, deck: Deck, name: str, count: int = 1) -> list[CardId]:
    """Take cards from the top, as many as there are. An empty deck is made anew from its discards."""
    game.reveal()
    drawn: list[CardId] = []

    while len(drawn) < count and (deck.cards or deck.discards):
        if not deck.cards:
            deck.cards, deck.discards = game.shuffle(name, deck.discards), []
        drawn.append(deck.cards.pop(0))

    return drawn
