"""Choosing strategy cards (rules 14.9, 72.1 and 76)."""

from dataclasses import dataclass

from pydantic import Field

from data.ti4 import CardId, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Refusal, Seat, named
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti4.state import Game
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

MOST_PLAYERS_WITH_TWO_CARDS = 4


def cards_each(game: Game) -> int:
    return 2 if len(game.players) <= MOST_PLAYERS_WITH_TWO_CARDS else 1


def is_due_a_card(game: Game, player: Seat) -> bool:
    return bool(game.strategy_cards) and len(game.players[player].strategy_cards) < cards_each(game)


@dataclass
class Recipients(Query):
    """Those who could get the strategy card that a player chooses."""

    player: Seat
    seats: list[Seat]


def swap_strategy_cards(game: Game, player: Seat, given: CardId, other: Seat, taken: CardId) -> None:
    mine, theirs = game.players[player].strategy_cards, game.players[other].strategy_cards
    mine[mine.index(given)], theirs[theirs.index(taken)] = taken, given
    game.log(_("{player} gives {other} {given} for {taken}.", player=player, other=other, given=given, taken=taken))


class StrategyPhase(Event):
    kept_by: list[Seat] = Field(default_factory=list)
    """Those who have kept their cards from the last round, and do not choose."""

    @step
    def choose(self, game: Game) -> Next:
        self.kept_by = [seat for seat in game.seats if game.players[seat].strategy_cards]
        return [ChooseStrategyCard(player=seat) for _pick in range(cards_each(game)) for seat in self._choosing(game)]

    @step
    def make_up(self, game: Game) -> Next:
        """Whoever has lost a card to an admin's fix chooses again."""
        short = [seat for seat in self._choosing(game) if is_due_a_card(game, seat)]
        if short:
            self.go_to(self.make_up)

        return [ChooseStrategyCard(player=seat) for seat in short]

    @step
    def add_trade_goods(self, game: Game) -> Next:
        for card in game.strategy_cards:
            game.strategy_cards[card] += 1
        return None

    def _choosing(self, game: Game) -> list[Seat]:
        return [seat for seat in game.clockwise_from(game.speaker) if seat not in self.kept_by]

    def occasion(self, timing: Timing) -> Text:
        return _("The strategy phase begins") if timing is Timing.WHEN else _("The strategy phase ends")


class ChooseStrategyCard(Procedure):
    player: Seat
    denied: Public[list[CardId]] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        own = [self.player] if is_due_a_card(game, self.player) else []
        recipients = settle(game, Recipients(self.player, own)).seats
        if not recipients:
            return None

        left = sorted(game.strategy_cards, key=lambda card: game.box.strategy_cards[card].initiative)
        options = [
            Option(card, card, self._label(game, card)) for card in [c for c in left if c not in self.denied] or left
        ]
        card = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.STRATEGY_CARD,
                prompt=_("Choose a strategy card"),
                rule=Rule.STRATEGY_PHASE,
                options=options,
                explain=lambda card: Refusal(_("{card} is not on offer to you.", card=card), Rule.STRATEGY_PHASE),
            )
        )

        recipient = self.pick(
            Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                about=(card,),
                prompt=_("Choose who gets {card}", card=card),
                rule=Rule.STRATEGY_PHASE,
                options=named(sorted(recipients, key=lambda seat: game.players[seat].points)),
            )
        )
        if recipient == self.player:
            game.log(_("{player} chooses {card}.", player=self.player, card=card))
            return TakeStrategyCard(player=self.player, card=card)

        game.log(_("{player} chooses {card} for {other}.", player=self.player, card=card, other=recipient))
        return TakeStrategyCard(player=self.player, card=card, recipient=recipient)

    def deny(self, card: CardId) -> None:
        """Have the player choose again, and another card if there is one."""
        self.denied.append(card)
        self.go_to(self.choose)

    @staticmethod
    def _label(game: Game, card: CardId) -> Text:
        label = _("{number} {card}", number=game.box.strategy_cards[card].initiative, card=card)
        goods = game.strategy_cards[card]
        return _("{label} + {goods}", label=label, goods={TRADE_GOOD: goods}) if goods else label


class TakeStrategyCard(Event):
    player: Seat
    card: Public[CardId]
    recipient: Seat | None = None
    """Another player who gets the card. Its trade goods go to whoever chose it."""

    @step
    def take(self, game: Game) -> Next:
        if self.card not in game.strategy_cards:
            # An admin's fix has handed it out while others could react.
            game.within(ChooseStrategyCard).deny(self.card)
            self.cancel()
            return None

        game.players[self.recipient or self.player].strategy_cards.append(self.card)
        return GainTradeGoods(player=self.player, count=game.strategy_cards.pop(self.card), from_supply=False)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} chooses {card}", player=self.player, card=self.card)
