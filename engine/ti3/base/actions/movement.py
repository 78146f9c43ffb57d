"""Cards about moving."""

from data.ti3 import PlanetId, Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.question import Allocate, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import AimedTwice, AtASystem, fleets_of, garrison
from engine.ti3.base.strategy.warfare import Patrolling
from engine.ti3.rules.activation import Activation, MayActivate
from engine.ti3.rules.command_counters import is_activated, spare_counters
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.placement import imagined, settlements, without
from engine.ti3.rules.routes import Mobility, blockers, mobility_of
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.units import SHIPS, Groups, count_kinds, of_kind
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game, Unit
from engine.ti3.topics import Topic


class FlankSpeed(ActionCard):
    window = After(Activation)
    lasts = TacticalAction
    advice = Advice.ASK

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and game.find(TacticalAction) is not None

    @modifies
    def hasten(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.move += 1


class InTheSilenceOfSpace(AtASystem, ActionCard):
    """One system with enemy ships, and no more (FAQ)."""

    window = After(Activation)
    lasts = TacticalAction
    advice = Advice.ASK

    def targets(self, game: Game) -> list[Position]:
        action = game.find(TacticalAction)
        if not action or action.player != self.player or not blockers(game, self.player):
            return []

        return [system for system in fleets_of(game, self.player) if not is_activated(game, self.player, system)]

    @modifies
    def conceal(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player and mobility.ship.system == self.target:
            mobility.slips += 1


class DiplomaticImmunity(AtASystem, ActionCard):
    lasts = GameRound

    def targets(self, game: Game) -> list[Position]:
        return fleets_of(game, self.player)

    @modifies
    def protect(self, game: Game, activation: MayActivate) -> None:
        if activation.system == self.target and activation.player != self.player:
            activation.forbid()


class Patrol(Patrolling, AtASystem, ActionCard):
    def targets(self, game: Game) -> list[Position]:
        ships = [ship for ship in self._light_ships(game) if is_activated(game, self.player, ship.system)]
        return [ship.system for ship in ships if spare_counters(game, self.player) and self.destinations(game, ship)]

    def patrol_ships(self, game: Game) -> list[Unit]:
        return [ship for ship in self._light_ships(game) if ship.system == self.target]

    def _light_ships(self, game: Game) -> list[Unit]:
        return of_kind(game.units_of(self.player), UnitKind.CRUISER, UnitKind.DESTROYER)


def connected_planets(game: Game, player: Seat, origin: PlanetId) -> list[PlanetId]:
    """The player's other planets that a ship could fly to from there, however far, without meeting an enemy's."""
    start, lanes = game.planets[origin].system, lanes_of(game, player)
    hostile = {unit.system for unit in game.units.values() if unit.owner != player and unit.kind in SHIPS}
    passable = {None, *mobility_of(game, imagined(player, UnitKind.CARRIER, start)).crosses}

    reached = [] if start in hostile else [start]
    for system in reached:
        onward = [each for each in lanes[system] if each not in hostile and game.systems[each].tile.anomaly in passable]
        reached += [each for each in onward if each not in reached]

    return [
        planet for planet in settlements(game, player) if planet != origin and game.planets[planet].system in reached
    ]


class MassiveTransport(AimedTwice, ActionCard):
    prompt = _("From which planet?")
    second_prompt = _("To which planet?")

    def firsts(self, game: Game) -> list[PlanetId]:
        return [dock.planet for dock in game.units_of(self.player, UnitKind.SPACE_DOCK) if dock.planet]

    def seconds(self, game: Game, origin: PlanetId) -> list[PlanetId]:
        return without(game, UnitKind.SPACE_DOCK, connected_planets(game, self.player, origin))

    def affect_both(self, game: Game, origin: PlanetId, planet: PlanetId) -> None:
        ferry(game, self.player, of_kind(game.units_on(origin), UnitKind.SPACE_DOCK), planet)


class Transport(AimedTwice, ActionCard):
    prompt = _("From which planet?")
    second_prompt = _("To which planet?")

    def firsts(self, game: Game) -> list[PlanetId]:
        manned = [planet for planet in game.planets_of(self.player) if garrison(game, planet)]
        return sorted(manned, key=lambda planet: -len(garrison(game, planet)))

    def seconds(self, game: Game, origin: PlanetId) -> list[PlanetId]:
        return sorted(connected_planets(game, self.player, origin), key=lambda planet: len(garrison(game, planet)))

    def affect_both(self, game: Game, origin: PlanetId, planet: PlanetId) -> None:
        groups = Groups(game, garrison(game, origin))
        cheapest = next(iter(groups))
        question = Allocate(
            seat=self.player,
            topic=Topic.LOAD,
            prompt=_("Send up to {most} troops to {planet}", most=3, planet=planet),
            rule=Rule.ACTION_CARDS,
            options=groups.options(),
            most=3,
            suggestion={cheapest: min(3, len(groups[cheapest]) // 2)},
        )
        ferry(game, self.player, groups.take(self.ask(question)), planet)


def ferry(game: Game, player: Seat, units: list[Unit], planet: PlanetId) -> None:
    for unit in units:
        unit.system, unit.planet = game.planets[planet].system, planet
    game.log(_("{player} sends {units} to {system}.", player=player, units=count_kinds(units), system=planet))


class UnexpectedAction(AtASystem, ActionCard):
    def targets(self, game: Game) -> list[Position]:
        systems = dict.fromkeys([*fleets_of(game, self.player), *game.systems])
        return [system for system in systems if is_activated(game, self.player, system)]

    def affect(self, game: Game, system: Position) -> None:
        game.systems[system].counters.remove(self.player)
        game.log(_("{player} takes back the command counter in {system}.", player=self.player, system=system))
