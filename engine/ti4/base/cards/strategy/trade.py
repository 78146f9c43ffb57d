"""Trade: trade goods, and commodities for whoever is favoured (rule 34)."""

from data.ti4 import CardId, Rule
from engine.core.procedure import Next, step
from engine.core.question import Choose
from engine.core.text import Text, _
from engine.ti4.rules.replenishing import PayForReplenishment, close_deals, deals_to_replenish, invitations
from engine.ti4.rules.strategic_action import Primary, Secondary, StrategyCardUse
from engine.ti4.rules.trade_goods import GainTradeGoods, Replenish
from engine.ti4.state import Game
from engine.ti4.topics import Topic

TRADE = CardId("trade")


class TradePrimary(Primary):
    card = TRADE
    replenishes_others = True

    @step
    def collect(self, game: Game) -> Next:
        return [GainTradeGoods(player=self.player, count=3), Replenish(player=self.player)]

    @step
    def invite(self, game: Game) -> Next:
        options, deals = invitations(game, self.player), deals_to_replenish(game, self.player)
        agreed = {option.id: 1 for option in options if option.value in deals and deals[option.value].agreed}
        question = Choose(
            seat=self.player,
            topic=Topic.INVITE,
            prompt=_("Choose who replenishes their commodities for free"),
            rule=Rule.TRADE,
            options=options,
            most=len(options),
            suggestion=agreed or None,
            decline=_("Nobody"),
        )
        invited = game.within(StrategyCardUse).invited = list(self.ask(question))
        close_deals(game, self.player, invited)
        return None


class TradeSecondary(Secondary):
    card = TRADE

    def terms(self, game: Game, tokens: int) -> Text:
        return super().terms(game, tokens) if tokens else _("Replenish your commodities, for free.")

    @step
    def replenish(self, game: Game) -> Next:
        return [Replenish(player=self.player), PayForReplenishment(player=self.player)]
