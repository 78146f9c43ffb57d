"""Takes a seat's draft to the question that a typed command is meant for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.panels.rehearsal import Rehearsal, Rehearser
from bot.typing.answers import Narrowing, read_answer, read_picks
from bot.typing.dialect import Dialect
from bot.typing.errors import Illegal
from bot.typing.keywords import Keyword, means
from bot.typing.menu import Menu, name_of
from engine.core.command import ASIDE, ORDERS, not_awaited
from engine.core.draft import Draft
from engine.core.question import STAND_ASIDE, Answer, Question, Refusal, Seat
from engine.core.table import Table
from engine.core.text import Text, _

PASS = "pass"
"""The id of an option that `/pass` takes."""

G = TypeVar("G", bound=Table)

WayIn = Callable[[Question[Any]], Answer | None]
"""The answer that leads from a question towards a goal, if it has one."""


@dataclass(frozen=True)
class Goal:
    """The questions that a command answers, and how it gets to them."""

    topics: Collection[str]
    hint: Text
    """Says when the command can be used."""
    ways_in: Sequence[WayIn] = ()
    skips: Collection[str] = ()
    """Questions that are declined on the way, as are all chances to react."""

    def way_in(self, question: Question[Any]) -> Answer | None:
        return next(filter(None, (way(question) for way in self.ways_in)), None)


class Typist(Generic[G]):
    """Goes from rehearsal to rehearsal and stores none, so a refusal changes nothing."""

    def __init__(
        self,
        dialect: Dialect[G],
        game: G,
        seat: Seat,
        answers: Sequence[Answer] = (),
        picks: Answer | None = None,
        rehearser: Rehearser | None = None,
    ) -> None:
        """If nothing is asked of the seat, the answers are those of a plan or another order."""
        self.dialect, self.game, self.seat = dialect, game, seat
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
    def draft(self) -> Draft[G]:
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
    def view(self) -> G:
        return self.draft.view

    @property
    def question(self) -> Question[Any] | None:
        return self.draft.question

    @property
    def topic(self) -> str | None:
        return self.question.topic if self.question else None

    def menu(self, question: Question[Any]) -> Menu:
        return self.dialect.menu(question, self.view)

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
        while self.question and self.dialect.is_matter_of_course(self.question):
            self.add(self.question.suggest())

    def say(self, text: str, narrowing: Narrowing | None = None) -> None:
        """Answer the next question in words."""
        question = self.draft.answerable
        if question is None:
            raise Illegal(_("Your draft is complete. Confirm it, or step back: `/turn` shows it."))

        self.add(read_answer(text, self.menu(question), narrowing))

    def say_more(self, text: str) -> None:
        """As `say`, but words that fall short of an answer join what has been picked on the panel."""
        question = self.question
        if question is None or not self.picks:
            self.say(text)
            return

        typed = read_picks(text, self.menu(question))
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

    def answer(self, words: str) -> None:
        """With nothing to play, `pass` is still understood: the draft has passed already."""
        if self.question or not means(words, Keyword.NOTHING):
            self.say_more(words)

    def pass_(self) -> None:
        """Decline the next question that is no matter of course, or take its option of passing."""
        if self.question and not self.question.decline:
            self.pay_as_suggested()

        question = self.question
        if question is None:
            return

        answer = {PASS: 1} if PASS in question.by_id else {}
        if refusal := question.refusal(answer):
            raise self.menu(question).illegal(refusal)

        self.add(answer)

    def reach(self, goal: Goal) -> Question[Any]:
        """Go on to the goal. Where the draft is past it, go back, so that a command typed again replaces its answer."""
        if question := self.seek(goal):
            return question

        raise self.out_of_place(goal.hint)

    def seek(self, goal: Goal) -> Question[Any] | None:
        """As `reach`, but where there is no way, the draft stays as it was and the result is None."""
        answers, remarks = list(self.draft.answers), list(self.remarks)
        answered = [index for index, question in enumerate(self.asked) if question.topic in goal.topics]
        forks = [index for index, question in enumerate(self.asked) if goal.way_in(question)]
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

        return Illegal(_("{hint} You are asked: {prompt}", hint=hint, prompt=self.question.prompt), self.question.rule)

    def _go_on(self, goal: Goal) -> Question[Any] | None:
        while (question := self.draft.answerable) and question.topic not in goal.topics:
            if way := goal.way_in(question):
                self.add(way)
            elif question.decline and (question.topic in goal.skips or self.dialect.is_passed_over(question)):
                self.skip(question)
            elif self.dialect.is_matter_of_course(question):
                self.pay_as_suggested()
            else:
                return None

        return question
