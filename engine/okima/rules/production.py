"""Paying for units and buildings: capacity, and what spare capacity takes off the price (71, 385)."""

from data.okima.components import Price
from data.okima.vocabulary import CAPACITIES, Perk, Resource, Works
from engine.core.text import _
from engine.hexes import Position
from engine.okima.lists.deed import Deed
from engine.okima.rules.perks import perk
from engine.okima.topics import Topic

DISCOUNTED_BY = {Resource.FOOD: Resource.GROUND, Resource.MONEY: Resource.SPACE}


def is_within_reach(deed: Deed, price: Price, at: Position | None = None) -> bool:
    """Without a place, it may be any."""
    if deed.way or deed.can_pay(price):
        return deed.can_pay(price)

    price, _marks = _after_assembly_lines(deed, price, at)
    least, most = _discounts(deed, price)
    return least <= most and deed.can_pay(_discounted(price, least))


def pay_for_works(deed: Deed, price: Price, at: Position | None = None) -> None:
    if deed.way is None:
        if at:
            price, marks = _after_assembly_lines(deed, price, at)
            deed.marks += marks

        least, most = _discounts(deed, price)
        if least <= most and most:
            prompt = _("Take how much off the price with spare capacity?")
            price = _discounted(price, deed.number(Topic.DISCOUNT, prompt, least, most, usual=least))

    deed.charge(price)


def _discounts(deed: Deed, price: Price) -> tuple[int, int]:
    """The least that makes it affordable, and the most that spare capacity allows."""
    resource, amount = next(iter(price.items()))
    capacity = DISCOUNTED_BY[resource]
    spare = deed.means(capacity) - price.get(capacity, 0)
    return max(0, amount - deed.means(resource)), max(0, min(amount, spare))


def _discounted(price: Price, discount: int) -> Price:
    resource, amount = next(iter(price.items()))
    capacity = DISCOUNTED_BY[resource]
    return {**price, resource: amount - discount, capacity: price.get(capacity, 0) + discount} if discount else price


def _after_assembly_lines(deed: Deed, price: Price, at: Position | None) -> tuple[Price, list[str]]:
    capacity = next((each for each in CAPACITIES if price.get(each)), None)
    if capacity is None or not perk(deed.game, deed.seat, Perk.ASSEMBLY_LINES):
        return price, []

    outcomes: list[tuple[int, list[str]]] = [(price[capacity], [])]
    for colony in deed.game.colonies_of(deed.seat):
        due, marks = price[capacity], []
        for place, works in enumerate(colony.all_of(Works.CAPACITY) if at in (None, colony.at) else ()):
            if due > 0 and (mark := f"assembly/{colony.at}/{place}") not in deed.empire.spent:
                due -= works.level
                marks.append(mark)
        outcomes.append((max(0, due), marks))

    due, marks = min(outcomes)
    return {**price, capacity: due}, marks
