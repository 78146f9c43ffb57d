"""Finding the answer to a question."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.core.command import Command
from engine.core.confirmed import Planned
from engine.core.question import Answer, Question
from engine.ti4.computer import campaign, cards, conquest, research, shipyard, strategy, turns, voting
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.action_phase import TACTICAL
from engine.ti4.rules.objectives import Score
from engine.ti4.rules.tactical_action import which_system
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


def answer(outlook: Outlook, question: Question[Any]) -> Answer:
    """Advisers do not know every law and ability, so what the rules refuse gives way to the suggestion."""
    adviser = ADVISERS.get(question.topic)
    if adviser is None or not question.options or question.is_idle:
        return question.suggest()

    with outlook.view.standstill():
        advice = adviser(outlook, question)

    return question.suggest() if question.refusal(advice) else advice


def respond(view: Game, question: Question[Any]) -> Command:
    """A tactical action goes together with its system, which has been chosen by then."""
    outlook = Outlook(view, question.seat)
    command = Command(seat=question.seat, question=question.id, answer=answer(outlook, question))

    if TACTICAL in command.answer:
        activation = which_system(view, question.seat)
        command.then = [Planned.of(activation, answer(outlook, activation))]

    return command
