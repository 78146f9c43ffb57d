"""The rules and components to look up. Each entry says whether it is stated, inferred or ours."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from bot.games.okima.naming import vocabulary
from bot.lookup.entry import CARD, RULE, Category
from bot.lookup.library import Component as Printed
from bot.lookup.library import Library
from data.okima import catalogue
from data.okima.catalogue import CARDS, ITEMS, KEYWORDS
from data.okima.components import (
    Action,
    Adviser,
    BuildingType,
    Card,
    Component,
    FixedShip,
    Hull,
    Item,
    Slot,
    Technology,
    Term,
    Trooper,
)
from data.okima.vocabulary import Family, Keyword, Mount, Resource
from data.rulebook import Rulebook
from data.sets import BASE
from engine.core.edition import Edition
from engine.core.text import Text, _
from engine.okima.descriptions import amounts, in_a_line, lines_of
from engine.okima.lists.deed import priced

KEYWORD, ACTION = Category("keyword"), Category("action")

KINDS: list[tuple[Text, Iterable[Component]]] = [
    (_("Hull"), catalogue.HULLS.values()),
    (_("Fixed ship"), catalogue.FIXED_SHIPS.values()),
    (_("Ground unit"), [each for each in catalogue.TROOPERS.values() if each.id not in map(str, catalogue.BUILDINGS)]),
    (_("Equipment"), ITEMS.values()),
    (_("Building"), catalogue.BUILDINGS.values()),
    (_("System"), [*catalogue.TILES.values(), *catalogue.PLANETS.values()]),
    (_("Technology"), catalogue.TECHNOLOGIES.values()),
    (_("Government"), catalogue.GOVERNMENTS.values()),
    (_("Policy"), catalogue.POLICIES.values()),
    (_("Adviser"), [*catalogue.ADVISERS.values(), *catalogue.ABILITIES.values()]),
    (_("Law"), catalogue.LAWS.values()),
    (_("Event"), [*catalogue.EVENTS.values(), *catalogue.COLONY_EVENTS.values()]),
    (_("Black market"), catalogue.MARKET.values()),
    (_("Crisis"), catalogue.CRISES.values()),
    (_("Wonder"), catalogue.WONDERS.values()),
    (_("Investor"), catalogue.INVESTORS.values()),
    (_("Treaty"), catalogue.TREATIES.values()),
]
FIELDS = {
    "price": _("its price"),
    "levels": _("its price"),
    "field": _("its place among the technologies"),
    "after": _("its place among the technologies"),
    "needs": _("its place among the technologies"),
    "layouts": _("the sizes"),
    "calibre": _("the sizes"),
}
OTHER_FIELDS = _("some of its values")
CALIBRES = {"small": _("small"), "medium": _("medium"), "large": _("large"), "colossal": _("colossal")}
FAMILIES = {
    Family.ENERGY: _("energy weapon"),
    Family.PROJECTILE: _("projectile weapon"),
    Family.MISSILE: _("missile"),
    Family.FIGHTER: _("fighter weapon"),
    Family.BOMBER: _("bomber weapon"),
    Family.POINT_DEFENCE: _("point defence"),
}


def _slot(slot: Slot) -> Text:
    size = CALIBRES[slot.size]
    return _("{entry} ({price})", entry=size, price=[FAMILIES[each] for each in slot.takes]) if slot.takes else size


def _costs(thing: Component) -> Iterator[Text]:
    match thing:
        case Hull():
            yield _("Price: {price}", price=priced({thing.currency: thing.price}))
            if thing.upkeep:
                yield _(
                    "Upkeep: {price} for every {count}",
                    price=priced({thing.currency: thing.upkeep}),
                    count=thing.upkeep_per,
                )
            yield from (_("Weapon slots: {slots}", slots=[*map(_slot, layout)]) for layout in thing.layouts if layout)
            yield _("Component slots: {count}", count=thing.components)
        case Item() if thing.for_sale:
            yield _("Price: {price}", price=priced({Resource.MONEY: thing.price}))
            if thing.food_price:
                yield _("Or: {choices}", choices=priced({Resource.FOOD: thing.food_price}))
            if thing.mount is Mount.WEAPON:
                yield in_a_line([CALIBRES[thing.calibre], *(FAMILIES[family] for family in thing.families)])
        case BuildingType():
            for level in thing.levels:
                yield _(
                    "Price: {price}. Upkeep: {upkeep}",
                    price=priced(level.price),
                    upkeep=amounts(level.upkeep) or _("nothing"),
                )
        case Action() if thing.price:
            yield _("Price: {price}", price=priced(thing.price))
        case FixedShip() | Trooper() | Card() if thing.price:
            currency = {FixedShip: Resource.MONEY, Trooper: Resource.FOOD, Technology: Resource.RESEARCH}
            yield _("Price: {price}", price=priced({currency.get(type(thing), Resource.CULTURE): thing.price}))


def _conditions(thing: Component) -> Iterator[Text]:
    if needs := [*thing.needs, *([thing.after] if isinstance(thing, Technology) and thing.after else ())]:
        yield _("It needs {technologies}.", technologies=needs)

    if isinstance(thing, Action):
        if thing.by:
            yield _("By: {characters}", characters=[Text(KEYWORDS[keyword].name) for keyword in thing.by])
        if thing.network:
            yield _("It needs a network of level {level}.", level=thing.network)
        if thing.illegal:
            yield _("It is illegal.")
    elif isinstance(thing, Adviser):
        yield from (
            _("Level {level}: one of {abilities}", level=level, abilities=each)
            for level, each in enumerate(thing.promotions, 2)
        )


def _origin(thing: Component) -> Iterator[Text]:
    """Where it differs from the record's own."""

    def parts(fields: Iterable[str]) -> list[Text]:
        return list(
            {FIELDS.get(field, OTHER_FIELDS).message: FIELDS.get(field, OTHER_FIELDS) for field in fields}.values()
        )

    if thing.inferred:
        yield _("Inferred: {parts}.", parts=parts(thing.inferred))
    if thing.ours:
        yield _("Ours: {parts}.", parts=parts(thing.ours))


def _printed(category: Category, kind: Text, thing: Component) -> Printed:
    keywords: Iterable[Keyword] = thing.keywords if isinstance(thing, Hull | Item | Trooper) else ()
    related = [RULE.id_of(thing.rule)] if isinstance(thing, Action) else [KEYWORD.id_of(each) for each in keywords]
    effect = (
        [Text(thing.text)]
        if isinstance(thing, Term)
        else lines_of(thing.id) or filter(None, [vocabulary().glossary.effect(thing.id)])
    )
    lines = [*effect, *_costs(thing), *_conditions(thing), *_origin(thing)]
    return Printed(category, thing.id, Text(thing.name), kind, lines, related, provenance=thing.source)


@cache
def library_of(edition: Edition) -> Library:
    rulebook = Rulebook.read(files("data") / "okima" / "rules", edition.sets, edition.rules, dict.fromkeys(CARDS, BASE))
    components = [
        *(_printed(CARD, kind, thing) for kind, things in KINDS for thing in things),
        *(_printed(ACTION, _("Action"), action) for action in catalogue.ACTIONS.values()),
        *(_printed(KEYWORD, _("Keyword"), term) for term in KEYWORDS.values() if term.id not in ITEMS),
    ]
    return Library(rulebook, vocabulary(), components)
