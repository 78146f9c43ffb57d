"""What a draft is made of: the rules tried out on a view, and dialogues that change nothing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from engine.core.ahead import record, standing_answer
from engine.core.command import G, next_question
from engine.core.orders import Order, OrderDialogue
from engine.core.question import HOLD, STAND_ASIDE, Answer, Question, Seat
from engine.core.table import Dialogue, Unforeseeable


@dataclass(kw_only=True)
class Part(ABC, Generic[G]):
    seat: Seat
    view: G
    question: Question[Any] | None = None
    beyond: Question[Any] | None = None
    steps: list[tuple[Question[Any], Answer]] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return self.question is None and self.beyond is None

    @abstractmethod
    def go_on(self) -> None:
        """Find the next question."""

    def add(self, question: Question[Any], answer: Answer) -> None:
        self.steps.append((question, answer))
        self.go_on()

    def branch(self) -> Self:
        return replace(self, steps=[*self.steps])


@dataclass(kw_only=True)
class Conversation(Part[G]):
    """It only reads its view."""

    kind: Dialogue
    orders: list[Order] | None = None
    """What it has led to, once it is over."""

    def go_on(self) -> None:
        dialogue = self.view.dialogue(self.seat, self.kind)
        if dialogue:
            dialogue.replies = {self.seat: {question.key: answer for question, answer in self.steps}}

        self.question = next_question(self.view, dialogue, self.kind) if dialogue else None
        if self.question is None:
            self.orders = dialogue.orders if isinstance(dialogue, OrderDialogue) else []


@dataclass(kw_only=True)
class DryRun(Part[G]):
    """Plays on its view, as if nobody else reacted, until that would take a die, a hidden card or another seat."""

    def go_on(self) -> None:
        view = self.view
        view.now.rehearsing = self.seat

        while question := self._next_question():
            # The question that the draft opens with is asked for real, whatever the orders look like from here.
            answer = standing_answer(view, question) if self.steps else None
            if answer is None and not question.is_idle:
                self._stop_at(question)
                return

            if answer is None:
                self.steps.append((question, {}))
            record(view, question, answer or {})

    def add(self, question: Question[Any], answer: Answer) -> None:
        self.question = self.beyond = None
        self.steps.append((question, answer))
        if HOLD not in answer:
            record(self.view, question, answer)
            self.go_on()

    def branch(self) -> Self:
        view, now = self.view.twin(), self.view.now
        twins = {id(own): twin for own, twin in zip(self.view.procedures(), view.procedures(), strict=True)}
        askers = {} if self.is_over else {question: twins[id(asker)] for question, asker in now.askers.items()}
        view.now = replace(now, askers=askers, entries=[*now.entries], dice=[*now.dice])
        return replace(self, view=view, steps=[*self.steps])

    def _next_question(self) -> Question[Any] | None:
        try:
            self.view.run_on()
        except Unforeseeable:
            return None

        return self.view.question_for(self.seat)

    def _stop_at(self, question: Question[Any]) -> None:
        asker = self.view.now.askers[question.id]
        if self.steps and question.reaction:
            self.question = _play_or_pass(question)
        elif self.steps and asker.stands_apart and not asker.replies:
            self.beyond = question
        else:
            self.question = question


def _play_or_pass(reaction: Question[Any]) -> Question[Any]:
    """In mid-draft an empty hand simply passes, so to wait and see or to stand aside there would show a card."""
    return replace(reaction, holdable=False, options=[each for each in reaction.options if each.id != STAND_ASIDE])
