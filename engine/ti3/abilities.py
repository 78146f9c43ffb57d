"""What cards, races and options do: act in a window, or modify what a rule asks."""

from typing import ClassVar, TypeVar

from data.ti3 import Box, CardId, Pool
from engine.core.abilities.ability import BaseAbility
from engine.core.procedure import Next, step
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.payment import Currency, available, bill, bill_in_goods, spend, spendable_goods
from engine.ti3.state import Game
from engine.ti3.timing import note_use

A = TypeVar("A", bound="Ability")

LAWS, TECHNOLOGIES, ACTION_CARDS = 1, 2, 3
"""The order in which their modifiers apply, after those of races and options (FAQ)."""


class Ability(BaseAbility, abstract=True):
    """It may cost something, and leaves the game within its limits."""

    table = Game
    closing_steps: ClassVar[tuple[str, ...]] = ("keep_limits",)

    strategy_counters: ClassVar[int] = 0
    trade_goods: ClassVar[int] = 0
    price: ClassVar[tuple[int, Currency] | None] = None
    once_a_round: ClassVar[bool] = False
    refers_to: ClassVar[str | None] = None
    """An original strategy card. Without that or its namesake, this card is out of the game."""

    @classmethod
    def is_dealt(cls, box: Box) -> bool:
        return cls.card in box.cards

    @classmethod
    def fits(cls, game: Game) -> bool:
        """False keeps its card out of the deck, as for one that names a planet which is not in the galaxy."""
        in_use = game.box.strategy_cards.values()
        return not cls.refers_to or any(cls.refers_to in (card.id, card.namesake) for card in in_use)

    def is_affordable(self, game: Game) -> bool:
        player = game.players[self.player]
        return (
            player.counters[Pool.STRATEGY] >= self.strategy_counters
            and not (self.trade_goods and spendable_goods(game, self.player) < self.trade_goods)
            and not (self.once_a_round and self.card in player.used)
            and not (self.price and available(game, self.player, self.price[1]) < self.price[0])
        )

    def show(self, game: Game) -> None:
        super().pay(game)

    def pay(self, game: Game) -> None:
        payment = self.ask(bill(game, self.player, *self.price)) if self.price else {}
        goods = self.ask(bill_in_goods(game, self.player, self.trade_goods)) if self.trade_goods else {}
        self.show(game)
        spend(game, self.player, payment)
        spend(game, self.player, goods)

        player = game.players[self.player]
        player.counters[Pool.STRATEGY] -= self.strategy_counters
        if self.once_a_round:
            player.used.append(self.card)

    @step
    def begin(self, game: Game) -> Next:
        """A gift may have come between choosing it and paying for it."""
        if self.is_affordable(game):
            self.pay(game)
            note_use(game, self.card)
        else:
            self.foil(game)

        return None

    @step
    def keep_limits(self, game: Game) -> Next:
        return KeepLimits()


def class_of(card: CardId, base: type[A]) -> type[A] | None:
    """Of a card's classes, the one of this sort."""
    return next((kind for kind in Game.repertoire.by_card.get(card, ()) if issubclass(kind, base)), None)
