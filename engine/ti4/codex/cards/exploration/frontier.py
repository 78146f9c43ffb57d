"""The frontier cards of the third Codex."""

from typing import ClassVar

from engine.core.procedure import Next, step
from engine.ti4.rules.command_tokens import GainTokens
from engine.ti4.rules.exploration import Discovery
from engine.ti4.rules.relics import GainRelic
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.state import Game


class DeadWorld(Discovery):
    @step
    def resolve(self, game: Game) -> Next:
        return GainRelic(player=self.player)


class Windfall(Discovery, abstract=True):
    tokens: ClassVar[int] = 1
    trade_goods: ClassVar[int] = 0

    @step
    def resolve(self, game: Game) -> Next:
        tokens = GainTokens(player=self.player, count=self.tokens)
        return [tokens, GainTradeGoods(player=self.player, count=self.trade_goods) if self.trade_goods else None]


class MinorEntropicField(Windfall):
    trade_goods = 1


class EntropicField(Windfall):
    trade_goods = 2


class MajorEntropicField(Windfall):
    trade_goods = 3


class KeleresShip(Windfall):
    tokens = 2
