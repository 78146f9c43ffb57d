"""Buildings, trade routes, gates and embassies (79-85, 202-210)."""

from collections.abc import Callable
from functools import partial

from data.okima.catalogue import BUILDINGS, PLANETS
from data.okima.components import Price
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import CAPACITIES, GOODS, Keyword, Perk, Resource, Works
from engine.core.text import Text, _
from engine.hexes import Position
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import NOWHERE, WHERE, Deed, less
from engine.okima.rules.galaxy import around, open_colonies, outposts, research_ships, structures, tile_at
from engine.okima.rules.income import output
from engine.okima.rules.losses import slots
from engine.okima.rules.perks import perk, value_of
from engine.okima.rules.production import is_within_reach, pay_for_works
from engine.okima.rules.tallies import buildings_of
from engine.okima.state.systems import Building, Colony, Structure
from engine.okima.topics import Topic

LEVEL_PERKS = {Works.RESOURCE: Perk.RESOURCE_LEVEL, Works.CAPACITY: Perk.CAPACITY_LEVEL}
WHICH = _("Which?")


def highest_level(deed: Deed, kind: Works) -> int:
    allowed = 1 + perk(deed.game, deed.seat, LEVEL_PERKS[kind]) if kind in LEVEL_PERKS else 1
    return min(allowed, len(BUILDINGS[kind].levels))


def building_price(deed: Deed, kind: Works, level: int = 1, above: int = 0) -> Price:
    """An upgrade costs the difference."""
    levels = BUILDINGS[kind].levels
    paid = levels[above - 1].price if above else {}
    price = {resource: amount - paid.get(resource, 0) for resource, amount in levels[level - 1].price.items()}
    return less(price, perk(deed.game, deed.seat, Perk.CHEAP_BUILDINGS))


def described(kind: Works, level: int, resource: Resource | None) -> Text:
    if kind is Works.RESOURCE and resource:
        return _("{building} {level} for {resource}", building=str(kind), level=level, resource=str(resource))

    return (
        _("{building} {level}", building=str(kind), level=level)
        if kind in LEVEL_PERKS
        else _("{thing}", thing=str(kind))
    )


def _may_have(deed: Deed, colony: Colony, kind: Works) -> bool:
    if kind is Works.HUB and len(buildings_of(deed.game, deed.seat, kind)) >= perk(
        deed.game, deed.seat, Perk.HUB_LIMIT
    ):
        return False

    return kind not in (Works.HUB, Works.FORTRESS, Works.SHIELD) or not colony.all_of(kind)


def resources_for(deed: Deed, colony: Colony) -> list[Resource]:
    planet = deed.game.systems[colony.at].planet
    return list(GOODS if not planet or perk(deed.game, deed.seat, Perk.ANY_RESOURCE) else PLANETS[planet].yields)


@action
def build(deed: Deed) -> Steps:
    game = deed.game
    roomy = [colony for colony in open_colonies(game, deed.seat) if len(colony.buildings) < slots(game, colony)]
    deed.require(roomy, _("None of your colonies has a free building slot."))

    prices = {
        kind: building_price(deed, kind)
        for kind, record in BUILDINGS.items()
        if record.takes_a_slot and deed.allows(record) and any(_may_have(deed, colony, kind) for colony in roomy)
    }
    kind = deed.affordable(Topic.WHAT, WHICH, prices, can_pay=partial(is_within_reach, deed))
    colony = game.colonies[deed.where(colony.at for colony in roomy if _may_have(deed, colony, kind))]
    resource = None
    if kind is Works.RESOURCE:
        resource = deed.one_of(Topic.WHICH, _("For which resource?"), resources_for(deed, colony))

    level = _level(deed, colony, kind)
    yield _("Build {building} in {system}", building=described(kind, level, resource), system=colony.at)

    game.note(*BUILDINGS[kind].needs)
    _change(
        deed,
        colony,
        partial(colony.buildings.append, Building(kind=kind, level=level, resource=resource, since=game.round)),
    )


def _level(deed: Deed, colony: Colony, kind: Works, above: int = 0) -> int:
    """Has the player choose a level, and pay for it."""
    levels = [deed.way.level] if deed.way and deed.way.level else range(above + 1, highest_level(deed, kind) + 1)
    prices = {str(level): building_price(deed, kind, level, above) for level in levels}
    can_pay = partial(is_within_reach, deed, at=colony.at)
    level = deed.affordable(Topic.LEVEL, _("To which level?"), prices, can_pay=can_pay)
    pay_for_works(deed, prices[level], colony.at)
    return int(level)


def _change(deed: Deed, colony: Colony, change: Callable[[], None]) -> None:
    """Buildings take effect at once (79), so new capacity can be spent this round."""

    def built_capacity() -> int:
        return sum(output(deed.game, colony, works) for works in colony.all_of(Works.CAPACITY))

    before = built_capacity()
    change()
    deed.empire.gain(dict.fromkeys(CAPACITIES, built_capacity() - before))


def key_of(colony: Colony, building: Building) -> str:
    resource = building.resource if building.kind is Works.RESOURCE else None
    return "/".join(filter(None, (building.kind, resource, str(building.level), colony.at)))


def _standing_in(found: tuple[Colony, Building]) -> Text:
    colony, building = found
    return _("{thing} in {system}", thing=described(building.kind, building.level, building.resource), system=colony.at)


def pick_building(deed: Deed, found: list[tuple[Colony, Building]], lack: Text) -> tuple[Colony, Building]:
    return deed.pick(Topic.WHAT, WHICH, {key_of(*each): each for each in found}, label=_standing_in, lack=lack)


@action
def upgrade_building(deed: Deed) -> Steps:
    upgradable = [
        (colony, building)
        for colony in open_colonies(deed.game, deed.seat)
        for building in colony.buildings
        if building.level < ((deed.way and deed.way.level) or highest_level(deed, building.kind))
        if building.kind in LEVEL_PERKS and deed.allows(BUILDINGS[building.kind])
        if is_within_reach(deed, building_price(deed, building.kind, building.level + 1, building.level), colony.at)
    ]
    colony, building = pick_building(deed, upgradable, _("You have no building that you can afford to upgrade."))
    level = _level(deed, colony, building.kind, building.level)
    yield _("Upgrade {building} to level {level}", building=_standing_in((colony, building)), level=level)

    _change(deed, colony, partial(setattr, building, "level", level))


@action
def assign_works(deed: Deed) -> Steps:
    colonies = [colony for colony in deed.game.colonies_of(deed.seat) if len(colony.all_of(Works.RESOURCE)) > 1]
    found = [(colony, works) for colony in colonies for works in colony.all_of(Works.CAPACITY)]
    colony, works = pick_building(deed, found, _("No capacity building of yours has a choice."))
    resources = [building.resource for building in colony.all_of(Works.RESOURCE) if building.resource]
    resource = deed.one_of(Topic.WHICH, _("For which resource?"), resources)
    yield _("Assign {building} to {resource}", building=_standing_in((colony, works)), resource=str(resource))

    works.resource = resource


@action
def scrap_building(deed: Deed) -> Steps:
    """Routes cannot be scrapped (210)."""
    game, empire = deed.game, deed.empire
    things: dict[str, tuple[Text, Callable[[], object]]] = {
        key_of(colony, building): (_standing_in((colony, building)), partial(colony.buildings.remove, building))
        for colony in game.colonies_of(deed.seat)
        for building in colony.buildings
    }
    for each in (*structures(game, Works.GATE, deed.seat), *structures(game, Works.EMBASSY, deed.seat)):
        name = _("{thing} in {system}", thing=str(each.kind), system=each.at)
        things[f"{each.kind}/{each.at}"] = name, partial(game.structures.remove, each)
    for at in empire.watches:
        things[f"watch/{at}"] = _("{thing} in {system}", thing="watch", system=at), partial(empire.watches.pop, at)

    name, scrap = deed.pick(Topic.WHAT, WHICH, things, label=lambda thing: thing[0])
    yield _("Scrap {thing}", thing=name)

    scrap()


def route_price(deed: Deed, at: Position) -> Price:
    price = dict(BUILDINGS[Works.ROUTE].levels[0].price)
    if tile_at(deed.game, at).dangerous:
        price[Resource.MONEY] *= NUMBERS.dangerous_route_factor

    return less(price, perk(deed.game, deed.seat, Perk.CHEAP_ROUTES) + perk(deed.game, deed.seat, Perk.CHEAP_BUILDINGS))


@action
def build_route(deed: Deed) -> Steps:
    game, seat = deed.game, deed.seat
    routes = [route.at for route in structures(game, Works.ROUTE)]
    sites = around(game, seat, [*routes, *(colony.at for colony in game.colonies_of(seat))])
    sites.update(ship.at for ship in research_ships(game, seat))
    is_needless = perk(game, seat, Perk.PLANET_ROUTES)
    prices = {
        at: route_price(deed, at)
        for at in sorted(sites)
        if at in game.systems and at not in routes and not (is_needless and game.systems[at].planet)
    }
    yield from _erect(deed, Works.ROUTE, prices)


@action
def build_gate(deed: Deed) -> Steps:
    built = [gate.at for gate in structures(deed.game, Works.GATE, deed.seat)]
    sites = sorted(set(outposts(deed.game, deed.seat)).difference(built))
    yield from _erect(deed, Works.GATE, dict.fromkeys(sites, building_price(deed, Works.GATE)))


def embassy_sites(deed: Deed) -> list[Position]:
    built = [embassy.at for embassy in structures(deed.game, Works.EMBASSY, deed.seat)]
    return [at for at in deed.game.colonies if at not in built]


@action
def build_embassy(deed: Deed) -> Steps:
    diplomats = [ship.at for ship in deed.empire.civil if value_of(deed.game, ship, Keyword.DIPLOMAT)]
    sites = [at for at in embassy_sites(deed) if at in diplomats]
    yield from _erect(deed, Works.EMBASSY, dict.fromkeys(sites, building_price(deed, Works.EMBASSY)))


def _erect(deed: Deed, kind: Works, prices: dict[Position, Price]) -> Steps:
    at = deed.affordable(Topic.WHERE, WHERE, prices, lack=NOWHERE, can_pay=partial(is_within_reach, deed))
    pay_for_works(deed, prices[at], at)
    yield _("Build {building} in {system}", building=str(kind), system=at)

    deed.game.structures.append(Structure(kind, deed.seat, at, deed.game.round))
