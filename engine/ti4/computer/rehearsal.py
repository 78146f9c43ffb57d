"""Judging a card by playing it on a copy of the view, where nobody reacts and no die is rolled."""

from typing import Any

from engine.core.draft import Draft
from engine.core.question import Question, Seat
from engine.ti4.computer.goals import POINT
from engine.ti4.computer.odds import cost
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.voting import dislike_of_law
from engine.ti4.rules.planets import readied_planets, worth
from engine.ti4.state import Game

TOKEN = 2
TECHNOLOGY = 6
LONGEST_CARD = 6
"""In answers."""


def fortune(view: Game, seat: Seat) -> float:
    """What a player has, apart from their hand."""
    sheet = view.players[seat]
    return (
        cost(view, view.units_of(seat))
        + sum(worth(view, planet) for planet in readied_planets(view, seat)) / 2
        + sheet.trade_goods
        + TOKEN * sum(sheet.tokens.values())
        + TECHNOLOGY * len(sheet.technologies)
        + POINT * sheet.points
    )


def lead(view: Game, seat: Seat) -> float:
    return fortune(view, seat) - sum(fortune(view, other) for other in view.others(seat)) / 3


def gain_from_action(outlook: Outlook, question: Question[Any], action: str) -> float:
    """What a component action brings, with the targets that the rules suggest."""
    view, seat = outlook.view, outlook.seat
    draft = Draft.of(view, seat, question.id, [{action: 1}])
    while draft.question and draft.question.rule != question.rule and len(draft.answers) < LONGEST_CARD:
        draft.add(draft.question.suggest())

    repealed = [law.card for law in view.laws if not draft.view.law(law.card)]
    return lead(draft.view, seat) - lead(view, seat) + sum(dislike_of_law(outlook, law) for law in repealed)
