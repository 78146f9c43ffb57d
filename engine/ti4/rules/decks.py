"""Drawing from the common decks (rule 52.5), where a card that an undo has put back waits for whoever saw it."""

from collections import defaultdict

from data.ti4 import CardId
from engine.core.question import Seat
from engine.ti4.state import Deck, Game


def draw(game: Game, deck: Deck, name: str, count: int = 1, player: Seat | None = None) -> list[CardId]:
    """Take cards from the top, as many as there are, for a player's eyes or for everyone's.

    An empty deck is made anew from its discards.
    """
    game.reveal()
    drawn: list[CardId] = []

    while len(drawn) < count and (deck.cards or deck.discards):
        if deck.discards and not _places_open_to(game, deck, player):
            deck.cards, deck.discards = [*deck.cards, *game.shuffle(name, deck.discards)], []

        if places := _places_open_to(game, deck, player):
            drawn.append(_take(game, deck, places[0], player))
        else:
            drawn.append(draw_at_random(game, deck, name, player))

    return drawn


def draw_at_random(game: Game, deck: Deck, name: str, player: Seat | None) -> CardId:
    """A card that waits for someone else is taken only if the deck has no other."""
    places = _places_open_to(game, deck, player) or range(len(deck.cards))
    place_of = {deck.cards[place]: place for place in places}
    card = game.shuffle(name, [deck.cards[place] for place in places])[0]
    return _take(game, deck, place_of[card], player)


def _places_open_to(game: Game, deck: Deck, player: Seat | None) -> list[int]:
    """Of several copies of a card, the topmost are those that have been seen."""
    seen_by = defaultdict(list)
    for card, colour in game.reveal().seen:
        seen_by[card].append(colour)

    own = game.players[player].colour if player else None
    return [place for place, card in enumerate(deck.cards) if not seen_by[card] or seen_by[card].pop(0) == own]


def _take(game: Game, deck: Deck, place: int, player: Seat | None) -> CardId:
    card, seen = deck.cards.pop(place), game.reveal().seen
    waiting = [sighting for sighting in seen if sighting[0] == card]
    own = [sighting for sighting in waiting if player and sighting[1] == game.players[player].colour]
    if own or (waiting and card not in deck.cards):
        seen.remove((own or waiting)[0])

    return card
