"""The values of a ship: its hull, with the items of its blueprint and its owner's boosts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations

from data.cards import CardId
from data.okima.catalogue import CARDS, FIXED_SHIPS, HULL_OF, ITEMS, TROOPERS
from data.okima.components import Boost, Hull, Item, Slot
from data.okima.vocabulary import RANK, Calibre, Family, Group, Keyword, Mount, ShipClass
from engine.okima.state.units import Condition

CALIBRES = {calibre: rank for rank, calibre in enumerate(Calibre)}
CRAFT = (Family.FIGHTER, Family.BOMBER)
EMERGENCY_WEAPON = next(item for item in ITEMS.values() if not item.price)


@dataclass(frozen=True, slots=True)
class Build:
    """All that a sheet follows from."""

    design: CardId
    items: tuple[CardId, ...] = ()
    boosts: tuple[CardId, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Sheet:
    build: Build
    base: Hull
    items: tuple[Item, ...]
    weapons: tuple[Item, ...]
    keywords: dict[Keyword, int]
    sources: dict[Keyword, CardId]
    """The item or the card that gives each keyword which the hull lacks."""
    boosts: tuple[CardId, ...]
    """Those of the build's that apply."""
    rank: int
    initiative: int
    tactical: int
    strategic: int
    shield: int
    armour: int
    hull: int

    @cached_property
    def machinery(self) -> tuple[CardId, ...]:
        """The components that an EMP or a jammer puts out."""
        return tuple(item.id for item in self.items if item.mount is Mount.COMPONENT and not item.crew)

    @cached_property
    def stripped(self) -> "Sheet":
        items = tuple(item.id for item in self.items if item.id not in self.machinery)
        return _sheet(self.build, items)

    @property
    def intact(self) -> Condition:
        return Condition(self.shield, self.armour, self.hull)


@lru_cache(maxsize=4096)
def sheet_from(build: Build) -> Sheet:
    fixed = FIXED_SHIPS.get(build.design)
    return _sheet(build, fixed.items if fixed else build.items)


def _sheet(build: Build, fitted: tuple[CardId, ...]) -> Sheet:
    hull, fixed = HULL_OF.get(build.design) or _emplacement(build.design), FIXED_SHIPS.get(build.design)
    items = tuple(ITEMS[item] for item in fitted)
    weapons = [item for item in items if item.mount is Mount.WEAPON]
    boosts = {card: boost for card in build.boosts if (boost := CARDS[card].boost) and _applies(boost, hull)}

    keywords = Counter(hull.keywords) + Counter(fixed.keywords if fixed else {})
    sources: dict[Keyword, CardId] = {}
    given = [(item.id, item.keywords) for item in items if item.mount is not Mount.WEAPON]
    for source, more in [*given, *((card, {boost.keyword: 1}) for card, boost in boosts.items() if boost.keyword)]:
        keywords.update(more)
        sources |= dict.fromkeys(more, source)

    extras: list[Item | Boost] = [*items, *boosts.values()]
    slots = max((len(layout) for layout in hull.layouts if _fits(weapons, layout)), default=0)
    return Sheet(
        build=build,
        base=hull,
        items=items,
        weapons=(*weapons, *[EMERGENCY_WEAPON] * (slots - len(weapons))),
        keywords=dict(keywords),
        sources=sources,
        boosts=tuple(boosts),
        rank=RANK[hull.size],
        initiative=hull.initiative + sum(extra.initiative for extra in extras),
        tactical=hull.tactical and max(0, hull.tactical + sum(item.tactical for item in items)),
        strategic=hull.strategic + sum(boost.strategic for boost in boosts.values()),
        shield=hull.shield + sum(extra.shield for extra in extras),
        armour=hull.armour + sum(extra.armour for extra in extras),
        hull=hull.hull,
    )


def _emplacement(building: CardId) -> Hull:
    """A building that fires from a planet does so like a ship that cannot move, and has no rear."""
    trooper = TROOPERS[building]
    still = dict.fromkeys(("tactical", "strategic", "shield", "armour", "price"), 0)
    values = trooper.model_dump(include={"id", "name", "source", "initiative", "hull"})
    return Hull(**values, **still, model=building, size=ShipClass.SUPPORT, keywords={Keyword.STATION: 1})


def _applies(boost: Boost, hull: Hull) -> bool:
    is_warship = Keyword.CIVIL not in hull.keywords
    return {
        Group.WARSHIPS: is_warship,
        Group.LIGHT_WARSHIPS: is_warship and RANK[hull.size] == 0,
        Group.TRAVELLING_SHIPS: hull.strategic > 0,
        Group.RESEARCH_SHIPS: Keyword.SURVEYOR in hull.keywords,
        Group.GROUND_UNITS: False,
    }[boost.units]


def _takes(slot: Slot, weapon: Item) -> bool:
    if craft := [family for family in weapon.families if family in CRAFT]:
        return craft[0] in slot.takes

    if Family.POINT_DEFENCE in slot.takes and Family.POINT_DEFENCE in weapon.families:
        return True

    is_of_a_kind = not slot.takes or any(family in slot.takes for family in weapon.families)
    return is_of_a_kind and CALIBRES[weapon.calibre] <= CALIBRES[slot.size]


def _fits(weapons: Sequence[Item], layout: Sequence[Slot]) -> bool:
    return any(all(map(_takes, slots, weapons)) for slots in permutations(layout, len(weapons)))


@lru_cache(maxsize=16384)
def is_legal(design: CardId, fitted: tuple[CardId, ...], technologies: frozenset[CardId] = frozenset()) -> bool:
    """Whether a blueprint can hold all these items at once. `technologies` are those that free one of its slot."""
    hull, items = HULL_OF[design], [ITEMS[item] for item in fitted]
    by_mount = {mount: [item for item in items if item.mount is mount] for mount in Mount}
    if not any(_fits(by_mount[Mount.WEAPON], layout) for layout in hull.layouts):
        return False

    plating = 0 if Keyword.SMALL in hull.keywords or Keyword.CIVIL in hull.keywords else 1
    components = by_mount[Mount.COMPONENT]
    in_slots = [item for item in components if not item.slotless and item.slotless_with not in (*fitted, *technologies)]
    keywords = {*hull.keywords, *(keyword for item in components for keyword in item.keywords)}
    return (
        max(len(by_mount[Mount.SHIELD]), len(by_mount[Mount.ARMOUR])) <= plating
        and len(in_slots) <= hull.components
        and len({item.id for item in components}) == len(components)
        and all(_suits(item, hull, keywords) for item in components)
    )


def _suits(component: Item, hull: Hull, keywords: set[Keyword]) -> bool:
    return (
        (not component.models or hull.model in component.models)
        and (not component.sizes or hull.size in component.sizes)
        and (component.with_keyword is None or component.with_keyword in keywords)
        and component.without_keyword not in keywords
    )
