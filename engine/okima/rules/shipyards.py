"""Building and scrapping units (71-77, 130, 296)."""

from collections.abc import Iterable
from functools import partial

from data.cards import CardId
from data.okima.catalogue import BLUEPRINTS, FIXED_SHIPS, HULL_OF, TROOPERS
from data.okima.components import Price
from data.okima.vocabulary import RANK, Keyword, Perk, Resource, Site, Works
from engine.core.text import Text, _
from engine.hexes import CENTRE, Position
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed, less
from engine.okima.rules.effects import enlist
from engine.okima.rules.galaxy import (
    around,
    closed_to,
    controller,
    open_colonies,
    outposts,
    research_ships,
    tile_at,
    visitors,
)
from engine.okima.rules.losses import places, stranded
from engine.okima.rules.perks import design_sheet, is_built_as, perk
from engine.okima.rules.production import is_within_reach, pay_for_works
from engine.okima.rules.relations import camps_of, partners
from engine.okima.state.politics import Pact
from engine.okima.state.units import Service, Unit
from engine.okima.topics import Topic

MOST_AT_ONCE = 2
"""One purchase is one unit, or two small ones."""


def unit_in(unit: Unit) -> Text:
    return _("{thing} in {system}", thing=unit.design, system=unit.at)


def pick_unit(deed: Deed, units: Iterable[Unit], lack: Text | None = None, topic: Topic = Topic.UNIT) -> Unit:
    """Units of one design in one system are alike, and the first is taken."""
    alike = {f"{unit.design}/{unit.at}": unit for unit in reversed(list(units))}
    lack = lack or _("You have no unit for it.")
    return deed.pick(topic, _("Which unit?"), dict(sorted(alike.items())), label=unit_in, lack=lack)


def designs_for(deed: Deed) -> list[CardId]:
    blueprints = [design for design, hull in BLUEPRINTS.items() if deed.allows(hull, design)]
    return [*blueprints, *(ship.id for ship in FIXED_SHIPS.values() if ship.price and deed.allows(ship))]


def ship_price(deed: Deed, design: CardId, at: Position | None = None) -> Price:
    """Without a place, the best that it can be."""
    game, seat, hull = deed.game, deed.seat, HULL_OF[design]
    classes = RANK[hull.size] + 1
    discount = 0 if Keyword.CIVIL in hull.keywords else perk(game, seat, Perk.CHEAP_WARSHIPS)
    if design in FIXED_SHIPS:
        colonies = (colony for colony in game.colonies_of(seat) if at in (None, colony.at))
        if perk(game, seat, Perk.ARMS_INDUSTRY) and any(colony.all_of(Works.CAPACITY) for colony in colonies):
            discount += classes
    elif source := design_sheet(game, seat, design).sources.get(Keyword.HEADQUARTERS):
        game.note(source)
        discount += classes

    price = FIXED_SHIPS[design].price if design in FIXED_SHIPS else hull.price
    return less({hull.currency: price, Resource.SPACE: hull.hull}, discount)


def yards(deed: Deed, design: CardId) -> list[Position]:
    """Where space capacity is produced. Partners in arms share their colonies' (53)."""
    game, seat, empire = deed.game, deed.seat, deed.empire
    sites = [
        colony.at
        for owner in (seat, *partners(game, seat, Pact.ARMS))
        for colony in open_colonies(game, owner)
        if colony.at == game.empires[owner].home or colony.all_of(Works.CAPACITY)
    ]
    is_small = Keyword.SMALL in HULL_OF[design].keywords
    builders = [
        ship.at for ship in empire.warships if is_built_as(ship, Keyword.SHIPYARD if is_small else Keyword.STATION)
    ]
    sites += [at for at in builders if at not in closed_to(game, seat)]
    return [at for at in sites if not is_small or _room_for_craft(deed, at)]


def _room_for_craft(deed: Deed, at: Position) -> int:
    if deed.game.owner_of(at) == deed.seat:
        return MOST_AT_ONCE

    fleet = deed.game.fleet(deed.seat, at)
    return max(0, places(deed.game, fleet, Keyword.HANGAR) - sum(is_built_as(ship, Keyword.SMALL) for ship in fleet))


def _sites(deed: Deed, design: CardId) -> list[Position]:
    game, seat, empire = deed.game, deed.seat, deed.empire
    colonies = [colony.at for colony in game.colonies_of(seat)]
    match deed.way.site if deed.way else Site.USUAL:
        case Site.HOME:
            return [empire.home]
        case Site.COLONIES:
            return colonies
        case Site.NETWORKS:
            return [*colonies, *(at for at in empire.networks if at in game.systems)]
        case Site.WATCHES:
            return [*colonies, *empire.watches]
        case Site.DEPOSITS:
            near = around(game, seat, [*colonies, *(unit.at for unit in empire.units)])
            return [
                at for at in near if at in game.systems and tile_at(game, at).mined and not visitors(game, seat, at)
            ]
        case _:
            return yards(deed, design)


@action
def build_ships(deed: Deed) -> Steps:
    designs = [design for design in designs_for(deed) if Keyword.STATION not in HULL_OF[design].keywords]
    deed.require(designs and _sites(deed, designs[0]), _("You have no place to build ships."))

    prices = {design: ship_price(deed, design) for design in designs}
    design = deed.affordable(Topic.WHAT, _("Which design?"), prices, can_pay=partial(is_within_reach, deed))
    at = deed.where(_sites(deed, design))
    most = min(MOST_AT_ONCE, _room_for_craft(deed, at)) if Keyword.SMALL in HULL_OF[design].keywords else 1
    yield from _produce(deed, design, at, ship_price(deed, design, at), most)


@action
def raise_troops(deed: Deed) -> Steps:
    cheap = perk(deed.game, deed.seat, Perk.CHEAP_GROUND_UNITS)
    prices = {
        trooper.id: less({Resource.FOOD: trooper.price, Resource.GROUND: trooper.hull}, cheap)
        for trooper in TROOPERS.values()
        if trooper.price and deed.allows(trooper)
    }
    lack = _("You have researched no ground units.")
    design = deed.affordable(Topic.WHAT, _("Which unit?"), prices, lack=lack, can_pay=partial(is_within_reach, deed))
    at = deed.where(colony.at for colony in open_colonies(deed.game, deed.seat))
    yield from _produce(
        deed, design, at, prices[design], MOST_AT_ONCE if Keyword.SMALL in TROOPERS[design].keywords else 1
    )


def _produce(deed: Deed, design: CardId, at: Position, price: Price, most: int) -> Steps:
    """Two small units take the capacity of one. At war a capacity building may double them, for that again (383)."""
    (resource, each), (capacity, needed) = price.items()
    most = most if not deed.way and is_within_reach(deed, {**price, resource: each * most}, at) else 1
    count = deed.number(Topic.AMOUNT, _("How many?"), 1, most)
    price = {resource: each * count, capacity: needed}

    doubled = {**price, capacity: 2 * needed}
    mark = _war_production(deed, design, at)
    if mark and is_within_reach(deed, doubled, at) and deed.switches(_("Double it?"), ["double_it"]):
        deed.marks.append(mark)
        price, count = doubled, count + 1

    pay_for_works(deed, price, at)
    yield _("Build {units} in {system}", units={design: count}, system=at)

    deed.game.note(*(FIXED_SHIPS.get(design) or HULL_OF.get(design) or TROOPERS[design]).needs)
    for _unit in range(count):
        enlist(deed.game, deed.seat, design, at)


def _war_production(deed: Deed, design: CardId, at: Position) -> str | None:
    game = deed.game
    is_military = design not in HULL_OF or Keyword.CIVIL not in HULL_OF[design].keywords
    if deed.way or not is_military or game.owner_of(at) != deed.seat or not camps_of(game, deed.seat):
        return None

    marks = (f"war/{at}/{place}" for place, _works in enumerate(game.colonies[at].all_of(Works.CAPACITY)))
    mark = next((mark for mark in marks if mark not in deed.empire.spent), None)
    return mark if mark and perk(game, deed.seat, Perk.WAR_PRODUCTION) else None


@action
def build_starbase(deed: Deed) -> Steps:
    """It takes half its price in capacity of either kind, like a building (79, 130)."""
    game, seat = deed.game, deed.seat
    taken = [ship.at for ship in deed.empire.warships if is_built_as(ship, Keyword.STATION)]
    builders = [ship.at for ship in research_ships(game, seat) if controller(game, ship.at) == seat]
    sites = [at for at in (outposts(game, seat) if deed.way else builders) if at not in taken]
    deed.require(sites, _("It takes your research ship in a system that you control and that has no starbase."))

    prices = {}
    for design in designs_for(deed):
        if Keyword.STATION in HULL_OF[design].keywords:
            needed = (HULL_OF[design].price + 1) // 2
            ground = max(0, min(needed, deed.means(Resource.GROUND)))
            prices[design] = {**ship_price(deed, design), Resource.GROUND: ground, Resource.SPACE: needed - ground}

    design = deed.affordable(Topic.WHAT, _("Which design?"), prices, can_pay=partial(is_within_reach, deed))
    at, price = deed.where(sites), prices[design]
    if not deed.way:
        needed, most = price[Resource.GROUND] + price[Resource.SPACE], price[Resource.GROUND]
        least = min(most, max(0, needed - deed.means(Resource.SPACE)))
        ground = deed.number(Topic.PAYMENT, _("How much of it in ground capacity?"), least, most, usual=most)
        price = {**price, Resource.GROUND: ground, Resource.SPACE: needed - ground}

    pay_for_works(deed, price, at)
    yield _("Build {units} in {system}", units={design: 1}, system=at)

    enlist(game, seat, design, at)
    deed.empire.gain({Resource.SPACE: HULL_OF[design].capacity})


@action
def scrap_unit(deed: Deed) -> Steps:
    """Hired pirates cannot be destroyed (30)."""
    unit = pick_unit(
        deed, (unit for unit in reversed(deed.empire.units) if unit.service is not Service.HIRED), topic=Topic.WHAT
    )
    yield _("Scrap {thing}", thing=unit_in(unit))

    deed.game.remove(unit)


@action
def duplicate_unit(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    in_core = deed.way and deed.way.site is Site.CORE
    originals = [
        unit
        for unit in (*empire.warships, *empire.troops)
        if unit.service is Service.REGULAR and not is_built_as(unit, Keyword.STATION)
        if (unit.at == CENTRE if in_core else unit.design not in FIXED_SHIPS)
        if not stranded(game, deed.seat, unit.at, [*game.units_at(deed.seat, unit.at), unit])
    ]
    unit = pick_unit(deed, originals)
    yield _("Duplicate {unit}", unit=unit_in(unit))

    enlist(game, deed.seat, unit.design, unit.at)
