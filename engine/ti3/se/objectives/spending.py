"""Objectives that can be paid for in several ways."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from data.ti3 import Pool, Rule
from engine.core.question import Allocate, Answer, Option, Refusal, named
from engine.core.text import _
from engine.ti3.rules.command_counters import lose_counters
from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.payment import Currency, available, bill, bill_in_goods, means, spend, spendable_goods
from engine.ti3.rules.trade_goods import TRADE_GOOD
from engine.ti3.state import Game
from engine.ti3.topics import Topic

Tender = tuple[str, Currency]
"""A planet or trade goods, and what they are spent as."""


class EitherCurrency(Objective, abstract=True):
    amount: ClassVar[int]

    def currencies(self, game: Game) -> list[Currency]:
        return [currency for currency in Currency if available(game, self.player, currency) >= self.amount]

    def is_affordable(self, game: Game) -> bool:
        return bool(self.currencies(game))

    def pay(self, game: Game) -> None:
        currency = self.choose_option(_("Choose one"), named(self.currencies(game)), topic=Topic.MODE)
        payment = self.ask(bill(game, self.player, self.amount, currency))
        self.show(game)
        spend(game, self.player, payment)


class SmallFortune(EitherCurrency):
    amount = 10


class GreatFortune(EitherCurrency):
    amount = 20


class Demobilising(Objective, abstract=True):
    counters: ClassVar[int]

    def pools(self, game: Game) -> list[Option[Pool]]:
        held = game.players[self.player].counters
        return [Option(pool.value, pool, most=held[pool]) for pool in (Pool.COMMAND, Pool.STRATEGY) if held[pool]]

    def is_affordable(self, game: Game) -> bool:
        return sum(pool.most for pool in self.pools(game)) >= self.counters

    def pay(self, game: Game) -> None:
        question = Allocate(
            seat=self.player,
            topic=Topic.PAY,
            prompt=_("Pay {price}", price={"command_counter": self.counters}),
            rule=Rule.OBJECTIVES,
            options=self.pools(game),
            least=self.counters,
            most=self.counters,
            incidental=True,
        )
        payment = self.ask(question)
        self.show(game)
        for pool, count in payment.items():
            lose_counters(game, self.player, pool, count)


class ThreeCounters(Demobilising):
    counters = 3


class SixCounters(Demobilising):
    counters = 6


class MixedTribute(Objective):
    """No planet pays both its resources and its influence, so the two are asked for together."""

    trade_goods = 4
    each: ClassVar[int] = 3

    def is_affordable(self, game: Game) -> bool:
        return super().is_affordable(game) and self._cheapest(self._tenders(game), self._spare(game)) is not None

    def pay(self, game: Game) -> None:
        payment = Counter[str]()
        for (source, _currency), count in self.ask(self._question(game)).items():
            payment[source] += count

        goods = self.ask(bill_in_goods(game, self.player, self.trade_goods + payment.pop(TRADE_GOOD, 0)))
        self.show(game)
        spend(game, self.player, {**payment, **goods})

    def _spare(self, game: Game) -> int:
        return spendable_goods(game, self.player) - self.trade_goods

    def _tenders(self, game: Game) -> list[Option[Tender]]:
        spare = self._spare(game)
        planets = [
            Option(f"{source.id}/{currency}", (source.id, currency), worth=source.worth)
            for currency in Currency
            for source in means(game, self.player, currency)
            if source.id in game.planets
        ]
        goods = [Option(f"{TRADE_GOOD}/{each}", (TRADE_GOOD, each), most=spare) for each in Currency if spare]
        return [*planets, *goods]

    def _cheapest(self, tenders: list[Option[Tender]], spare: int) -> Answer | None:
        """The one that takes fewest trade goods, if there is any."""
        ways: dict[tuple[int, ...], Answer] = {(self.each, self.each): {}}
        for planet in dict.fromkeys(tender.value[0] for tender in tenders if tender.value[0] != TRADE_GOOD):
            uses = [tender for tender in tenders if tender.value[0] == planet]
            for owed, answer in list(ways.items()):
                for use in uses:
                    paid = [use.worth * (use.value[1] is currency) for currency in Currency]
                    left = tuple(max(0, due - part) for due, part in zip(owed, paid, strict=True))
                    ways.setdefault(left, {**answer, use.id: 1})

        owed = min(ways, key=sum)
        goods = {f"{TRADE_GOOD}/{currency}": due for currency, due in zip(Currency, owed, strict=True) if due}
        return ways[owed] | goods if sum(owed) <= spare else None

    def _question(self, game: Game) -> Allocate[Tender]:
        tenders, spare = self._tenders(game), self._spare(game)
        worth = {tender.value: tender.worth for tender in tenders}

        def twice(chosen: Mapping[Tender, int]) -> Refusal | None:
            spent = Counter(source for source, _currency in Counter(chosen).elements())
            is_over = any(count > (spare if source == TRADE_GOOD else 1) for source, count in spent.items())
            return Refusal(_("Nothing can be spent twice."), Rule.PAYING) if is_over else None

        def short(chosen: Mapping[Tender, int]) -> Refusal | None:
            for currency in Currency:
                paid = sum(worth[tender] * count for tender, count in chosen.items() if tender[1] is currency)
                if paid < self.each:
                    return Refusal(_("{price} is still due.", price={currency.value: self.each - paid}), Rule.PAYING)

            return None

        return Allocate(
            seat=self.player,
            topic=Topic.PAY,
            prompt=_("Pay {price}", price={currency.value: self.each for currency in Currency}),
            rule=Rule.PAYING,
            options=tenders,
            too_much=twice,
            too_little=short,
            suggestion=self._cheapest(tenders, spare),
        )
