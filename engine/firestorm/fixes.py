"""What an admin can set right by hand."""

from dataclasses import dataclass
from enum import StrEnum, auto

from data.firestorm.words import CardType, Zone
from engine.core.procedure import Interruption
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.firestorm.decks import read_deck
from engine.firestorm.pieces import Piece, Thing
from engine.firestorm.rules import verbs, zones
from engine.firestorm.rules.damage import Destroy
from engine.firestorm.rules.scoring import draw, score
from engine.firestorm.rules.turn import MainPhase
from engine.firestorm.state import Firestorm


class Change(StrEnum):
    POINTS = auto()
    STONES = auto()
    DRAW = auto()
    RETURN = auto()
    TAP = auto()
    COUNTERS = auto()
    DESTROY = auto()


@dataclass(frozen=True)
class Fix:
    change: Change
    player: Seat
    card: str = ""
    amount: int | None = None

    def carry_out(self, game: Firestorm) -> None:
        if self.player not in game.seats:
            raise Refusal(_("{player} is out of the game.", player=self.player))

        if self.change is Change.POINTS:
            score(game, self.player, self._amount(least=-20) - game.points_of(self.player))
            return

        # Whatever else is under way has counted on the cards and stones as they are.
        if not isinstance(game.stack[-1], MainPhase):
            raise Refusal(_("Cards and stones can be fixed in a main phase, while nothing is being played."))

        match self.change:
            case Change.STONES:
                game.players[self.player].stones = self._amount()
                game.log(_("Luck stones of {player}: {number}.", player=self.player, number=self._amount()))
            case Change.DRAW:
                draw(game, self.player, min(self._amount(), len(game.players[self.player].resources)))
            case Change.RETURN:
                self._return(game)
            case _:
                self._alter(game, self._piece(game))

    def _return(self, game: Firestorm) -> None:
        scrap = game.players[self.player].scrap
        for card in read_deck(self.card, game.cards):
            if card not in scrap:
                raise Refusal(_("{card} is not among the discards of {player}.", card=card, player=self.player))

            zone = Zone.PLAY if game.cards[card].is_planet else Zone.HAND
            scrap.remove(card)
            zones.put(game, self.player, card, zone)
            verbs.tell_of_move(game, [card], zone)

    def _alter(self, game: Firestorm, piece: Piece) -> None:
        name = game.label(piece)
        if self.change is Change.DESTROY:
            game.stack.append(Interruption(queue=[destruction := Destroy(doomed=[piece.id])]))
            destruction.perform(game)
        elif self.change is Change.TAP:
            piece.is_tapped, piece.dock = not (piece.is_tapped or piece.host), None
            game.log(_("Tapped: {things}.", things=name) if piece.is_tapped else _("Untapped: {things}.", things=name))
        elif piece.type is CardType.SHIP:
            piece.boosts = self._amount()
            game.log(_("+1/+1 counters on {thing}: {number}.", thing=name, number=piece.boosts))
        else:
            piece.charges = self._amount()
            game.log(_("Charge counters on {thing}: {number}.", thing=name, number=piece.charges))

    def _piece(self, game: Firestorm) -> Piece:
        piece = game.piece(Thing(self.card.strip().removeprefix("#")))
        if piece is None or piece.owner != self.player:
            raise Refusal(_("Give the number of a card that {player} has in play, such as 12.", player=self.player))

        return piece

    def _amount(self, least: int = 0) -> int:
        if self.amount is None or self.amount < least:
            raise Refusal(_("That needs an `amount` of {least} or more.", least=least))

        return self.amount
