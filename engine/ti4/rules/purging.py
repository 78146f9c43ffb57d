"""Taking a card out of the game for good (rule 70 of reference 2.0)."""

from data.ti4 import CardId
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.state import Game


def purge(game: Game, player: Seat, card: CardId) -> None:
    """One of a player's leaders, technologies, promissory notes or relics, or an exploration card that they kept."""
    sheet = game.players[player]
    in_play = (sheet.leaders, sheet.locked, sheet.technologies, sheet.notes_in_play, sheet.relics, sheet.finds)
    for place in (*in_play, sheet.notes, sheet.exhausted):
        if card in place:
            place.remove(card)

    take_out_of_game(game, card)
    game.log(_("{player} purges {card}.", player=player, card=card))


def take_out_of_game(game: Game, card: CardId) -> None:
    """A card that is attached, or that no player has any more."""
    game.attachments.pop(card, None)
    game.note_suspects.pop(card, None)

    is_of_a_deck = card in game.box.relics or card in game.box.explorations
    (game.deck_of(card).purged if is_of_a_deck else game.purged).append(card)
