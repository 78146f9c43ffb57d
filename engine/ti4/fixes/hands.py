"""Fixes to hidden cards. An admin names only cards that lie face up: any other is for its holder to pick, or not."""

from enum import StrEnum, auto

from data.ti4 import CardId, Rule
from engine.core.drawing import tell_of_draw
from engine.core.procedure import Interruption, Next, Procedure, step
from engine.core.question import Choose, Option, Refusal, Seat, named
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti4.rules.action_cards import discard, pass_card
from engine.ti4.rules.decks import draw_at_random
from engine.ti4.rules.objectives import ReturnSecret, reveal_objective, score
from engine.ti4.rules.promissory_notes import ReceiveNote, owner_of, return_note
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class Pile(StrEnum):
    ACTION_CARD = auto()
    SECRET_OBJECTIVE = auto()
    PROMISSORY_NOTE = auto()


class Errand(StrEnum):
    DISCARD = auto()
    GIVE = auto()
    SCORE = auto()


POSSIBLE = {
    Errand.DISCARD: (Pile.ACTION_CARD, Pile.SECRET_OBJECTIVE),
    Errand.GIVE: (Pile.ACTION_CARD, Pile.PROMISSORY_NOTE),
    Errand.SCORE: (Pile.SECRET_OBJECTIVE,),
}


def hand_of(game: Game, player: Seat, pile: Pile) -> list[CardId]:
    sheet = game.players[player]
    hands = {Pile.ACTION_CARD: sheet.action_cards, Pile.SECRET_OBJECTIVE: sheet.secrets}
    return hands.get(pile, sheet.notes)


def deal(game: Game, player: Seat, pile: Pile) -> None:
    """From anywhere in the deck: dealing its top card and undoing that would be a way to look at it."""
    if pile is Pile.PROMISSORY_NOTE:
        raise Refusal(_("There is no deck of promissory notes. Have their holder give one."))

    deck = game.action_deck if pile is Pile.ACTION_CARD else game.secret_deck
    if not deck.cards:
        raise Refusal(_("That deck is empty."))

    card = draw_at_random(game, deck, f"dealt by hand: {pile}", player)
    hand_of(game, player, pile).append(card)
    game.hand_grows(player)

    game.log(_("{player} draws {cards}.", player=player, cards={pile.value: 1}))
    tell_of_draw(game, player, [card])


def face_up_cards(game: Game) -> list[CardId]:
    """What can be taken back into a hand."""
    in_play = [note for sheet in game.players.values() for note in sheet.notes_in_play]
    return list(dict.fromkeys([*reversed(game.action_deck.discards), *in_play]))


def take_back_card(game: Game, player: Seat, card: CardId) -> None:
    """A discarded action card, or a note in a play area."""
    if card not in face_up_cards(game):
        raise Refusal(_("{card} lies neither on the discard pile nor in a play area.", card=card))

    if card in game.action_deck.discards:
        game.action_deck.discards.remove(card)
        game.players[player].action_cards.append(card)
    elif owner_of(card) == player:
        return_note(game, card)
    else:
        raise Refusal(_("A note in play goes back to its owner, {player}.", player=owner_of(card)))

    game.hand_grows(player)
    game.log(_("{player} takes {card} back.", player=player, card=card))


def send_on_errand(game: Game, player: Seat, errand: Errand, pile: Pile, receiver: Seat | None = None) -> None:
    if pile not in POSSIBLE[errand]:
        raise Refusal(_("That can be done with these only: {piles}.", piles=POSSIBLE[errand]))

    if receiver == player or (errand is Errand.GIVE) != (receiver is not None):
        raise Refusal(_("Name another player as the receiver for a card that is given, and for no other."))

    if not hand_of(game, player, pile):
        raise Refusal(_("{player} holds none of these: {pile}.", player=player, pile=pile))

    asked = PartWithCard(player=player, errand=errand, pile=pile, receiver=receiver)
    _put_to(game, player, asked.prompt, asked)


def offer_next_objective(game: Game) -> None:
    if not game.unrevealed_objectives:
        raise Refusal(_("No objective is left to reveal."))

    _put_to(game, game.speaker, RevealByHand.prompt(), RevealByHand())


def _put_to(game: Game, player: Seat, prompt: Text, procedure: Procedure) -> None:
    if game.winner is not None:
        raise Refusal(_("This game is over."))

    game.log(_("{player} is asked: {prompt}.", player=player, prompt=prompt))
    game.stack.append(Interruption(queue=[procedure]))


class PartWithCard(Procedure):
    """The holder may refuse, or an admin could have a whole hand discarded face up."""

    player: Seat
    errand: Public[Errand]
    pile: Public[Pile]
    receiver: Seat | None = None

    @property
    def prompt(self) -> Text:
        card = {self.pile.value: 1}
        if self.receiver:
            return _("Give {card} to {receiver}", card=card, receiver=self.receiver)

        return _("Score {card}", card=card) if self.errand is Errand.SCORE else _("Discard {card}", card=card)

    @step
    def choose(self, game: Game) -> Next:
        card = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.FIX,
                about=(self.errand, self.pile),
                prompt=self.prompt,
                rule=Rule.COMPONENT_LIMITATIONS,
                options=named(hand_of(game, self.player, self.pile)),
                decline=_("Keep my cards"),
                secret=True,
            )
        )

        if card is None:
            game.log(_("{player} keeps their cards.", player=self.player))
        elif self.receiver and self.pile is Pile.PROMISSORY_NOTE:
            game.reveal()
            return ReceiveNote(player=self.receiver, giver=self.player, note=card)
        elif self.receiver:
            pass_card(game, self.player, self.receiver, card)
        elif self.errand is Errand.SCORE:
            score(game, self.player, card)
        elif self.pile is Pile.SECRET_OBJECTIVE:
            return ReturnSecret(player=self.player, secret=card, at="shuffle")
        else:
            discard(game, self.player, [card])

        return None


class RevealByHand(Procedure):
    """It is for the speaker to turn over a public objective."""

    @staticmethod
    def prompt() -> Text:
        return _("Reveal the next public objective")

    @step
    def choose(self, game: Game) -> Next:
        question = Choose(
            seat=game.speaker,
            topic=Topic.FIX,
            prompt=self.prompt(),
            rule=Rule.OBJECTIVE_CARDS,
            options=[Option("reveal", True, _("Reveal it"))],
            decline=_("Leave it face down"),
            suggestion={"reveal": 1},
        )
        if self.pick_or_decline(question):
            game.reveal()
            reveal_objective(game, game.unrevealed_objectives.pop(0))

        return None
