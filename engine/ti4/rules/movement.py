"""Moving ships into the active system, with what they carry (rules 15 and 83)."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import Field

from data.ti4 import Rule, UnitKind
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Move, Option, Refusal, Seat
from engine.core.standstill import prepared
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.rifts import ask_loads, ask_ways
from engine.ti4.rules.roles import bulk, is_cargo, is_structure
from engine.ti4.rules.routes import Navigator, Route, is_pinned, may_stop_in, mobility
from engine.ti4.rules.shifting_wormholes import Hop, TurnStorm
from engine.ti4.rules.steering import steer_by_storm
from engine.ti4.rules.task_force import left_stranded, task_force
from engine.ti4.rules.transport import Flight, by_origin, flight_plans, fly, lifters, overloaded
from engine.ti4.rules.units import LARGEST_FIRST, Stack, count_kinds, sheet_of, stacks, still_there, taken
from engine.ti4.state import Game, LastMove, Unit, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic


@dataclass
class MayMoveIn(Permission):
    player: Seat
    system: Position


@dataclass
class HasErrand(Permission):
    """Whether an ability gives a ship a reason to leave the active system and come back."""

    ship: Unit


@dataclass
class SeeksWormholes(Permission):
    """Whether a player's ships with capacity go through a wormhole wherever that is no worse."""

    player: Seat


@dataclass
class Vanguard(Query):
    """The ships that may move ahead of the rest, and so change the ways that the rest can take."""

    player: Seat
    system: Position
    ships: list[Unit]


@dataclass(init=False)
class Muster:
    """The units that a player could bring to a system, and the question of which they do."""

    units: list[Unit]
    lifters: list[Unit]

    def __init__(
        self, game: Game, player: Seat, system: Position, *, grounded: Collection[UnitId] = (), boosts_used: int = 0
    ) -> None:
        self.game, self.player, self.system = game, player, system
        self.navigator = Navigator(game, player)
        self.navigator.boosts -= boosts_used
        self._possible: dict[tuple[UnitId, ...], bool] = {}
        self.may_enter = bool(settle(game, MayMoveIn(player, system)))

        free = [u for u in game.units_of(player) if u.system == system or not is_pinned(game, u)]
        free = [unit for unit in free if unit.id not in grounded]
        cargo = [unit for unit in free if is_cargo(game, unit) and (unit.planet or unit.system != system)]
        depots = frozenset(unit.system for unit in cargo)

        self.lifters = [ship for ship in lifters(game, player) if ship.system == system and ship.id not in grounded]
        self.units = []
        passed: set[Position] = {system} if self.lifters else set()
        for ship in (unit for unit in free if self.may_enter and not unit.planet and sheet_of(game, unit).move):
            carries = sheet_of(game, ship).capacity
            routes = self.navigator.routes(ship, depots if carries else frozenset()).get(system, [])
            stops = {stop for route in routes for stop in route.stops}

            # A ship in the active system has reason to move only to fetch something, or to change its planet (15.3).
            has_errand = stops if len(game.planets_in(system)) > 1 else stops - {system}
            if routes and (ship.system != system or has_errand or settle(game, HasErrand(ship, allowed=False))):
                self.units.append(ship)
                passed |= stops

        flying = {ship.id for ship in self.units}
        self.units += [unit for unit in cargo if unit.system in passed and unit.id not in flying]

    def can_bring(self, units: Sequence[Unit]) -> bool:
        """An answer is checked when it is chosen, when it is given, and when it is read."""
        ids = tuple(unit.id for unit in units)
        if ids not in self._possible:
            self._possible[ids] = next(self._plans(units), None) is not None

        return self._possible[ids]

    def ask_flights(self, asker: Procedure, units: Sequence[Unit], *, ahead: bool = False) -> list[Flight]:
        """How these units get there. Only a gravity rift leaves the player anything to decide."""
        flights = ask_ways(asker, self.navigator, self._plans(units), ahead=ahead)
        ask_loads(asker, self.game, flights, self._ways_alone(units))
        return flights

    def ask_remnant(self, asker: Procedure, declared: Sequence[Unit]) -> list[Unit]:
        """As many of the declared units as can still get there (15.5). Where not all can, the player says which."""
        going: list[Unit] = []
        for unit in sorted(declared, key=lambda unit: is_cargo(self.game, unit)):
            if self.can_bring([*going, unit]):
                going.append(unit)

        able = [unit for unit in declared if unit in self.units]
        if all(unit in going for unit in able):
            return going

        def leaves_behind(chosen: dict[Stack, int]) -> Refusal | None:
            units = taken(self.game, chosen)
            if any(self.can_bring([*units, unit]) for unit in able if unit not in units):
                return Refusal(_("All that you declared has to go, as far as it can."), Rule.MOVEMENT)
            return None

        question = replace(
            self.question(),
            options=stacks(able),
            decline=None,
            too_little=leaves_behind,
            suggestion={option.id: option.most for option in stacks(going)},
        )
        return taken(self.game, asker.ask(question))

    def question(self) -> Move[Stack]:
        options = sorted(stacks(self.units), key=lambda o: (o.parts[1], LARGEST_FIRST.index(o.value.kind)))
        question = Move(
            seat=self.player,
            topic=Topic.MOVE,
            about=(self.system,),
            prompt=_("Move into {system}", system=self.system),
            rule=Rule.MOVEMENT,
            options=[self._described(option) for option in options],
            decline=_("Move nothing"),
            too_much=self._impossible,
            summary=self._summary,
            explain=self._why_not,
        )
        if any(unit.system != self.system for unit in self.units):
            return question

        # With no planet to take, a player has usually come to produce.
        all_own = self.game.planets_in(self.system) == self.game.planets_in(self.system, self.player)
        return replace(question, prompt=_("Lift ground forces in {system}", system=self.system), incidental=all_own)

    def question_with_advice(self) -> Move[Stack]:
        return replace(self.question(), suggestion=task_force(self.navigator, self.system, self.units))

    def _plans(self, units: Sequence[Unit]) -> Iterator[list[Flight]]:
        return flight_plans(self.navigator, self.system, units, self._staying(units))

    def _staying(self, units: Sequence[Unit]) -> list[Unit]:
        """The ships that help to lift these units from where they are."""
        is_lifting = any(unit.planet and unit.system == self.system for unit in units)
        return [ship for ship in self.lifters if is_lifting and ship not in units]

    def _capacity(self, units: Sequence[Unit]) -> int:
        return sum(sheet_of(self.game, ship).capacity for ship in [*units, *self._staying(units)])

    def _ways_alone(self, units: Sequence[Unit]) -> dict[UnitId, Route]:
        """The safest way of each fighter that needs neither a berth nor an extra move."""
        ways = {}
        for fighter in (unit for unit in units if unit.kind is UnitKind.FIGHTER):
            if routes := [route for route in self.navigator.routes(fighter).get(self.system, []) if not route.boosted]:
                ways[fighter.id] = min(routes, key=lambda route: route.rifts)

        return ways

    def _described(self, option: Option[Stack]) -> Option[Stack]:
        unit = self.game.units[option.value.units[0]]
        routes = self.navigator.routes(unit).get(self.system, [])
        if routes and all(route.rifts for route in routes):
            return replace(option, detail=_("Has to risk the gravity rift"))

        if unit.planet and self._staying([unit]):
            return replace(option, detail=_("A ship that is here can lift it, to land on another planet"))

        if capacity := sheet_of(self.game, unit).capacity:
            return replace(option, detail=_("Carries {capacity}", capacity=capacity))

        return option

    def _impossible(self, chosen: dict[Stack, int]) -> Refusal | None:
        units = taken(self.game, chosen)
        if self.can_bring(units):
            return None

        ships = [unit for unit in units if not is_cargo(self.game, unit)]
        if not self.can_bring(ships):
            reason = _("Only {count} of your ships can get the extra move they need.", count=self.navigator.boosts)
            return Refusal(reason, Rule.MOVEMENT)

        no_room = overloaded(self.game, units, self._capacity(units))
        return no_room or Refusal(_("No ship with room passes all the systems you are loading from."), Rule.TRANSPORT)

    def _summary(self, chosen: dict[Stack, int]) -> Text:
        units = taken(self.game, chosen)
        moving = [replace(unit, planet=None) for unit in units]
        ids = {unit.id for unit in moving}
        staying = [unit for unit in self.game.units_in(self.system, self.player) if unit.id not in ids]
        arrived = load_of(self.game, self.player, [*moving, *staying])

        summary = _(
            "Cargo {cargo} of {capacity} · fleet pool {ships} of {limit}",
            cargo=bulk(self.game, moving),
            capacity=self._capacity(units),
            ships=arrived.fleet,
            limit=fleet_limit(self.game, self.player),
        )
        if stranded := left_stranded(self.game, self.player, [unit for unit in moving if unit.system != self.system]):
            return _("{summary} · ⚠ {count} left behind without capacity", summary=summary, count=stranded)

        if arrived.stranded:
            return _("{summary} · ⚠ {count} without capacity", summary=summary, count=arrived.stranded)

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

        if not self.may_enter:
            return Refusal(_("No unit of yours may move into {system} now.", system=self.system), Rule.MOVEMENT)

        if is_pinned(self.game, unit):
            return Refusal(_("Your command token in {origin} keeps your {unit} there.", **named), Rule.MOVEMENT)

        if is_structure(self.game, unit) and unit.planet:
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


class MoveShips(Event):
    player: Seat
    system: Position
    arrived: list[UnitId] = Field(default_factory=list)
    boosts_used: int = 0
    hops: list[Hop] = Field(default_factory=list)
    """Every step that a ship has taken."""
    by_wormhole: list[UnitId] = Field(default_factory=list)
    """The ships that have sought a wormhole, and gone through one."""
    declared: list[UnitId] | None = None
    """The units that follow a vanguard, if they had to be named before it rolled for a gravity rift (15.5)."""

    @step
    def move_vanguard(self, game: Game) -> Next:
        vanguard = settle(game, Vanguard(self.player, self.system, [])).ships
        if not vanguard or not settle(game, MayMoveIn(self.player, self.system)):
            return None

        rest = [unit.id for unit in game.units_of(self.player) if not is_cargo(game, unit) and unit not in vanguard]
        muster = Muster(game, self.player, self.system, grounded=rest)
        question = replace(
            muster.question(),
            topic=Topic.MOVE_AHEAD,
            prompt=_("Move {units} ahead of your other ships?", units=count_kinds(vanguard)),
            decline=_("Nothing moves ahead"),
        )
        flights = muster.ask_flights(self, taken(game, self.ask(question)), ahead=True)

        if any(flight.route.rifts for flight in flights):
            self.declared = self._declare_the_rest(game, flights)

        self._set_out(game, flights)
        return None

    @step
    def move(self, game: Game) -> Next:
        muster = self._muster(game)
        if self.declared is None:
            units = taken(game, self.ask(self._which_fleet(game)))
        else:
            units = muster.ask_remnant(self, still_there(game, self.declared))

        self._set_out(game, muster.ask_flights(self, units))
        return TurnStorm.after(game, self.player, self.hops)

    @prepared
    def _muster(self, game: Game) -> Muster:
        return Muster(game, self.player, self.system, grounded=self.arrived, boosts_used=self.boosts_used)

    @prepared
    def _which_fleet(self, game: Game) -> Move[Stack]:
        return self._muster(game).question_with_advice()

    def _declare_the_rest(self, game: Game, vanguard: list[Flight]) -> list[UnitId]:
        """Ask what follows, on the board as it will be if the vanguard gets through."""
        ahead = {
            unit.id: replace(unit, system=self.system, planet=None) for flight in vanguard for unit in flight.units
        }
        hoped_for = game.model_copy(update={"units": game.units | ahead})

        boosts_used = sum(flight.route.boosted for flight in vanguard)
        muster = Muster(hoped_for, self.player, self.system, grounded=ahead, boosts_used=boosts_used)
        return [unit.id for unit in taken(game, self.ask(muster.question_with_advice()))]

    def _seek_wormholes(self, game: Game, flights: list[Flight]) -> None:
        navigator = Navigator(game, self.player)
        for flight in flights:
            if flight.capacity and not flight.stays and (route := navigator.by_wormhole(flight.ship, flight.route)):
                flight.route = route
                self.by_wormhole.append(flight.ship.id)

    def _set_out(self, game: Game, flights: list[Flight]) -> None:
        if can_change(game.box, SeeksWormholes) and settle(game, SeeksWormholes(self.player, allowed=False)):
            self._seek_wormholes(game, flights)
        elif game.box.explorations:
            steer_by_storm(self, game, self.player, flights)

        lifted = [unit for flight in flights if flight.stays for unit in flight.cargo]
        for planet in dict.fromkeys(unit.planet for unit in lifted if unit.planet):
            troops = count_kinds(unit for unit in lifted if unit.planet == planet)
            game.log(_("{player} lifts {units} off {planet}.", player=self.player, units=troops, planet=planet))

        moving = [unit for flight in flights if not flight.stays for unit in flight.units]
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
        self.hops += dict.fromkeys(hop for flight in flights for hop in pairwise(flight.route.path))
        self.boosts_used += sum(flight.route.boosted for flight in flights)
        self.arrived += [unit.id for unit in fly(game, flights, self.system)]

    def occasion(self, timing: Timing) -> Text:
        return _("{player} moves ships into {system}", player=self.player, system=self.system)
