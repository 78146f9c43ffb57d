"""Picking and following strategy cards, and what comes of them: counters, technologies and payments."""

from dataclasses import replace
from typing import Any

from data.ti3 import CardId, Pool
from engine.core.question import Answer, Question, tidy
from engine.ti3.base.strategy.logistics import LogisticsSecondary
from engine.ti3.computer.goals import SCIENCE
from engine.ti3.computer.outlook import Outlook
from engine.ti3.rules.command_counters import usual_spread
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.limits import strain
from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.payment import Currency, means
from engine.ti3.rules.strategic_action import FOLLOW, follow_terms
from engine.ti3.rules.technology import Research, prices_for
from engine.ti3.rules.trade import free_contracts
from engine.ti3.rules.units import CAPITAL_SHIPS, of_kind

APPEAL = {
    "imperial": 12,
    "bureaucracy": 8,
    "initiative": 7,
    "technology": 6,
    "logistics": 6,
    "leadership": 6,
    "trade": 5,
    "production": 5,
    "political": 4,
    "assembly": 3,
    "warfare": 3,
    "diplomacy": 2,
}
FUNDS_TO_FOLLOW = {"technology": 8, "technology_ii": 6, "imperial": 4, "production": 4}
LARGEST_FLEET = 6


def family_of(outlook: Outlook, card: str) -> str:
    return outlook.view.box.strategy_cards[CardId(card)].namesake or card


def pick_card(outlook: Outlook, question: Question[Any]) -> Answer:
    def appeal(card: CardId) -> int:
        family = family_of(outlook, card)
        needs = {
            "technology": outlook.goals.want(SCIENCE),
            "trade": len(free_contracts(outlook.view, outlook.seat)) > 1,
        }
        return APPEAL.get(family, 0) + 2 * needs.get(family, False) + outlook.view.bonus_counters.get(card, 0)

    return {max((CardId(option.id) for option in question.options), key=appeal): 1}


def follow(outlook: Outlook, question: Question[Any]) -> Answer:
    """The last counter is kept for trade and technology. A primary ability is always worth one."""
    card, first = CardId(question.about[0]), question.options[0].id
    family, price = family_of(outlook, card), follow_terms(outlook.view, outlook.seat, card).counters
    spare = outlook.savings.spare_counters(Pool.STRATEGY)
    if spare < price or (first == FOLLOW and family == "warfare"):
        return {}

    can_pay = outlook.funds >= FUNDS_TO_FOLLOW.get(card, FUNDS_TO_FOLLOW.get(family, 0))
    is_worth_it = not price or spare > price or family in ("trade", "technology")
    return {first: 1} if first != FOLLOW or (can_pay and is_worth_it) else {}


def buy_counters(outlook: Outlook, question: Question[Any]) -> Answer:
    """With the planets that are of little use for building."""
    view, seller = outlook.view, outlook.view.find(LogisticsSecondary)
    if seller is None:
        return question.suggest()

    sources = outlook.savings.spare(means(view, outlook.seat, Currency.INFLUENCE))
    values = [value_of(view, planet) for planet in view.planets if any(planet == source.id for source in sources)]
    influence = sum(value.influence for value in values if outlook.sheet.passed or value.influence >= value.resources)
    count = min(influence // seller.each_costs(view), seller.most(view))
    return usual_spread(outlook.sheet.counters, count, list(question.options))


def distribute(outlook: Outlook, question: Question[Any]) -> Answer:
    """No fleet has to shrink, and fleets grow as the game goes on."""
    view, total = outlook.view, sum(question.suggest().values())
    fleets = [len(of_kind(units, *CAPITAL_SHIPS)) for units in outlook.own.values()]
    bonus = strain(view, outlook.seat, outlook.sheet.home, []).supply - outlook.sheet.counters[Pool.FLEET]
    wanted = min(LARGEST_FLEET, 3 + view.round // 3, total // 2)
    fleet = min(total, max(wanted, max(fleets, default=0) - bonus))
    strategy = min(2, (total - fleet) // 3)
    return tidy({Pool.COMMAND.value: total - fleet - strategy, Pool.FLEET.value: fleet, Pool.STRATEGY.value: strategy})


def research(outlook: Outlook, question: Question[Any]) -> Answer:
    offer = outlook.view.stack[-1]
    prices = (
        prices_for(outlook.view, outlook.seat, offer.price, fixed=offer.fixed) if isinstance(offer, Research) else {}
    )
    cards = [CardId(option.id) for option in question.options if option.id in outlook.view.box.technologies]
    worth = {card: outlook.goals.technology(card) - prices.get(card, 0) / 3 for card in cards}
    best = max((card for card in cards if prices.get(card, 0) <= outlook.funds), key=worth.__getitem__, default=None)
    return {best: 1} if best else {}


def pay(outlook: Outlook, question: Question[Any]) -> Answer:
    """The savings are touched only for an objective, or when nothing else covers the price."""
    if outlook.view.find(Objective):
        return question.suggest()

    return replace(question, options=outlook.savings.spare(question.options)).suggest()
