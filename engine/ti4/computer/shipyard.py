"""What a computer player produces, and where it puts structures."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from data.ti4 import PlanetId, UnitKind
from engine.core.question import Answer, Question
from engine.hexes import Position
from engine.ti4.base.cards.strategy.leadership import LEADERSHIP
from engine.ti4.base.cards.strategy.technology import FOLLOWING_PRICE, TECHNOLOGY
from engine.ti4.computer.outlook import Outlook
from engine.ti4.orders.afterwards import as_if_won
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.payment import Currency, means
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.production import Produce, Shop
from engine.ti4.rules.roles import is_ship
from engine.ti4.rules.units import in_reinforcements
from engine.ti4.state import MECATOL_REX, Unit, UnitId

WARSHIPS = (UnitKind.WAR_SUN, UnitKind.FLAGSHIP, UnitKind.DREADNOUGHT, UnitKind.CRUISER, UnitKind.DESTROYER)
LARGEST_GARRISON = 8


def budget(outlook: Outlook) -> int:
    """The resources that are neither saved nor wanted for a strategy card that is still to come."""
    view = outlook.view
    spare = outlook.savings.spare(means(view, outlook.seat, Currency.RESOURCES))
    if outlook.is_to_come(LEADERSHIP):
        spare = [o for o in spare if o.id not in view.planets or value_of(view, PlanetId(o.id)).influence <= o.worth]

    funds = sum(option.worth * option.most for option in spare)
    will_research = outlook.is_to_come(TECHNOLOGY) and TECHNOLOGY not in outlook.sheet.strategy_cards
    return funds - FOLLOWING_PRICE if will_research and funds >= FOLLOWING_PRICE else funds


def urge_to_produce(outlook: Outlook, system: Position) -> float:
    """What producing in a system is worth: resources that are not spent in a round are lost."""
    output = outlook.production_in(system)
    if not output:
        return 0

    is_blockaded = any(is_ship(outlook.view, unit) for unit in outlook.foreign(system))
    room = fleet_limit(outlook.view, outlook.seat) - load_of(outlook.view, outlook.seat, outlook.own(system)).fleet
    ships = 0 if is_blockaded else max(0, min(room, output))
    return 0.8 * min(budget(outlook), 3.5 * ships + min(2, (output - ships) / 2))


class Purchase:
    """An order that grows for as long as the money, the dock, the fleet pool and the capacity last."""

    def __init__(self, outlook: Outlook, question: Question[Any]) -> None:
        self.outlook, self.question = outlook, question
        self.shop = Shop(outlook.view, outlook.view.within(Produce))
        self.funds = budget(outlook)
        self.units = [*outlook.own(self.shop.system)]
        self.answer: Answer = {}

    def count(self, kind: UnitKind) -> int:
        return sum(unit.kind is kind for unit in self.units)

    def add(self, kind: UnitKind) -> bool:
        """Order one more, if that is legal and loses nothing."""
        view, seat = self.outlook.view, self.outlook.seat
        option = next((option for option in self.question.options if option.value[0] is kind), None)
        if option is None:
            return False

        answer = {**self.answer, option.id: self.answer.get(option.id, 0) + 1}
        pieces = in_reinforcements(view, seat, kind)
        if self.question.refusal(answer) or self.shop.price(self.question.read(answer)) > self.funds:
            return False

        made = Unit(id=UnitId(0), owner=seat, kind=kind, system=self.shop.system, planet=option.value[1])
        load = load_of(view, seat, [*self.units, made])
        if load.stranded or load.fleet > fleet_limit(view, seat) or (pieces is not None and answer[option.id] > pieces):
            return False

        self.answer = answer
        self.units.append(made)
        return True


def produce(outlook: Outlook, question: Question[Any]) -> Answer:
    if not outlook.view.find(Produce):
        outlook = Outlook(as_if_won(outlook.view), outlook.seat)

    purchase = Purchase(outlook, question)
    for kind, wanted in _wishes(outlook, purchase.shop.system):
        while purchase.count(kind) < wanted and purchase.add(kind):
            pass

    return purchase.answer


def _wishes(outlook: Outlook, system: Position) -> Iterator[tuple[UnitKind, int]]:
    """How many of each kind the system should have, most pressing first."""
    fleet = Counter(unit.kind for unit in outlook.view.units_of(outlook.seat))
    if outlook.goals.gain_from_building(UnitKind.DREADNOUGHT, system) > 0:
        yield UnitKind.DREADNOUGHT, UnitKind.DREADNOUGHT.pieces

    yield UnitKind.INFANTRY, 2
    if outlook.view.round > 2:
        yield from ((kind, 1) for kind in (UnitKind.WAR_SUN, UnitKind.FLAGSHIP))
    if fleet[UnitKind.CARRIER] < UnitKind.CARRIER.pieces:
        yield UnitKind.CARRIER, 1

    yield from ((UnitKind.MECH, 1), (UnitKind.INFANTRY, 4), (UnitKind.DREADNOUGHT, 1), (UnitKind.FIGHTER, 2))
    yield from ((kind, kind.pieces) for kind in WARSHIPS)
    yield from ((UnitKind.FIGHTER, 6), (UnitKind.INFANTRY, LARGEST_GARRISON))


def worth_of_structure(outlook: Outlook, kind: UnitKind, planet: PlanetId) -> float:
    view = outlook.view
    system = view.planets[planet].system
    alike = view.units_of(outlook.seat, kind)
    if len(alike) == kind.pieces:
        return 0

    worth = outlook.goals.gain_from_building(kind, system, planet) + 2 * (planet == MECATOL_REX)
    if kind is UnitKind.PDS:
        return worth + 1 + (system == outlook.sheet.home) + len(view.planets_in(system, outlook.seat)) / 4

    is_new_yard = all(dock.system != system for dock in alike)
    return worth + is_new_yard * (3 + value_of(view, planet).resources) / max(1, len(alike))


def build(outlook: Outlook, question: Question[Any]) -> Answer:
    return {max(question.options, key=lambda option: worth_of_structure(outlook, *option.value)).id: 1}
