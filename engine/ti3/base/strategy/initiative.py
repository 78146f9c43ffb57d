"""1. Initiative."""

from data.ti3 import CardId
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti3.rules.strategic_action import FollowTerms
from engine.ti3.rules.strategy_phase import MayPick, TakeStrategyCard
from engine.ti3.sources import StrategyCardText, TableRule
from engine.ti3.state import Game


class Initiative(StrategyCardText):
    window = After(TakeStrategyCard)
    quiet = True

    def applies(self, game: Game, taken: TakeStrategyCard) -> bool:
        return taken.card == self.card

    @step
    def resolve(self, game: Game) -> Next:
        game.speaker = self.player
        game.log(_("{player} is the speaker.", player=self.player))
        return None

    @modifies
    def follow_for_free(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player:
            terms.counters = 0


class InitiativeNotTwice(TableRule):
    card = CardId("initiative")

    @modifies
    def bar(self, game: Game, pick: MayPick) -> None:
        if pick.card == self.card and self.card in game.players[pick.player].former_cards:
            pick.forbid()
