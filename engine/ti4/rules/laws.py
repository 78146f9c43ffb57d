"""The laws in play (rule 1)."""

from data.ti4 import CardId
from engine.core.text import _
from engine.ti4.state import Game


def repeal(game: Game, card: CardId) -> None:
    """Discard a law. Points that it gave are kept (68.6)."""
    law = game.law(card)
    if law is None:
        return

    game.laws.remove(law)
    game.agenda_deck.discards.append(card)
    game.log(_("{card} is no longer in force.", card=card))

    if law.objective in game.objectives:
        game.objectives.remove(law.objective)
        game.retired_objectives.append(law.objective)
