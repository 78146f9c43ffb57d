"""Telling a player of hidden cards. An undo finds out from these lines of the log who has seen what."""

from collections.abc import Sequence
from dataclasses import replace

from data.ti4 import CardId
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.state import Game

NEXT_AGENDAS = _("The next agendas are {cards}.")
LAST_AGENDA = _("The agenda at the bottom of the deck is {cards}.")
HELD = _("{player} holds {cards}.")
TURNED_UP = _("These are turned up and shuffled back: {cards}.")
SHOWN_TO_ALL = _("{player} shows everyone {cards}.")


class LooksAtHands:
    """Marks an ability that shows its player the cards of another."""


def tell_of_agendas(game: Game, player: Seat, cards: Sequence[CardId]) -> None:
    game.tell(player, replace(NEXT_AGENDAS, values={"cards": cards}), cards=cards)


def tell_of_last_agenda(game: Game, player: Seat, card: CardId) -> None:
    game.tell(player, replace(LAST_AGENDA, values={"cards": [card]}), cards=[card])


def tell_of_hand(game: Game, viewer: Seat, holder: Seat, cards: Sequence[CardId]) -> None:
    game.tell(viewer, replace(HELD, values={"player": holder, "cards": cards}), cards=cards)


def tell_everyone_of(game: Game, holder: Seat, cards: Sequence[CardId]) -> None:
    game.log(replace(SHOWN_TO_ALL, values={"player": holder, "cards": list(cards)}), cards=cards)


def tell_of_cards_turned_up(game: Game, cards: Sequence[CardId]) -> None:
    game.log(replace(TURNED_UP, values={"cards": cards}), cards=cards)
