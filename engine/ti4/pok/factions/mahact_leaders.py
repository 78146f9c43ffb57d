"""The leaders of the Mahact Gene-Sorcerers."""

from data.ti4 import Pool, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, Timing, When
from engine.core.abilities.windows import usable
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.turn_ending import EndsTurn
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.arrival import Arrival
from engine.ti4.rules.command_tokens import (
    activated_systems,
    spend_token,
)
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.retreat import MayEscape
from engine.ti4.rules.rifts import ask_loads
from engine.ti4.rules.roles import bulk, is_cargo, is_ship, is_trooper, ships_in
from engine.ti4.rules.routes import Route, is_pinned, may_stop_in, mobility, rolls_to_leave
from engine.ti4.rules.skirmish import Skirmish
from engine.ti4.rules.strategic_action import Follow, FollowTerms
from engine.ti4.rules.tactical_action import Activation, MayReactivate
from engine.ti4.rules.transport import Flight, fly, stow
from engine.ti4.rules.units import count_kinds, sheet_of, stacks, taken
from engine.ti4.sources import NoteInPlay
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic


class JaeMirKan(Agent):
    """It is one of the answers to a strategy card, so it needs no window."""

    @modifies
    def offer_to_pay(self, game: Game, terms: FollowTerms) -> None:
        active = game.active_player
        is_due = terms.player == self.player != active and active and activated_systems(game, active)
        if is_due and self.is_usable(game, self):
            terms.payers.append(self)

    @step
    def resolve(self, game: Game) -> Next:
        active = game.active_player
        assert active
        systems = best_first(activated_systems(game, active), lambda system: -len(game.units_in(system, active)))
        system = self.choose(_("Choose the command token that you use"), systems)

        game.systems[system].tokens.remove(active)
        game.within(Follow).token_of = active
        game.log(_("The command token of {player} leaves {system}.", player=active, system=system))
        return None


class IlNaViroset(EndsTurn, Commander):
    """Nothing answers such an activation, but for the promissory notes that it sends back."""

    window = When(Activation)
    precedes = True
    unlocks_at = 2

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(game.players[player].foreign_tokens)

    @modifies
    def reopen(self, game: Game, again: MayReactivate) -> None:
        if again.player == self.player:
            again.allow()

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and self.player in game.systems[activation.system].tokens

    @step
    def aim(self, game: Game) -> Next:
        activation = game.within(Activation)
        spend_token(game, self.player, Pool.TACTIC)
        game.systems[activation.system].tokens.remove(self.player)
        game.log(_("{player} takes their command token out of {system}.", player=self.player, system=activation.system))

        answers = usable(game, activation, Timing.AFTER)
        return [note.fresh() for note in answers if isinstance(note, NoteInPlay) and not note.optional]


class AiroShirAur(Hero):
    window = ACTION
    lasts = Action
    odds = Model.NO_BEARING

    def battlefields(self, game: Game, origin: Position) -> list[Position]:
        """The way has to be open to the hero's player, and the anomalies to the ships."""
        ship = ships_in(game, origin)[0]
        systems = [
            system
            for system in chart(game, self.player, moving=True).adjacent(origin)
            if any(other.owner != ship.owner for other in ships_in(game, system))
            and may_stop_in(game, mobility(game, ship), system)
        ]
        return self._largest_of_others_first(game, systems)

    def origins(self, game: Game) -> list[Position]:
        fleets = dict.fromkeys(unit.system for unit in game.units.values() if is_ship(game, unit))
        return self._largest_of_others_first(game, [system for system in fleets if self.battlefields(game, system)])

    def _largest_of_others_first(self, game: Game, systems: list[Position]) -> list[Position]:
        return best_first(systems, lambda system: sum(ship.owner != self.player for ship in ships_in(game, system)))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.origins(game))

    @step
    def resolve(self, game: Game) -> Next:
        origin = self.choose(_("Choose the fleet that you send into battle"), self.origins(game))
        targets = self.battlefields(game, origin)
        system = self.choose(_("Choose where it attacks"), targets, topic=Topic.DESTINATION)

        owner = ships_in(game, origin)[0].owner
        return [
            SendFleet(player=owner, origin=origin, system=system, mover=self.player),
            KeepLimits(),
            Skirmish(attacker=owner, system=system),
        ]

    @modifies
    def bar_the_way_out(self, game: Game, escape: MayEscape) -> None:
        escape.forbid()


class SendFleet(Procedure):
    """All that a player has in the space of a system moves to the next, whatever command tokens lie there."""

    player: Seat
    origin: Position
    system: Position
    mover: Seat

    @step
    def move(self, game: Game) -> Next:
        aloft = [unit for unit in game.units_in(self.origin, self.player) if not unit.planet]
        units = [*aloft, *self._ask_troops(game, aloft)]

        rifts, here = int(rolls_to_leave(game, self.player, self.origin)), frozenset({self.origin})
        route = Route((self.origin, self.system), rifts, False, stops=here, exposed=here if rifts else frozenset())
        flights = [Flight(ship, route, sheet_of(game, ship).capacity) for ship in units if not is_cargo(game, ship)]
        cargo = sorted((unit for unit in units if is_cargo(game, unit)), key=lambda u: u.kind is UnitKind.FIGHTER)
        flights += [Flight(unit, route, 0) for unit in cargo if not stow(game, flights, [unit])]
        ask_loads(self, game, flights, alone={})

        game.log(
            _(
                "{units} of {player} go from {origin} to {system}.",
                units=count_kinds(units),
                player=self.player,
                origin=self.origin,
                system=self.system,
            )
        )
        arrival = Arrival.of(game, fly(game, flights, self.system))
        if arrival:
            arrival.player = self.mover
            if self.system in chart(game, self.mover, moving=True).connections().by_wormhole(self.origin):
                arrival.by_wormhole = [flight.ship.id for flight in flights if flight.capacity]

        return arrival

    def _ask_troops(self, game: Game, aloft: list[Unit]) -> list[Unit]:
        room = sum(sheet_of(game, ship).capacity for ship in aloft) - bulk(game, aloft)
        ashore = [unit for unit in game.units_in(self.origin, self.player) if unit.planet and is_trooper(game, unit)]
        free = [unit for unit in ashore if self.mover == self.player and room > 0 and not is_pinned(game, unit)]
        question = Allocate(
            seat=self.player,
            topic=Topic.EVACUATE,
            prompt=_("Choose what your ships carry out of {system}", system=self.origin),
            rule=Rule.TRANSPORT,
            options=stacks(free),
            most=room,
            decline=_("Nothing"),
        )
        return taken(game, self.ask(question))
