"""Trade goods, of which there are only so many."""

from data.sets import BASE
from data.ti3 import SE
from engine.core.procedure import Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.state import Game
from engine.ti3.timing import Event

TRADE_GOOD = "trade_good"
IN_THE_BOX = {BASE: 40, SE: 12}


def trade_supply(game: Game) -> int:
    held = sum(player.trade_goods for player in game.players.values())
    return sum(IN_THE_BOX[each] for each in game.edition.sets) - held


def lose_trade_goods(game: Game, player: Seat, count: int) -> None:
    """As many as the player has."""
    if lost := min(count, game.players[player].trade_goods):
        game.players[player].trade_goods -= lost
        game.log(_("{player} gives up {goods}.", player=player, goods={TRADE_GOOD: lost}))


class LoseTradeGoods(Procedure):
    player: Seat
    count: int

    @step
    def lose(self, game: Game) -> None:
        lose_trade_goods(game, self.player, self.count)


class GainTradeGoods(Event):
    player: Seat
    count: int

    @step
    def gain(self, game: Game) -> None:
        wanted, self.count = self.count, min(self.count, trade_supply(game))
        game.players[self.player].trade_goods += self.count
        if self.count:
            game.log(_("{player} receives {goods}.", player=self.player, goods={TRADE_GOOD: self.count}))
        if self.count < wanted:
            game.log(_("The supply of trade goods is empty."))


class GiveTradeGoods(Procedure):
    """As many as the player has."""

    player: Seat
    receiver: Seat
    count: int

    @step
    def give(self, game: Game) -> None:
        if count := min(self.count, game.players[self.player].trade_goods):
            game.players[self.player].trade_goods -= count
            game.players[self.receiver].trade_goods += count
            goods = {TRADE_GOOD: count}
            game.log(_("{player} gives {receiver} {goods}.", player=self.player, receiver=self.receiver, goods=goods))
