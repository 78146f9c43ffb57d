"""Objectives that have a price."""

from collections.abc import Collection
from math import ceil
from typing import ClassVar

from data.ti4 import CardId, Rule
from engine.core.abilities.queries import settle
from engine.core.procedure import Next, Procedure
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import _
from engine.ti4.base.cards.objectives.spending import SCORING
from engine.ti4.rules.objectives import Asset, Requirement
from engine.ti4.rules.payment import Currency, TradeGoodWorth, means, spend
from engine.ti4.rules.relics import FragmentPrice, ask_fragments, purge_fragments
from engine.ti4.rules.trade_goods import TRADE_GOOD, goods_for, spendable_goods
from engine.ti4.state import Game
from engine.ti4.topics import Topic

Share = tuple[str, Currency]
"""A planet, and what it is spent as."""


class Fortune(Requirement):
    """So much each of influence, resources and trade goods. Further trade goods make up what the planets lack."""

    counts = Asset.PLANETS | Asset.TECHNOLOGIES
    each: ClassVar[int]

    def progress(self, game: Game, player: Seat) -> int:
        goods, best = spendable_goods(game, player), self._best_split(game, player)
        if goods >= self.each + self._goods_to_make_up(game, player, best):
            return self.needed

        return min(self.needed - 1, goods + self.needed - self.each - sum(self._lacking(best)))

    def collect(self, asker: Procedure, game: Game, player: Seat) -> Next:
        options = self._options(game, player)

        def goods_due(chosen: Collection[Share]) -> int:
            return self.each + self._goods_to_make_up(game, player, [o for o in options if o.value in chosen])

        def too_much(chosen: dict[Share, int]) -> Refusal | None:
            is_twice = len({planet for planet, _currency in chosen}) < len(chosen)
            return Refusal(_("A planet pays resources or influence, not both."), Rule.PLANETS) if is_twice else None

        def too_little(chosen: Collection[Share]) -> Refusal | None:
            if goods_due(chosen) <= spendable_goods(game, player):
                return None

            reason = _("{player} does not have {goods}.", player=player, goods={TRADE_GOOD: goods_due(chosen)})
            return Refusal(reason, Rule.OBJECTIVE_CARDS)

        chosen = asker.ask(
            Allocate(
                seat=player,
                topic=Topic.EXHAUST_PLANETS,
                prompt=_("Exhaust planets for {count} resources and {count} influence", count=self.each),
                rule=Rule.OBJECTIVE_CARDS,
                options=options,
                decline=None if too_little([]) else _("Pay with trade goods alone"),
                too_much=too_much,
                too_little=too_little,
                summary=lambda chosen: _("With these you pay {goods}", goods={TRADE_GOOD: goods_due(chosen)}),
                suggestion={option.id: 1 for option in self._best_split(game, player)},
            )
        )
        goods = goods_for(game, player, goods_due(chosen))
        spend(game, player, {**{planet: 1 for planet, _currency in chosen}, **goods}, SCORING)
        return None

    def _options(self, game: Game, player: Seat) -> list[Option[Share]]:
        return [
            Option(
                f"{planet.id}/{currency}",
                (planet.id, currency),
                _("{planet} ({worth})", planet=planet.id, worth={currency.value: planet.worth}),
                worth=planet.worth,
            )
            for currency in Currency
            for planet in means(game, player, currency)
            if planet.id in game.planets
        ]

    def _lacking(self, split: list[Option[Share]]) -> tuple[int, ...]:
        return tuple(max(0, self.each - sum(o.worth for o in split if o.value[1] is kind)) for kind in Currency)

    def _goods_to_make_up(self, game: Game, player: Seat, split: list[Option[Share]]) -> int:
        worth = settle(game, TradeGoodWorth(player)).worth
        return sum(ceil(lacking / worth) for lacking in self._lacking(split))

    def _best_split(self, game: Game, player: Seat) -> list[Option[Share]]:
        """The planets with which the fewest trade goods are due."""
        options = self._options(game, player)
        splits: dict[tuple[int, ...], list[Option[Share]]] = {self._lacking([]): []}

        for planet in dict.fromkeys(option.value[0] for option in options):
            uses = [option for option in options if option.value[0] == planet]
            for split in [[*split, use] for split in splits.values() for use in uses]:
                splits.setdefault(self._lacking(split), split)

        return min(splits.values(), key=lambda split: (self._goods_to_make_up(game, player, split), len(split)))


class AmassWealth(Fortune):
    each = 3
    needed = 3 * each


class HoldVastReserves(Fortune):
    each = 6
    needed = 3 * each


class DestroyHereticalWorks(Requirement):
    counts = Asset(0)
    needed = 2

    def progress(self, game: Game, player: Seat) -> int:
        return len(game.players[player].fragments)

    def collect(self, asker: Procedure, game: Game, player: Seat) -> Next:
        price = FragmentPrice(player, CardId("destroy_heretical_works"), self.needed, matching=False)
        purge_fragments(game, player, ask_fragments(asker, game, price))
        return None
