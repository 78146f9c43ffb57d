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

    if goods := game.players[player].trade_goods:
        options.append(Option(TRADE_GOOD, TRADE_GOOD, most=goods, price=PRICE_OF_A_TRADE_GOOD))

    return options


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
        else:
            game.planets[PlanetId(source)].exhausted = True
            spent.append(source)

    if spent:
        game.log(_("{player} pays with {means}.", player=player, means=spent))
