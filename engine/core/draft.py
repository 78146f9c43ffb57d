"""Drafts: a seat's answers tried out on its own view, where there are no dice and no hidden cards to see."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Self

from engine.core.command import ASIDE, Command, G, open_question, record, talk_aside
from engine.core.question import Answer, Question, Seat, tidy
from engine.core.table import Entry, Planned, Unforeseeable


@dataclass
class Draft(Generic[G]):
    """What a seat would be asked, and what would happen, if it gave these answers and nobody else reacted.

    Only the answers need storing: `Draft.of` rebuilds the rest. A reaction in which the seat holds nothing to play
    is passed for it, as part of what it confirms.
    """

    seat: Seat
    opening: str
    """The id of the first question."""
    view: G
    """The game as it would stand."""
    question: Question[Any] | None = None
    """What is asked next. None when the draft can go no further."""
    answers: list[Answer] = field(default_factory=list)
    """What the player has answered."""
    steps: list[tuple[Question[Any], Answer]] = field(default_factory=list)
    """Every question so far with its answer, passed reactions included."""

    @classmethod
    def of(cls, game: G, seat: Seat, opening: str, answers: Sequence[Answer] = ()) -> Self:
        """Raises a `Refusal` if the question is not open or an answer is illegal."""
        view = type(game).model_validate_json(game.view(seat).save())
        draft = cls(seat, opening, view)

        if opening == ASIDE:
            draft._talk_aside()
        else:
            open_question(game, seat, opening)
            view.now.rehearsing = seat
            draft._rehearse()

        for answer in answers:
            draft.add(answer)
        return draft

    @property
    def entries(self) -> list[Entry]:
        """The log lines that the answers would lead to."""
        return self.view.now.entries

    def add(self, answer: Answer) -> None:
        """Answer the next question. A refusal leaves the draft as it was."""
        question, answer = self.question, tidy(answer)
        if question is None:
            return

        if refusal := question.refusal(answer):
            raise refusal

        self.answers.append(answer)
        self.steps.append((question, answer))
        if self.opening == ASIDE:
            self._talk_aside()
        else:
            record(self.view, question, answer)
            self._rehearse()

    def command(self) -> Command:
        """What confirming the draft submits. It needs at least one step."""
        (_first, answer), *rest = self.steps
        then = [Planned(fingerprint=question.fingerprint, answer=given) for question, given in rest]
        return Command(seat=self.seat, question=self.opening, answer=answer, then=then)

    def _rehearse(self) -> None:
        while True:
            try:
                self.view.run()
            except Unforeseeable:
                self.question = None
                return

            self.question = self.view.question_for(self.seat)
            if self.question is None or not self.question.is_idle:
                return

            self.steps.append((self.question, {}))
            record(self.view, self.question, {})

    def _talk_aside(self) -> None:
        questions, deed = talk_aside(self.view, self.seat, self.answers)
        self.question = questions[-1] if deed is None else None
