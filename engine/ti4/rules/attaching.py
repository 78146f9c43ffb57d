"""Cards that lie under a planet's card, and stay with it whoever controls it (rule 12 of reference 2.0)."""

from data.ti4 import CardId, PlanetId
from engine.core.text import _
from engine.ti4.state import Game


def attachments(game: Game, planet: PlanetId) -> list[CardId]:
    """The laws, and then the other cards in the order in which they came."""
    laws = [law.card for law in game.laws if law.planet == planet]
    return laws + [card for card, bearer in game.attachments.items() if bearer == planet]


def attach(game: Game, card: CardId, planet: PlanetId) -> None:
    """The card has been taken from wherever it was."""
    game.attachments[card] = planet
    game.log(_("{card} is attached to {planet}.", card=card, planet=planet))
