"""The one way a game changes: a seat answers a question, perhaps with further answers given ahead."""

from collections.abc import Callable, Sequence
from typing import Any, Self, TypeVar

from pydantic import Field

from engine.core import undoing
from engine.core.ahead import answer_ahead, reply, seal
from engine.core.confirmed import Planned, asked_instead, labels_of, not_played
from engine.core.formats import Json, migrating
from engine.core.immutable import immutable
from engine.core.leads import call_early
from engine.core.orders import SavedOrder
from engine.core.procedure import Interruption, Procedure, Record, Unanswered
from engine.core.question import Answer, Question, Refusal, Seat
from engine.core.table import Dialogue, Entry, Table
from engine.core.text import _

G = TypeVar("G", bound=Table)

ASIDE = Dialogue.ASIDE
ORDERS = Dialogue.ORDERS


class Command(Record):
    seat: Seat
    question: str
    """The id of an open question, or `ASIDE`, or `ORDERS`."""
    answer: Answer
    then: list[Planned] = Field(default_factory=list)
    orders: list[SavedOrder] | None = None
    """Beside an answer, a list shows that the seat has been through its briefing, even if it is empty."""
    in_person: bool = True
    """False for a pass that is made for the seat, such as by the clock."""

    @classmethod
    def read(cls, saved: Json, table: type[Table]) -> Self:
        """A command as this release or an earlier one has stored it, for a game of that kind."""
        with migrating():
            for migrate in table.formats.for_commands:
                migrate(saved)

        return cls.model_validate(saved, context=table.registry)


@immutable
class Outcome:
    entries: list[Entry]
    irreversible: bool
    """Dice, a card, or a window that others were asked in: the player cannot take this back."""
    milestone: bool
    """A turn or a phase has ended."""
    answered: bool = True
    """False if orders were filed and nothing else happened. Nobody else may learn of such a command."""


def apply(game: Table, command: Command, inspect: Callable[[], None] | None = None) -> Outcome:
    """Carry out a command, or raise a `Refusal` and leave the game as it was.

    `inspect` is called at each position on the way, since answers given ahead may lead through many.
    """
    if game.result is not None:
        raise Refusal(_("This game is over."))

    if any(order.player != command.seat for order in command.orders or ()):
        raise Refusal(_("You can give orders for your own seat only."))

    if command.question == ASIDE:
        _act_aside(game, command)
    elif command.question != ORDERS:
        _answer(game, command)
        if command.in_person:
            game.note_answer(command.seat)

    for order in command.orders or ():
        order.model_copy(deep=True).file(game)

    return _go_on(game, command.seat, answered=command.question != ORDERS, inspect=inspect)


def advance(
    game: Table, actor: Seat | None = None, *, answered: bool = True, inspect: Callable[[], None] | None = None
) -> Outcome:
    """Run the game on as far as the answers it has will take it, and collect what happened."""
    game.now.standstill = None
    return _go_on(game, actor, answered=answered, inspect=inspect)


def _go_on(game: Table, actor: Seat | None, *, answered: bool, inspect: Callable[[], None] | None) -> Outcome:
    now = game.now
    while True:
        game.run_on()
        if inspect:
            inspect()

        seats = answer_ahead(game)
        if not seats:
            break

        answered = True
        now.irreversible |= seats != {actor}

    call_early(game, actor)
    others_react = answered and any(question.reaction and question.seat != actor for question in game.questions)
    milestone = now.milestone or game.result is not None
    outcome = Outcome(now.entries, now.irreversible or others_react, milestone, answered)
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
    awaited = [each.seat for each in game.awaited]
    if game.stop:
        return Refusal(_("Nothing is asked of you now. The game waits for someone who has stopped it."), game.turn_rule)

    if not awaited:
        return Refusal(_("This game is over."))

    return Refusal(_("Nothing is asked of you now. The game waits for {players}.", players=awaited), game.turn_rule)


def converse(
    game: Table, seat: Seat, kind: Dialogue, answers: Sequence[Answer]
) -> tuple[list[Question[Any]], Procedure | None]:
    """The questions that a seat meets in a dialogue, and the dialogue itself once all are answered."""
    dialogue = game.dialogue(seat, kind)
    questions: list[Question[Any]] = []
    if dialogue is None:
        return questions, Interruption()

    while question := next_question(game, dialogue, kind):
        questions.append(question)
        if len(questions) > len(answers):
            return questions, None

        reply(dialogue, question, answers[len(questions) - 1])

    return questions, dialogue


def next_question(game: Table, dialogue: Procedure, kind: Dialogue) -> Question[Any] | None:
    """None once the dialogue is over."""
    try:
        dialogue.perform(game)
    except Unanswered as unanswered:
        question = unanswered.waiting[0][1]
        question.id = kind
        return question

    return None


def _answer(game: Table, command: Command) -> None:
    question = open_question(game, command.seat, command.question)
    seal(game, question, command.answer)
    # To take it back would name the player.
    game.now.irreversible |= question.unnamed

    # Merely passing in a window that has come between leaves standing what the seat had confirmed.
    confirmed = game.plans.pop(command.seat, [])
    only_passes = question.reaction and not command.answer and all(planned.passing for planned in command.then)
    if plan := confirmed if confirmed and only_passes else list(command.then):
        game.plans[command.seat] = plan

    answered = {question.key, *(planned.key for planned in plan)}
    if left_out := labels_of(planned for planned in confirmed if planned.key not in answered):
        game.warn(command.seat, not_played(left_out, _("Your new answer ends before the one that you had confirmed.")))

    for order in game.orders.get(command.seat, []):
        if any(order.decides(game, key) for key in answered):
            order.call_off(game, None)
            game.tell(command.seat, _("This takes the place of your order: {order}", order=order.account(game)))

    if command.orders is not None and command.seat not in game.briefed:
        game.briefed = sorted([*game.briefed, command.seat])
        game.now.standstill = None


def _act_aside(game: Table, command: Command) -> None:
    answers = [command.answer, *(planned.answer for planned in command.then)]
    questions, finished = converse(game, command.seat, ASIDE, answers)
    if not questions:
        raise Refusal(_("There are no deals to be made here."))

    if finished is None:
        raise Refusal(_("{why} Nothing was done: please start again.", why=asked_instead(questions[-1])))

    if needless := labels_of(command.then[len(questions) - 1 :]):
        why = _("You have no choice in this any more: {answers}.", answers=needless)
        raise Refusal(_("{why} Nothing was done: please start again.", why=why))

    game.stack.append(Interruption(queue=finished.queue))


def take_back(earlier: G, present: G, *, keep_orders: bool = False) -> G:
    """Make an earlier state the present one. Its questions get new ids, and of all that was said ahead only plans stay.

    With `keep_orders`, a player takes back one step of their own, which is to cost nobody else anything: orders and
    confirmed answers stay, and a question that has been open all along keeps its id.
    """
    seats = list({**earlier.asked, **present.asked})
    earlier.asked = dict(present.asked)
    earlier.change_secrecy(present.secrecy)

    still_open = {question.id for question in present.questions} if keep_orders else set()
    for procedure in earlier.procedures():
        if procedure.asking and f"{procedure.asking.seat}-{procedure.asking.number}" not in still_open:
            procedure.asking = None

    if keep_orders:
        undoing.keep_everything(earlier, present)
    else:
        undoing.keep_plans(earlier, present, seats)

    earlier.run()
    return earlier
