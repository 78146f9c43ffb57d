"""Moving ships into the activated system, or between two, and loading them on the way."""

from collections.abc import Mapping

from pydantic import Field

from data.ti3 import Rule, UnitKind
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Move, Refusal, Seat
from engine.core.standstill import prepared
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.arrival import Arrival
from engine.ti3.rules.command_counters import is_activated
from engine.ti3.rules.limits import capacity_used, fighter_room, over_supply
from engine.ti3.rules.routes import Route, is_mobile, mobility_of, reach_of, routes
from engine.ti3.rules.units import (
    CARGO,
    TROOPS,
    Groups,
    cargo_of,
    count_kinds,
    description,
    enemy_ships_in,
    ids_of,
    of_kind,
    relocate,
    sheet_of,
    still_there,
    troops_on,
)
from engine.ti3.state import Game, Unit, UnitId
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


def has_hold(game: Game, ship: Unit) -> bool:
    sheet = sheet_of(game, ship)
    return bool(sheet.capacity or sheet.troop_berths)


class Movement(Event):
    """Into the one system of a tactical action, or both ways between the two of a transfer action."""

    suspends_limits = True

    player: Seat
    systems: list[Position]
    routes: dict[UnitId, list[Position]] = Field(default_factory=dict)
    """The way that each unit has taken under its own power."""
    calls: dict[UnitId, list[Position]] = Field(default_factory=dict)
    """The systems in which each ship loads something."""

    def is_open(self, game: Game, system: Position) -> bool:
        """Nothing leaves a system that was activated earlier."""
        return system in self.systems or not is_activated(game, self.player, system)

    def destination_of(self, ship: Unit) -> Position:
        return self.systems[-1] if ship.system == self.systems[0] else self.systems[0]

    @step
    def choose(self, game: Game) -> Next:
        groups = self._able(game)
        ships = groups.take(self.ask(self._question(game, groups)))
        flights = [
            Flight(player=self.player, system=system, ships=ids_of(bound))
            for system in self.systems
            if (bound := [ship for ship in ships if self.destination_of(ship) == system])
        ]
        staying = [
            Voyage(player=self.player, ship=unit.id, system=system)
            for system in self.systems
            for unit in game.units_in(system, self.player)
            if unit not in ships and has_hold(game, unit)
        ]
        return [Departure(player=self.player, ships=ids_of(ships)), *flights, *staying]

    @prepared
    def _able(self, game: Game) -> Groups:
        """In a transfer action, a ship needs no more than to move at all."""
        own = game.units_of(self.player)
        ships = [unit for unit in own if self.is_open(game, unit.system) and is_mobile(game, unit)]
        if len(self.systems) > 1:
            return Groups(game, [ship for ship in ships if ship.system in self.systems])

        (target,) = self.systems
        return Groups(game, [ship for ship in ships if ship.system != target and target in reach_of(game, ship)])

    def _question(self, game: Game, groups: Groups) -> Move[str]:
        def too_many(chosen: Mapping[str, int]) -> Refusal | None:
            bound = {ship.id: self.destination_of(ship) for ship in groups.take(chosen)}
            for system in self.systems:
                there = [u for u in game.units_of(self.player) if bound.get(u.aboard or u.id, u.system) == system]
                if refusal := over_supply(game, self.player, system, there):
                    return refusal

            return None

        suggestion: Answer = {}
        for name in reversed(groups) if self._is_worth_a_fleet(game) else ():
            if not too_many({**suggestion, name: 1}) and groups[name][0].system != self.systems[0]:
                suggestion[name] = 1

        return Move(
            seat=self.player,
            topic=Topic.MOVE,
            prompt=_("Move ships into {systems}", systems=self.systems),
            rule=Rule.MOVEMENT,
            options=groups.options()[::-1],
            too_much=too_many,
            decline=_("Move nothing"),
            suggestion=suggestion,
            explain=lambda chosen: self._obstacle(game, chosen),
        )

    def _is_worth_a_fleet(self, game: Game) -> bool:
        """A system that the player holds has been activated in order to build."""
        planets = game.planets_in(self.systems[0])
        return not planets or planets != game.planets_in(self.systems[0], self.player)

    def _obstacle(self, game: Game, chosen: str) -> Refusal | None:
        ship = next((unit for unit in game.units_of(self.player) if description(game, unit).startswith(chosen)), None)
        if ship is None or ship.system in self.systems:
            return None

        if not is_mobile(game, ship):
            return Refusal(_("{unit} has to be carried.", unit=chosen), Rule.CAPACITY)

        if not self.is_open(game, ship.system):
            return Refusal(_("You have activated {system}, so nothing leaves it.", system=ship.system), Rule.MOVEMENT)

        reason = _(
            "{unit} moves {move}, and no open route to {systems} is that short.",
            unit=chosen,
            move=mobility_of(game, ship).move,
            systems=self.systems,
        )
        return Refusal(reason, Rule.MOVEMENT)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} moves into {systems}", player=self.player, systems=self.systems)


class Departure(Event):
    """The ships have been chosen, and none has moved."""

    player: Seat
    ships: list[UnitId]


class Flight(Event):
    """The ships that have been chosen to go to one system."""

    player: Seat
    system: Position
    ships: list[UnitId]

    @step
    def set_out(self, game: Game) -> Next:
        ships = sorted(still_there(game, self.ships), key=lambda ship: -sheet_of(game, ship).capacity)
        return [Voyage(player=self.player, ship=ship.id, system=self.system) for ship in ships]

    @step
    def arrive(self, game: Game) -> Next:
        travelled = game.within(Movement).routes
        ships = [ship for ship in still_there(game, self.ships) if ship.id in travelled]
        for origin in dict.fromkeys(travelled[ship.id][0] for ship in ships):
            game.log(
                _(
                    "{player} moves {units} from {origin} to {system}.",
                    player=self.player,
                    units=count_kinds(ship for ship in ships if travelled[ship.id][0] == origin),
                    origin=origin,
                    system=self.system,
                )
            )

        return Arrival(player=self.player, system=self.system, ships=ids_of(ships))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} moves into {systems}", player=self.player, systems=[self.system])


class Voyage(Procedure):
    """One ship's way, which follows from what it is to load. One that is there already may fly out and back."""

    player: Seat
    ship: UnitId
    system: Position

    @step
    def travel(self, game: Game) -> None:
        if self.ship not in game.units:
            return

        ship = game.units[self.ship]
        waiting, ways = self._survey(game)
        if not ways:
            return

        groups = Groups(game, waiting)
        load = groups.take(self.ask(self._question(game, ship, groups, ways))) if groups else []
        route = next(way for way in ways if all(unit.system in way for unit in load))

        if load:
            game.within(Movement).calls.setdefault(ship.id, []).extend(dict.fromkeys(unit.system for unit in load))
            units = count_kinds(load)
            game.log(_("{ship} takes on {units}.", ship=description(game, ship), units=units))
        for unit in of_kind(load, *CARGO):
            unit.planet, unit.aboard = None, ship.id
        relocate(game, [ship, *load], self.system)
        if len(route) > 1:
            game.within(Movement).routes[ship.id] = list(route)

    @prepared
    def _survey(self, game: Game) -> tuple[list[Unit], list[Route]]:
        """What the ship could load, and its routes."""
        ship, movement = game.units[self.ship], game.within(Movement)
        waiting = [
            unit
            for unit in (game.units_of(self.player) if has_hold(game, ship) else ())
            if (unit.kind in CARGO and unit.planet) or (unit.kind is UnitKind.FIGHTER and unit.system != self.system)
            if movement.is_open(game, unit.system) and self._fits(game, ship, [unit])
        ]
        stops = {system for system in {u.system for u in waiting} if not enemy_ships_in(game, system, self.player)}

        calls = set(movement.calls.get(ship.id, ()))
        if len(movement.systems) > 1:
            ways: list[Route] = [tuple(dict.fromkeys([ship.system, self.system]))]
        else:
            ways = [way for way in routes(game, ship, stops | calls) if way[-1] == self.system and calls.issubset(way)]

        stops &= {system for way in ways for system in way}
        if ship.system == self.system and len(game.planets_in(self.system)) == 1:
            stops.discard(self.system)

        return [unit for unit in waiting if unit.system in stops], ways

    @staticmethod
    def _fits(game: Game, ship: Unit, load: list[Unit]) -> bool:
        sheet = sheet_of(game, ship)
        return capacity_used(sheet, [*cargo_of(game, ship), *load]) <= sheet.capacity

    def _question(self, game: Game, ship: Unit, groups: Groups, ways: list[Route]) -> Allocate[str]:
        def too_much(chosen: Mapping[str, int]) -> Refusal | None:
            load = groups.take(chosen)
            if not self._fits(game, ship, load):
                return Refusal(_("{ship} has no room for all that.", ship=description(game, ship)), Rule.CAPACITY)

            if not any(all(unit.system in way for unit in load) for way in ways):
                places = sorted({unit.system for unit in load})
                return Refusal(_("No route of this ship passes {systems}.", systems=places), Rule.MOVEMENT)

            return None

        suggestion: Answer = {}
        for name in self._wanted(game, ship, groups):
            if not too_much(more := {**suggestion, name: suggestion.get(name, 0) + 1}):
                suggestion = more

        return Allocate(
            seat=self.player,
            topic=Topic.LOAD,
            about=(str(ship.id),),
            prompt=_("What does {ship} take along?", ship=description(game, ship)),
            rule=Rule.CAPACITY,
            options=groups.options(),
            too_much=too_much,
            decline=_("Nothing"),
            suggestion=suggestion,
            incidental=ship.system == self.system,
        )

    def _wanted(self, game: Game, ship: Unit, groups: Groups) -> list[str]:
        """The fighters that would be stranded, then troops for what is to be taken, then the other fighters."""
        foreign = [planet for planet in game.planets_in(self.system) if game.planets[planet].owner != self.player]
        troops = [name for name, units in groups.items() if units[0].kind in TROOPS for _unit in units]
        troops = troops[: sum(2 + 2 * len(troops_on(game, planet)) for planet in foreign)]
        if ship.system == self.system:
            return troops

        escort = f"{UnitKind.FIGHTER}/{ship.system}"
        fighters = [escort] * len(groups.get(escort, ()))
        left = [unit for unit in game.units_in(ship.system, self.player) if unit is not ship]
        stranded = max(0, -fighter_room(game, left))
        return [*fighters[:stranded], *troops, *fighters[stranded:]]
