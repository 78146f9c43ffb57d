"""Trade goods that lie on an exhausted card until it is readied."""

from data.ti4 import CardId
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti4.state import Game


def stash(game: Game, player: Seat, card: CardId, count: int) -> None:
    stashes = game.players[player].stashed_goods
    stashes[card] = stashes.get(card, 0) + count
    game.log(_("{player} puts {goods} on {card}.", player=player, goods={TRADE_GOOD: count}, card=card))


def open_stashes(game: Game) -> list[GainTradeGoods]:
    """Clear the cards that have been readied. What has to follow is returned."""
    return [
        GainTradeGoods(player=seat, count=player.stashed_goods.pop(card), from_supply=False)
        for seat, player in game.players.items()
        for card in list(player.stashed_goods)
        if card not in player.exhausted
    ]
