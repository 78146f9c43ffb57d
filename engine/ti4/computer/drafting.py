"""A computer player at the panel: it answers all that it can foresee in one draft, as a person does."""

from collections.abc import Sequence

from engine.core.draft import Draft
from engine.core.question import Answer, Seat
from engine.core.topics import CoreTopic
from engine.ti4.computer.answers import answer
from engine.ti4.computer.cards import SHORTCUTS, WISE
from engine.ti4.computer.outlook import Outlook
from engine.ti4.state import Game
from engine.ti4.topics import Topic

LONGEST_DRAFT = 40


def drafted(
    view: Game, seat: Seat, opening: str, start: Sequence[Answer] = (), *, with_orders: bool = False
) -> Draft[Game]:
    """In the briefing it takes the suggestion or, with orders, has all played that takes no judgement."""
    draft = Draft.on(view, seat, opening, start)
    outlook = Outlook(draft.view, seat)

    while (question := draft.question) and len(draft.answers) < LONGEST_DRAFT:
        # A tactical action is chosen for the sake of a system, and nothing has changed in between.
        if question.topic != Topic.ACTIVATE:
            outlook = Outlook(draft.view, seat)

        if with_orders and question.topic == CoreTopic.BRIEFING and not _takes_judgement(question.about[0]):
            at_the_first_chance = question.options[0]
            draft.add({at_the_first_chance.id: 1})
        else:
            draft.add(answer(outlook, question))

    return draft


def _takes_judgement(option: str) -> bool:
    card = option.partition("/")[0]
    return card in WISE or card in SHORTCUTS
