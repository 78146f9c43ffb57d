"""The leaders and the mech of the L1Z1X Mindnet."""

from data.ti4 import Anomaly, CardId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Answer, Move, Refusal, Seat
from engine.core.standstill import prepared
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.refits import ReplaceInfantry
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.arrival import Arrival
from engine.ti4.rules.bombardment import Bombers, HeedsShields
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.rifts import ask_loads
from engine.ti4.rules.roles import is_cargo, large_ships, ships_in
from engine.ti4.rules.routes import Route, is_pinned, may_stop_in, mobility, rolls_to_leave
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.task_force import left_stranded
from engine.ti4.rules.transport import Flight, by_origin, fly, stow
from engine.ti4.rules.units import Stack, count_kinds, sheet_of, stacks, taken
from engine.ti4.sources import UnitAbility
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic


class I48S(Agent):
    card = CardId("i48s")
    window = After(Activation)

    def refit(self, activation: Activation) -> ReplaceInfantry:
        is_another = activation.player != self.player
        return ReplaceInfantry(player=activation.player, system=activation.system, optional=is_another)

    def applies(self, game: Game, activation: Activation) -> bool:
        return bool(self.refit(activation).candidates(game))

    @step
    def resolve(self, game: Game) -> Next:
        return self.refit(game.within(Activation))


class TwoRam(Commander):
    """The units keep their shields for any other purpose."""

    odds = Model.ASKED
    unlocks_at = 4

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(game.units_of(player, UnitKind.DREADNOUGHT))

    @modifies
    def ignore_shields(self, game: Game, heeding: HeedsShields) -> None:
        if heeding.player == self.player:
            heeding.forbid()


class TheHelmsman(Hero):
    """The ships go straight there. They load only where they start, and nothing that a command token pins down."""

    window = ACTION

    def ships(self, game: Game, system: Position) -> list[Unit]:
        """Those that could go there."""
        heavy = [unit for unit in game.units_of(self.player) if unit.kind in (UnitKind.FLAGSHIP, UnitKind.DREADNOUGHT)]
        if not heavy or Anomaly.NEBULA in anomalies_in(game, system):
            return []

        if any(ship.owner != self.player for ship in ships_in(game, system)):
            return []

        return [ship for ship in heavy if ship.system != system and may_stop_in(game, mobility(game, ship), system)]

    @prepared
    def destinations(self, game: Game) -> list[Position]:
        """First those that the most ships can sensibly go to, with planets to guard and no token to pin them."""

        def appeal(system: Position) -> tuple[bool, bool, int]:
            is_free = self.player not in game.systems[system].tokens
            return bool(game.planets_in(system, self.player)), is_free, len(self.task_force(game, system))

        return sorted((system for system in game.systems if self.ships(game, system)), key=appeal, reverse=True)

    def task_force(self, game: Game, system: Position) -> list[Unit]:
        """As many as the fleet pool allows there, of the ships that leave no cargo without a berth."""
        room = fleet_limit(game, self.player) - len(large_ships(game, game.units_in(system, self.player)))
        going: list[Unit] = []
        for ship in self.ships(game, system):
            if len(going) < room and not left_stranded(game, self.player, [*going, ship]):
                going.append(ship)

        return going

    def applies(self, game: Game, turn: Turn) -> bool:
        return any(self.ships(game, system) for system in game.systems)

    @step
    def resolve(self, game: Game) -> Next:
        system = self.choose(_("Choose a system"), self.destinations(game))
        units = taken(game, self.ask(self._which_units(game, system)))
        flights = self._flights(game, system, units) or []
        ask_loads(self, game, flights, alone={})

        for origin, leaving in by_origin(units).items():
            moved = count_kinds(leaving)
            game.log(
                _(
                    "{player} moves {units} from {origin} to {destination}.",
                    player=self.player,
                    units=moved,
                    origin=origin,
                    destination=system,
                )
            )

        return Arrival.of(game, fly(game, flights, system))

    def _flights(self, game: Game, system: Position, units: list[Unit]) -> list[Flight] | None:
        """None if the cargo does not fit."""
        flights = []
        for ship in (unit for unit in units if not is_cargo(game, unit)):
            here = frozenset({ship.system})
            rifts = int(rolls_to_leave(game, self.player, ship.system))
            route = Route((ship.system, system), rifts, False, stops=here, exposed=here if rifts else frozenset())
            flights.append(Flight(ship, route, sheet_of(game, ship).capacity))

        return flights if stow(game, flights, [unit for unit in units if is_cargo(game, unit)]) else None

    def _which_units(self, game: Game, system: Position) -> Move[Stack]:
        def unfit(chosen: dict[Stack, int]) -> Refusal | None:
            if self._flights(game, system, taken(game, chosen)) is not None:
                return None
            return Refusal(_("No ship with room passes all the systems you are loading from."), Rule.TRANSPORT)

        ships = self.ships(game, system)
        present = [unit for origin in by_origin(ships) for unit in game.units_in(origin, self.player)]
        cargo = [unit for unit in present if is_cargo(game, unit) and not is_pinned(game, unit)]
        suggestion: Answer = {option.id: option.most for option in stacks(self.task_force(game, system))}
        return Move(
            seat=self.player,
            topic=Topic.RELOCATE,
            about=(system,),
            prompt=_("Move into {system}", system=system),
            rule=Rule.MOVEMENT,
            options=[*stacks(ships), *stacks(cargo)],
            decline=_("Move nothing"),
            too_much=unfit,
            suggestion=suggestion,
        )


class Annihilator(UnitAbility):
    odds = Model.ASKED

    @modifies
    def join_in(self, game: Game, bombers: Bombers) -> None:
        if bombers.player != self.player:
            return

        fight = game.find(GroundCombatRound)
        idle = [mech for mech in self.units(game, bombers.system) if not (fight and mech.planet == fight.planet)]
        bombers.units += [mech for mech in idle if sheet_of(game, mech).bombardment]
