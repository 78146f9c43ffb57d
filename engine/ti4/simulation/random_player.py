"""Players who do anything that is legal, and so reach positions that no sensible player would."""

from random import Random
from typing import Any

from engine.core.command import ASIDE, Command
from engine.core.draft import Draft
from engine.core.question import STAND_ASIDE, Answer, Question, Refusal, Seat
from engine.ti4.rules.aside import ACCEPT, CLAIM, DECLINE, OFFER, WITHDRAW
from engine.ti4.rules.objectives import open_claims
from engine.ti4.rules.transactions import why_not_accept, why_not_now
from engine.ti4.state import Game

ATTEMPTS = 5
LONGEST_DRAFT = 30

FOLLOWS_SUGGESTION = 0.3
DECLINES = 0.15
DRAFTS = 0.2
DEALS = 0.05
ANSWERS_OFFERS = 0.3
ACCEPTS = 0.8


class RandomPlayers:
    """Every seat of one game. The same seed gives the same play."""

    def __init__(self, seed: int) -> None:
        self.chance = Random(f"play {seed}")

    def __call__(self, game: Game) -> Command:
        if deed := self._unasked(game):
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

    def _complete(self, draft: Draft[Game]) -> Command:
        while draft.question and len(draft.answers) < LONGEST_DRAFT:
            draft.add(self.answer(draft.question))

        return draft.command()

    def _unasked(self, game: Game) -> Command | None:
        for seat in game.seats:
            if open_claims(game, seat) and self.chance.random() < ANSWERS_OFFERS:
                return self._aside(game, seat, CLAIM)

        if game.offers and self.chance.random() < ANSWERS_OFFERS:
            offer = self.chance.choice(game.offers)
            if self.chance.random() < ACCEPTS:
                acceptance = f"{ACCEPT}/{offer.proposer}"
                return None if why_not_accept(game, offer) else self._aside(game, offer.partner, acceptance)

            if self.chance.choice([False, True]):
                return self._aside(game, offer.partner, f"{DECLINE}/{offer.proposer}")

            return self._aside(game, offer.proposer, f"{WITHDRAW}/{offer.partner}")

        return self._offer(game) if self.chance.random() < DEALS else None

    def _offer(self, game: Game) -> Command | None:
        """To somebody who could accept at once, if there is anybody."""
        proposer = game.active_player if game.active_player in game.seats else None
        proposer = proposer or self.chance.choice(game.seats)
        others = game.others(proposer)
        partners = [partner for partner in others if not why_not_now(game, proposer, partner)]
        return self._aside(game, proposer, f"{OFFER}/{self.chance.choice(partners or others)}")

    def _aside(self, game: Game, seat: Seat, deed: str) -> Command | None:
        """Do one of the things whose id begins with `deed`, if there is any."""
        draft = Draft.of(game, seat, ASIDE)
        options = draft.question.options if draft.question else []
        fitting = [option.id for option in options if option.id.startswith(deed)]
        if not fitting:
            return None

        try:
            draft.add({self.chance.choice(fitting): 1})
            return self._complete(draft)
        except Refusal:
            # Chance has left both sides of an offer empty.
            return None
