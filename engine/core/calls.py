"""Whom a step calls to the table. The host pings by this, and simulated people come by it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from engine.core.procedure import Interruption
from engine.core.question import Question, Seat
from engine.core.table import Awaited, Table
from engine.core.topics import CoreTopic


def timed_id(question: Question[Any]) -> str | None:
    """The id of a question that a clock could run on. Each of those is a wait of its own."""
    is_timed = question.topic in (CoreTopic.REACT, CoreTopic.FOLLOW) or question.topic.is_a_chance_to_react
    return question.id if is_timed else None


def newly_awaited(game: Table, before: Sequence[Awaited], waits: Mapping[Seat, str | None]) -> set[Seat]:
    """The seats for which a wait has begun. `waits` has the `timed_id` of each wait from before the step."""
    return {awaited.seat for awaited in game.awaited if awaited not in before} | {
        question.seat
        for question in game.questions
        if question.seat not in waits or waits[question.seat] != timed_id(question)
    }


def newly_offered(game: Table, before: Collection[int]) -> set[Seat]:
    """The seats that have been made an offer. `before` has the numbers of those that were open already."""
    return {partner for number, partner in game.open_offers().items() if number not in before}


def standing_calls(game: Table, calls: Mapping[Seat, str | None], present: Seat | None) -> dict[Seat, str]:
    """Those of the `calls`, each to a question, that a deal has cut in on. Whoever has come since needs another."""
    if game.find(Interruption) is None:
        return {}

    is_open = {question.id for question in game.questions}
    return {seat: asked for seat, asked in calls.items() if asked and asked not in is_open and seat != present}


def called_already(game: Table, standing: Mapping[Seat, str]) -> set[Seat]:
    """The seats whose question is back, and whose ping for it still stands."""
    return {question.seat for question in game.questions if standing.get(question.seat) == question.id}
