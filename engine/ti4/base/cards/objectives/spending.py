"""Objectives that have a price, which is paid as they are scored (12.10)."""

from collections import Counter
from typing import ClassVar

from data.ti4 import Phase, Pool, Rule
from engine.core.procedure import Next, Procedure
from engine.core.question import Allocate, Option, Seat, tidy
from engine.core.text import _
from engine.ti4.rules.action_cards import ACTION_CARD, card_options, discard
from engine.ti4.rules.command_tokens import spend_token
from engine.ti4.rules.objectives import Asset, Requirement
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.strategy_tokens import (
    StrategyTokenSpent,
    ask_stand_in,
    stand_ins,
    use_stand_in,
)
from engine.ti4.rules.trade_goods import goods_for, spendable_goods
from engine.ti4.state import Game
from engine.ti4.topics import Topic

SPENDABLE_POOLS = (Pool.TACTIC, Pool.STRATEGY)
SCORING = _("scoring an objective")


class Payment(Requirement):
    currency: ClassVar[Currency]

    def progress(self, game: Game, player: Seat) -> int:
        return available(game, player, self.currency)

    def collect(self, asker: Procedure, game: Game, player: Seat) -> Next:
        spend(game, player, asker.ask(bill(game, player, self.needed, self.currency)), SCORING)
        return None


class ErectAMonument(Payment):
    needed = 8
    currency = Currency.RESOURCES


class FoundAGoldenAge(Payment):
    needed = 16
    currency = Currency.RESOURCES


class SwayTheCouncil(Payment):
    needed = 8
    currency = Currency.INFLUENCE


class ManipulateGalacticLaw(Payment):
    needed = 16
    currency = Currency.INFLUENCE


class TradeGoodPayment(Requirement):
    def progress(self, game: Game, player: Seat) -> int:
        return spendable_goods(game, player)

    def collect(self, asker: Procedure, game: Game, player: Seat) -> Next:
        spend(game, player, goods_for(game, player, self.needed), SCORING)
        return None


class NegotiateTradeRoutes(TradeGoodPayment):
    needed = 5


class CentralizeGalacticTrade(TradeGoodPayment):
    needed = 10


class TokenPayment(Requirement):
    def progress(self, game: Game, player: Seat) -> int:
        return sum(game.players[player].tokens[pool] for pool in SPENDABLE_POOLS) + len(stand_ins(game, player))

    def collect(self, asker: Procedure, game: Game, player: Seat) -> Next:
        stand_in = ask_stand_in(asker, game, player, must=self.progress(game, player) == self.needed)
        question = self._which_pools(game, player, self.needed - bool(stand_in))

        # In the status phase the pools are about to be arranged anew, so the mix makes no difference (73.5).
        paid = question.read(question.suggest()) if game.phase is Phase.STATUS else asker.ask(question)
        if stand_in:
            use_stand_in(game, player, stand_in)
        for pool in Counter(paid).elements():
            spend_token(game, player, pool)

        game.log(
            _(
                "{player} pays with {means} ({reason}).",
                player=player,
                reason=SCORING,
                means={"command_token": self.needed},
            )
        )
        return [spent for _token in range(paid.get(Pool.STRATEGY, 0)) for spent in StrategyTokenSpent.due(game, player)]

    def _which_pools(self, game: Game, player: Seat, count: int) -> Allocate[Pool]:
        tokens = game.players[player].tokens
        from_tactic = min(count, tokens[Pool.TACTIC])
        return Allocate(
            seat=player,
            topic=Topic.PAY_TOKENS,
            prompt=_("Pay {price}", price={"command_token": count}),
            rule=Rule.COMMAND_TOKENS,
            options=[Option(pool.value, pool, most=tokens[pool]) for pool in SPENDABLE_POOLS if tokens[pool]],
            least=count,
            most=count,
            suggestion=tidy({Pool.TACTIC.value: from_tactic, Pool.STRATEGY.value: count - from_tactic}),
        )


class LeadFromTheFront(TokenPayment):
    needed = 3


class GalvanizeThePeople(TokenPayment):
    needed = 6


class FormASpyNetwork(Requirement):
    counts = Asset(0)
    needed = 5

    def progress(self, game: Game, player: Seat) -> int:
        return len(game.players[player].action_cards)

    def collect(self, asker: Procedure, game: Game, player: Seat) -> Next:
        question = Allocate(
            seat=player,
            topic=Topic.DISCARD,
            prompt=_("Discard {cards}", cards={ACTION_CARD: self.needed}),
            rule=Rule.OBJECTIVE_CARDS,
            options=card_options(game.players[player].action_cards),
            least=self.needed,
            most=self.needed,
            secret=self.progress(game, player) > self.needed,
        )
        discard(game, player, Counter(asker.ask(question)).elements())
        return None
