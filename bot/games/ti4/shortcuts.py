"""The orders that a player's panel offers, because they would spare the table a wait just now."""

from collections.abc import Iterator
from typing import Any

from bot.games.presenter import Shortcut
from bot.games.ti4.cautions import passed_over
from data.ti4 import Phase
from engine.core.command import ORDERS, converse
from engine.core.orders import Ranking
from engine.core.question import Answer, Question, Seat
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti4.orders.battle import is_under_fire
from engine.ti4.orders.composing import public_abilities
from engine.ti4.orders.plans import VotePlan, secondaries_ahead
from engine.ti4.orders.reactions import PassReactions
from engine.ti4.orders.turns import NEXT_TURN
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def shortcuts(view: Game, seat: Seat) -> list[Shortcut]:
    question = view.question_for(seat)
    kinds = converse(view, seat, ORDERS, [])[0][0].by_id
    offered = _instead_of(view, question) if question else _while_waiting(view, seat)
    return [shortcut for shortcut in offered if shortcut.answers[0].keys() <= kinds.keys()]


def _while_waiting(view: Game, seat: Seat) -> Iterator[Shortcut]:
    given = {order.key for order in view.orders.get(seat, ())}

    if not VotePlan.given_by(view, seat):
        yield Shortcut(_("Vote now"), _path("plan/vote"))

    if NEXT_TURN not in given:
        yield Shortcut(_("Plan my next turn"), _path("plan/turn"))
        yield Shortcut(_("Pass next turn"), _path("pass/turn"))

    if any(f"follow/{card}" not in given for card in secondaries_ahead(view, seat)):
        yield Shortcut(_("Plan a secondary"), _path("plan/follow"))
        yield Shortcut(_("Decline secondaries"), _path("sit_out"))

    is_choice_near = view.phase is not Phase.ACTION or view.players[seat].passed
    if is_choice_near and not Ranking.given_by(view, seat):
        yield Shortcut(_("Rank strategy cards"), _path("ranking"))


def _instead_of(view: Game, question: Question[Any]) -> Iterator[Shortcut]:
    seat = question.seat
    is_reaction = question.topic == CoreTopic.REACT
    on_offer = (
        {option.parts[0] for option in question.options} if is_reaction else {question.topic} & {Topic.SPACE_CANNON}
    )

    if ability := next((ability for ability in public_abilities(view, seat) if ability in on_offer), None):
        yield Shortcut(_("{ability}: always", ability=ability), [*_path("habit", ability, "always"), {}])
        yield Shortcut(_("{ability}: never", ability=ability), [*_path("habit", ability, "never"), {}])

    if is_under_fire(view, seat):
        yield Shortcut(_("Fight on without me"), _path("battle/now"))
        yield Shortcut(_("Battle orders"), _path("battle"))
        yield Shortcut(_("Ask me the fine points"), _path("fine_points"))
    elif is_reaction and view.active_player != seat and not PassReactions.given_by(view, seat):
        # A holder is shown what they would pass over before they confirm it.
        holds_nothing = not passed_over(view, seat)
        yield Shortcut(_("Pass until my next turn"), _path("react/next_turn"), at_once=holds_nothing)
        yield Shortcut(_("Pass all this round"), _path("react/round"), at_once=holds_nothing)


def _path(*options: str) -> list[Answer]:
    return [{option: 1} for option in options]
