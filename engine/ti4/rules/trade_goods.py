"""Trade goods and commodities (rules 35 and 50)."""

from dataclasses import dataclass, field
from sys import maxsize
from typing import Protocol

from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Seat, tidy
from engine.core.text import Text, _
from engine.ti4.abilities import can_change
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.state import Game
from engine.ti4.timing import Event

TRADE_GOOD = "trade_good"
COMMODITY = "commodity"


@dataclass
class CommodityValue(Query):
    player: Seat
    value: int


def commodity_value(game: Game, player: Seat) -> int:
    printed = game.box.factions[player].commodities
    return settle(game, CommodityValue(player, printed)).value if can_change(game.box, CommodityValue) else printed


@dataclass
class LimitsCommodities(Permission):
    """Whether a player's commodity value is also the most that they can have."""


def most_commodities(game: Game, player: Seat) -> int:
    return commodity_value(game, player) if settle(game, LimitsCommodities()) else maxsize


def replenished(game: Game, player: Seat) -> int:
    """The commodities that a player has once they have replenished."""
    return min(game.players[player].commodities + commodity_value(game, player), most_commodities(game, player))


def room_for_commodities(game: Game, player: Seat) -> int:
    return max(0, most_commodities(game, player) - game.players[player].commodities)


def gain_commodities(game: Game, player: Seat, count: int) -> None:
    """Never beyond the most that a player can have."""
    if count := min(count, room_for_commodities(game, player)):
        game.players[player].commodities += count
        game.log(_("{player} gains {goods}.", player=player, goods={COMMODITY: count}))


def convert_commodities(game: Game, player: Seat, most: int | None = None) -> None:
    """This is no gain of trade goods (21.5c of reference 2.0)."""
    sheet = game.players[player]
    if count := sheet.commodities if most is None else min(most, sheet.commodities):
        sheet.commodities -= count
        sheet.trade_goods += count
        game.log(_("{player} turns {goods} into trade goods.", player=player, goods={COMMODITY: count}))


def lose_trade_goods(game: Game, player: Seat, count: int) -> None:
    """Return up to so many trade goods to the supply, for the card at work."""
    sheet = game.players[player]
    if count := min(count, sheet.trade_goods):
        sheet.trade_goods -= count
        goods, reason = {TRADE_GOOD: count}, card_at_work(game)
        game.log(_("{player} gives up {goods} ({reason}).", player=player, goods=goods, reason=reason))


class Warrant(Protocol):
    """An ability that lets a player spend commodities as trade goods, in one payment."""

    def redeem(self, game: Game) -> None: ...


@dataclass
class Warrants(Query):
    player: Seat
    granted: list[Warrant] = field(default_factory=list)
    """Those that have been paid for."""
    at_hand: list[Warrant] = field(default_factory=list)


def warrants(game: Game, player: Seat) -> Warrants:
    return settle(game, Warrants(player)) if can_change(game.box, Warrants) else Warrants(player)


def spendable_commodities(game: Game, player: Seat) -> int:
    commodities = game.players[player].commodities
    if not commodities or not can_change(game.box, Warrants):
        return 0

    held = warrants(game, player)
    return commodities if held.granted or held.at_hand else 0


def spendable_goods(game: Game, player: Seat) -> int:
    """Trade goods, and what a player can spend as such."""
    return game.players[player].trade_goods + spendable_commodities(game, player)


def goods_for(game: Game, player: Seat, count: int) -> dict[str, int]:
    """How a price in trade goods is paid. Commodities go first if a warrant has been granted, and otherwise last."""
    lacking = count if warrants(game, player).granted else max(0, count - game.players[player].trade_goods)
    commodities = min(lacking, spendable_commodities(game, player))
    return tidy({TRADE_GOOD: count - commodities, COMMODITY: commodities})


def spend_commodities(game: Game, player: Seat, count: int) -> None:
    held = warrants(game, player)
    [*held.granted, *held.at_hand][0].redeem(game)
    game.players[player].commodities -= count


def spend_trade_goods(game: Game, player: Seat, count: int) -> None:
    """For the card at work."""
    goods = goods_for(game, player, count) if count else {}
    if commodities := goods.get(COMMODITY):
        spend_commodities(game, player, commodities)
        spent, reason = {COMMODITY: commodities}, card_at_work(game)
        game.log(_("{player} gives up {goods} ({reason}).", player=player, goods=spent, reason=reason))

    lose_trade_goods(game, player, goods.get(TRADE_GOOD, 0))


def hand_over(
    game: Game, giver: Seat, receiver: Seat, *, trade_goods: int = 0, commodities: int = 0, reason: Text | None = None
) -> None:
    """Commodities become trade goods as they change hands (50.5, 50.6). The usual reason is the card at work."""
    if not trade_goods + commodities:
        return

    game.players[giver].trade_goods -= trade_goods
    game.players[giver].commodities -= commodities
    game.players[receiver].trade_goods += trade_goods + commodities

    goods = {TRADE_GOOD: trade_goods, COMMODITY: commodities}
    game.log(
        _(
            "{player} gives {receiver} {goods} ({reason}).",
            player=giver,
            receiver=receiver,
            goods=goods,
            reason=reason or card_at_work(game),
        )
    )


class GainTradeGoods(Event):
    player: Seat
    count: int
    from_supply: bool = True

    @step
    def gain(self, game: Game) -> Next:
        if not self.count:
            self.cancel()
            return None

        game.players[self.player].trade_goods += self.count
        game.log(_("{player} gains {goods}.", player=self.player, goods={TRADE_GOOD: self.count}))
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} gains {goods}", player=self.player, goods={TRADE_GOOD: self.count})


class ReceiveGoods(GainTradeGoods):
    """Goods change hands outside a transaction, which is a gain of trade goods for whoever gets them."""

    giver: Seat
    from_supply: bool = False
    commodities: int = 0
    """How many of the `count` are commodities until they arrive."""

    @step
    def gain(self, game: Game) -> Next:
        if not self.count:
            self.cancel()
            return None

        trade_goods = self.count - self.commodities
        hand_over(game, self.giver, self.player, trade_goods=trade_goods, commodities=self.commodities)
        return None


class Replenish(Event):
    player: Seat

    @step
    def replenish(self, game: Game) -> Next:
        full = replenished(game, self.player)
        game.players[self.player].commodities = full
        game.log(_("{player} replenishes to {goods}.", player=self.player, goods={COMMODITY: full}))
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} replenishes commodities", player=self.player)
