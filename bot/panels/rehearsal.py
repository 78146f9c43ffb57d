"""Trying a draft out, and going on from it with what the game suggests."""

from dataclasses import dataclass, field
from typing import Any, Self

from bot.panels.sketch import Sketch
from engine.core.draft import Draft
from engine.core.question import Answer, Pay, Question, Refusal, Seat
from engine.core.table import Entry, Table

LONGEST_FORECAST = 12


@dataclass
class Rehearsal:
    draft: Draft[Any]
    untold: list[tuple[Question[Any], Answer]] = field(default_factory=list)
    """The latest answers, of which the log would say nothing yet."""

    @classmethod
    def of(cls, game: Table, seat: Seat, sketch: Sketch) -> Self:
        """Raises a `Refusal` unless every answer is legal and is asked for."""
        rehearsal = cls(Draft.of(game, seat, sketch.opening))
        for answer in sketch.answers:
            rehearsal.add(answer)
        return rehearsal

    @property
    def question(self) -> Question[Any] | None:
        return self.draft.question

    @property
    def entries(self) -> list[Entry]:
        """They only ever grow at the end, so the line that says what a plan is comes first."""
        entries = [entry for entry in self.draft.entries if entry.audience in (None, self.draft.seat)]
        return [*entries[-1:], *entries[:-1]] if self.draft.plan else entries

    def add(self, answer: Answer) -> None:
        question, told = self.question, len(self.entries)
        if question is None:
            return

        self.draft.add(answer)
        self.untold = [] if len(self.entries) > told else [*self.untold, (question, answer)]

    def follow_suggestions(self) -> None:
        """Go on for as long as the next answer is a matter of course."""
        for _step in range(LONGEST_FORECAST):
            answer = _matter_of_course(self.question) if self.question else None
            if answer is None:
                return

            self.add(answer)


def _matter_of_course(question: Question[Any]) -> Answer | None:
    is_suggested = question.suggestion is not None and not question.refusal(question.suggestion)
    is_due = isinstance(question, Pay) and not question.decline
    return question.suggest() if is_suggested or is_due or not question.options else None


def mended(game: Table, seat: Seat, sketch: Sketch) -> tuple[Sketch, Rehearsal]:
    """As much of a stored draft as is still legal, since a deal or another player may have changed the game."""
    while True:
        try:
            rehearsal = Rehearsal.of(game, seat, sketch)
        except Refusal:
            if not sketch.answers:
                raise
            sketch = Sketch(opening=sketch.opening, answers=sketch.answers[:-1])
            continue

        question = rehearsal.question
        if len(rehearsal.draft.answers) < len(sketch.answers) or question is None or question.excess(sketch.picks):
            sketch = Sketch(opening=sketch.opening, answers=rehearsal.draft.answers)
        return sketch, rehearsal
