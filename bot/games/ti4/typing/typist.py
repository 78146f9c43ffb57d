"""Takes a seat's draft to the question that a typed command is meant for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from bot.games.ti4.typing.answers import Narrowing, read_answer, read_picks
from bot.games.ti4.typing.errors import Illegal
from bot.games.ti4.typing.menu import name_of
from bot.panels.rehearsal import Rehearsal, Rehearser
from engine.core.command import ASIDE, ORDERS, not_awaited
from engine.core.draft import Draft
from engine.core.question import STAND_ASIDE, Answer, Question, Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.state import Game

ACTIONS = ("action", "end_turn")
MATTERS_OF_COURSE = ("pay", "specialties", "route", "load")
"""Answered as suggested when a command reaches past them."""


@dataclass(frozen=True)
class Goal:
    """The questions that a command answers, and how it gets to them."""

    topics: Collection[str]
    hint: Text
    """Says when the command can be used."""
    action: str | None = None
    """The action that leads there."""
    following: str | None = None
    """The strategy card whose secondary leads there."""
    skips: Collection[str] = ()
    """Questions that are declined on the way, as are all chances to react."""


class Typist:
    """Goes from rehearsal to rehearsal and stores none, so a refusal changes nothing."""

    def __init__(
        self,
        game: Game,
        seat: Seat,
        answers: Sequence[Answer] = (),
        picks: Answer | None = None,
        rehearser: Rehearser | None = None,
    ) -> None:
        """If nothing is asked of the seat, the answers are those of a plan or another order."""
        self.game, self.seat = game, seat
        self.asked: list[Question[Any]] = []
        """The question of each answer in the draft."""
        self.remarks: list[Text] = []
        """What the player should know was done for them."""

        self._rehearser = rehearser or Rehearser(game, seat)
        self._rehearsal: Rehearsal | None = None
        if question := game.question_for(seat):
            self._begin(question.id, answers)
        elif answers:
            self._begin(ORDERS, answers)

        self.picks: Answer = picks or {}
        """The unfinished answer to the next question."""

    @property
    def draft(self) -> Draft[Game]:
        if self._rehearsal is None:
            raise Illegal.of(not_awaited(self.game))

        return self._rehearsal.draft

    def step_aside(self) -> None:
        """Leave the turn's draft as it is, and begin a deal or a claim."""
        self._begin(ASIDE, ())

    def start_over(self, answers: Sequence[Answer]) -> None:
        self._begin(self.draft.opening, answers)

    def _begin(self, opening: str, answers: Sequence[Answer]) -> None:
        self._rehearsal, self.asked, self.picks = self._rehearser.begin(opening), [], {}
        for answer in answers:
            self.add(answer)

    @property
    def view(self) -> Game:
        return self.draft.view

    @property
    def question(self) -> Question[Any] | None:
        return self.draft.question

    @property
    def topic(self) -> str | None:
        return self.question.topic if self.question else None

    def add(self, answer: Answer) -> None:
        if (question := self.draft.answerable) and self._rehearsal:
            try:
                self._rehearsal = self._rehearsal.after(answer)
            except Refusal as refusal:
                raise Illegal.of(refusal) from None

            self.asked.append(question)
            self.picks = {}

    def skip(self, question: Question[Any]) -> None:
        """Decline the next question on the player's behalf, and tell them."""
        if question.reaction:
            unused = [name_of(option) for option in question.options if option.id != STAND_ASIDE]
            self.remarks.append(_("Not used: {cards}.", cards=unused))
        else:
            self.remarks.append(_("Skipped: {prompt}.", prompt=question.prompt))

        self.add({})

    def pay_as_suggested(self) -> None:
        while self.question and self.topic in MATTERS_OF_COURSE:
            self.add(self.question.suggest())

    def say(self, text: str, narrowing: Narrowing | None = None) -> None:
        """Answer the next question in words."""
        question = self.draft.answerable
        if question is None:
            raise Illegal(_("Your draft is complete. Confirm it, or step back: `/turn` shows it."))

        self.add(read_answer(text, question, self.view, narrowing))

    def say_more(self, text: str) -> None:
        """As `say`, but words that fall short of an answer join what has been picked on the panel."""
        question = self.question
        if question is None or not self.picks:
            self.say(text)
            return

        typed = read_picks(text, question, self.view)
        if not typed or not question.refusal(typed):
            self.add(typed)
            return

        joined = {**self.picks, **typed}
        if refusal := question.excess(joined):
            raise Illegal.of(refusal)

        self.remarks.append(_("That is added to what you had picked."))
        if question.refusal(joined):
            self.picks = joined
        else:
            self.add(joined)

    def reach(self, goal: Goal) -> Question[Any]:
        """Go on to the goal. Where the draft is past it, go back, so that a command typed again replaces its answer."""
        if question := self.seek(goal):
            return question

        raise self.out_of_place(goal.hint)

    def seek(self, goal: Goal) -> Question[Any] | None:
        """As `reach`, but where there is no way, the draft stays as it was and the result is None."""
        answers, remarks = list(self.draft.answers), list(self.remarks)
        answered = [index for index, question in enumerate(self.asked) if question.topic in goal.topics]
        forks = [index for index, question in enumerate(self.asked) if self._way_in(goal, question)]
        if question := self._go_on(goal):
            return question

        for index in [*answered[-1:], *forks[-1:]]:
            self.remarks = list(remarks)
            self.go_back(index, answers)
            if question := self._go_on(goal):
                return question

        self.remarks = remarks
        self.start_over(answers)
        return None

    def go_back(self, index: int, answers: Sequence[Answer]) -> None:
        """Keep only the answers before this one."""
        self.start_over(answers[:index])
        if self.question:
            self.remarks.append(_("Your draft starts anew from: {prompt}.", prompt=self.question.prompt))

    def out_of_place(self, hint: Text) -> Illegal:
        if self.question is None:
            return Illegal(_("{hint} Confirm your draft first: `/turn` shows it.", hint=hint))

        return Illegal(_("{hint} You are asked: {prompt}.", hint=hint, prompt=self.question.prompt), self.question.rule)

    def _go_on(self, goal: Goal) -> Question[Any] | None:
        while (question := self.draft.answerable) and question.topic not in goal.topics:
            if way := self._way_in(goal, question):
                self.add(way)
            elif question.topic in ("react", *goal.skips) and question.decline:
                self.skip(question)
            elif question.topic in MATTERS_OF_COURSE:
                self.pay_as_suggested()
            else:
                return None

        return question

    @staticmethod
    def _way_in(goal: Goal, question: Question[Any]) -> Answer | None:
        options = question.by_id
        if question.topic in ACTIONS and goal.action and goal.action in options:
            return {goal.action: 1}

        if question.topic == "follow" and question.about == (goal.following,) and options:
            return {next(iter(options)): 1}

        return None
