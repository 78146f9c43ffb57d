"""Agendas about trade."""

from collections.abc import Iterable

from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.ti3.archetypes.action_cards import AtAnOpponent
from engine.ti3.archetypes.agendas import BindsIfRejected, Honour, Penalty
from engine.ti3.base.strategy.trade import TRADE
from engine.ti3.rules.council import Agenda
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.strategic_action import SecondaryAbility, is_card
from engine.ti3.rules.trade import Income, MayAgree, break_agreement, partners_of
from engine.ti3.rules.trade_goods import GainTradeGoods, GiveTradeGoods, lose_trade_goods
from engine.ti3.sources import Law
from engine.ti3.state import Game
from engine.ti3.timing import order_of_play


def all_lose_goods(game: Game, count: int) -> None:
    for seat in order_of_play(game):
        lose_trade_goods(game, seat, count)


def all_gain_goods(seats: Iterable[Seat], count: int) -> list[Procedure]:
    return [GainTradeGoods(player=seat, count=count) for seat in seats]


class CostOverruns(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return not game.players[seat].trade_goods

    def adopted(self, game: Game) -> None:
        for seat in order_of_play(game):
            lose_trade_goods(game, seat, len(game.planets_of(seat)))


class EconomicRevitalization(Honour):
    def adopted(self, game: Game) -> Next:
        return [GiveTradeGoods(player=seat, receiver=self.elected, count=1) for seat in game.others(self.elected)]


class ForcedEconomicIndependence(Penalty):
    picks = 2

    def adopted(self, game: Game) -> None:
        break_agreement(game, *map(Seat, self.result))


class ForcedEconomicIndependenceInForce(Law):
    card = ForcedEconomicIndependence.card

    @modifies
    def keep_apart(self, game: Game, agreement: MayAgree) -> None:
        if set(agreement.parties) == set(self.enacted(game).elected):
            agreement.forbid()


class FreeTrade(Agenda):
    def rejected(self, game: Game) -> None:
        all_lose_goods(game, 2)


class FreeTradeInForce(Law):
    card = FreeTrade.card

    @modifies
    def enrich(self, game: Game, income: Income) -> None:
        if income.contracts:
            income.bonus += 1


class OpenTheTradeRoutes(BindsIfRejected):
    later = After(GainTradeGoods)

    def adopted(self, game: Game) -> Next:
        return all_gain_goods(order_of_play(game), 2)

    def follow_up(self, game: Game) -> Next:
        gain = game.within(GainTradeGoods)
        return GiveTradeGoods(player=gain.player, receiver=game.others(gain.player)[0], count=gain.count)


class TradeEmbargo(Penalty):
    later = After(GameRound)

    since: int = 0

    @step
    def aim(self, game: Game) -> None:
        self.since = game.round

    def adopted(self, game: Game) -> None:
        for partner in partners_of(game, self.elected):
            break_agreement(game, self.elected, partner)

    def follows_up(self, game: Game, event: GameRound) -> bool:
        return game.round > self.since

    @modifies
    def isolate(self, game: Game, agreement: MayAgree) -> None:
        if self.elected in agreement.parties:
            agreement.forbid()


class TradeWar(Agenda):
    def rejected(self, game: Game) -> None:
        all_lose_goods(game, 1)


class TradeWarInForce(AtAnOpponent, Law):
    card = TradeWar.card
    window = After(SecondaryAbility)
    for_each_player = True
    optional = True
    advice = Advice.PLAY

    def is_exposed(self, game: Game, opponent: Seat) -> bool:
        return game.players[opponent].trade_goods > 0

    def applies(self, game: Game, secondary: SecondaryAbility) -> bool:
        return secondary.player == self.player and is_card(game, secondary.card, TRADE) and bool(self.targets(game))

    def affect(self, game: Game, opponent: Seat) -> None:
        lose_trade_goods(game, opponent, 1)
