"""5. Trade II."""

from data.ti3 import CardId, Rule
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.ti3.rules.strategic_action import Primary, PrimaryAbility
from engine.ti3.rules.trade import Income, Negotiations, TradeIncome, break_agreement
from engine.ti3.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti3.state import Game
from engine.ti3.topics import Topic

GOODS, MOST_CANCELLED = 3, 2
EXEMPT = Seat("hacan")
"""The card itself names them."""


class TradeIIPrimary(Primary):
    card = CardId("trade_ii")
    lasts = PrimaryAbility

    @step
    def resolve(self, game: Game) -> Next:
        pairs = [tuple(agreement.contracts) for agreement in game.agreements if EXEMPT not in agreement.contracts]
        question = Choose(
            seat=self.player,
            topic=Topic.BREAK_AGREEMENT,
            prompt=_("End up to {most} trade agreements, or take trade goods?", most=MOST_CANCELLED),
            rule=Rule.TRADE,
            options=[Option("/".join(pair), pair, _("{choice}", choice=pair)) for pair in pairs],
            most=MOST_CANCELLED,
            decline=_("{goods}", goods={TRADE_GOOD: GOODS}),
        )
        cancelled = self.ask(question)
        for pair in cancelled:
            break_agreement(game, *pair)

        return [
            None if cancelled else GainTradeGoods(player=self.player, count=GOODS),
            *(TradeIncome(player=seat) for seat in game.clockwise_from(self.player)),
            Negotiations(player=self.player),
        ]

    @modifies
    def levy(self, game: Game, income: Income) -> None:
        if income.player != self.player:
            income.bonus -= 1
