"""Moving ships into the active system, with what they carry (rules 15 and 83)."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

from pydantic import Field

from data.ti4 import Rule, UnitKind
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Move, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.abilities import Permission, Query, Timing, settle
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.routes import Navigator, may_stop_in, mobility
from engine.ti4.rules.task_force import left_stranded, task_force
from engine.ti4.rules.transport import Flight, by_origin, fly, plan_flights, stow
from engine.ti4.rules.units import UNLIMITED, Stack, count_kinds, sheet_of, stacks, still_there, taken
from engine.ti4.state import Game, LastMove, Unit, UnitId
from engine.ti4.timing import Event

MOVE_AHEAD = "move_ahead"


@dataclass
class MayMoveIn(Permission):
    player: Seat
    system: Position


@dataclass
class Vanguard(Query):
    """The ships that may move ahead of the rest, and so change the ways that the rest can take."""

    player: Seat
    system: Position
    ships: list[Unit]


class Muster:
    """The units that a player could bring to a system, and the question of which they do."""

    def __init__(
        self, game: Game, player: Seat, system: Position, *, grounded: Collection[UnitId] = (), boosts_used: int = 0
    ) -> None:
        self.game, self.player, self.system = game, player, system
        self.navigator = Navigator(game, player)
        self.navigator.boosts -= boosts_used

        free = [u for u in game.units_of(player) if u.system == system or player not in game.systems[u.system].tokens]
        free = [unit for unit in free if unit.id not in grounded]
        cargo = [unit for unit in free if unit.kind in UNLIMITED and (unit.planet or unit.system != system)]
        depots = frozenset(unit.system for unit in cargo)

        self.units: list[Unit] = []
        passed: set[Position] = set()
        for ship in (unit for unit in free if not unit.planet and sheet_of(game, unit).move):
            carries = sheet_of(game, ship).capacity
            routes = self.navigator.routes(ship, depots if carries else frozenset()).get(system, [])
            stops = {stop for route in routes for stop in route.stops}

            # A ship in the active system has reason to move only to fetch something, or to change its planet (15.3).
            has_errand = stops if len(game.planets_in(system)) > 1 else stops - {system}
            if routes and (ship.system != system or has_errand):
                self.units.append(ship)
                passed |= stops

        flying = {ship.id for ship in self.units}
        self.units += [unit for unit in cargo if unit.system in passed and unit.id not in flying]

    def flights(self, chosen: dict[Stack, int]) -> list[Flight] | None:
        return plan_flights(self.navigator, self.system, taken(self.game, chosen))

    def still_possible(self, declared: Collection[UnitId]) -> list[Flight]:
        """The flights of as many of these units as can get there, ships before cargo."""
        moving: list[Unit] = []
        for unit in sorted(still_there(self.game, declared), key=lambda unit: unit.kind in UNLIMITED):
            if plan_flights(self.navigator, self.system, [*moving, unit]) is not None:
                moving.append(unit)

        return plan_flights(self.navigator, self.system, moving) or []

    def question(self) -> Move[Stack]:
        options = sorted(stacks(self.units), key=lambda o: (o.parts[1], list(UnitKind).index(o.value.kind)))
        return Move(
            seat=self.player,
            topic="move",
            about=(self.system,),
            prompt=_("Move into {system}", system=self.system),
            rule=Rule.MOVEMENT,
            options=[self._described(option) for option in options],
            decline=_("Move nothing"),
            too_much=self._impossible,
            summary=self._summary,
            explain=self._why_not,
        )

    def _described(self, option: Option[Stack]) -> Option[Stack]:
        unit = self.game.units[option.value.units[0]]
        routes = self.navigator.routes(unit).get(self.system, [])
        if routes and all(route.rifts for route in routes):
            return replace(option, detail=_("Has to risk the gravity rift"))

        if capacity := sheet_of(self.game, unit).capacity:
            return replace(option, detail=_("Carries {capacity}", capacity=capacity))

        return option

    def _impossible(self, chosen: dict[Stack, int]) -> Refusal | None:
        if self.flights(chosen) is not None:
            return None

        ships = {stack: count for stack, count in chosen.items() if stack.kind not in UNLIMITED}
        if self.flights(ships) is None:
            reason = _("Only {count} of your ships can get the extra move they need.", count=self.navigator.boosts)
            return Refusal(reason, Rule.MOVEMENT)

        capacity = sum(sheet_of(self.game, ship).capacity for ship in taken(self.game, ships))
        cargo = sum(chosen.values()) - sum(ships.values())
        if cargo > capacity:
            reason = _("These ships carry {capacity}, and you are loading {cargo}.", capacity=capacity, cargo=cargo)
            return Refusal(reason, Rule.CAPACITY)

        return Refusal(_("No ship with room passes all the systems you are loading from."), Rule.TRANSPORT)

    def _summary(self, chosen: dict[Stack, int]) -> Text:
        moving = [replace(unit, planet=None) for unit in taken(self.game, chosen)]
        ids = {unit.id for unit in moving}
        staying = [unit for unit in self.game.units_in(self.system, self.player) if unit.id not in ids]

        summary = _(
            "Cargo {cargo} of {capacity} · fleet pool {ships} of {limit}",
            cargo=sum(unit.kind in UNLIMITED for unit in moving),
            capacity=load_of(self.game, self.player, moving).capacity,
            ships=load_of(self.game, self.player, [*moving, *staying]).fleet,
            limit=fleet_limit(self.game, self.player),
        )
        if stranded := left_stranded(self.game, self.player, moving):
            return _("{summary} · ⚠ {count} left behind without capacity", summary=summary, count=stranded)

        return summary

    def _why_not(self, chosen: str) -> Refusal:
        kind, *place = chosen.split("/")
        units = [u for u in self.game.units_of(self.player) if u.kind == kind and place[:1] in ([], [u.system])]
        if not units:
            return Refusal(_("You have no such unit: {unit}.", unit=chosen), Rule.MOVEMENT)

        unit = min(units, key=lambda unit: self.navigator.distance(unit.system, self.system) or 99)
        named = {"unit": unit.kind, "origin": unit.system, "system": self.system}
        if unit.system == self.system:
            return Refusal(_("Your {unit} is in {system} already.", **named), Rule.MOVEMENT)

        if self.player in self.game.systems[unit.system].tokens:
            return Refusal(_("Your command token in {origin} keeps your {unit} there.", **named), Rule.MOVEMENT)

        if unit.kind.is_structure and unit.planet:
            return Refusal(_("Structures never move."), Rule.STRUCTURES)

        if not sheet_of(self.game, unit).move:
            return Refusal(_("No ship with capacity passes {origin} on its way to {system}.", **named), Rule.TRANSPORT)

        able = mobility(self.game, unit)
        if not may_stop_in(self.game, able, self.system):
            return Refusal(_("Your ships cannot enter the anomaly in {system}.", **named), Rule.ANOMALIES)

        distance = self.navigator.distance(unit.system, self.system) or 0
        if distance > able.move:
            reason = _(
                "Your {unit} in {origin} moves {move}, and {system} is {distance} systems away.",
                move=able.move,
                distance=distance,
                **named,
            )
            return Refusal(reason, Rule.MOVEMENT)

        return Refusal(_("Ships or anomalies block every way from {origin} to {system}.", **named), Rule.MOVEMENT)


def ask_loads(asker: Procedure, game: Game, flights: list[Flight]) -> None:
    """Where it matters, have the player say what each ship takes into a gravity rift (33.2)."""
    carriers = [flight for flight in flights if flight.capacity]

    for flight in [carrier for carrier in carriers if carrier.route.rifts]:
        cargo = [unit for carrier in carriers for unit in carrier.cargo]
        carriers.remove(flight)
        if cargo and carriers:
            flight.cargo = taken(game, asker.ask(_load_question(game, flight, carriers, cargo)))
            for carrier in carriers:
                carrier.cargo = []
            stow(carriers, [unit for unit in cargo if unit not in flight.cargo])


def _load_question(game: Game, flight: Flight, others: list[Flight], cargo: list[Unit]) -> Allocate[Stack]:
    def rest_fits(chosen: dict[Stack, int]) -> Refusal | None:
        aboard = taken(game, chosen)
        if stow([replace(other, cargo=[]) for other in others], [unit for unit in cargo if unit not in aboard]):
            return None
        return Refusal(_("The other ships cannot carry the rest."), Rule.TRANSPORT)

    return Allocate(
        seat=flight.ship.owner,
        topic="load",
        about=(str(flight.ship.id),),
        prompt=_("What does your {unit} carry through the gravity rift?", unit=flight.ship.kind),
        rule=Rule.GRAVITY_RIFT,
        options=stacks(unit for unit in cargo if unit.system in flight.route.stops),
        most=flight.capacity,
        decline=None if rest_fits({}) else _("Nothing"),
        too_little=rest_fits,
        suggestion={option.id: option.most for option in stacks(flight.cargo)},
    )


class MoveShips(Event):
    player: Seat
    system: Position
    arrived: list[UnitId] = Field(default_factory=list)
    boosts_used: int = 0
    declared: list[UnitId] | None = None
    """The units that follow a vanguard, if they had to be named before it rolled for a gravity rift (15.5)."""

    @step
    def move_vanguard(self, game: Game) -> Next:
        vanguard = settle(game, Vanguard(self.player, self.system, [])).ships
        if not vanguard or not settle(game, MayMoveIn(self.player, self.system)):
            return None

        rest = [unit.id for unit in game.units_of(self.player) if unit.kind not in UNLIMITED and unit not in vanguard]
        muster = Muster(game, self.player, self.system, grounded=rest)
        question = replace(
            muster.question(),
            topic=MOVE_AHEAD,
            prompt=_("Move {units} ahead of your other ships?", units=count_kinds(vanguard)),
            decline=_("Nothing moves ahead"),
        )
        flights = muster.flights(self.ask(question)) or []
        ask_loads(self, game, flights)

        if any(flight.route.rifts for flight in flights):
            self.declared = self._declare_the_rest(game, flights)

        self._set_out(game, flights)
        return None

    @step
    def move(self, game: Game) -> Next:
        if not settle(game, MayMoveIn(self.player, self.system)):
            return None

        muster = Muster(game, self.player, self.system, grounded=self.arrived, boosts_used=self.boosts_used)
        if self.declared is None:
            flights = muster.flights(self._ask_fleet(muster)) or []
        else:
            flights = muster.still_possible(self.declared)

        ask_loads(self, game, flights)
        self._set_out(game, flights)
        return None

    def _ask_fleet(self, muster: Muster) -> dict[Stack, int]:
        return self.ask(replace(muster.question(), suggestion=task_force(muster.navigator, self.system, muster.units)))

    def _declare_the_rest(self, game: Game, vanguard: list[Flight]) -> list[UnitId]:
        """Ask what follows, on the board as it will be if the vanguard gets through."""
        ahead = {
            unit.id: replace(unit, system=self.system, planet=None) for flight in vanguard for unit in flight.units
        }
        hoped_for = game.model_copy(update={"units": game.units | ahead})

        boosts_used = sum(flight.route.boosted for flight in vanguard)
        muster = Muster(hoped_for, self.player, self.system, grounded=ahead, boosts_used=boosts_used)
        return [unit.id for unit in taken(game, self._ask_fleet(muster))]

    def _set_out(self, game: Game, flights: list[Flight]) -> None:
        moving = [unit for flight in flights for unit in flight.units]
        origins = by_origin(moving)
        for origin, units in origins.items():
            game.log(
                _("{player} moves {units} from {origin}.", player=self.player, units=count_kinds(units), origin=origin)
            )

        earlier = (
            game.last_move if self.arrived and game.last_move else LastMove(player=self.player, system=self.system)
        )
        game.last_move = LastMove(
            player=self.player,
            system=self.system,
            origins=[origin for origin in dict.fromkeys([*earlier.origins, *origins]) if origin != self.system],
            units=Counter(earlier.units) + Counter(unit.kind for unit in moving),
        )
        self.boosts_used += sum(flight.route.boosted for flight in flights)
        self.arrived += [unit.id for unit in fly(game, flights, self.system)]

    def occasion(self, timing: Timing) -> Text:
        return _("{player} moves ships into {system}", player=self.player, system=self.system)
