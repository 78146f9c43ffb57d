"""What has to be true of every position."""

from collections import Counter
from collections.abc import Iterator

from data.firestorm.words import CardType
from engine.firestorm.pieces import Piece
from engine.firestorm.rules.requirements import MOST_ATTACHMENTS
from engine.firestorm.setup import all_pieces, deck_of
from engine.firestorm.state import Firestorm


class Checks:
    def __init__(self, start: Firestorm) -> None:
        self._decks = {seat: deck_of(start, seat) for seat in start.players}

    def __call__(self, game: Firestorm) -> Iterator[str]:
        decks = {seat: deck_of(game, seat) for seat in game.players}
        if sum(decks.values(), Counter[str]()) != sum(self._decks.values(), Counter[str]()):
            yield "a card is lost, or there twice"
        if decks != self._decks and not game.result:
            yield "a card has changed its owner"

        for seat, player in game.players.items():
            if min(player.stones, player.tp, player.ep) < 0:
                yield f"{seat} has spent more than they had"

        if not game.result:
            yield from _of_the_table(game)


def _of_the_table(game: Firestorm) -> Iterator[str]:
    pieces = {piece.id: piece for piece in all_pieces(game)}
    is_falling = any(getattr(procedure, "doomed", None) for procedure in game.procedures())
    for piece in game.pieces.values():
        yield from _of_a_piece(game, piece)
        if not is_falling and any(
            each and each not in pieces and str(each) not in game.players
            for each in (piece.host, piece.site, piece.dock, piece.target)
        ):
            yield f"#{piece.id} has outlived the card that it needs"

    carried = Counter(
        piece.host for piece in pieces.values() if piece.host and game.cards[piece.card].type is not CardType.SHIP
    )
    if max(carried.values(), default=0) > MOST_ATTACHMENTS:
        yield "a card carries too many attachments"

    stand_ins = {piece.id for piece in game.pieces.values() if piece.is_face_down}
    if stand_ins != {thing for ships in game.face_down.values() for thing in ships} or (stand_ins and not game.combat):
        yield "a face-down ship is astray"

    if game.combat and any(ship not in game.pieces for ships in game.combat.lists() for ship in ships):
        yield "a ship fights that is not in play"


def _of_a_piece(game: Firestorm, piece: Piece) -> Iterator[str]:
    if piece.dock and not piece.is_tapped:
        yield f"#{piece.id} is docked and untapped"
    if min(piece.damage, piece.shield, piece.boosts, piece.charges) < 0:
        yield f"#{piece.id} has less than nothing of something"
    if piece.owner not in game.seats:
        yield f"#{piece.id} belongs to nobody who still plays"
    if piece.host and game.face(piece).type is CardType.SHIP and not game.combat:
        yield f"#{piece.id} is cargo outside a combat"
