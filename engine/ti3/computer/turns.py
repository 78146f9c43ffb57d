"""The order of a player's actions."""

from typing import Any

from engine.core.question import Answer, Question
from engine.ti3.computer.campaign import Campaign
from engine.ti3.computer.cards import first_helpful
from engine.ti3.computer.outlook import Outlook
from engine.ti3.computer.strategy import family_of
from engine.ti3.rules.action_phase import PASS, TACTICAL

EARLY = ("trade", "logistics", "leadership", "technology")
"""What they bring is of use in the same round."""


def take_action(outlook: Outlook, question: Question[Any]) -> Answer:
    """Another strategy card is played once nothing else is worth doing, which for Warfare is the best time."""
    unplayed = [card for card in outlook.sheet.strategy_cards if card in question.by_id]
    early = next((card for card in unplayed if family_of(outlook, card) in EARLY), None)
    if chosen := early or first_helpful(outlook, question):
        return {chosen: 1}

    if TACTICAL in question.by_id and Campaign(outlook).best_system():
        return {TACTICAL: 1}

    return {next(iter(unplayed), PASS): 1}
