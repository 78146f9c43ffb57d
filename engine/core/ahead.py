"""Taking answers down: those given now, and those given ahead in a confirmed draft or a standing order."""

from typing import Any

from engine.core.confirmed import Sealed
from engine.core.procedure import Procedure
from engine.core.question import HOLD, Answer, Question, Seat, tidy
from engine.core.table import Table
from engine.core.unplayed import drop_plan


def seal(game: Table, question: Question[Any], answer: Answer) -> None:
    """Take down an answer in earnest: if it is never acted on, its seat is told."""
    record(game, question, answer)
    if game.now.unwatched and game.now.askers[question.id] is game.stack[-1]:
        return

    game.sealed[question.seat] = [*game.sealed.get(question.seat, ()), Sealed.of(question, answer)]


def record(game: Table, question: Question[Any], answer: Answer) -> None:
    reply(game.now.askers[question.id], question, answer)


def reply(asker: Procedure, question: Question[Any], answer: Answer) -> None:
    answer = tidy(answer)
    if refusal := question.refusal(answer):
        raise refusal

    asker.replies.setdefault(question.seat, {})[HOLD if HOLD in answer else question.key] = answer
    asker.asking = None


def answer_ahead(game: Table) -> set[Seat]:
    """Answer the open questions that need nobody, and return whose they were. The game has to run on afterwards."""
    if game.orders and review_orders(game):
        game.run()

    answered = set()
    for question in game.questions:
        answer = _confirmed_answer(game, question)
        if answer is None:
            answer = standing_answer(game, question)

        if answer is not None:
            seal(game, question, answer)
            answered.add(question.seat)
        elif not question.reaction and (plan := game.plans.get(question.seat)):
            due = next((planned for planned in plan if not planned.passing), plan[0])
            drop_plan(game, question.seat, due.misfit(question))

    return answered


def review_orders(game: Table) -> bool:
    """Switch off the orders that have run out or lost their ground. True if there were any."""
    given = game.all_orders
    for order in given:
        if order.has_ended(game):
            order.call_off(game, order.why_unused(game))
        elif obstacle := order.obstacle(game):
            order.call_off(game, obstacle)

    return len(given) != len(game.all_orders)


def standing_answer(game: Table, question: Question[Any]) -> Answer | None:
    if question.standing is not None:
        return question.standing

    for order in game.orders.get(question.seat, ()):
        answer = order.answer(game, question)
        if answer is not None and not question.refusal(answer):
            return answer

    return None


def _confirmed_answer(game: Table, question: Question[Any]) -> Answer | None:
    plan = game.plans.get(question.seat, [])
    for index, planned in enumerate(plan):
        if planned.fits(question):
            del plan[: index + 1]
            if not plan:
                del game.plans[question.seat]
            return planned.answer

        if not planned.passing:
            return question.suggest() if question.incidental and planned.key != question.key else None

    return None
