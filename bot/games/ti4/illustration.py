"""What a panel's picture shows: the system in question with its surroundings, or else the galaxy."""

from functools import partial

from bot.games.presenter import Illustration
from engine.core.draft import Draft
from engine.hexes import Position
from engine.ti4.state import Game
from engine.ti4.topics import Topic
from render.ti4.excerpt import Excerpt, draw_excerpt


def illustration(present: Game, draft: Draft[Game] | None) -> Illustration[Game]:
    view = draft.view if draft else present
    asked = [*(question for question, _answer in draft.steps), *filter(None, [draft.question])] if draft else []
    moves = [question for question in asked if question.topic == Topic.MOVE]

    system = _system_in_question(present, draft)
    origins = [Position(option.parts[1]) for question in moves for option in question.options]
    is_drafted = (view.units, view.systems, view.planets) != (present.units, present.systems, present.planets)

    excerpt = Excerpt.of(view, system, origins, is_drafted=is_drafted)
    return Illustration(excerpt.contents(view), partial(draw_excerpt, excerpt=excerpt))


def _system_in_question(present: Game, draft: Draft[Game] | None) -> Position | None:
    """A draft that ends the turn has no active system any more, and a plan's is not the present one."""
    if draft is None:
        return present.active_system

    activated = [system for question, answer in draft.steps if question.topic == Topic.ACTIVATE for system in answer]
    if activated:
        return Position(activated[-1])

    return None if draft.plan else draft.view.active_system or present.active_system
