"""Finding the answer to a question."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.core.command import Command
from engine.core.confirmed import Planned
from engine.core.question import Answer, Question
from engine.core.topics import BaseTopic, CoreTopic
from engine.ti4.computer import campaign, cards, conquest, research, shipyard, strategy, turns, voting
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.action_phase import TACTICAL
from engine.ti4.rules.objectives import Score
from engine.ti4.rules.tactical_action import any_system
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def pay(outlook: Outlook, question: Question[Any]) -> Answer:
    """The savings are touched only for what they were saved for, or when nothing else covers the price."""
    if outlook.view.find(Score):
        return question.suggest()

    return replace(question, options=outlook.savings.spare(question.options)).simplest()


ADVISERS: dict[BaseTopic, Callable[[Outlook, Question[Any]], Answer]] = {
    Topic.ACTION: turns.take_action,
    Topic.END_TURN: turns.take_action,
    Topic.ACTIVATE: campaign.activate,
    Topic.MOVE: campaign.move,
    Topic.ANNOUNCE_RETREAT: campaign.announce_retreat,
    Topic.BATTLE_CARDS: cards.for_the_battle,
    Topic.LAND: conquest.land,
    Topic.PRODUCE: shipyard.produce,
    Topic.BUILD: shipyard.build,
    Topic.RESEARCH: research.research,
    Topic.STRATEGY_CARD: strategy.pick_card,
    Topic.TAKE_CARD: strategy.take_card,
    Topic.GIVE_CARD: strategy.give_card,
    CoreTopic.FOLLOW: strategy.follow,
    Topic.BUY_TOKENS: strategy.buy_tokens,
    Topic.INVITE: strategy.invite,
    Topic.SCORE_PUBLIC: strategy.score_public,
    CoreTopic.REACT: cards.react,
    Topic.VOTE: voting.vote,
    Topic.BREAK_TIE: voting.vote,
    Topic.VOTES: voting.cast_votes,
    Topic.PREDICT: voting.predict,
    Topic.PAY: pay,
}

LEFT_TO_THE_SUGGESTION: frozenset[BaseTopic] = frozenset(
    {
        CoreTopic.FIRST_EFFECT,
        CoreTopic.TARGET,
        CoreTopic.ASIDE,
        CoreTopic.ORDERS,
        CoreTopic.ORDER,
        CoreTopic.BRIEFING,
        Topic.TILE,
        Topic.TILE_PLACE,
        Topic.DRAFT_PICK,
        Topic.DEPLOY,
        Topic.DIPLOMACY,
        Topic.READY_PLANETS,
        Topic.SPEAKER,
        Topic.ARRANGE_AGENDAS,
        Topic.DOCK,
        Topic.MOVE_AHEAD,
        Topic.ROUTE,
        Topic.LOAD,
        Topic.NEXT_PLANET,
        Topic.BATTLE,
        Topic.SPACE_CANNON,
        Topic.BOMBARD,
        Topic.RETREAT,
        Topic.EVACUATE,
        Topic.REROLL,
        Topic.ASSIGN_HITS,
        Topic.PLACE,
        Topic.RECALL,
        Topic.TRIM_FLEET,
        Topic.GIVE_UP_PLACE,
        Topic.GIVE_UP_UNITS,
        Topic.GAIN_TOKENS,
        Topic.ARRANGE_TOKENS,
        Topic.LIFT_TOKEN,
        Topic.GIVE_UP_TOKEN,
        Topic.DISCARD,
        Topic.SPECIALTIES,
        Topic.SCORE_SECRET,
        Topic.CLAIM,
        Topic.RETURN_SECRET,
        Topic.PAY_TOKENS,
        Topic.GIVE,
        Topic.TAKE,
        Topic.GIVE_CARDS,
        Topic.SHOW_TO,
        Topic.SHOW_CARDS,
        Topic.FINE_POINT,
        Topic.FIX,
        Topic.ASSIMILATOR,
        Topic.BRIBE,
        Topic.BUY_HITS,
        Topic.DESTINATION,
        Topic.DESTROY_SHIPS,
        Topic.EXHAUST_PLANETS,
        Topic.FREE_RESEARCH,
        Topic.GARRISON,
        Topic.JOIN_COMBAT,
        Topic.LOOT,
        Topic.NEGOTIATE,
        Topic.OWN_PLANET,
        Topic.RELOCATE,
        Topic.REWARD,
        Topic.SACRIFICE,
        Topic.SAVE_SHIPS,
        Topic.SETTLE,
        Topic.SETTLER,
        Topic.SHIFT_INFANTRY,
        Topic.STEAL_CARD,
        Topic.TAKE_TECHNOLOGY,
        Topic.TRADE_IN,
        Topic.VICTIM,
        Topic.WORMHOLE,
    }
)
"""The topics on which the rules' own suggestion is good enough. A new one is listed here, or gets an adviser."""


def takes_judgement(question: Question[Any]) -> bool:
    return question.topic in ADVISERS and bool(question.options) and not question.is_idle


def answer(outlook: Outlook, question: Question[Any]) -> Answer:
    """Advisers do not know every law and ability, so what the rules refuse gives way to the suggestion."""
    if not takes_judgement(question):
        return question.suggest()

    with outlook.view.standstill():
        advice = ADVISERS[question.topic](outlook, question)

    return question.suggest() if question.refusal(advice) else advice


def respond(view: Game, question: Question[Any]) -> Command:
    """A tactical action goes together with its system, which has been chosen by then."""
    outlook = Outlook(view, question.seat)
    command = Command(seat=question.seat, question=question.id, answer=answer(outlook, question))

    if TACTICAL in command.answer and (sortie := campaign.next_sortie(outlook)):
        activation = any_system(view, question.seat)
        command.then = [Planned.of(activation, {sortie.system: 1})]

    return command
