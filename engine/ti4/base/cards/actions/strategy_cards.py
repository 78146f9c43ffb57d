"""Action cards that change who holds which strategy card."""

from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti4.rules.status_phase import ReturnStrategyCards
from engine.ti4.rules.strategy_phase import ChooseStrategyCard, TakeStrategyCard
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class PublicDisgrace(ActionCard):
    window = When(TakeStrategyCard)
    ambush = True

    def applies(self, game: Game, taking: TakeStrategyCard) -> bool:
        return taking.player != self.player and len(game.strategy_cards) > 1

    @step
    def resolve(self, game: Game) -> Next:
        taking = game.within(TakeStrategyCard)
        taking.cancel()
        game.within(ChooseStrategyCard).deny(taking.card)
        return None


class PoliticalStability(ActionCard):
    window = When(ReturnStrategyCards)
    ambush = True

    def applies(self, game: Game, returning: ReturnStrategyCards) -> bool:
        return bool(game.players[self.player].strategy_cards)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(ReturnStrategyCards).kept_by.append(self.player)
        return None
