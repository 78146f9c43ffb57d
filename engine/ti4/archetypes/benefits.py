"""The cards that let a player take one of several things."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple

from data.ti4 import Rule
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option
from engine.core.text import Text, _
from engine.ti4.abilities import Ability
from engine.ti4.rules.trade_goods import (
    COMMODITY,
    TRADE_GOOD,
    convert_commodities,
    gain_commodities,
    room_for_commodities,
)
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class Benefit(NamedTuple):
    id: str
    label: Text
    take: Callable[[], Next]


class OneOf(Ability, abstract=True):
    may_decline: ClassVar[bool] = False

    @abstractmethod
    def benefits(self, game: Game) -> Iterator[Benefit]:
        """Those that would do something, the best first."""

    @step
    def resolve(self, game: Game) -> Next:
        benefits = list(self.benefits(game))
        chosen = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.REWARD,
                about=(self.card,),
                prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose what you take")),
                rule=Rule.ABILITIES,
                options=[Option(benefit.id, place, benefit.label) for place, benefit in enumerate(benefits)],
                decline=_("Do without") if self.may_decline else None,
                suggestion={benefits[0].id: 1} if benefits else None,
            )
        )
        return None if chosen is None else benefits[chosen].take()

    def commodities(self, game: Game, most: int) -> Iterator[Benefit]:
        if count := min(most, room_for_commodities(game, self.player)):
            label = _("Gain {goods}", goods={COMMODITY: count})
            yield Benefit(COMMODITY, label, lambda: gain_commodities(game, self.player, count))

    def conversion(self, game: Game, count: int) -> Iterator[Benefit]:
        if 0 < count <= game.players[self.player].commodities:
            label = _("Turn {goods} into trade goods", goods={COMMODITY: count})
            yield Benefit(f"convert/{count}", label, lambda: convert_commodities(game, self.player, count))

    def purchases(self, game: Game, thing: str, delivery: Next) -> Iterator[Benefit]:
        """One of a thing, for a commodity or a trade good."""
        sheet = game.players[self.player]

        def buy(means: str) -> Benefit:
            def take() -> Next:
                sheet.commodities -= means == COMMODITY
                sheet.trade_goods -= means == TRADE_GOOD
                game.log(
                    _("{player} gives up {goods} ({reason}).", player=self.player, goods={means: 1}, reason=self.card)
                )
                return delivery

            return Benefit(f"{thing}/{means}", _("{thing} for {price}", thing={thing: 1}, price={means: 1}), take)

        funds = {COMMODITY: sheet.commodities, TRADE_GOOD: sheet.trade_goods}
        return (buy(means) for means, count in funds.items() if count)
