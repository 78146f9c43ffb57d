"""What a computer player does with a turn."""

from typing import Any

from data.ti4 import CardId
from engine.core.question import Answer, Question
from engine.ti4.computer.campaign import next_sortie
from engine.ti4.computer.cards import is_wise
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.rehearsal import gain_from_action
from engine.ti4.computer.strategy import urgency
from engine.ti4.rules.action_phase import PASS, TACTICAL

GOOD_CARD = 3
"""A tactical action that brings less waits until the cards in hand are played."""


def take_action(outlook: Outlook, question: Question[Any]) -> Answer:
    """The most pressing thing that is worth doing. With nothing left, the player passes or ends the turn."""
    strategy_cards = outlook.view.box.strategy_cards
    choices = {card: urgency(outlook, CardId(card)) for card in question.by_id if card in strategy_cards}
    if TACTICAL in question.by_id and (sortie := next_sortie(outlook)):
        choices[TACTICAL] = sortie.value + sortie.production

    if max(choices.values(), default=0) < GOOD_CARD:
        for action in question.by_id:
            is_component = action not in (TACTICAL, PASS) and action not in strategy_cards
            if is_component and is_wise(outlook, action) and gain_from_action(outlook, action) >= 0:
                return {action: 1}

    if choices:
        return {max(choices, key=lambda action: choices[action]): 1}

    return {PASS: 1} if PASS in question.by_id else {}
