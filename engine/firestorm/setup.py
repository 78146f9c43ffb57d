"""Laying the table (2.2), and gathering the decks up again (2.1)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from data.cards import CardId
from data.firestorm.words import CardType
from engine.core.dice import Chance
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.firestorm.catalogue import catalogue_of
from engine.firestorm.decks import DeckList
from engine.firestorm.pieces import Piece, Player
from engine.firestorm.rules.turn import Contest
from engine.firestorm.rules.zones import put_into_play
from engine.firestorm.state import SEATS, Firestorm


def new_game(
    edition: Edition, catalogue: str, decks: Sequence[DeckList], seed: str, starters: Sequence[Seat] = ()
) -> Firestorm:
    """Of several kinds of industry planet, a player begins with the one that their list names first."""
    game, cards = (
        Firestorm(edition=edition, chance=Chance(seed=seed), catalogue=catalogue, players={}),
        catalogue_of(catalogue),
    )
    for seat, deck in zip(SEATS, decks, strict=False):
        listed = list(Counter(deck).elements())
        planets = [card for card in listed if cards[card].is_planet]
        base, industry = (
            next(card for card in planets if cards[card].type is kind) for kind in (CardType.BASE, CardType.INDUSTRY)
        )

        resources = [card for card in listed if not cards[card].is_planet]
        game.players[seat] = Player(colour=cards[base].colour, planets=planets, resources=resources)
        for card in (base, industry):
            planets.remove(card)
            put_into_play(game, seat, card)

    game.stack = [Contest(starters=list(starters or game.players))]
    return game


def all_pieces(game: Firestorm) -> Iterator[Piece]:
    """Wherever they are, and without the stand-ins for face-down ships."""
    yield from (piece for piece in game.pieces.values() if not piece.is_face_down)
    yield from (piece for absence in game.absences for piece in absence.pieces)
    yield from (piece for ships in game.face_down.values() for pieces in ships.values() for piece in pieces)
    yield from [game.announced] if game.announced else []


def deck_of(game: Firestorm, seat: Seat) -> Counter[CardId]:
    """All of a player's cards. Once the game is over, the ante has changed hands."""
    player = game.players[seat]
    in_play = (card for piece in all_pieces(game) for owner, card in piece.cards if owner == seat)
    piles = (player.planets, player.resources, player.hand, player.drawn, player.stake, player.scrap, player.removed)
    return Counter([*in_play, *(card for pile in piles for card in pile)])


def rematch_of(last: Firestorm, seed: str) -> Firestorm:
    """A loser begins. The ante may have left a deck that could not be built, and it is played as it is."""
    winners = last.result.winners if last.result else ()
    decks = [deck_of(last, seat) for seat in last.players]
    return new_game(last.edition, last.catalogue, decks, seed, [seat for seat in last.players if seat not in winners])
