"""Leaving a space battle."""

from dataclasses import dataclass, field

from data.ti3 import Rule
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.rules.arrival import Arrival
from engine.ti3.rules.battle import Battle
from engine.ti3.rules.command_counters import is_activated
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.units import enemy_ships_in, ids_of, relocate, sheet_of, ships_in
from engine.ti3.state import NEUTRAL, Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


@dataclass
class Refuges(Query):
    """Where a player's fleet may retreat to."""

    player: Seat
    system: Position
    systems: list[Position]
    tolls: dict[Position, Procedure] = field(default_factory=dict)
    """What happens as a retreat to one of them is announced."""
    forbidden: bool = False


@dataclass
class MayEscape(Permission):
    """Whether a fleet can get out of a battle at all, even by a card or an ability that ignores other bans."""

    player: Seat


def usual_refuges(game: Game, player: Seat, system: Position) -> list[Position]:
    """Adjacent systems that they have activated, free of enemy ships. Fighters cannot leave alone."""
    activated = [other for other in lanes_of(game, player)[system] if is_activated(game, player, other)]
    return [other for other in activated if can_leave(game, player, system) and not enemy_ships_in(game, other, player)]


def can_leave(game: Game, player: Seat, system: Position) -> bool:
    is_mobile = any(sheet_of(game, ship).move for ship in ships_in(game, system, player))
    return is_mobile and bool(settle(game, MayEscape(player)))


def refuges_of(game: Game, player: Seat, system: Position) -> Refuges:
    refuges = settle(game, Refuges(player, system, usual_refuges(game, player, system)))
    return Refuges(player, system, []) if refuges.forbidden or not can_leave(game, player, system) else refuges


def announcements(game: Game, battle: Battle) -> Together | None:
    """Both are asked at once. The defender's answer counts only if the attacker stays."""
    able = [side for side in battle.sides if side != NEUTRAL and refuges_of(game, side, battle.system).systems]
    if not able:
        return None

    return Together(
        branches={side: Announcement(player=side, system=battle.system) for side in able},
        occasion=_("Announcing retreats from {system}", system=battle.system),
    )


class Announcement(Procedure):
    player: Seat
    system: Position
    refuge: Position | None = None

    @step
    def choose(self, game: Game) -> None:
        if game.within(Battle).retreats:
            return

        self.refuge = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.RETREAT,
                prompt=_("Retreat from {system} after this round?", system=self.system),
                rule=Rule.RETREAT,
                options=named(refuges_of(game, self.player, self.system).systems),
                decline=_("Fight on"),
            )
        )

    @step
    def announce(self, game: Game) -> Next:
        if self.refuge is None:
            return None

        game.within(Battle).retreats[self.player] = self.refuge
        game.log(_("{player} announces a retreat to {system}.", player=self.player, system=self.refuge))
        return refuges_of(game, self.player, self.system).tolls.get(self.refuge)


class Retreat(Event):
    """The whole fleet goes, and loads nothing."""

    player: Seat
    system: Position
    refuge: Position

    @step
    def withdraw(self, game: Game) -> Next:
        if not can_leave(game, self.player, self.system) or enemy_ships_in(game, self.refuge, self.player):
            self.cancel()
            return None

        ships = ships_in(game, self.system, self.player)
        relocate(game, ships, self.refuge)
        game.log(_("{player} retreats to {system}.", player=self.player, system=self.refuge))
        return Arrival(player=self.player, system=self.refuge, ships=ids_of(ships))
