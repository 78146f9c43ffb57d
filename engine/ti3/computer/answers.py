"""Finding the answer to a question."""

from collections.abc import Callable
from typing import Any

from engine.core.question import Answer, Question
from engine.core.topics import BaseTopic, CoreTopic
from engine.ti3.computer import campaign, cards, shipyard, strategy, troops, turns
from engine.ti3.computer.outlook import Outlook
from engine.ti3.state import Game
from engine.ti3.topics import Topic

ADVISERS: dict[BaseTopic, Callable[[Outlook, Question[Any]], Answer]] = {
    Topic.STRATEGY_CARD: strategy.pick_card,
    CoreTopic.FOLLOW: strategy.follow,
    Topic.BUY_COUNTERS: strategy.buy_counters,
    Topic.REDISTRIBUTE: strategy.distribute,
    Topic.RESEARCH: strategy.research,
    Topic.PAY: strategy.pay,
    Topic.ACTION: turns.take_action,
    Topic.ACTIVATE: campaign.activate,
    Topic.MOVE: campaign.move,
    Topic.RETREAT: campaign.retreat,
    Topic.LOAD: troops.load,
    Topic.LAND: troops.land,
    Topic.PRODUCE: shipyard.produce,
    CoreTopic.REACT: cards.react,
}
"""Votes, trade agreements, casualties, scoring and the targets of cards take the question's own suggestion."""


def takes_judgement(question: Question[Any]) -> bool:
    return question.topic in ADVISERS and bool(question.options) and not question.is_idle


def answer(view: Game, question: Question[Any]) -> Answer:
    """The advisers know no laws. Where one forbids their answer, the suggestion stands."""
    if not takes_judgement(question):
        return question.suggest()

    with view.standstill():
        advised = ADVISERS[question.topic](Outlook(view, question.seat), question)
        return question.suggest() if question.refusal(advised) else advised
