"""Drafts: a seat's answers tried out on its own view, where there are no dice and no hidden cards to see."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Any, ClassVar, Generic, Self

from pydantic import Field

from engine.core.ahead import record, standing_answer
from engine.core.command import ASIDE, ORDERS, Command, G, converse, open_question
from engine.core.confirmed import Planned, asked_instead, in_a_row, no_longer_legal
from engine.core.orders import Order
from engine.core.procedure import Record
from engine.core.question import HOLD, STAND_ASIDE, Answer, Question, Refusal, Seat, tidy
from engine.core.table import Dialogue, Entry, Moment, Table, Unforeseeable
from engine.core.text import Text, Wording, _


class DraftFault(Exception):
    """The rules have failed on a draft. It holds what it takes to make them fail again."""

    def __init__(self, seat: Seat, opening: str, answers: list[Answer]) -> None:
        super().__init__()
        self.seat, self.opening, self.answers = seat, opening, answers


@dataclass
class Draft(Generic[G]):
    """What a seat would be asked, and what would happen, if it gave these answers and nobody else reacted.

    Only the answers need storing: `Draft.of` rebuilds the rest. A reaction in which the seat holds nothing to play
    is passed for it, as part of what it confirms. When the rules ask no more, the seat's briefing follows.
    """

    seat: Seat
    opening: str
    """The id of the first question, or `ASIDE`, or `ORDERS`."""
    view: G
    """The game as it would stand."""
    question: Question[Any] | None = None
    """What is asked next. None when the draft can go no further."""
    beyond: Question[Any] | None = None
    """The question before which the draft has stopped, as it stands apart. The player may answer it all the same."""
    answers: list[Answer] = field(default_factory=list)
    """What the player has answered."""
    steps: list[tuple[Question[Any], Answer]] = field(default_factory=list)
    """Every question so far with its answer, passed reactions included, and the briefing left out."""
    orders: list[Order] | None = None
    """What the draft would order, once that is settled."""
    plan: "Plan | None" = None
    """Set if the steps are meant for later."""
    _dialogue: Dialogue | None = None
    _said: list[Answer] = field(default_factory=list)
    _present: G | None = None

    @classmethod
    def of(cls, game: G, seat: Seat, opening: str, answers: Sequence[Answer] = ()) -> Self:
        """Raises a `Refusal` if the question is not open or an answer is illegal."""
        return cls.on(game.view(seat), seat, opening, answers)

    @classmethod
    def on(cls, present: G, seat: Seat, opening: str, answers: Sequence[Answer] = ()) -> Self:
        """The same, for a caller that has the seat's view already."""
        if opening not in (ASIDE, ORDERS):
            open_question(present, seat, opening)

        # To talk of deals changes nothing, so that needs no copy.
        view = present.model_copy(update={"now": Moment()}) if opening == ASIDE else present.twin()
        draft = cls(seat, opening, view, _present=present)
        with draft._naming_faults():
            if opening in (ASIDE, ORDERS):
                draft._converse(Dialogue(opening))
            else:
                draft._rehearse()

        for answer in answers:
            draft.add(answer)
        return draft

    @classmethod
    def of_plan(cls, game: G, plan: "Plan") -> Self:
        """As much of a filed plan as could be played if its moment were now."""
        draft = cls.of(game, plan.player, ORDERS)
        draft._suppose(plan)
        for chosen in plan.chosen:
            if draft.question is None or draft.question.key != chosen.key or draft.question.refusal(chosen.answer):
                break
            draft.add(chosen.answer)

        return draft

    @property
    def answerable(self) -> Question[Any] | None:
        return self.question or self.beyond

    @property
    def entries(self) -> list[Entry]:
        """The log lines that the answers would lead to, and the orders that they would give."""
        given = [self.plan] if self.plan else self.orders or []
        return [*self.view.now.entries, *(Entry(order.describe(self._present), self.seat) for order in given)]

    def add(self, answer: Answer) -> None:
        """Answer the next question. A refusal leaves the draft as it was."""
        question, answer = self.answerable, tidy(answer)
        if question is None:
            return

        if refusal := question.refusal(answer):
            raise refusal

        self.beyond = None
        self.answers.append(answer)
        if self._dialogue is not Dialogue.BRIEFING:
            self.steps.append((question, answer))

        with self._naming_faults():
            if self._dialogue:
                self._said.append(answer)
                self._converse(self._dialogue)
            elif HOLD in answer:
                self._close()
            else:
                record(self.view, question, answer)
                self._rehearse()

    def branch(self) -> Self:
        """A draft that goes on from here and leaves this one as it is, without the answers being played again.

        The two share their questions so far, so this one is only to be read from now on.
        """
        view, now = self.view.twin(), self.view.now
        twins = {id(own): twin for own, twin in zip(self.view.procedures(), view.procedures(), strict=True)}
        askers = (
            {}
            if self._dialogue or not self.answerable
            else {question: twins[id(asker)] for question, asker in now.askers.items()}
        )
        view.now = replace(now, askers=askers, entries=[*now.entries], dice=[*now.dice])
        return replace(self, view=view, answers=[*self.answers], steps=[*self.steps], _said=[*self._said])

    def command(self) -> Command:
        """What confirming the draft submits. It needs at least one step."""
        if self.opening == ORDERS:
            orders = [self.plan.written(self._present, self)] if self.plan else self.orders
            if orders is None:
                raise Refusal(_("That order is not complete yet."))
            return Command(seat=self.seat, question=ORDERS, answer={}, orders=orders)

        (_first, answer), *rest = self.steps
        then = [Planned.of(question, given) for question, given in rest]
        return Command(seat=self.seat, question=self.opening, answer=answer, then=then, orders=self.orders)

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except (Refusal, Unforeseeable):
            raise
        except Exception as error:
            raise DraftFault(self.seat, self.opening, self.answers) from error

    def _rehearse(self) -> None:
        view = self.view
        view.now.rehearsing = self.seat

        while True:
            try:
                view.run_on()
            except Unforeseeable:
                break

            question = self.question = view.question_for(self.seat)
            if question is None:
                break

            # The question that the draft opens with is asked for real, whatever the orders look like from here.
            answer = standing_answer(view, question) if self.steps else None
            if answer is None and not question.is_idle:
                if question.reaction and self.steps:
                    self.question = _play_or_pass(question)
                elif self.steps and _opens_apart(view, question):
                    self.question, self.beyond = None, question
                return

            if answer is None:
                self.steps.append((question, {}))
            record(view, question, answer or {})

        self._close()

    def _close(self) -> None:
        self.question = None
        if self.plan is None:
            self._converse(Dialogue.BRIEFING)

    def _converse(self, kind: Dialogue) -> None:
        self._dialogue = kind
        questions, deeds = converse(self.view, self.seat, kind, self._said)
        self.question = questions[-1] if deeds is None else None
        if deeds is None or kind is ASIDE:
            return

        self.orders = [deed for deed in deeds if isinstance(deed, Order)]
        if self.orders and isinstance(plan := self.orders[0], Plan):
            self._suppose(plan)

    def _suppose(self, plan: "Plan") -> None:
        self.plan, self.orders, self.steps, self._dialogue = plan, None, [], None
        plan.suppose(self.view)
        self.view.now.standstill = None
        self._rehearse()


def _opens_apart(view: Table, question: Question[Any]) -> bool:
    asker = view.now.askers[question.id]
    return asker.stands_apart and not asker.replies


def _play_or_pass(reaction: Question[Any]) -> Question[Any]:
    """In mid-draft an empty hand simply passes, so to wait and see or to stand aside there would show a card."""
    return replace(reaction, holdable=False, options=[each for each in reaction.options if each.id != STAND_ASIDE])


class Chosen(Record):
    """One step of a plan."""

    key: str
    answer: Answer
    label: Text | None = None
    """None for a pass in a window."""

    @classmethod
    def of(cls, question: Question[Any], answer: Answer) -> Self:
        is_pass = question.reaction and not answer
        return cls(key=question.key, answer=answer, label=None if is_pass else question.told(answer))


class Plan(Order):
    """A draft that waits for its moment. It is tried out again then, and played only if it still means the same."""

    is_plan: ClassVar[bool] = True

    chosen: list[Chosen] = Field(default_factory=list)
    ground: dict[str, str] = Field(default_factory=dict)
    """How the things that the plan depends on stood when it was made, by their ids."""
    outlook: list[str] = Field(default_factory=list)
    """A digest of each line that the player saw it would log."""

    @abstractmethod
    def suppose(self, view: Any) -> None:
        """Change a copy of the seat's view as if the moment had come."""

    @abstractmethod
    def decides(self, game: Any, key: str) -> bool:
        """Whether the question of this key is the moment that the plan waits for."""

    @abstractmethod
    def depends_on(self, present: Any, rehearsed: Any) -> list[str]:
        """The ids of the things that could change the player's mind."""

    @abstractmethod
    def state_of(self, game: Any, thing: str) -> str:
        """How one of those things stands, by public facts."""

    def written(self, present: Any, draft: Draft[Any]) -> Self:
        if not draft.steps:
            raise Refusal(_("There is nothing in that plan yet."))

        chosen = [Chosen.of(question, answer) for question, answer in draft.steps if not question.is_idle]
        ground = {thing: self.state_of(present, thing) for thing in self.depends_on(present, draft.view)}
        outlook = [_digest(line) for line in _public_lines(draft)]
        return self.model_copy(update={"chosen": chosen, "ground": ground, "outlook": outlook})

    def account(self, game: Any) -> Text:
        labels = [chosen.label for chosen in self.chosen if chosen.label]
        return _("your plan ({answers}).", answers=in_a_row(labels)) if labels else self.describe(game)

    def obstacle(self, game: Any) -> Text | None:
        changed = [thing for thing, state in self.ground.items() if self.state_of(game, thing) != state]
        return _("This has changed since: {things}.", things=changed) if changed else None

    def answer(self, game: Table, question: Question[Any]) -> Answer | None:
        if game.now.rehearsing or not self.decides(game, question.key):
            return None

        try:
            command = self._tried_again(game, question)
        except Refusal as refusal:
            self.call_off(game, refusal.reason)
            return None

        self.discharge(game)
        game.drop_plan(self.player, asked_instead(question))
        if command.then:
            game.plans[self.player] = command.then
        return command.answer

    def _tried_again(self, game: Table, question: Question[Any]) -> Command:
        draft = Draft.of(game, self.player, question.id)
        for chosen in self.chosen:
            while draft.question and draft.question.incidental and draft.question.key != chosen.key:
                draft.add(draft.question.suggest())

            if draft.question is None or draft.question.id == Dialogue.BRIEFING:
                break

            if draft.question.key != chosen.key:
                raise Refusal(_("It would meet another question now ({prompt}).", prompt=draft.question.prompt))

            if refusal := draft.question.refusal(chosen.answer):
                raise Refusal(no_longer_legal(refusal.reason))

            draft.add(chosen.answer)

        lines = _public_lines(draft)
        for line, seen in zip(lines, self.outlook, strict=False):
            if _digest(line) != seen:
                raise Refusal(_("It would no longer go the way you saw it, but like this: {line}", line=line))

        if not draft.steps or len(lines) < len(self.outlook):
            raise Refusal(_("It would no longer get as far as you saw it go."))

        return draft.command()


def _public_lines(draft: Draft[Any]) -> list[Text]:
    return [entry.text for entry in draft.entries if entry.audience is None]


def _digest(line: Text) -> str:
    return blake2b(Wording()(line).encode(), digest_size=4).hexdigest()
