"""What a computer player keeps back in order to score with it in this round."""

from collections.abc import Iterable
from dataclasses import field, replace

from data.ti4 import CardId, Phase
from engine.core.immutable import immutable
from engine.core.question import Answer, Option, Seat
from engine.ti4.computer.goals import COMMAND_TOKEN, PRICES
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.invasion import custodians_price
from engine.ti4.rules.objectives import is_fulfilled, may_score_public, scorable_public
from engine.ti4.rules.payment import Currency, bill
from engine.ti4.rules.roles import is_trooper
from engine.ti4.rules.trade_goods import TRADE_GOOD
from engine.ti4.state import MECATOL_REX, Game

FIRST_ROUND_OF_SAVING = 3
"""Until then, growing pays better."""


@immutable
class Savings:
    means: Answer = field(default_factory=dict)
    """Planets and trade goods."""
    tokens: int = 0

    def spare(self, means: Iterable[Option[str]]) -> list[Option[str]]:
        """The ways to pay that leave the savings alone."""
        left = ((option, option.most - self.means.get(option.id, 0)) for option in means)
        return [option if most == option.most else replace(option, most=most) for option, most in left if most > 0]


def savings_of(view: Game, seat: Seat) -> Savings:
    if view.phase is not Phase.ACTION:
        return Savings()

    if _is_at_the_gates(view, seat):
        return Savings(bill(view, seat, custodians_price(view, seat), Currency.INFLUENCE).simplest())

    unscored = [card for card in view.objectives if card in PRICES and card not in view.players[seat].scored]
    if not unscored or view.round < FIRST_ROUND_OF_SAVING or not may_score_public(view, seat):
        return Savings()

    # Only one public objective is scored in a round, so there is no need to pay for a second.
    scorable = scorable_public(view, seat) if any(is_fulfilled(view, seat, card) for card in unscored) else []
    best = max(scorable, key=lambda card: (view.box.objectives[card].points, card not in PRICES), default=None)
    hoard = max((PRICES[card][1] for card in unscored if PRICES[card][0] == TRADE_GOOD), default=0)

    return _price_of(view, seat, best, {TRADE_GOOD: hoard})


def _price_of(view: Game, seat: Seat, objective: CardId | None, hoard: Answer) -> Savings:
    """Trade goods take rounds to gather, so they are hoarded beside whatever is due now."""
    if objective is None or objective not in PRICES:
        return Savings(hoard)

    what, amount = PRICES[objective]
    if what == COMMAND_TOKEN:
        return Savings(hoard, tokens=amount)

    if what == TRADE_GOOD:
        return Savings(hoard)

    payment = bill(view, seat, amount, Currency(what)).simplest()
    return Savings(payment | {TRADE_GOOD: max(hoard[TRADE_GOOD], payment.get(TRADE_GOOD, 0))})


def _is_at_the_gates(view: Game, seat: Seat) -> bool:
    """Whether ground forces stand ready to pay the custodians a visit."""
    if view.custodians_taken_by is not None or view.round == 1:
        return False

    centre = view.planets[MECATOL_REX].system
    gates = [system for system in (centre, *adjacent(view, centre, seat)) if seat not in view.systems[system].tokens]
    return any(is_trooper(view, unit) and unit.system in gates for unit in view.units_of(seat))
