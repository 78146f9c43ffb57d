"""Cards about trade and trade goods."""

from data.ti3 import Rule
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.ti3.archetypes.action_cards import AimedTwice, AtAnOpponent, StrategyPhaseCard, rivals
from engine.ti3.base.strategy.trade import TRADE
from engine.ti3.editions import SHATTERED_EMPIRE
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.aside import ANY_TIME
from engine.ti3.rules.exhaustion import exhausted_planets, refresh
from engine.ti3.rules.geography import planets_abroad
from engine.ti3.rules.status_phase import StatusPhase
from engine.ti3.rules.strategic_action import SecondaryAbility, is_card
from engine.ti3.rules.trade import TradeIncome, break_agreement, partners_of
from engine.ti3.rules.trade_goods import GainTradeGoods, GiveTradeGoods, LoseTradeGoods
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


class GoodYear(ActionCard):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(planets_abroad(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=len(planets_abroad(game, self.player)))


class InfluenceInTheMerchantsGuild(AimedTwice, ActionCard):
    prompt = _("Whose trade agreement?")
    second_prompt = _("With whom?")

    def firsts(self, game: Game) -> list[Seat]:
        return [*rivals(game, self.player), self.player]

    def seconds(self, game: Game, one: Seat) -> list[Seat]:
        return sorted(partners_of(game, one), key=lambda partner: partner == self.player)

    def affect_both(self, game: Game, one: Seat, other: Seat) -> None:
        break_agreement(game, one, other)


class MasterOfTrade(ActionCard):
    window = (ANY_TIME, When(StatusPhase))
    ambush = True
    advice = Advice.NOT_NOW

    def applies(self, game: Game, event: Procedure) -> bool:
        return len(partners_of(game, self.player)) >= 2 and bool(exhausted_planets(game, self.player))

    @step
    def resolve(self, game: Game) -> None:
        planets = exhausted_planets(game, self.player)
        question = Choose(
            seat=self.player,
            topic=Topic.REFRESH,
            prompt=_("Refresh up to {most} planets", most=2),
            rule=Rule.ACTION_CARDS,
            options=named(planets),
            most=2,
            suggestion=dict.fromkeys(planets[:2], 1),
        )
        refresh(game, self.player, self.ask(question))


class Privateers(AtAnOpponent, ActionCard):
    def targets(self, game: Game) -> list[Seat]:
        victims = [seat for seat in rivals(game, self.player) if game.players[seat].trade_goods]
        return sorted(victims, key=lambda seat: -game.players[seat].trade_goods)

    def affect(self, game: Game, opponent: Seat) -> Next:
        goods = game.players[opponent].trade_goods
        return [
            GiveTradeGoods(player=opponent, receiver=self.player, count=goods // 2),
            LoseTradeGoods(player=opponent, count=goods),
        ]


class RuinousTariffs(ActionCard):
    """The reprint answers any trade income, and the original only that from following Trade."""

    window = (After(TradeIncome), After(SecondaryAbility))
    ambush = True
    advice = Advice.ASK

    def applies(self, game: Game, event: TradeIncome | SecondaryAbility) -> bool:
        if event.player not in partners_of(game, self.player) or not game.players[event.player].trade_goods:
            return False

        if SHATTERED_EMPIRE.is_in(game.edition):
            return isinstance(event, TradeIncome)

        return isinstance(event, SecondaryAbility) and is_card(game, event.card, TRADE)

    @step
    def resolve(self, game: Game) -> Next:
        partner = (game.find(TradeIncome) or game.within(SecondaryAbility)).player
        return GiveTradeGoods(player=partner, receiver=self.player, count=(game.players[partner].trade_goods + 1) // 2)


def break_all_agreements(game: Game) -> None:
    for agreement in list(game.agreements):
        break_agreement(game, *agreement.contracts)


class TradeStop(StrategyPhaseCard):
    advice = Advice.ASK

    def applies(self, game: Game, event: Event) -> bool:
        return bool(game.agreements)

    @step
    def resolve(self, game: Game) -> None:
        break_all_agreements(game)
