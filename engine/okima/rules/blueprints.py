"""Equipping blueprints (73). A refit reaches all ships of the design at once."""

from functools import lru_cache, partial

from data.cards import CardId
from data.okima.catalogue import BLUEPRINTS, ITEMS
from data.okima.components import Item, Price
from data.okima.vocabulary import Mount, Perk, Resource
from engine.core.text import _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed, less
from engine.okima.rules.perks import perk
from engine.okima.rules.production import is_within_reach, pay_for_works
from engine.okima.sheets import is_legal
from engine.okima.state.empire import Empire
from engine.okima.topics import Topic

KEEP_ALL, ALL_WEAPONS = "empty_slot", "all_weapons"
SLOT_SAVERS = frozenset(item.slotless_with for item in ITEMS.values() if item.slotless_with)


def refits(empire: Empire, design: CardId, item: CardId) -> dict[str, tuple[CardId, ...]]:
    """The blueprints that fitting an item could lead to, by what it takes the place of."""
    return _refits(design, empire.blueprints.get(design, ()), item, SLOT_SAVERS.intersection(empire.technologies))


@lru_cache(maxsize=16384)
def _refits(
    design: CardId, fitted: tuple[CardId, ...], item: CardId, savers: frozenset[CardId]
) -> dict[str, tuple[CardId, ...]]:
    mount = ITEMS[item].mount
    kept: dict[str, tuple[CardId, ...]] = {KEEP_ALL: fitted}
    for place, old in enumerate(fitted):
        if old != item and ITEMS[old].mount is mount:
            kept[old] = (*fitted[:place], *fitted[place + 1 :])

    legal = {old: new for old, rest in kept.items() if is_legal(design, new := tuple(sorted((*rest, item))), savers)}
    if legal or mount is not Mount.WEAPON or item in fitted:
        return legal

    rearmed = tuple(sorted((*(old for old in fitted if ITEMS[old].mount is not mount), item)))
    return {ALL_WEAPONS: rearmed} if is_legal(design, rearmed, savers) else {}


def item_prices(deed: Deed, item: Item) -> dict[Resource, Price]:
    """By the resource that it is paid in."""
    if perk(deed.game, deed.seat, Perk.ARMS_INDUSTRY):
        return {resource: {resource: 1} for resource in (Resource.MONEY, Resource.FOOD)}

    amounts = {Resource.MONEY: item.price, Resource.FOOD: item.food_price}
    cheap = perk(deed.game, deed.seat, Perk.CHEAP_EQUIPMENT)
    return {resource: less({resource: amount}, cheap) for resource, amount in amounts.items() if amount}


@action
def equip(deed: Deed) -> Steps:
    empire, grant = deed.empire, deed.grant
    items = [item for item in ITEMS.values() if item.for_sale and deed.allows(item)]
    items = [item for item in items if not grant or grant.item in (None, item.id)]
    deed.require(items, _("You have researched no equipment."))

    def subject(design: CardId, item: Item) -> str:
        return design if grant and grant.bonus.one_item else f"{design}/{item.id}"

    def fitting(design: CardId) -> list[Item]:
        return [item for item in items if refits(empire, design, item.id) and deed.is_fresh(subject(design, item))]

    known = set(empire.technologies)
    designs = [design for design, hull in BLUEPRINTS.items() if known.issuperset(hull.needs) and fitting(design)]
    design = deed.one_of(Topic.UNIT, _("Which blueprint?"), designs, lack=_("Nothing fits your blueprints."))

    can_pay = partial(is_within_reach, deed)
    prices = {item.id: max(item_prices(deed, item).values(), key=can_pay) for item in fitting(design)}
    item = ITEMS[deed.affordable(Topic.WHAT, _("Which item?"), prices, can_pay=can_pay)]

    outcomes = refits(empire, design, item.id)
    usual = KEEP_ALL if KEEP_ALL in outcomes else None
    fitted = deed.pick(Topic.WHICH, _("In place of what?"), outcomes, usual=usual)

    if not deed.way:
        payable = {resource: price for resource, price in item_prices(deed, item).items() if can_pay(price)}
        pay_for_works(deed, deed.pick(Topic.PAYMENT, _("Paid in what?"), payable, usual=next(iter(payable))))

    deed.subject = subject(design, item)
    yield _("Equip {design} with {item}", design=design, item=item.id)

    deed.game.note(*item.needs)
    empire.blueprints[design] = fitted
    if grant and grant.bonus.one_item:
        grant.item = item.id
