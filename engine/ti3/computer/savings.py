"""What a player keeps back in order to pay for an objective in this round, or to afford one later."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from data.ti3 import Pool
from engine.core.question import Option
from engine.ti3.computer.goals import Goals
from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.payment import Currency, bill, means
from engine.ti3.rules.trade_goods import TRADE_GOOD
from engine.ti3.se.objectives.spending import Demobilising, EitherCurrency, MixedTribute


class Savings:
    def __init__(self, goals: Goals) -> None:
        self.view, self.seat = view, seat = goals.view, goals.seat
        self.kept = Counter[str]()
        self.counters = 0

        public = [objective for objective in goals.open if objective.card in view.objectives]
        within_reach = [each for each in public if each.is_met(view) and each.is_affordable(view)]
        if within_reach and view.round > 1:
            self._keep_for(max(within_reach, key=self._merit))

        hoards = [objective.trade_goods for objective in public if objective.trade_goods]
        self.kept[TRADE_GOOD] = min(view.players[seat].trade_goods, max(self.kept[TRADE_GOOD], min(hoards, default=0)))

    def spare(self, options: Sequence[Option[str]]) -> list[Option[str]]:
        left = [replace(option, most=option.most - self.kept[option.id]) for option in options]
        return [option for option in left if option.most > 0]

    def budget(self, currency: Currency) -> int:
        return sum(option.worth * option.most for option in self.spare(means(self.view, self.seat, currency)))

    def spare_counters(self, pool: Pool) -> int:
        held = self.view.players[self.seat].counters
        return min(held[pool], held[Pool.COMMAND] + held[Pool.STRATEGY] - self.counters)

    def _merit(self, objective: Objective) -> tuple[int, bool]:
        is_free = not (objective.price or objective.trade_goods or isinstance(objective, EitherCurrency | Demobilising))
        return self.view.box.objectives[objective.card].points, is_free

    def _keep_for(self, objective: Objective) -> None:
        self.kept[TRADE_GOOD] = objective.trade_goods
        if objective.price:
            self._keep(*objective.price)
        elif isinstance(objective, EitherCurrency):
            self._keep(objective.amount, objective.currencies(self.view)[-1])
        elif isinstance(objective, Demobilising):
            self.counters = objective.counters
        elif isinstance(objective, MixedTribute):
            for currency in Currency:
                self._keep(objective.each, currency)

    def _keep(self, amount: int, currency: Currency) -> None:
        question = bill(self.view, self.seat, amount, currency)
        self.kept.update(replace(question, options=self.spare(question.options)).simplest())
