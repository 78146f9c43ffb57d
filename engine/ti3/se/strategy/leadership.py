"""1. Leadership."""

from data.ti3 import CardId
from engine.core.procedure import Next, step
from engine.ti3.base.strategy.logistics import LogisticsSecondary
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.strategic_action import Primary, SecondaryAbility
from engine.ti3.state import Game

LEADERSHIP = CardId("leadership")
PRICE, MOST_BOUGHT = 2, 3


class LeadershipPrimary(Primary):
    card = LEADERSHIP

    @step
    def resolve(self, game: Game) -> Next:
        return [GainCommandCounters(player=self.player, count=3), SecondaryAbility(player=self.player, card=self.card)]


class LeadershipSecondary(LogisticsSecondary):
    card = LEADERSHIP

    def each_costs(self, game: Game) -> int:
        return PRICE

    def most(self, game: Game) -> int:
        return min(super().most(game), MOST_BOUGHT)
