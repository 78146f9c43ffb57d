"""Paying resources or influence with planets and trade goods (rules 22, 35.4 and 65)."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache

from data.ti4 import PlanetId, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.question import Option, Pay, Seat
from engine.core.standstill import surveying
from engine.core.text import Text, _
from engine.ti4.abilities import can_change
from engine.ti4.rules.planets import readied_planets, values_of
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.trade_goods import COMMODITY, TRADE_GOOD, spend_commodities, spendable_commodities
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class Currency(StrEnum):
    RESOURCES = auto()
    INFLUENCE = auto()


@dataclass
class TradeGoodWorth(Query):
    player: Seat
    worth: int = 1


@dataclass
class Tender(Query):
    """Whether a player's planets may pay in either of their values."""

    player: Seat
    currency: Currency
    either: bool = False
    combined: bool = False
    """Each pays with the sum of the two."""


def tender_of(game: Game, player: Seat, currency: Currency) -> Tender:
    tender = Tender(player, currency)
    return settle(game, tender) if can_change(game.box, Tender) else tender


@surveying
def means(
    game: Game, player: Seat, currency: Currency, without: Collection[str] = (), credit: int = 0
) -> list[Option[str]]:
    """All that a player could pay with. Trade goods keep, so a suggested payment spends planets first."""
    options: list[Option[str]] = []
    tender = tender_of(game, player, currency)
    in_resources = currency is Currency.RESOURCES
    for value in values_of(game, readied_planets(game, player)):
        worth, other = (value.resources, value.influence) if in_resources else (value.influence, value.resources)
        if tender.combined:
            worth = other = worth + other
        elif tender.either and other > worth:
            worth, other = other, worth
        if worth and value.planet not in without:
            options.append(_planet_as_means(value.planet, worth, other))

    if goods := game.players[player].trade_goods + credit:
        worth = settle(game, TradeGoodWorth(player)).worth
        options.append(Option(TRADE_GOOD, TRADE_GOOD, most=goods, worth=worth, price=1.7 * worth))

    if commodities := spendable_commodities(game, player):
        worth = settle(game, TradeGoodWorth(player)).worth
        options.append(Option(COMMODITY, COMMODITY, most=commodities, worth=worth, price=1.6 * worth))

    return options


@cache
def _planet_as_means(planet: PlanetId, worth: int, other: int) -> Option[str]:
    label = _("{planet} ({worth})", planet=planet, worth=worth)
    return Option(planet, planet, label, worth=worth, price=max(worth, other) + other / 10)


def available(game: Game, player: Seat, currency: Currency, without: Collection[str] = (), credit: int = 0) -> int:
    """`credit` is the trade goods that the player gains as they pay."""
    return sum([option.worth * option.most for option in means(game, player, currency, without, credit)])


def bill(
    game: Game,
    player: Seat,
    amount: int,
    currency: Currency,
    *,
    without: Collection[str] = (),
    credit: int = 0,
    decline: Text | None = None,
) -> Pay[str]:
    """The question of how to pay. Ask it in the step that checks the player can, or a trade may come between."""
    return Pay(
        seat=player,
        topic=Topic.PAY,
        about=(currency,),
        prompt=_("Pay {price}", price={currency.value: amount}),
        rule=Rule.RESOURCES if currency is Currency.RESOURCES else Rule.INFLUENCE,
        options=means(game, player, currency, without, credit) if amount else [],
        amount=amount,
        decline=decline,
    )


def spend(game: Game, player: Seat, payment: Mapping[str, int], reason: Text | None = None) -> None:
    """What is paid for is the card at work, unless a reason is given."""
    spent: list[str | Text] = []
    for source, count in payment.items():
        if source == TRADE_GOOD:
            game.players[player].trade_goods -= count
            spent.append(_("{goods}", goods={TRADE_GOOD: count}))
        elif source == COMMODITY:
            spend_commodities(game, player, count)
            spent.append(_("{goods}", goods={COMMODITY: count}))
        else:
            game.planets[PlanetId(source)].exhausted = True
            spent.append(source)

    if spent:
        game.log(
            _("{player} pays with {means} ({reason}).", player=player, means=spent, reason=reason or card_at_work(game))
        )
