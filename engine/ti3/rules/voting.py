"""A vote of the galactic council, on anything."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from data.ti3 import CardId, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Choose, Option, Question, Refusal, Seat, named
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti3.rules.geography import unexhausted, value_of
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic

FOR, AGAINST = "for", "against"


@dataclass
class VotingPower(Query):
    player: Seat
    influence: int
    bonus: int = 0
    barred: bool = False


def votes_of(game: Game, player: Seat) -> int:
    """All their unexhausted influence, and at least 1."""
    influence = sum(value_of(game, planet).influence for planet in unexhausted(game, player))
    power = settle(game, VotingPower(player, influence))
    return 0 if power.barred else max(1, power.influence) + power.bonus


@dataclass(slots=True, kw_only=True)
class Ballot:
    choice: Public[tuple[str, ...]]
    votes: int


class Vote(Event):
    """In the window after it everyone has voted, and nothing is counted yet. A subclass says what comes of it."""

    closing_steps: ClassVar[tuple[str, ...]] = ("after", "count", "conclude")

    card: Public[CardId]
    picks: int = 1
    """How many things a ballot names."""
    ballots: dict[Seat, Ballot] = Field(default_factory=dict)
    result: Public[tuple[str, ...]] = ()

    def candidates(self, game: Game) -> Sequence[str]:
        return game.seats

    def totals(self) -> Counter[tuple[str, ...]]:
        totals = Counter[tuple[str, ...]]()
        for ballot in self.ballots.values():
            totals[ballot.choice] += ballot.votes

        return totals

    def favourite(self, game: Game, seat: Seat) -> Sequence[str]:
        """The ballot that is suggested to a player."""
        return [seat]

    def outcome(self, game: Game) -> Next:
        return None

    def objection(self, game: Game, choice: Sequence[str]) -> Text | None:
        """Why several things cannot be elected together."""
        return None

    @step
    def go_round(self, game: Game) -> Next:
        """The speaker votes last."""
        return [CastVote(player=seat, card=self.card) for seat in (*game.others(game.speaker), game.speaker)]

    @step
    def count(self, game: Game) -> None:
        totals = self.totals()
        tied = [choice for choice, votes in totals.items() if votes == max(totals.values())]
        prompt = _("Break the tie on {card}", card=self.card)
        if tied:
            options = [Option("/".join(choice), choice, _("{choice}", choice=choice)) for choice in tied]
            question = Choose(
                seat=game.speaker, topic=Topic.BREAK_TIE, prompt=prompt, rule=Rule.COUNCIL, options=options
            )
            self.result = self.pick(question)
        else:
            self.result = tuple(sorted(self.ask(self.question(game, game.speaker, Topic.BREAK_TIE, prompt))))

        if self.result:
            game.log(_("The council decides on {card}: {choice}.", card=self.card, choice=self.result))

    @step
    def conclude(self, game: Game) -> Next:
        return self.outcome(game)

    def question(self, game: Game, seat: Seat, topic: Topic, prompt: Text) -> Question[str]:
        def clash(chosen: Mapping[str, int]) -> Refusal | None:
            reason = self.objection(game, list(chosen))
            return Refusal(reason, Rule.COUNCIL) if reason else None

        options = named(self.candidates(game))
        question: Question[str] = Choose(seat=seat, topic=topic, prompt=prompt, rule=Rule.COUNCIL, options=options)
        if self.picks > 1:
            question = Allocate(
                seat=seat,
                topic=topic,
                prompt=prompt,
                rule=Rule.COUNCIL,
                options=options,
                least=self.picks,
                most=self.picks,
                too_much=clash,
            )

        question.about = (self.card,)
        question.suggestion = dict.fromkeys(self.favourite(game, seat), 1)
        question.suggestion = question.suggest()
        question.decline = _("Abstain") if topic is Topic.VOTE else None
        return question

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("The council is about to vote on {card}", card=self.card)

        return _("Everyone has voted on {card}", card=self.card)


class CastVote(Event):
    """All of a player's votes or none. Nothing is exhausted."""

    player: Seat
    card: Public[CardId]

    @step
    def cast(self, game: Game) -> None:
        vote, votes = game.within(Vote), votes_of(game, self.player)
        if not votes:
            return

        prompt = _("Cast {votes} on {card}", votes={"vote": votes}, card=self.card)
        if choice := tuple(sorted(self.ask(vote.question(game, self.player, Topic.VOTE, prompt)))):
            vote.ballots[self.player] = Ballot(choice=choice, votes=votes)
            game.log(_("{player} casts {votes}: {choice}.", player=self.player, votes={"vote": votes}, choice=choice))
        else:
            game.log(_("{player} abstains.", player=self.player))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} votes on {card}", player=self.player, card=self.card)
