"""Which planets are worth taking, and how many ground forces that needs."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, repeat
from math import ceil
from typing import Any

from data.ti4 import PlanetId, UnitKind
from engine.core.question import Answer, Question, Seat
from engine.hexes import Position
from engine.ti4.computer.goals import POINT
from engine.ti4.computer.odds import cost, firepower
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.bombardment import garrison, may_bombard
from engine.ti4.rules.invasion import Drop, Landing, custodians_price, landers
from engine.ti4.rules.payment import Currency, available
from engine.ti4.rules.planets import value_of, worth, worth_by
from engine.ti4.rules.roles import is_ground_force
from engine.ti4.rules.units import CHEAPEST_FIRST, Cause
from engine.ti4.state import MECATOL_REX, Game, Unit

SUPERIORITY = 1.4
"""The ground forces sent for each one that defends."""


@dataclass(slots=True)
class Prize:
    planet: PlanetId
    value: float
    troops: int
    """How many ground forces should be enough."""


def prizes(outlook: Outlook, system: Position, bombers: list[Unit]) -> list[Prize]:
    """The planets of a system that could be taken, best bargain first."""
    view, seat = outlook.view, outlook.seat
    found = []

    for planet in view.planets_in(system):
        if view.planets[planet].owner == seat:
            continue

        is_guarded = planet == MECATOL_REX and view.custodians_taken_by is None
        if not is_guarded or available(view, seat, Currency.INFLUENCE) >= custodians_price(view, seat):
            held = [unit for unit in outlook.foreign(system) if unit.planet == planet]
            found.append(Prize(planet, _value(view, seat, planet, held), _troops(outlook, planet, held, bombers)))

    return sorted(found, key=lambda prize: -prize.value / prize.troops)


def within_means(wanted: list[Prize], troops: int) -> list[Prize]:
    taken = []
    for prize in wanted:
        if prize.troops <= troops:
            taken.append(prize)
            troops -= prize.troops

    return taken


def _value(view: Game, seat: Seat, planet: PlanetId, held: list[Unit]) -> float:
    card, values = view.planets[planet], value_of(view, planet)
    value = 1.5 + 1.5 * worth_by(values) + bool(values.specialty)

    if planet == MECATOL_REX:
        return value + POINT * (view.custodians_taken_by is None)

    if card.system == view.players[seat].home:
        return value + 2 * POINT

    if card.owner is None:
        return value

    # Whoever loses a home planet scores no public objective, which is the way to stop a winner.
    victim = view.players[card.owner]
    is_last_chance = card.system == victim.home and victim.points >= view.goal - 3
    return 0.7 * value + cost(view, held) / 4 + POINT * is_last_chance


def _troops(outlook: Outlook, planet: PlanetId, held: list[Unit], bombers: list[Unit]) -> int:
    view, seat = outlook.view, outlook.seat
    owner, system = view.defender_of(planet), view.planets[planet].system
    if owner is None or not (held or any(unit.owner == owner for unit in outlook.foreign(system))):
        return 1

    defenders: float = len(garrison(view, planet, seat))
    if defenders and bombers and may_bombard(view, seat, planet):
        defenders -= 0.7 * firepower(view, bombers, owner, Cause.BOMBARDMENT, system, planet)

    cannons = sum(unit.kind is UnitKind.PDS for unit in held)
    return max(1, ceil(SUPERIORITY * defenders + 0.6 * cannons + 0.2))


def land(outlook: Outlook, question: Question[Any]) -> Answer:
    """Enough for each planet that can be taken. The rest join the hardest fight, or guard the best planet."""
    view, seat = outlook.view, outlook.seat
    system = view.within(Landing).system
    aboard = sorted(landers(view, seat, system), key=lambda unit: CHEAPEST_FIRST.index(unit.kind))
    open_planets = [option.parts[1] for option in question.options]

    troops = [unit for unit in aboard if is_ground_force(view, unit)]
    wanted = [prize for prize in prizes(outlook, system, []) if prize.planet in open_planets]
    taken = within_means(wanted, len(troops)) or [prize for prize in wanted if prize.troops <= len(aboard) + 1][:1]
    held = [planet for planet in view.planets_in(system, seat) if planet in open_planets]
    if not troops or not (taken or held):
        return {}

    hardest = max(taken, key=lambda prize: prize.troops).planet if taken else max(held, key=lambda p: worth(view, p))
    easy = [prize.planet for prize in taken if prize.planet != hardest for _troop in range(prize.troops)]
    drops = [Drop.of(unit, planet) for unit, planet in zip(troops, chain(easy, repeat(hardest)), strict=False)]
    if garrison(view, hardest, seat):
        drops += [Drop.of(unit, hardest) for unit in aboard if unit not in troops]

    return dict(Counter(drop.id for drop in drops))
