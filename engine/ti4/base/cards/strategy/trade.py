"""Trade: trade goods, and commodities for whoever is favoured (rule 34)."""

from data.ti4 import CardId, Rule
from engine.core.procedure import Next, step
from engine.core.question import Choose, named
from engine.core.text import Text, _
from engine.ti4.rules.strategic_action import Primary, Secondary, StrategicAction
from engine.ti4.rules.trade_goods import GainTradeGoods, Replenish
from engine.ti4.state import Game
from engine.ti4.topics import Topic

TRADE = CardId("trade")


class TradePrimary(Primary):
    card = TRADE

    @step
    def collect(self, game: Game) -> Next:
        return [GainTradeGoods(player=self.player, count=3), Replenish(player=self.player)]

    @step
    def invite(self, game: Game) -> Next:
        others = game.others(self.player)
        question = Choose(
            seat=self.player,
            topic=Topic.INVITE,
            prompt=_("Choose who replenishes their commodities for free"),
            rule=Rule.TRADE,
            options=named(others),
            most=len(others),
            decline=_("Nobody"),
        )
        game.within(StrategicAction).invited = list(self.ask(question))
        return None


class TradeSecondary(Secondary):
    card = TRADE

    def terms(self, game: Game, tokens: int) -> Text:
        return super().terms(game, tokens) if tokens else _("Replenish your commodities, for free.")

    @step
    def replenish(self, game: Game) -> Next:
        return Replenish(player=self.player)
