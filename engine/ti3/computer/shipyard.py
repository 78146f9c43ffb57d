"""What to build."""

from collections.abc import Iterator
from typing import Any

from data.ti3 import PlanetId, UnitKind
from engine.core.question import Answer, Question
from engine.hexes import CENTRE, Position
from engine.ti3.computer.goals import A_POINT, CAPITAL_DOCK, DOCKS
from engine.ti3.computer.outlook import Outlook
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.production import Production
from engine.ti3.rules.shipyards import building_sites, yards_in
from engine.ti3.rules.units import in_reinforcements, of_kind, sheet_for, sheet_of
from engine.ti3.state import MECATOL_REX

LEAST_ORDER = 3
"""In resources."""
A_LANDING_PARTY = 4

WARSHIPS = (
    *(UnitKind.WAR_SUN, UnitKind.DREADNOUGHT, UnitKind.FIGHTER, UnitKind.CRUISER, UnitKind.DREADNOUGHT),
    *(UnitKind.GROUND_FORCE, UnitKind.FIGHTER, UnitKind.CRUISER, UnitKind.PDS, UnitKind.DESTROYER),
)


def worth_of_a_dock(outlook: Outlook, planet: PlanetId) -> float:
    """One in a system, and the last is kept for Mecatol Rex if an objective wants it there."""
    view, goals, dock = outlook.view, outlook.goals, UnitKind.SPACE_DOCK
    left = in_reinforcements(view, outlook.seat, dock, 2)
    if not left or of_kind(outlook.own[view.planets[planet].system], dock):
        return 0

    if goals.want(CAPITAL_DOCK) and not of_kind(outlook.own[CENTRE], dock) and (planet == MECATOL_REX or left == 1):
        return A_POINT * (planet == MECATOL_REX)

    resources = value_of(view, planet).resources
    return A_POINT * (goals.want(DOCKS) or not view.units_of(outlook.seat, dock)) + (resources if resources > 1 else 0)


def worth_of_building(outlook: Outlook, system: Position) -> float:
    view, funds = outlook.view, outlook.funds
    if funds < LEAST_ORDER:
        return 0

    limit = sum(yard.limit for yard in yards_in(view, outlook.seat, system) if yard.systems)
    can_found = funds >= sheet_for(view, outlook.seat, UnitKind.SPACE_DOCK).cost
    sites = building_sites(view, outlook.seat, system) if can_found else []
    return min(funds, 2 * limit) * 0.8 + max((worth_of_a_dock(outlook, site) for site in sites), default=0)


def _wishes(outlook: Outlook, system: Position) -> Iterator[UnitKind]:
    """Each stands for as many as come for one price. Troops and their transport come before warships."""
    shortfall = A_LANDING_PARTY - len(outlook.spare_troops(system))
    if shortfall > 0:
        yield UnitKind.GROUND_FORCE
    if not any(sheet_of(outlook.view, unit).capacity for unit in outlook.own[system]):
        yield UnitKind.CARRIER
    if shortfall > 2:
        yield UnitKind.GROUND_FORCE

    yield from WARSHIPS


def produce(outlook: Outlook, question: Question[Any]) -> Answer:
    view, production = outlook.view, outlook.view.stack[-1]
    if not isinstance(production, Production):
        return question.suggest()

    places = {option.parts[0]: option.id for option in reversed(question.options)}
    sites = [PlanetId(option.parts[1]) for option in question.options if option.parts[0] == UnitKind.SPACE_DOCK]
    site = max(sites, key=lambda planet: worth_of_a_dock(outlook, planet), default=None)
    wishes = list(_wishes(outlook, production.system))
    if site and worth_of_a_dock(outlook, site):
        places[UnitKind.SPACE_DOCK] = f"{UnitKind.SPACE_DOCK}/{site}"
        wishes.insert(0, UnitKind.SPACE_DOCK)

    yards = yards_in(view, outlook.seat, production.system)
    funds = outlook.funds + production.credit + sum(yard.bonus for yard in yards)
    order: Answer = {}
    for kind in (kind for kind in wishes if kind in places):
        sheet, name = sheet_for(view, outlook.seat, kind), places[kind]
        if sheet.cost <= funds and not question.excess(more := {**order, name: order.get(name, 0) + sheet.per_cost}):
            order, funds = more, funds - sheet.cost

    return order
