"""Paying resources or influence with planets and trade goods."""

from collections.abc import Mapping
from enum import StrEnum, auto

from data.ti3 import PlanetId, Rule
from engine.core.question import Option, Pay, Seat
from engine.core.standstill import surveying
from engine.core.text import Text, _
from engine.ti3.rules.geography import unexhausted, value_of
from engine.ti3.rules.trade_goods import TRADE_GOOD
from engine.ti3.state import Game
from engine.ti3.topics import Topic

PRICE_OF_A_TRADE_GOOD = 1.7
"""They keep, so a suggested payment spends planets first."""

POLITICAL_CARD = "political_card"
PRICE_OF_A_POLITICAL_CARD = 2


class Currency(StrEnum):
    RESOURCES = auto()
    INFLUENCE = auto()


@surveying
def means(game: Game, player: Seat, currency: Currency) -> list[Option[str]]:
    options: list[Option[str]] = []
    for planet in unexhausted(game, player):
        value = value_of(game, planet)
        worth = value.resources if currency is Currency.RESOURCES else value.influence
        other = value.resources + value.influence - worth
        if worth:
            label = _("{planet} ({worth})", planet=planet, worth=worth)
            options.append(Option(planet, planet, label, worth=worth, price=max(worth, other) + other / 10))

    return [*options, *_goods(game, player)]


def _goods(game: Game, player: Seat) -> list[Option[str]]:
    """A political card in hand can be spent in place of a trade good."""
    sheet = game.players[player]
    cards = len(sheet.political_cards) - sheet.political_cards_spent
    held = (TRADE_GOOD, sheet.trade_goods, PRICE_OF_A_TRADE_GOOD), (POLITICAL_CARD, cards, PRICE_OF_A_POLITICAL_CARD)
    return [Option(name, name, most=count, price=price) for name, count, price in held if count > 0]


def spendable_goods(game: Game, player: Seat) -> int:
    return sum(option.most for option in _goods(game, player))


def bill_in_goods(game: Game, player: Seat, amount: int, *, decline: Text | None = None) -> Pay[str]:
    return Pay(
        seat=player,
        topic=Topic.PAY,
        about=(TRADE_GOOD,),
        prompt=_("Pay {price}", price={TRADE_GOOD: amount}),
        rule=Rule.PAYING,
        options=_goods(game, player) if amount else [],
        amount=amount,
        decline=decline,
    )


def available(game: Game, player: Seat, currency: Currency) -> int:
    return sum(option.worth * option.most for option in means(game, player, currency))


def bill(game: Game, player: Seat, amount: int, currency: Currency, *, decline: Text | None = None) -> Pay[str]:
    """Ask it in the step that checks that the player can pay, or a gift may come between."""
    return Pay(
        seat=player,
        topic=Topic.PAY,
        about=(currency,),
        prompt=_("Pay {price}", price={currency.value: amount}),
        rule=Rule.PAYING,
        options=means(game, player, currency) if amount else [],
        amount=amount,
        decline=decline,
    )


def spend(game: Game, player: Seat, payment: Mapping[str, int]) -> None:
    spent: list[str | Text] = []
    for source, count in payment.items():
        if source == TRADE_GOOD:
            game.players[player].trade_goods -= count
            spent.append(_("{goods}", goods={TRADE_GOOD: count}))
        elif source == POLITICAL_CARD:
            game.players[player].political_cards_spent += count
            spent.append(_("{goods}", goods={POLITICAL_CARD: count}))
        else:
            game.planets[PlanetId(source)].exhausted = True
            spent.append(source)

    if spent:
        game.log(_("{player} pays with {means}.", player=player, means=spent))
