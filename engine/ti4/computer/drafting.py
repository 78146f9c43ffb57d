"""A computer player at the panel: it answers all that it can foresee in one draft, as a person does."""

from collections.abc import Sequence

from engine.core.draft import Draft
from engine.core.question import Answer, Seat
from engine.core.topics import CoreTopic
from engine.ti4.computer.answers import answer
from engine.ti4.computer.cards import WISE
from engine.ti4.computer.outlook import Outlook
from engine.ti4.state import Game
from engine.ti4.topics import Topic

LONGEST_DRAFT = 40


def drafted(
    view: Game, seat: Seat, opening: str, start: Sequence[Answer] = (), *, with_orders: bool = False
) -> Draft[Game]:
    """In the briefing it stops the game for every ambush or, with orders, only for those that take judgement."""
    draft = Draft.on(view, seat, opening, start)
    outlook = Outlook(draft.view, seat)

    while (question := draft.question) and len(draft.answers) < LONGEST_DRAFT:
        # A tactical action is chosen for the sake of a system, and nothing has changed in between.
        if question.topic != Topic.ACTIVATE:
            outlook = Outlook(draft.view, seat)

        if question.topic == CoreTopic.BRIEFING:
            card = question.about[0]
            is_routine = with_orders and card.partition("/")[0] not in WISE
            draft.add({f"{card}/{'play' if is_routine else 'stop'}": 1})
        else:
            draft.add(answer(outlook, question))

    return draft
