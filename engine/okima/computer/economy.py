"""What a computer player founds, researches and builds."""

from data.cards import CardId
from data.okima.catalogue import BLUEPRINTS, PLANETS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import GOODS, Keyword, Resource, Works
from engine.hexes import Position, distance
from engine.okima.computer.appraisal import is_safe
from engine.okima.computer.drafter import Drafter
from engine.okima.rules import buildings, cabinet, cargo, colonies, research, shipyards, treaties
from engine.okima.rules.galaxy import around, connected_colonies, research_ships, routes_for
from engine.okima.rules.income import income, state_size
from engine.okima.rules.losses import slots
from engine.okima.rules.perks import is_built_as
from engine.okima.rules.relations import camps_of
from engine.okima.rules.tallies import buildings_of
from engine.okima.state.empire import Grant
from engine.okima.state.systems import Colony
from engine.okima.state.units import Unit

LAST_ROUND_TO_INVEST = 8
WANTED_INCOME = {Resource.MONEY: 14, Resource.FOOD: 16, Resource.RESEARCH: 15, Resource.CULTURE: 14}
DEFENCES = (Works.FORTRESS, Works.MISSILE_BASE, Works.SHIELD, Works.GUN)


def design_with(keyword: Keyword) -> CardId:
    return next(design for design, hull in BLUEPRINTS.items() if keyword in hull.keywords)


def settlers(drafter: Drafter) -> list[Unit]:
    return [ship for ship in drafter.empire.civil if is_built_as(ship, Keyword.SETTLERS)]


def free_planets(drafter: Drafter) -> list[Position]:
    game = drafter.game
    return [
        at
        for at, system in game.systems.items()
        if system.planet and at not in game.colonies and is_safe(game, drafter.seat, at)
    ]


def room_to_grow(drafter: Drafter) -> int:
    return state_size(drafter.game, drafter.seat) - len(drafter.game.colonies_of(drafter.seat))


def found_colonies(drafter: Drafter) -> None:
    for ship in settlers(drafter):
        if room_to_grow(drafter) > 0:
            drafter.do(colonies.found_colony, where=ship.at)

    if not drafter.empire.troops:
        drafter.do(cargo.load_goods)


def study(drafter: Drafter) -> None:
    """It saves up for the next technology on its list."""
    for technology in drafter.temperament.curriculum:
        if technology not in drafter.empire.technologies and not drafter.do(
            research.research_technology, what=technology
        ):
            return


def expand(drafter: Drafter) -> None:
    game, home = drafter.game, drafter.empire.home
    near = [at for at in free_planets(drafter) if distance(at, home) <= 4]
    if len(settlers(drafter)) < min(room_to_grow(drafter), len(near)) and game.round <= LAST_ROUND_TO_INVEST:
        drafter.do(shipyards.build_ships, what=design_with(Keyword.SETTLERS), where=home)

    if len(research_ships(game, drafter.seat)) < 2 and game.round < LAST_ROUND_TO_INVEST:
        drafter.do(shipyards.build_ships, what=design_with(Keyword.SURVEYOR), where=home)


def _scarcest(drafter: Drafter, colony: Colony) -> Resource:
    earned, planet = income(drafter.game, drafter.seat), drafter.game.systems[colony.at].planet
    return min(PLANETS[planet].yields if planet else GOODS, key=lambda good: earned[good] / WANTED_INCOME[good])


def fill_slots(drafter: Drafter) -> None:
    game, seat = drafter.game, drafter.seat
    for colony in game.colonies_of(seat):
        for _slot in range(slots(game, colony) - len(colony.buildings)):
            is_fed = income(game, seat)[Resource.FOOD] > 5
            is_threatened = camps_of(game, seat) or (drafter.temperament.is_fighter and drafter.chance(0.15))
            wanted = [
                *([Works.HUB] if len(colony.buildings) > 1 and is_fed else []),
                *(drafter.lots.sample(DEFENCES, len(DEFENCES)) if is_threatened and is_fed and game.round > 4 else []),
                *([Works.CAPACITY] if _needs_capacity(drafter) else []),
            ]
            if not any(drafter.do(buildings.build, what=kind, where=colony.at, level=1) for kind in wanted):
                drafter.do(
                    buildings.build, what=Works.RESOURCE, where=colony.at, which=_scarcest(drafter, colony), level=1
                )


def _needs_capacity(drafter: Drafter) -> bool:
    """Fighters need it for ships, and builders for a wonder."""
    wanted = (drafter.game.round + (0 if drafter.temperament.is_fighter else -1)) // 4
    return len(buildings_of(drafter.game, drafter.seat, Works.CAPACITY)) < min(2, wanted)


def develop(drafter: Drafter) -> None:
    """Late in the game it buys only what scores: the third level of a colony, and its third building."""
    game, seat = drafter.game, drafter.seat
    is_early = game.round <= LAST_ROUND_TO_INVEST
    fill_slots(drafter)
    found = [(colony, building) for colony in game.colonies_of(seat) for building in colony.all_of(Works.RESOURCE)]
    for colony, building in sorted(found * is_early, key=lambda each: each[1].resource is not Resource.FOOD):
        if building.resource is Resource.FOOD or income(game, seat)[Resource.FOOD] > 5:
            drafter.do(buildings.upgrade_building, what=buildings.key_of(colony, building), level=building.level + 1)

    for colony in sorted(game.colonies_of(seat), key=lambda colony: colony.level if is_early else -colony.level):
        if (is_early or colony.level > 1) and drafter.do(colonies.raise_colony, where=colony.at):
            fill_slots(drafter)

    if is_early and room_to_grow(drafter) < 1 and free_planets(drafter) and drafter.has(Resource.FOOD) > 15:
        drafter.do(colonies.enlarge_state)


def connect(drafter: Drafter) -> None:
    """A route that joins one more colony to those which reach home."""
    game, seat = drafter.game, drafter.seat
    linked = [drafter.empire.home, *(colony.at for colony in connected_colonies(game, seat))]
    apart = [colony.at for colony in game.colonies_of(seat) if colony.at not in linked]
    if apart and game.round <= LAST_ROUND_TO_INVEST:
        gaps = (around(game, seat, linked) & around(game, seat, apart)) - routes_for(game, seat)
        if not any(drafter.do(buildings.build_route, where=at) for at in sorted(gaps)):
            drafter.do(buildings.build_gate, where=drafter.lots.choice([*apart, drafter.empire.home]))


def build_wonder(drafter: Drafter) -> None:
    if drafter.game.round + NUMBERS.wonder_stages <= NUMBERS.last_round + 1 or drafter.empire.wonder:
        drafter.do(colonies.build_wonder)


def tidy_up(drafter: Drafter) -> None:
    if drafter.game.round <= LAST_ROUND_TO_INVEST + 1:
        drafter.do(colonies.cure_crisis)

    drafter.do(cargo.clear_smuggling)
    if drafter.chance(0.3):
        drafter.do(treaties.trade_swap)
        drafter.do(buildings.assign_works)

    if room_to_grow(drafter) < 1 and (idle := settlers(drafter)) and drafter.game.round > LAST_ROUND_TO_INVEST:
        drafter.do(shipyards.scrap_unit, what=f"{idle[0].design}/{idle[0].at}")

    if (
        drafter.has(Resource.MONEY) > 20
        and drafter.has(Resource.FOOD) < 6
        and drafter.game.round < LAST_ROUND_TO_INVEST
    ):
        drafter.do(cabinet.exchange, give=Resource.MONEY, take=Resource.FOOD, amount=3)


def use_research_bonus(drafter: Drafter, grant: Grant) -> bool:
    wanted = (each for each in drafter.temperament.curriculum if each not in drafter.empire.technologies)
    return any(drafter.do(research.research_technology, grant=grant, what=technology) for technology in wanted)
