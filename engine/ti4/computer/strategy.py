"""Picking, playing and following strategy cards."""

from math import inf
from typing import Any

from data.ti4 import CardId, Pool, UnitKind
from engine.core.abilities.queries import settle
from engine.core.question import Answer, Question
from engine.ti4.base.cards.strategy.construction import CONSTRUCTION
from engine.ti4.base.cards.strategy.diplomacy import DIPLOMACY
from engine.ti4.base.cards.strategy.imperial import IMPERIAL
from engine.ti4.base.cards.strategy.leadership import INFLUENCE_PER_TOKEN, LEADERSHIP
from engine.ti4.base.cards.strategy.politics import POLITICS
from engine.ti4.base.cards.strategy.technology import FOLLOWING_PRICE, TECHNOLOGY
from engine.ti4.base.cards.strategy.trade import TRADE
from engine.ti4.base.cards.strategy.warfare import WARFARE
from engine.ti4.computer.goals import COMMAND_TOKEN, POINT, PRICES
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.shipyard import urge_to_produce, worth_of_structure
from engine.ti4.rules.adjacency import neighbors_of
from engine.ti4.rules.objectives import SecretLimit, scorable_public, scored_secrets
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.placement import sites
from engine.ti4.rules.planets import exhausted_planets, worth
from engine.ti4.rules.strategic_action import FollowTerms
from engine.ti4.rules.trade_goods import TRADE_GOOD, commodity_value

STRATEGY_TOKEN = 3.5
"""What following has to bring in."""


def pick_card(outlook: Outlook, question: Question[Any]) -> Answer:
    return {max((option.value for option in question.options), key=lambda card: appeal_of_card(outlook, card)): 1}


def appeal_of_card(outlook: Outlook, card: CardId) -> float:
    whim = outlook.taste(f"{card} in round {outlook.view.round}")
    return worth_of_primary(outlook, card) + outlook.view.strategy_cards.get(card, 0) + 2 * whim


def take_card(outlook: Outlook, question: Question[Any]) -> Answer:
    return dict.fromkeys(_best_first(outlook, question)[:1], 1)


def give_card(outlook: Outlook, question: Question[Any]) -> Answer:
    return dict.fromkeys(_best_first(outlook, question)[-1:], 1)


def _best_first(outlook: Outlook, question: Question[Any]) -> list[str]:
    return sorted(question.by_id, key=lambda card: -worth_of_primary(outlook, CardId(card)))


def worth_of_primary(outlook: Outlook, card: CardId) -> float:
    if card == IMPERIAL:
        has_surplus = len(scorable_public(outlook.view, outlook.seat)) > 1
        return POINT * (outlook.holds_mecatol + 0.6 * has_surplus) + 3 * _has_room_for_a_secret(outlook)

    if card == CONSTRUCTION:
        return 1 + _best_structure(outlook) / 2

    if card == TRADE:
        return 4.5 + 3 * _is_wanted(outlook, TRADE_GOOD)

    if card == LEADERSHIP:
        return 8 - outlook.sheet.tokens[Pool.TACTIC] / 2 + 2 * _is_wanted(outlook, COMMAND_TOKEN)

    return {TECHNOLOGY: 6.5, WARFARE: 4, POLITICS: 4, DIPLOMACY: 3}[card]


def urgency(outlook: Outlook, card: CardId) -> float:
    """How good a tactical action has to be to come before playing a card. Most cards gain by waiting."""
    if card == IMPERIAL:
        return 2 * POINT if outlook.holds_mecatol else 0.1

    return {TRADE: 6, LEADERSHIP: 5, TECHNOLOGY: 4, CONSTRUCTION: 1.2, POLITICS: 1, WARFARE: 0.8, DIPLOMACY: 0.6}[card]


def follow(outlook: Outlook, question: Question[Any]) -> Answer:
    card = CardId(question.about[0])
    terms = settle(outlook.view, FollowTerms(outlook.seat, card, 1))
    is_free = card == LEADERSHIP or not terms.tokens or bool(terms.payers)
    worth = _worth_of_secondary(outlook, card)
    is_worth_it = worth > 0 if is_free else worth > STRATEGY_TOKEN and worth > _price_of_a_token(outlook, card)
    means = [payer.id for payer in terms.payers if payer.id in question.by_id] or list(question.by_id)
    return {means[0]: 1} if is_worth_it else {}


def _price_of_a_token(outlook: Outlook, card: CardId) -> float:
    """The last one is kept for Technology."""
    tokens = outlook.spare_tokens(Pool.STRATEGY)
    is_wanted = tokens == 1 and card != TECHNOLOGY and outlook.is_to_come(TECHNOLOGY)
    return STRATEGY_TOKEN + 2 * is_wanted if tokens else inf


def _worth_of_secondary(outlook: Outlook, card: CardId) -> float:
    view, sheet = outlook.view, outlook.sheet

    if card == LEADERSHIP:
        return _tokens_to_buy(outlook)

    if card == TECHNOLOGY:
        return 7 * (outlook.spendable(Currency.RESOURCES) >= FOLLOWING_PRICE)

    if card == IMPERIAL:
        return 6 * _has_room_for_a_secret(outlook)

    if card == CONSTRUCTION:
        return _best_structure(outlook)

    if card == WARFARE:
        return urge_to_produce(outlook, sheet.home)

    if card == TRADE:
        return (commodity_value(view, outlook.seat) - sheet.commodities) * (1 + _is_wanted(outlook, TRADE_GOOD) / 2)

    if card == DIPLOMACY:
        return 0.7 * sum(sorted(worth(view, planet) for planet in exhausted_planets(view, outlook.seat))[-2:])

    return 2 + 3 * ("form_a_spy_network" in sheet.secrets)


def _has_room_for_a_secret(outlook: Outlook) -> bool:
    held = len(outlook.sheet.secrets) + len(scored_secrets(outlook.view, outlook.seat))
    return held < settle(outlook.view, SecretLimit(outlook.seat)).count


def _is_wanted(outlook: Outlook, what: str) -> bool:
    """Whether an objective asks for it."""
    return any(PRICES[card][0] == what for card in outlook.goals.open if card in PRICES)


def _best_structure(outlook: Outlook) -> float:
    kinds = (UnitKind.SPACE_DOCK, UnitKind.PDS)
    places = [(kind, planet) for kind in kinds for planet in sites(outlook.view, outlook.seat, kind)[:3]]
    return max((worth_of_structure(outlook, *place) for place in places), default=0)


def _tokens_to_buy(outlook: Outlook) -> int:
    """Trade goods buy tokens only for a player who is short of them."""
    in_hand = outlook.sheet.tokens[Pool.TACTIC] + outlook.sheet.tokens[Pool.STRATEGY] - outlook.savings.tokens
    influence = outlook.spendable(Currency.INFLUENCE) - outlook.spare_goods * (in_hand > 2)
    return max(0, min(influence // INFLUENCE_PER_TOKEN, 8 - in_hand, 3))


def buy_tokens(outlook: Outlook, question: Question[Any]) -> Answer:
    count = min(_tokens_to_buy(outlook), len(question.options))
    return {str(count): 1} if count else {}


def invite(outlook: Outlook, question: Question[Any]) -> Answer:
    """Neighbours replenish for free, so that they have something to swap. A player about to win does not."""
    view = outlook.view
    neighbors = [seat for seat in neighbors_of(view, outlook.seat) if seat in question.by_id]
    return question.suggest() | {seat: 1 for seat in neighbors if view.players[seat].points < view.goal - 2}


def score_public(outlook: Outlook, question: Question[Any]) -> Answer:
    """The most points. Among equals, planets cost nothing now and are not sure to be at hand next time."""

    def appeal(card: CardId) -> tuple[int, bool, bool]:
        return (
            outlook.view.box.objectives[card].points,
            card in PRICES and PRICES[card][0] in list(Currency),
            card not in PRICES,
        )

    return {max((option.value for option in question.options), key=appeal): 1}
