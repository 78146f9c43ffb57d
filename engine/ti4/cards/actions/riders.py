"""Riders: give up your vote, predict the outcome, and be rewarded if you are right (rules 2.21-2.23)."""

from abc import abstractmethod

from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.abilities import Ability, After, modifies
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import AgendaRevealed, Debate, MayVote, Resolution
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class Rider(Ability, abstract=True):
    window = After(AgendaRevealed)
    lasts = Debate
    later = After(Resolution)

    prediction: str | None = None

    @step
    def aim(self, game: Game) -> Next:
        possible = outcomes(game, game.within(Debate).card)
        self.prediction = self.choose(_("Predict the outcome"), possible, topic="predict")
        game.log(_("{player} predicts: {outcome}.", player=self.player, outcome=self.prediction))
        return None

    @modifies
    def abstain(self, game: Game, suffrage: MayVote) -> None:
        if suffrage.player == self.player:
            suffrage.forbid()

    def follows_up(self, game: Game, resolution: Resolution) -> bool:
        # A re-vote is a debate inside this one, and is not what was predicted.
        debate = game.depth_of(game.within(Debate))
        is_own = any(effect.ability is self and effect.until == debate for effect in game.effects)
        return is_own and resolution.outcome == self.prediction

    def follow_up(self, game: Game) -> Next:
        game.log(_("{player} was right with {card}.", player=self.player, card=self.id))
        return self.reward(game)

    @abstractmethod
    def reward(self, game: Game) -> Next: ...


class TradeRider(Rider, ActionCard):
    def reward(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=5)
