"""What to load, and where to land."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from data.ti3 import PlanetId, UnitKind
from engine.core.question import Answer, Question
from engine.hexes import Position
from engine.ti3.computer.odds import chance, firepower, strength
from engine.ti3.computer.outlook import Outlook
from engine.ti3.rules.landings import Landings
from engine.ti3.rules.movement import Flight, Voyage
from engine.ti3.rules.units import TROOPS, description, of_kind, sheet_of, troops_on
from engine.ti3.state import Unit

FAIR_CHANCE = 0.7


def chance_on(outlook: Outlook, planet: PlanetId, party: Sequence[Unit]) -> float:
    view, defenders = outlook.view, outlook.defenders(planet)
    losses = firepower(view, of_kind(defenders, UnitKind.PDS))
    return chance(strength(view, party, 2 * losses), strength(view, of_kind(defenders, *TROOPS)))


def parties(outlook: Outlook, planets: Sequence[PlanetId], troops: Sequence[Unit]) -> dict[PlanetId, list[Unit]]:
    """The least that takes each planet, the best bargain first. What is left over joins those who need it most."""
    left: list[Unit] = list(troops)
    found: dict[PlanetId, list[Unit]] = {}
    for planet in sorted(planets, key=lambda each: -outlook.goals.planet(each) / (1 + len(outlook.defenders(each)))):
        sizes = range(1, len(left) + 1)
        if size := next((size for size in sizes if chance_on(outlook, planet, left[:size]) >= FAIR_CHANCE), 0):
            found[planet], left = left[:size], left[size:]

    for unit in left if found else ():
        found[min(found, key=lambda each: len(found[each]) - 3 * len(outlook.defenders(each)))].append(unit)

    return found


def troops_needed(outlook: Outlook, system: Position) -> int:
    return sum(1 + 2 * len(outlook.defenders(planet)) for planet in outlook.prizes(system))


def load(outlook: Outlook, question: Question[Any]) -> Answer:
    """Troops, but for those that another carrier could use, and then fighters."""
    view, voyage = outlook.view, outlook.view.find(Voyage)
    if voyage is None:
        return question.suggest()

    ship, flight = view.units[voyage.ship], view.find(Flight)
    flying = flight.ships if flight else []
    if ship.system == voyage.system and not outlook.prizes(ship.system):
        return {}

    origins = dict.fromkeys([ship.system, *(option.parts[1] for option in question.options)])
    troops = [unit for origin in origins for unit in outlook.spare_troops(Position(origin))]
    staying = [unit for unit in outlook.own[ship.system] if unit is not ship and unit.id not in flying]
    if any(sheet_of(view, unit).capacity for unit in staying):
        troops = troops[: max(troops_needed(outlook, voyage.system), len(troops) // 2)]

    chosen: Answer = {}
    for unit in (*troops, *of_kind(outlook.own[ship.system], UnitKind.FIGHTER)):
        name = description(view, unit)
        if name in question.by_id and not question.excess(more := {**chosen, name: chosen.get(name, 0) + 1}):
            chosen = more

    return chosen


def land(outlook: Outlook, question: Question[Any]) -> Answer:
    """With nothing to take, troops go down only where a guard is short."""
    view, landings = outlook.view, outlook.view.stack[-1]
    if not isinstance(landings, Landings):
        return question.suggest()

    open_planets = {option.parts[1] for option in question.options}
    aboard = [unit for unit in of_kind(outlook.own[landings.system], *TROOPS) if unit.aboard]
    found = parties(outlook, [each for each in outlook.prizes(landings.system) if each in open_planets], aboard)
    own = [] if found else [each for each in view.planets_in(landings.system, outlook.seat) if each in open_planets]
    for planet in own:
        short = max(0, outlook.guard_of(planet) - len(troops_on(view, planet)))
        found[planet], aboard = aboard[:short], aboard[short:]

    return dict(Counter(f"{unit.kind}/{planet}" for planet, party in found.items() for unit in party))
