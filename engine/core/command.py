"""The one way a game changes: a seat answers a question, perhaps with further answers given ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import Field

from engine.core.procedure import Interruption, Procedure, Record, Unanswered
from engine.core.question import Answer, Question, Refusal, Seat, tidy
from engine.core.table import Entry, Planned, Table
from engine.core.text import _

G = TypeVar("G", bound=Table)

ASIDE = "aside"
"""Stands for a question's id when a seat acts unasked, for instance to offer a deal."""


class Command(Record):
    seat: Seat
    question: str
    answer: Answer
    then: list[Planned] = Field(default_factory=list)


@dataclass(frozen=True)
class Outcome:
    entries: list[Entry]
    irreversible: bool
    """Dice, a card, or a window that others were asked in: the player cannot take this back."""
    milestone: bool
    """A turn or a phase has ended."""


def apply(game: Table, command: Command) -> Outcome:
    """Carry out a command, or raise a `Refusal` and leave the game as it was."""
    if game.winner is not None:
        raise Refusal(_("This game is over."))

    if command.question == ASIDE:
        _act_aside(game, command)
    else:
        record(game, open_question(game, command.seat, command.question), command.answer)
        game.plans.pop(command.seat, None)
        if command.then:
            game.plans[command.seat] = list(command.then)

    return advance(game, command.seat)


def advance(game: Table, actor: Seat | None = None) -> Outcome:
    """Run the game on as far as the answers it has will take it, and collect what happened."""
    game.run()
    while _follow_a_plan(game):
        game.run()

    now = game.now
    others_react = any(question.reaction and question.seat != actor for question in game.questions)
    outcome = Outcome(now.entries, now.irreversible or others_react, now.milestone or game.winner is not None)
    now.entries, now.irreversible, now.milestone = [], False, False
    return outcome


def open_question(game: Table, seat: Seat, question_id: str) -> Question[Any]:
    """The seat's open question of this id, or a refusal that says why there is none."""
    question = game.question_for(seat)
    if question is not None and question.id == question_id:
        return question

    if question is not None:
        raise Refusal(_("That question is no longer open. You have a newer one."), question.rule)

    raise not_awaited(game)


def not_awaited(game: Table) -> Refusal:
    if not game.questions:
        return Refusal(_("This game is over."))

    awaited = [question.seat for question in game.questions]
    return Refusal(_("Nothing is asked of you now. The game waits for {players}.", players=awaited), game.turn_rule)


def record(game: Table, question: Question[Any], answer: Answer) -> None:
    _reply(game.now.askers[question.id], question, answer)


def _reply(asker: Procedure, question: Question[Any], answer: Answer) -> None:
    answer = tidy(answer)
    if refusal := question.refusal(answer):
        raise refusal

    asker.replies.setdefault(question.seat, {})[question.key] = answer
    asker.asking = None


def _follow_a_plan(game: Table) -> bool:
    for question in game.questions:
        plan = game.plans.get(question.seat)
        if not plan:
            continue

        if plan[0].fingerprint != question.fingerprint or question.refusal(tidy(plan[0].answer)):
            game.drop_plan(question.seat)
            continue

        record(game, question, plan.pop(0).answer)
        if not plan:
            del game.plans[question.seat]
        return True

    return False


def talk_aside(game: Table, seat: Seat, answers: Sequence[Answer]) -> tuple[list[Question[Any]], Procedure | None]:
    """The questions that a seat meets when acting unasked, and the deed once all are answered."""
    aside = game.aside(seat)
    questions: list[Question[Any]] = []

    while True:
        try:
            aside.perform(game)
        except Unanswered as unanswered:
            question = unanswered.waiting[0][1]
        else:
            return questions, Interruption(queue=aside.queue)

        question.id = ASIDE
        questions.append(question)
        if len(questions) > len(answers):
            return questions, None

        _reply(aside, question, answers[len(questions) - 1])


def _act_aside(game: Table, command: Command) -> None:
    answers = [command.answer, *(planned.answer for planned in command.then)]
    questions, deed = talk_aside(game, command.seat, answers)
    if deed is None or len(questions) != len(answers):
        raise Refusal(_("The game has changed since you began this. Please start again."))

    game.stack.append(deed)


def take_back(earlier: G, present: G) -> G:
    """Make an earlier state the present one. Its questions get new ids, and nothing answered ahead survives."""
    earlier.asked = dict(present.asked)
    earlier.plans.clear()
    for running in earlier.stack:
        for procedure in running.family():
            procedure.asking = None

    earlier.run()
    return earlier
