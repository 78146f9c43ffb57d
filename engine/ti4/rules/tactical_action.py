"""Activate a system, then move, fight, invade and produce there (rules 6 and 79)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import Field

from data.ti4 import PlanetId, Pool, Rule
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Refusal, Seat, named
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.abilities import can_change
from engine.ti4.rules.combat import Operation
from engine.ti4.rules.command_tokens import spend_token
from engine.ti4.rules.invasion import Invasion
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.planets import worth
from engine.ti4.rules.production import Produce, output
from engine.ti4.rules.promissory_notes import friends_of
from engine.ti4.rules.roles import is_trooper
from engine.ti4.rules.routes import Navigator
from engine.ti4.rules.space_cannon import SpaceCannonOffense
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.rules.transport import lifters
from engine.ti4.rules.units import sheet_of
from engine.ti4.state import Game, LastMove, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

OUT_OF_RANGE = _("Out of range")


@dataclass
class Activatable(Query):
    player: Seat
    systems: list[Position]
    reasons: dict[Position, Text] = field(default_factory=dict)

    def bar(self, system: Position, reason: Text) -> None:
        self.systems = [other for other in self.systems if other != system]
        self.reasons[system] = reason


@dataclass
class MayReactivate(Permission):
    """Whether a player may spend a token on a system that holds one of theirs."""

    player: Seat


def activatable(game: Game, player: Seat) -> list[Position]:
    if not game.players[player].tokens[Pool.TACTIC]:
        return []

    if can_change(game.box, MayReactivate) and settle(game, MayReactivate(player, allowed=False)):
        return settle(game, Activatable(player, list(game.systems))).systems

    return open_systems(game, player)


def open_systems(game: Game, player: Seat) -> list[Position]:
    """Those that a player could activate, with or without a token to do it."""
    free = [position for position, system in game.systems.items() if player not in system.tokens]
    return settle(game, Activatable(player, free)).systems


def which_system(game: Game, player: Seat, among: Sequence[Position] | None = None) -> Choose[Position]:
    """The likely targets come first: planets to take, then places to produce, then whatever is in range."""
    in_range = Navigator(game, player).reach()
    own = game.units_of(player)
    yards = output(game, player)
    troops = {unit.system for unit in own if is_trooper(game, unit)}
    foreign = {unit.system for unit in game.units.values() if unit.owner != player}
    lifts = {ship.system for ship in lifters(game, player) if ship.system in troops}

    def appeal(system: Position) -> tuple[bool, bool, float, bool]:
        if player in game.systems[system].tokens:
            return False, False, -1, False

        if system not in in_range and system not in lifts:
            return system in yards, False, 0, system in yards

        can_land = any(ship.system in troops and sheet_of(game, ship).capacity for ship in in_range.get(system, ()))
        to_take = [planet for planet in game.planets_in(system) if game.planets[planet].owner != player]
        gain = sum(worth(game, planet) for planet in to_take) if can_land or system in lifts else 0
        is_free = bool(gain) and system not in foreign
        return system in in_range or system in yards or bool(gain), is_free, gain, system in yards

    def option(system: Position) -> Option[Position]:
        if player in game.systems[system].tokens:
            return Option(system, system, detail=_("Your command token is here already"))
        if system in yards:
            return Option(system, system, detail=_("You can produce here"))
        if system in lifts and system not in in_range:
            return Option(system, system, detail=_("You can lift ground forces here"))
        return Option(system, system, detail=None if system in in_range else OUT_OF_RANGE)

    likeliest_first = sorted(activatable(game, player) if among is None else among, key=appeal, reverse=True)
    return _system_among(game, player, [option(system) for system in likeliest_first])


def any_system(game: Game, player: Seat) -> Choose[Position]:
    """The same choices without the hints, for a player who has made up its mind."""
    return _system_among(game, player, named(activatable(game, player)))


def _system_among(game: Game, player: Seat, options: Sequence[Option[Position]]) -> Choose[Position]:
    def explain(chosen: str) -> Refusal | None:
        system = game.systems.get(Position(chosen))
        if system and player in system.tokens:
            return Refusal(_("You already have a command token in {system}.", system=chosen), Rule.ACTIVE_SYSTEM)

        reason = settle(game, Activatable(player, list(game.systems))).reasons.get(Position(chosen))
        return Refusal(reason, Rule.TACTICAL_ACTION) if reason else None

    return Choose(
        seat=player,
        topic=Topic.ACTIVATE,
        prompt=_("Choose a system to activate"),
        rule=Rule.TACTICAL_ACTION,
        options=options,
        explain=explain,
    )


class TacticalAction(Operation):
    player: Seat
    system: Position
    takes_token: bool = True
    friends: list[Seat] = Field(default_factory=list)
    """Those whose promissory notes the player had in play as it began."""

    @step
    def activation(self, game: Game) -> Next:
        self.friends = friends_of(game, self.player)
        return Activation(player=self.player, system=self.system)

    @step
    def movement(self, game: Game) -> Next:
        return [MoveShips(player=self.player, system=self.system), KeepLimits()]

    @step
    def space_cannon_offense(self, game: Game) -> Next:
        return SpaceCannonOffense(player=self.player, system=self.system)

    @step
    def space_combat(self, game: Game) -> Next:
        combat = SpaceCombat.in_system(game, self.player, self.system)
        return [combat, KeepLimits()] if combat else None

    @step
    def invasion(self, game: Game) -> Next:
        return Invasion.in_system(game, self.player, self.system)

    @step
    def production(self, game: Game) -> Next:
        production = Produce.in_system(game, self.player, self.system)
        return [production, KeepLimits()] if production else None

    def leave(self, game: Game) -> None:
        super().leave(game)
        game.active_system = None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} has finished in {system}", player=self.player, system=self.system)


class Activation(Event):
    player: Seat
    system: Position
    present: list[UnitId] = Field(default_factory=list)
    sleepers: list[PlanetId] = Field(default_factory=list)
    """The units and the sleeper tokens that were in the system as it was activated."""

    @step
    def activate(self, game: Game) -> Next:
        if game.within(TacticalAction).takes_token:
            spend_token(game, self.player, Pool.TACTIC)
            game.systems[self.system].tokens.append(self.player)

        self.present = [unit.id for unit in game.units_in(self.system)]
        self.sleepers = [planet for planet in game.planets_in(self.system) if game.planets[planet].sleeper]
        game.active_system = self.system
        game.last_move = LastMove(player=self.player, system=self.system)

        game.log(_("{player} activates {system}.", player=self.player, system=self.system))
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} activates {system}", player=self.player, system=self.system)
