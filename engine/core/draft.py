"""Drafts: a seat's answers tried out on its own view, where there are no dice and no hidden cards to see."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import Field

from engine.core.command import ASIDE, ORDERS, Command, G, open_question
from engine.core.confirmed import Planned, asked_instead, in_a_row, no_longer_legal
from engine.core.draft_parts import Conversation, DryRun, Part
from engine.core.orders import Order, SavedOrder
from engine.core.procedure import Record
from engine.core.question import Answer, Question, Refusal, Seat, tidy
from engine.core.table import Dialogue, Entry, Moment, Table, Unforeseeable
from engine.core.text import Text, Wording, _
from engine.core.unplayed import drop_plan

T = TypeVar("T", bound=Table)


class DraftFault(Exception):
    """The rules have failed on a draft. It holds what it takes to make them fail again."""

    def __init__(self, seat: Seat, opening: str, answers: list[Answer]) -> None:
        super().__init__()
        self.seat, self.opening, self.answers = seat, opening, answers


@dataclass
class Draft(ABC, Generic[G]):
    """What a seat would be asked, and what would happen, if it gave these answers and nobody else reacted.

    Only the answers need storing: `Draft.of` rebuilds the rest.
    """

    seat: Seat
    opening: str
    """The id of the first question, or `ASIDE`, or `ORDERS`."""
    present: G
    """The seat's view of the game as it stands."""
    parts: list[Part[G]] = field(default_factory=list)
    """All but the last are over."""
    answers: list[Answer] = field(default_factory=list)
    """What the player has answered."""

    @staticmethod
    def of(game: T, seat: Seat, opening: str, answers: Sequence[Answer] = ()) -> "Draft[T]":
        """Raises a `Refusal` if the question is not open or an answer is illegal."""
        return Draft.on(game.view(seat), seat, opening, answers)

    @staticmethod
    def on(present: T, seat: Seat, opening: str, answers: Sequence[Answer] = ()) -> "Draft[T]":
        """The same, for a caller that has the seat's view already."""
        draft = DIALOGUE_DRAFTS.get(opening, AnswerDraft)(seat, opening, present)
        with draft._naming_faults():
            draft._begin()

        for answer in answers:
            draft.add(answer)
        return draft

    @property
    def view(self) -> G:
        """The game as it would stand."""
        return self.parts[-1].view

    @property
    def question(self) -> Question[Any] | None:
        """What is asked next. None when the draft can go no further."""
        return self.parts[-1].question

    @property
    def beyond(self) -> Question[Any] | None:
        """The question before which the draft has stopped, as it stands apart. It may be answered all the same."""
        return self.parts[-1].beyond

    @property
    def answerable(self) -> Question[Any] | None:
        return self.question or self.beyond

    @property
    def steps(self) -> list[tuple[Question[Any], Answer]]:
        """Every question so far with its answer, passed reactions included, and the briefing left out."""
        return self.parts[-1].steps

    @property
    def orders(self) -> list[Order] | None:
        """What the draft would order, once that is settled."""
        part = self.parts[-1]
        return part.orders if isinstance(part, Conversation) else None

    @property
    def plan(self) -> "Plan | None":
        """Set if the steps are meant for later."""
        return None

    @property
    def entries(self) -> list[Entry]:
        """The log lines that the answers would lead to, and the orders that they would give."""
        given = [*(self.orders or []), *([self.plan] if self.plan else [])]
        return [*self.view.now.entries, *(Entry(order.describe(self.present), self.seat) for order in given)]

    def add(self, answer: Answer) -> None:
        """Answer the next question. A refusal leaves the draft as it was."""
        question, answer = self.answerable, tidy(answer)
        if question is None:
            return

        if refusal := question.refusal(answer):
            raise refusal

        self.answers.append(answer)
        with self._naming_faults():
            self.parts[-1].add(question, answer)
            self._lead_on()

    def branch(self) -> Self:
        """A draft that goes on from here and leaves this one as it is, without the answers being played again.

        The two share their questions so far, so this one is only to be read from now on.
        """
        *over, current = self.parts
        return replace(self, parts=[*over, current.branch()], answers=[*self.answers])

    def command(self) -> Command:
        """What confirming the draft submits. It needs at least one step."""
        (_first, answer), *rest = self.steps
        then = [Planned.of(question, given) for question, given in rest]
        return Command(seat=self.seat, question=self.opening, answer=answer, then=then, orders=self.orders)

    @abstractmethod
    def _begin(self) -> None:
        """Enter the first part."""

    def _lead_on(self) -> None:
        """Enter the next part, if one is due."""
        return

    def _enter(self, part: Part[G]) -> None:
        self.parts.append(part)
        part.go_on()
        self._lead_on()

    def _converse(self, kind: Dialogue) -> None:
        self._enter(Conversation(seat=self.seat, view=self.present.model_copy(update={"now": Moment()}), kind=kind))

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except (Refusal, Unforeseeable):
            raise
        except Exception as error:
            raise DraftFault(self.seat, self.opening, self.answers) from error


class AnswerDraft(Draft[G]):
    """Answers an open question and those that follow from it. When the rules ask no more, the briefing follows.

    A reaction in which the seat holds nothing to play is passed for it, as part of what it confirms.
    """

    @property
    def steps(self) -> list[tuple[Question[Any], Answer]]:
        return self.parts[0].steps

    def _begin(self) -> None:
        open_question(self.present, self.seat, self.opening)
        self._enter(DryRun(seat=self.seat, view=self.present.twin()))

    def _lead_on(self) -> None:
        part = self.parts[-1]
        if isinstance(part, DryRun) and part.is_over:
            self._enter(Conversation(seat=self.seat, view=part.view, kind=Dialogue.BRIEFING))


class AsideDraft(Draft[G]):
    """Puts together a deed that nobody has asked for, such as an offer."""

    @property
    def orders(self) -> None:
        return None

    def _begin(self) -> None:
        self._converse(ASIDE)


class OrderDraft(Draft[G]):
    """Puts together an order. If that is a plan, its steps follow, as if its moment had come."""

    @staticmethod
    def of_plan(game: T, plan: "Plan") -> "OrderDraft[T]":
        """As much of a filed plan as could be played if its moment were now."""
        draft = OrderDraft(plan.player, ORDERS, game.view(plan.player))
        draft._suppose(plan)
        for chosen in plan.chosen:
            if draft.question is None or draft.question.key != chosen.key or draft.question.refusal(chosen.answer):
                break
            draft.add(chosen.answer)

        return draft

    @property
    def plan(self) -> "Plan | None":
        return self._run.plan if self._run else None

    @property
    def steps(self) -> list[tuple[Question[Any], Answer]]:
        return (self._run or self.parts[-1]).steps

    @property
    def _run(self) -> "PlanRun[G] | None":
        return next((part for part in self.parts if isinstance(part, PlanRun)), None)

    def command(self) -> Command:
        orders = [self.plan.written(self.present, self)] if self.plan else self.orders
        if orders is None:
            raise Refusal(_("That order is not complete yet."))

        return Command(seat=self.seat, question=ORDERS, answer={}, orders=orders)

    def _begin(self) -> None:
        self._converse(ORDERS)

    def _lead_on(self) -> None:
        part = self.parts[-1]
        if self.orders and isinstance(plan := self.orders[0], Plan):
            self._suppose(plan)
        elif isinstance(part, PlanRun) and part.is_over and part.plan.is_briefed:
            briefing = Conversation(seat=self.seat, view=part.view, kind=Dialogue.BRIEFING)
            briefing.go_on()
            if briefing.question:
                self.parts.append(briefing)

    def _suppose(self, plan: "Plan") -> None:
        view = self.present.twin()
        plan.suppose(view)
        view.now.standstill = None
        self._enter(PlanRun(seat=self.seat, view=view, plan=plan))


DIALOGUE_DRAFTS: dict[str, type[Draft[Any]]] = {ASIDE: AsideDraft, ORDERS: OrderDraft}


@dataclass(kw_only=True)
class PlanRun(DryRun[G]):
    plan: "Plan"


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
    is_briefed: ClassVar[bool] = False
    """Whether the briefing follows its steps, for orders that go along with it."""

    chosen: list[Chosen] = Field(default_factory=list)
    ground: dict[str, str] = Field(default_factory=dict)
    """How the things that the plan depends on stood when it was made, by their ids."""
    outlook: list[str] = Field(default_factory=list)
    """A digest of each line that the player saw it would log."""
    along: list[SavedOrder] = Field(default_factory=list)
    """The orders that are given when it is played."""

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

    def has_changed(self, game: Any, thing: str, state: str) -> bool:
        """Whether it has in a way that matters."""
        return self.state_of(game, thing) != state

    def written(self, present: Any, draft: Draft[Any]) -> Self:
        if not draft.steps:
            raise Refusal(_("There is nothing in that plan yet."))

        chosen = [Chosen.of(question, answer) for question, answer in draft.steps if not question.is_idle]
        ground = {thing: self.state_of(present, thing) for thing in self.depends_on(present, draft.view)}
        outlook = [_digest(line) for line in _public_lines(draft)]
        along = draft.orders or []
        return self.model_copy(update={"chosen": chosen, "ground": ground, "outlook": outlook, "along": along})

    def give_along(self, game: Any) -> None:
        for order in self.along:
            order.file(game)

    def would_hold(self, view: Table) -> bool:
        """Whether it would be played if its moment were now."""
        draft = OrderDraft.of_plan(view, self)
        lines = [_digest(line) for line in _public_lines(draft)]
        return len(draft.answers) == len(self.chosen) and lines[: len(self.outlook)] == self.outlook

    def account(self, game: Any) -> Text:
        labels = [chosen.label for chosen in self.chosen if chosen.label]
        return _("your plan ({answers}).", answers=in_a_row(labels)) if labels else self.describe(game)

    def obstacle(self, game: Any) -> Text | None:
        changed = [thing for thing, state in self.ground.items() if self.has_changed(game, thing, state)]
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
        self.give_along(game)
        drop_plan(game, self.player, asked_instead(question))
        if command.then:
            game.plans[self.player] = command.then
        return command.answer

    def _tried_again(self, game: Table, question: Question[Any]) -> Command:
        draft = Draft.of(game, self.player, question.id)
        for index, chosen in enumerate(self.chosen):
            _pass_over(draft, until={later.key for later in self.chosen[index:]})
            if draft.question is None or draft.question.id == Dialogue.BRIEFING:
                break

            if draft.question.key != chosen.key:
                if chosen.label is None:
                    continue  # The card that was passed on has gone, and that must not show.

                raise Refusal(_("It would meet another question now ({prompt}).", prompt=draft.question.prompt))

            if refusal := draft.question.refusal(chosen.answer):
                raise Refusal(no_longer_legal(refusal.reason))

            draft.add(chosen.answer)

        while draft.question and draft.question.reaction:
            draft.add({})

        lines = _public_lines(draft)
        for line, seen in zip(lines, self.outlook, strict=False):
            if _digest(line) != seen:
                raise Refusal(_("It would no longer go the way you saw it, but like this: {line}", line=line))

        if not draft.steps or len(lines) < len(self.outlook):
            raise Refusal(_("It would no longer get as far as you saw it go."))

        return draft.command()


def _pass_over(draft: Draft[Any], until: set[str]) -> None:
    """A card that has come since the plan was made stays in the hand: to call the plan off for it would show it."""
    while (question := draft.question) and question.key not in until and (question.incidental or question.reaction):
        draft.add({} if question.reaction else question.suggest())


def _public_lines(draft: Draft[Any]) -> list[Text]:
    return [entry.text for entry in draft.entries if entry.audience is None]


def _digest(line: Text) -> str:
    return blake2b(Wording()(line).encode(), digest_size=4).hexdigest()
