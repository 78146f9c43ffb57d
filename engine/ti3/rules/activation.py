"""Which systems a player can activate, and which of them are worth it."""

from dataclasses import dataclass

from data.ti3 import PLANETS, Pool, Rule
from engine.core.abilities.queries import Permission, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import step
from engine.core.question import Choose, Refusal, Seat, named
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.rules.command_counters import is_activated
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.payment import Currency, available
from engine.ti3.rules.routes import IMPENETRABLE, blockers, is_mobile, reach_of
from engine.ti3.rules.shipyards import systems_with_yards
from engine.ti3.rules.units import TROOPS, of_kind, sheet_of
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic

WORTH_BUILDING = 3
"""In resources."""


@dataclass
class MayActivate(Permission):
    player: Seat
    system: Position


def why_not_activate(game: Game, player: Seat, system: Position) -> Refusal | None:
    if is_activated(game, player, system):
        return Refusal(_("You have activated {system} already.", system=system), Rule.TACTICAL_ACTION)

    if game.systems[system].tile.anomaly in IMPENETRABLE:
        return Refusal(_("An asteroid field or a supernova cannot be activated."), Rule.SPECIAL_SYSTEMS)

    if not settle(game, MayActivate(player, system)):
        return Refusal(_("A card keeps you from activating {system}.", system=system), Rule.TACTICAL_ACTION)

    return None


def activatable(game: Game, player: Seat) -> list[Position]:
    if not game.players[player].counters[Pool.COMMAND]:
        return []

    return [system for system in game.systems if not why_not_activate(game, player, system)]


def prospects(game: Game, player: Seat) -> dict[Position, int]:
    """Every system in reach, with a plain guess at its worth: planets to take without a fight, or a dock to use."""
    own, held = game.units_of(player), blockers(game, player)
    garrisoned = {unit.planet for unit in game.units.values()}
    with_troops = {unit.system for unit in of_kind(own, *TROOPS)}

    def spoils(system: Position) -> int:
        free = [each for each in game.planets_in(system) if not game.planets[each].owner and each not in garrisoned]
        values = [value_of(game, planet) for planet in free if not PLANETS[planet].trade_station]
        return 0 if system in held else sum(1 + value.resources + value.influence for value in values)

    worth: dict[Position, int] = {}
    for ship in {(unit.kind, unit.system): unit for unit in own if is_mobile(game, unit)}.values():
        if not is_activated(game, player, ship.system):
            can_settle = sheet_of(game, ship).capacity and ship.system in with_troops
            for system in reach_of(game, ship):
                worth[system] = max(worth.get(system, 0), spoils(system) if can_settle else 0)

    if available(game, player, Currency.RESOURCES) >= WORTH_BUILDING:
        worth |= dict.fromkeys(systems_with_yards(game, player), 1)

    return worth


def which_system(game: Game, player: Seat) -> Choose[Position]:
    """The most promising first. It suggests one only if that is worth a command counter."""
    systems = activatable(game, player)
    worth = prospects(game, player) if systems else {}
    systems.sort(key=lambda system: -worth.get(system, -1))
    return Choose(
        seat=player,
        topic=Topic.ACTIVATE,
        prompt=_("Activate a system"),
        rule=Rule.TACTICAL_ACTION,
        options=named(systems),
        suggestion={systems[0]: 1} if systems and worth.get(systems[0]) else None,
        explain=lambda chosen: why_not_activate(game, player, Position(chosen)) if chosen in game.systems else None,
    )


class Activation(Event):
    player: Seat
    system: Position
    pool: Pool | None = Pool.COMMAND
    """Where the counter comes from. None stands for the reinforcements."""

    @step
    def activate(self, game: Game) -> None:
        if self.pool:
            game.players[self.player].counters[self.pool] -= 1
        game.systems[self.system].counters.append(self.player)
        game.log(_("{player} activates {system}.", player=self.player, system=self.system))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} activates {system}", player=self.player, system=self.system)
