"""A rider: give up your vote, predict the outcome, and be rewarded if you are right (rule 2.22)."""

from abc import abstractmethod

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, step
from engine.core.text import _
from engine.core.visibility import Public
from engine.ti4.abilities import Ability
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import AgendaRevealed, Debate, MayVote, Resolution
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class Rider(Ability, abstract=True):
    window = After(AgendaRevealed)
    lasts = Debate
    later = After(Resolution)

    prediction: Public[str | None] = None

    @step
    def aim(self, game: Game) -> Next:
        possible = outcomes(game, game.within(Debate).card)
        self.prediction = self.choose(_("Predict the outcome"), possible, topic=Topic.PREDICT)
        game.log(_("{player} predicts: {outcome}.", player=self.player, outcome=self.prediction))
        return None

    @modifies
    def abstain(self, game: Game, suffrage: MayVote) -> None:
        if suffrage.player == self.player:
            suffrage.forbid()

    def follows_up(self, game: Game, resolution: Resolution) -> bool:
        return resolution.outcome == self.prediction

    def follow_up(self, game: Game) -> Next:
        game.log(_("{player} was right with {card}.", player=self.player, card=self.id))
        return [self.reward(game), KeepLimits()]

    @abstractmethod
    def reward(self, game: Game) -> Procedure | None: ...
