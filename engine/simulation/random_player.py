"""Players who do anything that is legal, and so reach positions that no sensible player would."""

from random import Random
from typing import Any

from engine.core.command import ASIDE, Command
from engine.core.draft import Draft
from engine.core.playtesting import Whim
from engine.core.question import STAND_ASIDE, Answer, Question, Refusal
from engine.core.rules import Rules
from engine.core.table import Table

ATTEMPTS = 5
LONGEST_DRAFT = 30

FOLLOWS_SUGGESTION = 0.3
DECLINES = 0.15
DRAFTS = 0.2


class RandomPlayers:
    """Every seat of one game. The same seed gives the same play."""

    def __init__(self, rules: Rules[Any], seed: int) -> None:
        self.rules = rules
        self.chance = Random(f"play {seed}")

    def __call__(self, game: Table) -> Command:
        if deed := self.unasked(game):
            return deed

        question = self.chance.choice(game.questions)
        if self.chance.random() < DRAFTS:
            return self._complete(Draft.of(game, question.seat, question.id))

        return Command(seat=question.seat, question=question.id, answer=self.answer(question))

    def answer(self, question: Question[Any]) -> Answer:
        if question.decline and self.chance.random() < DECLINES:
            return {}

        if not question.reaction and self.chance.random() < FOLLOWS_SUGGESTION:
            return question.suggest()

        attempts = (self._jumble(question) for _attempt in range(ATTEMPTS))
        return next((answer for answer in attempts if not question.refusal(answer)), question.suggest())

    def _jumble(self, question: Question[Any]) -> Answer:
        """Some options, often from among the first, which tend to be the ones that lead somewhere."""
        plays = [option for option in question.options if option.id != STAND_ASIDE]
        options = (plays or question.options)[: self.chance.choice([3, None])]

        answer: Answer = {}
        for _pick in range(self.chance.choice([1, 3, 8, 14]) if options else 0):
            option = self.chance.choice(options)
            more = {**answer, option.id: answer.get(option.id, 0) + 1}
            if not question.excess(more):
                answer = more

        return answer

    def _complete(self, draft: Draft[Any]) -> Command:
        while draft.question and len(draft.answers) < LONGEST_DRAFT:
            draft.add(self.answer(draft.question))

        return draft.command()

    def unasked(self, game: Table) -> Command | None:
        whim = self.rules.playtesting.whim(game, self.chance)
        return self.indulge(game, whim) if whim else None

    def indulge(self, game: Table, whim: Whim) -> Command | None:
        """Do one of the things that fit it, if there is any."""
        draft = Draft.of(game, whim.seat, ASIDE)
        options = draft.question.options if draft.question else []
        fitting = [option.id for option in options if option.id.startswith(whim.deed)]
        if not fitting:
            return None

        try:
            draft.add({self.chance.choice(fitting): 1})
            return self._complete(draft)
        except Refusal:
            # Each answer was legal and the whole is not, such as an offer of nothing for nothing.
            return None
