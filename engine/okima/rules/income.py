"""Income, upkeep, capacity and bankruptcy (67, 71-85)."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from data.cards import CardId
from data.okima.catalogue import BUILDINGS, CARDS, HULL_OF, PLANETS
from data.okima.components import Price
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import GOODS, Keyword, Perk, Pile, Resource, Tally, Works
from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _
from engine.okima.rules.galaxy import closed_to, connected_colonies, open_colonies, research_ships, structures, tile_at
from engine.okima.rules.perks import perk, standing, use
from engine.okima.rules.relations import weariness_upkeep
from engine.okima.rules.tallies import count, total
from engine.okima.state.systems import Building, Colony
from engine.okima.state.table import Okima
from engine.okima.state.units import Service, Unit

UPKEEP_RELIEF = {Works.RESOURCE: Perk.RESOURCE_UPKEEP, Works.CAPACITY: Perk.CAPACITY_UPKEEP}


@dataclass(slots=True)
class Expense:
    """Something that costs upkeep, and that a bankrupt player can lose."""

    thing: str
    since: int
    upkeep: Price
    give_up: Callable[[], object]


def output(game: Okima, colony: Colony, building: Building) -> int:
    """A hub adds the building's level (206)."""
    has_hub = bool(colony.all_of(Works.HUB))
    game.note(building.kind, *[Works.HUB] * has_hub)
    return BUILDINGS[building.kind].levels[building.level - 1].output + building.level * has_hub


def colony_yield(game: Okima, colony: Colony) -> Counter[Resource]:
    seat, planet = colony.owner, game.systems[colony.at].planet
    amounts = Counter(PLANETS[planet].yields if planet else {})
    given = []
    for building in colony.all_of(Works.RESOURCE):
        assert building.resource
        is_rich = building.resource is not Resource.FOOD
        amounts[building.resource] += output(game, colony, building) + (
            is_rich and perk(game, seat, Perk.RICH_BUILDINGS)
        )
        given.append(building.resource)

    for works in colony.all_of(Works.CAPACITY):
        if given and perk(game, seat, Perk.SYNERGY):
            amounts[works.resource if works.resource in given else given[0]] += works.level

    wonder = colony.wonder if colony.wonder_stage == NUMBERS.wonder_stages else None
    for card in filter(None, (colony.event, wonder)):
        game.note(card)
        amounts.update(total(game, seat, CARDS[card].income))

    return amounts


def income(game: Okima, seat: Seat) -> Price:
    """Yields, buildings, routes and cards, less upkeep."""
    empire, amounts = game.empires[seat], Counter[Resource]()
    for colony in open_colonies(game, seat):
        amounts.update(colony_yield(game, colony))

    if connected := connected_colonies(game, seat):
        amounts[Resource.MONEY] += sum(colony.level for colony in connected) * (1 + perk(game, seat, Perk.LIFELINES))

    for card in standing(game, seat).earning:
        game.note(card)
        amounts.update(total(game, seat, CARDS[card].income))

    for at in {ship.at for ship in research_ships(game, seat)} - closed_to(game, seat):
        if mined := tile_at(game, at).mined:
            amounts[mined] += perk(game, seat, Perk.MINING)

    if embassies := len(structures(game, Works.EMBASSY, seat)):
        game.note(Works.EMBASSY)
        amounts[Resource.MONEY] += embassies * (count(game, seat, Tally.TREATIES) + [*game.laws.values()].count(seat))

    amounts[Resource.MONEY] -= empire.sanctions * NUMBERS.sanction_income
    amounts[Resource.FOOD] -= count(game, seat, Tally.COLONY_LEVELS) * NUMBERS.colony_upkeep
    amounts[Resource.CULTURE] -= weariness_upkeep(game, seat)
    for expense in expenses(game, seat):
        amounts.subtract(expense.upkeep)

    return {resource: amounts[resource] + empire.aid for resource in GOODS}


def building_upkeep(game: Okima, seat: Seat, building: Building) -> Price:
    if building.kind is Works.RESOURCE and building.resource is Resource.FOOD:
        return {}

    upkeep = BUILDINGS[building.kind].levels[building.level - 1].upkeep
    relief = perk(game, seat, UPKEEP_RELIEF[building.kind]) if building.level > 1 else 0
    return {resource: max(1, amount - relief) for resource, amount in upkeep.items()}


def expenses(game: Okima, seat: Seat) -> Iterator[Expense]:
    empire = game.empires[seat]
    for colony in game.colonies_of(seat):
        for building in colony.buildings:
            upkeep = building_upkeep(game, seat, building)
            yield Expense(building.kind, building.since, upkeep, partial(colony.buildings.remove, building))

    for embassy in structures(game, Works.EMBASSY, seat):
        upkeep = BUILDINGS[embassy.kind].levels[0].upkeep
        yield Expense(embassy.kind, embassy.since, upkeep, partial(game.structures.remove, embassy))

    for at, level in empire.watches.items():
        yield Expense("watch", 0, {Resource.MONEY: level // 2}, partial(empire.watches.pop, at))

    for policy, since in empire.policies.items():
        upkeep = {Resource.CULTURE: NUMBERS.policy_upkeep - perk(game, seat, Perk.POLICY_UPKEEP)}
        yield Expense(policy, since, upkeep, partial(empire.policies.pop, policy))

    if empire.adviser:
        upkeep = {Resource.CULTURE: NUMBERS.adviser_upkeep - perk(game, seat, Perk.ADVISER_UPKEEP)}
        yield Expense(empire.adviser[0], empire.adviser_since, upkeep, partial(dismiss_adviser, game, seat))

    counted = Counter[CardId]()
    for ship in empire.ships:
        yield Expense(ship.design, ship.since, _ship_upkeep(game, ship, counted), partial(game.remove, ship))


def _ship_upkeep(game: Okima, ship: Unit, counted: Counter[CardId]) -> Price:
    """Where upkeep is due for each full three ships, it falls on every third (73, 123)."""
    hull = HULL_OF[ship.design]
    if ship.service is Service.MERCENARY:
        return {hull.currency: max(1, 2 * hull.upkeep // hull.upkeep_per)}

    if ship.service is not Service.REGULAR:
        return {}

    counted[hull.id] += 1
    relief = hull.upkeep > 1 and use(game, ship, Keyword.HEADQUARTERS)
    return {} if counted[hull.id] % hull.upkeep_per else {hull.currency: hull.upkeep - relief}


def dismiss_adviser(game: Okima, seat: Seat) -> None:
    empire = game.empires[seat]
    game.decks[Pile.ADVISER].cards += empire.adviser[:1]
    empire.adviser = []


def capacity(game: Okima, seat: Seat) -> Price:
    """It is one pool for each player, and fills up again each round (71)."""
    empire, ground, space = game.empires[seat], 0, 0
    for colony in open_colonies(game, seat):
        built = sum(output(game, colony, building) for building in colony.all_of(Works.CAPACITY))
        both = built - colony.pips - colony.drained
        ground += both + colony.level
        space += both + NUMBERS.home_space_capacity * (colony.at == empire.home)

    space += sum(HULL_OF[ship.design].capacity for ship in empire.warships)
    return {Resource.GROUND: max(0, ground), Resource.SPACE: max(0, space)}


def state_size(game: Okima, seat: Seat) -> int:
    return NUMBERS.state_size + perk(game, seat, Perk.STATE_SIZE) + game.empires[seat].extra_size


def signed(amounts: Price) -> list[Text]:
    return [
        _("{amount} {resource}", amount=Verbatim(f"{amount:+}"), resource=str(resource))
        for resource, amount in amounts.items()
    ]


def collect_income(game: Okima, seat: Seat) -> None:
    """Above the state size, every second income is skipped, and upkeep with it (67)."""
    empire = game.empires[seat]
    empire.skipped_income = len(game.colonies_of(seat)) > state_size(game, seat) and not empire.skipped_income
    if empire.skipped_income:
        game.log(_("{player} has outgrown the state's size, and gets no income this round.", player=seat))
        return

    amounts = income(game, seat)
    empire.gain(amounts)
    game.tell(seat, _("Your income: {amounts}.", amounts=signed(amounts)))
    for resource in GOODS:
        if empire.holds(resource) < 0:
            _go_bankrupt(game, seat, resource)


def _go_bankrupt(game: Okima, seat: Seat, resource: Resource) -> None:
    game.empires[seat].stock[resource] = 0
    game.log(_("{player} is bankrupt in {resource}.", player=seat, resource=str(resource)))
    while income(game, seat)[resource] < 0:
        costly = [expense for expense in expenses(game, seat) if expense.upkeep.get(resource)]
        if not costly:
            return

        newest = max(reversed(costly), key=lambda expense: expense.since)
        newest.give_up()
        game.warn(seat, _("You cannot keep up {thing}, and lose it.", thing=newest.thing))
