"""Finding the answer to a question."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.core.question import Answer, Question
from engine.ti4.computer import campaign, cards, conquest, research, shipyard, strategy, turns, voting
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.objectives import Score
from engine.ti4.state import Game


def pay(outlook: Outlook, question: Question[Any]) -> Answer:
    """The savings are touched only for what they were saved for, or when nothing else covers the price."""
    if outlook.view.find(Score):
        return question.suggest()

    return replace(question, options=outlook.savings.spare(question.options)).simplest()


ADVISERS: dict[str, Callable[[Outlook, Question[Any]], Answer]] = {
    "action": turns.take_action,
    "end_turn": turns.take_action,
    "activate": campaign.activate,
    "move": campaign.move,
    "announce_retreat": campaign.announce_retreat,
    "land": conquest.land,
    "produce": shipyard.produce,
    "build": shipyard.build,
    "research": research.research,
    "strategy_card": strategy.pick_card,
    "take_card": strategy.take_card,
    "give_card": strategy.give_card,
    "follow": strategy.follow,
    "buy_tokens": strategy.buy_tokens,
    "invite": strategy.invite,
    "score_public": strategy.score_public,
    "react": cards.react,
    "vote": voting.vote,
    "break_tie": voting.vote,
    "votes": voting.cast_votes,
    "predict": voting.predict,
    "pay": pay,
}
"""By the question's topic. On any other topic the rules' own suggestion is good enough."""


def answer(view: Game, question: Question[Any]) -> Answer:
    """Advisers do not know every law and ability, so what the rules refuse gives way to the suggestion."""
    adviser = ADVISERS.get(question.topic)
    if adviser is None or not question.options or question.is_idle:
        return question.suggest()

    advice = adviser(Outlook(view, question.seat), question)
    return question.suggest() if question.refusal(advice) else advice
