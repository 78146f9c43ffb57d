"""4. Logistics."""

from dataclasses import dataclass

from data.ti3 import CardId, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Seat
from engine.core.text import _
from engine.ti3.rules.command_counters import (
    GainCommandCounters,
    add_counters,
    pool_options,
    spare_counters,
    usual_spread,
)
from engine.ti3.rules.payment import Currency, available, bill, spend
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.state import Game
from engine.ti3.topics import Topic

LOGISTICS = CardId("logistics")


@dataclass
class CounterPrice(Query):
    player: Seat
    influence: int = 3


class LogisticsPrimary(Primary):
    card = LOGISTICS

    @step
    def resolve(self, game: Game) -> Next:
        return GainCommandCounters(player=self.player, count=4)


class LogisticsSecondary(Secondary):
    card = LOGISTICS
    counters = 0

    def each_costs(self, game: Game) -> int:
        return settle(game, CounterPrice(self.player)).influence

    def most(self, game: Game) -> int:
        influence = available(game, self.player, Currency.INFLUENCE)
        return min(influence // self.each_costs(game), spare_counters(game, self.player))

    def is_possible(self, game: Game) -> bool:
        return self.most(game) > 0

    @step
    def resolve(self, game: Game) -> Next:
        most, price = self.most(game), self.each_costs(game)
        options = pool_options(game, self.player, most)
        bought = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.BUY_COUNTERS,
                prompt=_("Buy command counters at {price} each", price={Currency.INFLUENCE.value: price}),
                rule=Rule.COMMAND_COUNTERS,
                options=options,
                most=most,
                decline=_("None"),
                suggestion=usual_spread(game.players[self.player].counters, most, options),
            )
        )
        spend(game, self.player, self.ask(bill(game, self.player, price * sum(bought.values()), Currency.INFLUENCE)))
        add_counters(game, self.player, bought)
        return None
