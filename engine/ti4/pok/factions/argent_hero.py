"""The hero of the Argent Flight, who redeploys the whole fleet."""

from pydantic import Field

from data.ti4 import Anomaly, Rule, UnitKind
from engine.core.abilities.triggers import ACTION
from engine.core.procedure import Next, step
from engine.core.question import Answer, Choose, Move, Refusal, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.leaders import Hero
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.arrival import Arrival
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.command_tokens import activated_systems, fleet_limit
from engine.ti4.rules.rifts import ask_loads
from engine.ti4.rules.roles import is_cargo, is_ship, ships_in, takes_fleet_pool
from engine.ti4.rules.routes import Route, hindrances, is_pinned, may_stop_in, mobility
from engine.ti4.rules.task_force import left_stranded
from engine.ti4.rules.transport import Flight, by_origin, fly, stow
from engine.ti4.rules.units import Stack, count_kinds, sheet_of, stacks, still_there, taken
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic


class MirikAunSissiri(Hero):
    """The moves are named one destination after another. No unit moves twice, and limits are kept at the end."""

    window = ACTION

    reached: list[Position] = Field(default_factory=list)
    moved: list[UnitId] = Field(default_factory=list)

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self._destinations(game))

    @step
    def resolve(self, game: Game) -> Next:
        destinations = self._destinations(game)
        destination = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.DESTINATION,
                prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose a system to move ships to")),
                rule=Rule.MOVEMENT,
                options=named(destinations),
                decline=_("Move nothing more") if self.reached else None,
            )
        )
        if destination is None:
            return None

        units = taken(game, self.ask(self._question(game, destination)))
        flights = self._flights(game, units, destination) or []
        fighters = [unit for flight in flights for unit in flight.cargo if is_ship(game, unit)]
        ask_loads(self, game, flights, {unit.id: self._route(game, unit, destination) for unit in fighters})

        for origin, group in by_origin(units).items():
            moving = count_kinds(group)
            game.log(
                _(
                    "{player} moves {units} from {origin} to {system}.",
                    player=self.player,
                    units=moving,
                    origin=origin,
                    system=destination,
                )
            )

        self.reached.append(destination)
        self.moved += [unit.id for unit in fly(game, flights, destination)]
        self.go_to(self.resolve)
        return None

    @step
    def arrive(self, game: Game) -> Next:
        return [Arrival.of(game, units) for units in by_origin(still_there(game, self.moved)).values()]

    def _destinations(self, game: Game) -> list[Position]:
        """The most threatened first."""
        free = [
            system
            for system in activated_systems(game, self.player)
            if system not in self.reached and all(ship.owner == self.player for ship in ships_in(game, system))
        ]
        return best_first(
            (system for system in free if self._able(game, system)), lambda system: self._threat(game, system)
        )

    def _threat(self, game: Game, system: Position) -> int:
        return sum(ship.owner != self.player for near in adjacent(game, system) for ship in ships_in(game, near))

    def _able(self, game: Game, destination: Position) -> list[Unit]:
        """Any ship, and cargo from where no token of the player's lies."""

        def may_enter(ship: Unit) -> bool:
            able = mobility(game, ship)
            is_hidden = Anomaly.NEBULA in anomalies_in(game, destination) and Anomaly.NEBULA not in able.enters
            return may_stop_in(game, able, destination) and not is_hidden

        away = [unit for unit in game.units_of(self.player) if unit.system != destination and unit.id not in self.moved]
        ships = [unit for unit in away if is_ship(game, unit) and may_enter(unit)]
        holds = {ship.system for ship in ships if sheet_of(game, ship).capacity}
        troops = [unit for unit in away if unit.system in holds and is_cargo(game, unit) and not is_ship(game, unit)]
        return [*ships, *(unit for unit in troops if not is_pinned(game, unit))]

    def _route(self, game: Game, ship: Unit, destination: Position) -> Route:
        here = frozenset({ship.system})
        rolls = (
            Anomaly.GRAVITY_RIFT in anomalies_in(game, ship.system) and hindrances(game, self.player).rolls_for_rifts
        )
        return Route((ship.system, destination), int(rolls), False, stops=here, exposed=here if rolls else frozenset())

    def _flights(self, game: Game, units: list[Unit], destination: Position) -> list[Flight] | None:
        """None if the ground forces do not fit. Fighters go aboard only to be spared a roll for a rift."""
        flights = [
            Flight(ship, self._route(game, ship, destination), sheet_of(game, ship).capacity)
            for ship in units
            if not is_cargo(game, ship)
        ]
        if not stow(game, flights, [unit for unit in units if not is_ship(game, unit)]):
            return None

        for fighter in (unit for unit in units if unit.kind is UnitKind.FIGHTER):
            route = self._route(game, fighter, destination)
            if not (route.rifts and not is_pinned(game, fighter) and stow(game, flights, [fighter])):
                flights.append(Flight(fighter, route, 0))

        return flights

    def _question(self, game: Game, destination: Position) -> Move[Stack]:
        able = self._able(game, destination)

        def too_much(chosen: dict[Stack, int]) -> Refusal | None:
            if self._flights(game, taken(game, chosen), destination) is not None:
                return None
            return Refusal(_("No ship with room passes all the systems you are loading from."), Rule.TRANSPORT)

        return Move(
            seat=self.player,
            topic=Topic.RELOCATE,
            about=(destination,),
            prompt=_("Move into {system}", system=destination),
            rule=Rule.MOVEMENT,
            options=sorted(stacks(able), key=lambda option: option.parts[1]),
            decline=_("Move nothing"),
            too_much=too_much,
            suggestion=self._idle_ships(game, able, destination),
        )

    def _idle_ships(self, game: Game, able: list[Unit], destination: Position) -> Answer:
        """Those that nobody threatens and that leave nothing stranded, as far as the fleet pool allows."""
        room = (
            fleet_limit(game, self.player) - load_of(game, self.player, game.units_in(destination, self.player)).fleet
        )
        idle: list[Unit] = []
        for ship in (unit for unit in able if takes_fleet_pool(game, unit) and not self._threat(game, unit.system)):
            is_safe = not self._route(game, ship, destination).rifts
            if len(idle) < room and is_safe and not left_stranded(game, self.player, [*idle, ship]):
                idle.append(ship)

        return {option.id: option.most for option in stacks(idle)}
