"""Trying a draft out, and going on from it with what the game suggests."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bot.panels.sketch import Sketch
from engine.core.confirmed import no_longer_legal
from engine.core.draft import Draft
from engine.core.question import Answer, Pay, Question, Refusal, Seat, tidy
from engine.core.table import Entry, Table
from engine.core.text import Text, _, _n

LONGEST_FORECAST = 12


@dataclass(frozen=True, eq=False)
class Rehearsal:
    """It belongs to one `Rehearser`, which builds on it, so its draft is only to be read."""

    draft: Draft[Any]
    untold: list[tuple[Question[Any], Answer]] = field(default_factory=list)
    """The latest answers, of which the log would say nothing yet."""
    _sequels: dict[tuple[tuple[str, int], ...], "Rehearsal"] = field(default_factory=dict, init=False)

    @staticmethod
    def of(game: Table, seat: Seat, sketch: Sketch) -> "Rehearsal":
        return Rehearser(game, seat).rehearse(sketch)

    @property
    def question(self) -> Question[Any] | None:
        return self.draft.question

    @cached_property
    def entries(self) -> list[Entry]:
        """They only ever grow at the end, so the line that says what a plan is comes first."""
        entries = [entry for entry in self.draft.entries if entry.audience in (None, self.draft.seat)]
        return [*entries[-1:], *entries[:-1]] if self.draft.plan else entries

    def after(self, answer: Answer) -> "Rehearsal":
        """Raises a `Refusal` if the answer is illegal."""
        picks = tuple(answer.items())
        if picks not in self._sequels and (question := self.draft.answerable):
            self._sequels[picks] = self._answered(question, dict(answer))

        return self._sequels.get(picks, self)

    def _answered(self, question: Question[Any], answer: Answer) -> "Rehearsal":
        draft = self.draft.branch()
        draft.add(answer)
        after = Rehearsal(draft)
        return after if len(after.entries) > len(self.entries) else Rehearsal(draft, [*self.untold, (question, answer)])

    def following_suggestions(self) -> "Rehearsal":
        """Go on for as long as the next answer is a matter of course."""
        rehearsal = self
        for _step in range(LONGEST_FORECAST):
            answer = _matter_of_course(rehearsal.question) if rehearsal.question else None
            if answer is None:
                break

            rehearsal = rehearsal.after(answer)

        return rehearsal


@dataclass(frozen=True, eq=False)
class Rehearser:
    """Rehearses for a seat within one request, each thing once. The game must not change while it is in use."""

    game: Table
    seat: Seat
    position: object = field(default_factory=object)
    """Equal for rehearsers of the same position, which may share what they have put into words."""
    _openings: dict[str, Rehearsal] = field(default_factory=dict, init=False)

    @cached_property
    def view(self) -> Table:
        return self.game.view(self.seat)

    def begin(self, opening: str) -> Rehearsal:
        if opening not in self._openings:
            self._openings[opening] = Rehearsal(Draft.on(self.view, self.seat, opening))

        return self._openings[opening]

    def rehearse(self, sketch: Sketch) -> Rehearsal:
        """Raises a `Refusal` unless every answer is legal and is asked for."""
        rehearsal = self.begin(sketch.opening)
        for answer in sketch.answers:
            rehearsal = rehearsal.after(answer)
        return rehearsal

    def attempt(self, sketch: Sketch) -> Rehearsal | None:
        try:
            return self.rehearse(sketch)
        except Refusal:
            return None


def _matter_of_course(question: Question[Any]) -> Answer | None:
    is_suggested = question.suggestion is not None and not question.refusal(question.suggestion)
    is_due = isinstance(question, Pay) and not question.decline
    return question.suggest() if is_suggested or is_due or not question.options else None


def mended(rehearser: Rehearser, sketch: Sketch) -> tuple[Sketch, Rehearsal]:
    """As much of a stored draft as is still legal, since a deal or another player may have changed the game."""
    while True:
        try:
            rehearsal = rehearser.rehearse(sketch)
        except Refusal:
            if not sketch.answers:
                raise
            sketch = Sketch(opening=sketch.opening, answers=sketch.answers[:-1])
            continue

        question = rehearsal.question
        if len(rehearsal.draft.answers) < len(sketch.answers) or question is None or question.excess(sketch.picks):
            sketch = Sketch(opening=sketch.opening, answers=rehearsal.draft.answers)

        if question and question.incidental and sketch.answers and not (sketch.begun or sketch.picks):
            sketch = sketch.answered(question.suggest())
            continue

        return sketch, rehearsal


def damage_to(rehearser: Rehearser, sketch: Sketch) -> Text | None:
    """What mending takes out of a stored draft, and why."""
    rehearsal = rehearser.begin(sketch.opening)
    for index, answer in enumerate(sketch.answers):
        question, later = rehearsal.draft.answerable, len(sketch.answers) - index - 1
        if question is None:
            return _dropped(list(answer), later, _("You are no longer asked that much."))

        if refusal := question.refusal(tidy(answer)):
            return _dropped([*map(question.name_of, answer)], later, no_longer_legal(refusal.reason))

        rehearsal = rehearsal.after(answer)

    question = rehearsal.question
    if question and (refusal := question.excess(sketch.picks)):
        return _dropped([*map(question.name_of, sketch.picks)], 0, no_longer_legal(refusal.reason))

    return None


def _dropped(choices: list[str | Text], later: int, why: Text) -> Text:
    answers = [
        *(choices or [_("declining")]),
        *([_n("{count} later answer", "{count} later answers", later)] if later else []),
    ]
    return _("⚠ Part of your draft no longer holds. {why} Taken out of it: {answers}.", why=why, answers=answers)
