"""5. Trade."""

from data.ti3 import CardId
from engine.core.procedure import Next, step
from engine.core.question import Option
from engine.core.text import _
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.rules.trade import Negotiations, TradeIncome, break_agreement, income_of
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.state import Game
from engine.ti3.topics import Topic

TRADE = CardId("trade")


class TradePrimary(Primary):
    card = TRADE

    @step
    def resolve(self, game: Game) -> Next:
        options = [Option("collect", True, _("Collect, and open negotiations"))]
        if game.agreements:
            options.append(Option("cancel", False, _("End every trade agreement")))

        if self.choose_option(_("Choose one"), options, topic=Topic.MODE):
            player = self.player
            return [GainTradeGoods(player=player, count=3), TradeIncome(player=player), Negotiations(player=player)]

        for agreement in list(game.agreements):
            break_agreement(game, *agreement.contracts)
        return None


class TradeSecondary(Secondary):
    card = TRADE

    def is_possible(self, game: Game) -> bool:
        return income_of(game, self.player) > 0

    @step
    def resolve(self, game: Game) -> Next:
        return TradeIncome(player=self.player)
