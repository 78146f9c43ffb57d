"""Cards that bring units, or room for them."""

from data.ti3 import CardId, PlanetId, Pool, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION
from engine.core.procedure import Next, step
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import (
    IN_THE_STRATEGY_PHASE,
    AtAPlanet,
    AtASystem,
    AtAUnit,
    StrategyPhaseCard,
    fleets_of,
)
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.command_counters import GainCommandCounters, spare_counters
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import value_of, wormholes_in
from engine.ti3.rules.limits import FleetSupply
from engine.ti3.rules.placement import has_spare, launch, settlements, without
from engine.ti3.rules.routes import IMPENETRABLE
from engine.ti3.rules.shipyards import Yard
from engine.ti3.rules.units import enemy_ships_in, reinforce
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game, Unit
from engine.ti3.timing import Event


class CivilDefense(AtAPlanet, ActionCard):
    def targets(self, game: Game) -> list[PlanetId]:
        planets = settlements(game, self.player) if has_spare(game, self.player, UnitKind.PDS) else []
        return without(game, UnitKind.PDS, planets)

    def affect(self, game: Game, planet: PlanetId) -> None:
        reinforce(game, self.player, UnitKind.PDS, planet, 2)


class CommandSummit(StrategyPhaseCard):
    advice = Advice.PLAY

    def applies(self, game: Game, event: Event) -> bool:
        return spare_counters(game, self.player) > 0

    @step
    def resolve(self, game: Game) -> Next:
        return GainCommandCounters(player=self.player, count=2, pool=Pool.COMMAND)


class GhostShip(AtASystem, ActionCard):
    def targets(self, game: Game) -> list[Position]:
        systems = game.systems if has_spare(game, self.player, UnitKind.DESTROYER) else ()
        mouths = [each for each in systems if wormholes_in(game, each) and not enemy_ships_in(game, each, self.player)]
        return [system for system in mouths if game.systems[system].tile.anomaly not in IMPENETRABLE]

    def affect(self, game: Game, system: Position) -> Next:
        return launch(game, self.player, system, UnitKind.DESTROYER)


class GrandArmada(StrategyPhaseCard):
    lasts = GameRound
    advice = Advice.ASK

    @modifies
    def lift(self, game: Game, supply: FleetSupply) -> None:
        if supply.player == self.player and supply.system == game.players[self.player].home:
            supply.unlimited = True


class ProductivitySpike(AtAUnit, ActionCard):
    window = IN_THE_STRATEGY_PHASE
    lasts = GameRound
    advice = Advice.PLAY

    def units(self, game: Game) -> list[Unit]:
        docks = game.units_of(self.player, UnitKind.SPACE_DOCK)
        return [dock for dock in docks if dock.planet and value_of(game, dock.planet).influence]

    @modifies
    def widen(self, game: Game, yard: Yard) -> None:
        if yard.dock.id == self.unit and yard.dock.planet:
            yard.limit += value_of(game, yard.dock.planet).influence


class RallyOfThePeople(ActionCard):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        """Not under a blockade (FAQ)."""
        is_blockaded = enemy_ships_in(game, game.players[self.player].home, self.player)
        return not is_blockaded and has_spare(game, self.player, UnitKind.DREADNOUGHT)

    @step
    def resolve(self, game: Game) -> Next:
        return launch(game, self.player, game.players[self.player].home, UnitKind.DREADNOUGHT)


class RiseOfAMessiah(ActionCard):
    card = CardId("rise_of_a_messiah")
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(settlements(game, self.player))

    @step
    def resolve(self, game: Game) -> None:
        for planet in settlements(game, self.player):
            reinforce(game, self.player, UnitKind.GROUND_FORCE, planet)


class WarFooting(AtASystem, ActionCard):
    lasts = GameRound

    def targets(self, game: Game) -> list[Position]:
        return list(dict.fromkeys([*fleets_of(game, self.player), *game.systems]))

    @modifies
    def widen(self, game: Game, supply: FleetSupply) -> None:
        if supply.player == self.player and supply.system == self.target:
            supply.ships += 2
