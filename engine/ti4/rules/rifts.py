"""What a player decides before ships roll for a gravity rift: who goes round it, and who carries what (rule 33)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from data.ti4 import Anomaly, Rule, UnitKind
from engine.core.procedure import Procedure
from engine.core.question import Allocate, Choose, Option, Refusal
from engine.core.text import _
from engine.ti4.rules.routes import Navigator, Route
from engine.ti4.rules.transport import Flight, at_stake, most_aboard, overloaded, stow
from engine.ti4.rules.units import CHEAPEST_FIRST, Stack, stacks, taken
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

BOOSTS = "boosts"


@dataclass
class Passage:
    """One way for a whole fleet to get there."""

    flights: list[Flight]
    boosts_count: bool
    """Other ships move later, and may want the extra move."""

    @cached_property
    def risks(self) -> Counter[UnitId | str]:
        """The rolls that each ship faces, and those that fighters and ground forces face in all."""
        risks: Counter[UnitId | str] = Counter()
        for flight in self.flights:
            risks[BOOSTS] += self.boosts_count and flight.route.boosted
            for unit in flight.at_risk:
                is_one_of_many = unit is not flight.ship or unit.kind is UnitKind.FIGHTER
                risks[unit.kind if is_one_of_many else unit.id] += flight.route.rifts

        return risks

    @property
    def stake(self) -> int:
        return sum(flight.route.rifts * _dearness(unit) for flight in self.flights for unit in flight.at_risk)

    def route_of(self, ship: Unit) -> Route:
        return next(flight.route for flight in self.flights if flight.ship.id == ship.id)


def _dearness(unit: Unit) -> int:
    return 1 + CHEAPEST_FIRST.index(unit.kind)


def ask_ways(asker: Procedure, navigator: Navigator, plans: Iterable[list[Flight]], *, ahead: bool) -> list[Flight]:
    """Where one ship is safer only at another's cost, have the player say which way each takes, the dearest first."""
    passages = _unbeaten(Passage(flights, boosts_count=ahead) for flights in plans)
    ships = [flight.ship for flight in passages[0].flights if flight.ship.kind is not UnitKind.FIGHTER]

    for ship in sorted(ships, key=_dearness, reverse=True):
        rolls = asker.pick(_way_question(navigator, ship, passages))
        passages = [passage for passage in passages if passage.route_of(ship).rifts == rolls]

    return passages[0].flights


def _unbeaten(passages: Iterable[Passage]) -> list[Passage]:
    """Those for which no other is as safe in every respect, the one with the least at stake first."""
    kept: list[Passage] = []
    for passage in passages:
        if not passage.risks.total():
            return [passage]

        if not any(other.risks <= passage.risks for other in kept):
            kept = [*(other for other in kept if not passage.risks <= other.risks), passage]

    return sorted(kept, key=lambda passage: passage.stake)


def _way_question(navigator: Navigator, ship: Unit, passages: list[Passage]) -> Choose[int]:
    best: dict[int, Passage] = {}
    for passage in passages:
        best.setdefault(passage.route_of(ship).rifts, passage)

    options = [_way(navigator, passage.route_of(ship), passage) for passage in best.values()]
    return Choose(
        seat=ship.owner,
        topic=Topic.ROUTE,
        about=(str(ship.id),),
        prompt=_("Which way does your {unit} from {origin} take?", unit=ship.kind, origin=ship.system),
        rule=Rule.GRAVITY_RIFT,
        options=options,
        suggestion={options[0].id: 1},
    )


def _way(navigator: Navigator, route: Route, passage: Passage) -> Option[int]:
    """Its id names the systems on the way, and what is special about it: `102/gravity_drive`, `101/gravity_rift`."""
    by = route.path[1:-1] or route.path[1:]
    marks = [*([Anomaly.GRAVITY_RIFT.value] if route.rifts else []), *navigator.boosters[: route.boosted]]

    label = _("By {systems}", systems=by)
    stakes = at_stake(passage.flights)
    return Option(
        "/".join([*by, *marks]),
        route.rifts,
        _("{thing} ({details})", thing=label, details=marks) if marks else label,
        _("At risk: {stakes}", stakes=stakes) if stakes else _("Nothing is at risk"),
    )


def ask_loads(asker: Procedure, game: Game, flights: list[Flight], alone: Mapping[UnitId, Route]) -> None:
    """Where it matters, have the player say what each ship takes into a gravity rift (33.2).

    Fighters that have a way to fly `alone` take it if no ship carries them, and are added to the flights.
    """
    carriers = [flight for flight in flights if flight.capacity]

    for flight in [carrier for carrier in carriers if carrier.route.rifts]:
        cargo = [unit for carrier in carriers for unit in carrier.cargo]
        carriers.remove(flight)
        if not (cargo and carriers) and not any(unit.id in alone for unit in cargo):
            continue

        flight.cargo = taken(game, asker.ask(_load_question(game, flight, carriers, cargo, alone)))
        for carrier in carriers:
            carrier.cargo = []

        rest = [unit for unit in cargo if unit not in flight.cargo]
        stow(game, carriers, [unit for unit in rest if unit.id not in alone])
        for fighter in (unit for unit in rest if unit.id in alone):
            is_carried = stow(game, carriers, [fighter])
            if not is_carried:
                flights.append(Flight(fighter, alone[fighter.id], 0))


def _load_question(
    game: Game, flight: Flight, others: list[Flight], cargo: list[Unit], alone: Mapping[UnitId, Route]
) -> Allocate[Stack]:
    def rest_fits(chosen: dict[Stack, int]) -> Refusal | None:
        aboard = taken(game, chosen)
        rest = [unit for unit in cargo if unit not in aboard and unit.id not in alone]
        if stow(game, [replace(other, cargo=[]) for other in others], rest):
            return None
        return Refusal(_("The other ships cannot carry the rest."), Rule.TRANSPORT)

    def described(option: Option[Stack]) -> Option[Stack]:
        can_fly = option.value.units[0] in alone
        return replace(option, detail=_("Any that no ship carries roll for themselves")) if can_fly else option

    return Allocate(
        seat=flight.ship.owner,
        topic=Topic.LOAD,
        about=(str(flight.ship.id),),
        prompt=_("What does your {unit} carry through the gravity rift?", unit=flight.ship.kind),
        rule=Rule.GRAVITY_RIFT,
        options=[described(option) for option in stacks(u for u in cargo if u.system in flight.route.stops)],
        most=most_aboard(game, cargo, flight.capacity),
        too_much=lambda chosen: overloaded(game, taken(game, chosen), flight.capacity),
        decline=None if rest_fits({}) else _("Nothing"),
        too_little=rest_fits,
        suggestion={option.id: option.most for option in stacks(flight.cargo)},
    )
