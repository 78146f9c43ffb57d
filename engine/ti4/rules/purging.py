"""Taking a card out of the game for good (rule 70 of reference 2.0)."""

from data.ti4 import CardId
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.state import Game


def purge(game: Game, player: Seat, card: CardId) -> None:
    """One of a player's leaders, technologies or promissory notes. A card from a deck goes to that deck's `purged`."""
    sheet = game.players[player]
    for place in (sheet.leaders, sheet.locked, sheet.technologies, sheet.notes, sheet.notes_in_play, sheet.exhausted):
        if card in place:
            place.remove(card)

    game.note_suspects.pop(card, None)
    game.purged.append(card)
    game.log(_("{player} purges {card}.", player=player, card=card))
