"""What a computer player makes of the game as its seat sees it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from data.ti4 import CardId, Pool
from engine.core.dice import number
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.computer.goals import Goals
from engine.ti4.computer.savings import Savings, savings_of
from engine.ti4.rules.action_phase import unused_strategy_cards
from engine.ti4.rules.payment import Currency, means
from engine.ti4.rules.planet_abilities import planet_abilities
from engine.ti4.rules.production import production_value
from engine.ti4.rules.trade_goods import TRADE_GOOD
from engine.ti4.rules.units import with_sheets
from engine.ti4.state import MECATOL_REX, Game, Player, Unit


@dataclass(eq=False)
class Outlook:
    """Holds for one decision. Each fact is worked out when it is first needed."""

    view: Game
    seat: Seat

    @property
    def sheet(self) -> Player:
        return self.view.players[self.seat]

    @cached_property
    def goals(self) -> Goals:
        return Goals(self.view, self.seat)

    @cached_property
    def savings(self) -> Savings:
        return savings_of(self.view, self.seat)

    @cached_property
    def _own(self) -> dict[Position, list[Unit]]:
        return _by_system(self.view.units_of(self.seat))

    @cached_property
    def _foreign(self) -> dict[Position, list[Unit]]:
        seat = self.seat
        return _by_system([unit for unit in self.view.units.values() if unit.owner != seat])

    def own(self, system: Position) -> Sequence[Unit]:
        return self._own[system]

    def foreign(self, system: Position) -> Sequence[Unit]:
        return self._foreign[system]

    @cached_property
    def _production(self) -> dict[Position, int]:
        view = self.view
        output: dict[Position, int] = defaultdict(int)
        for unit, sheet in with_sheets(view, self.seat):
            if sheet.production or sheet.production_over_resources:
                output[unit.system] += production_value(view, unit)

        for planet, value in planet_abilities(view, self.seat).production.items():
            output[view.planets[planet].system] += value

        return output

    def production_in(self, system: Position) -> int:
        return self._production[system]

    @property
    def holds_mecatol(self) -> bool:
        return self.view.planets[MECATOL_REX].owner == self.seat

    @cached_property
    def rival(self) -> Seat:
        """The other player who is nearest to winning."""
        view = self.view
        return max(view.others(self.seat), key=lambda seat: (view.players[seat].points, len(view.planets_of(seat))))

    def spendable(self, currency: Currency) -> int:
        spare = self.savings.spare(means(self.view, self.seat, currency))
        return sum(option.worth * option.most for option in spare)

    @property
    def spare_goods(self) -> int:
        return max(0, self.sheet.trade_goods - self.savings.means.get(TRADE_GOOD, 0))

    def spare_tokens(self, pool: Pool) -> int:
        """The tokens of the tactic or the strategy pool that are not saved for an objective."""
        tokens = self.sheet.tokens
        return max(0, min(tokens[pool], tokens[Pool.TACTIC] + tokens[Pool.STRATEGY] - self.savings.tokens))

    def is_to_come(self, strategy_card: CardId) -> bool:
        """Whether somebody has yet to play a strategy card in this round."""
        return any(strategy_card in unused_strategy_cards(self.view, seat) for seat in self.view.seats)

    def taste(self, thing: str) -> float:
        """A liking between 0 and 1 that holds for a whole game, so that not all computer players play alike."""
        return number(f"{self.seat} among {' '.join(self.view.players)}", thing) % 1000 / 1000


def _by_system(units: list[Unit]) -> dict[Position, list[Unit]]:
    grouped: dict[Position, list[Unit]] = defaultdict(list)
    for unit in units:
        grouped[unit.system].append(unit)

    return grouped
