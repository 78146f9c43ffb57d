"""Action cards that put units on the board."""

from data.ti4 import PlanetId, UnitKind
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.aiming import Aimed, best_first
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.placement import Place, ask_recall, can_supply, recall, sites
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_ship, ships_in
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.units import lose
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game, Unit


def fleets_to_join(game: Game, player: Seat, kind: UnitKind) -> list[Position]:
    """The systems with a ship of the player's: the largest fleet that has room for one more comes first."""
    limit = fleet_limit(game, player)

    def appeal(system: Position) -> int:
        ships = load_of(game, player, game.units_in(system, player)).fleet
        return ships if ships < limit else -1

    systems = [unit.system for unit in game.units_of(player) if is_ship(game, unit)]
    return best_first(systems, appeal) if can_supply(game, player, kind) else []


class FrontlineDeployment(Aimed):
    prompt = _("Choose the planet for the infantry")

    def targets(self, game: Game) -> list[PlanetId]:
        return sites(game, self.player, UnitKind.INFANTRY)

    def affect(self, game: Game, planet: PlanetId) -> Next:
        return Place.on(game, self.player, UnitKind.INFANTRY, planet, count=3)


class RiseOfAMessiah(ActionCard):
    window = ACTION

    @step
    def resolve(self, game: Game) -> Next:
        return [Place.on(game, self.player, UnitKind.INFANTRY, planet) for planet in game.planets_of(self.player)]


class GhostShip(Aimed):
    prompt = _("Choose the system for the destroyer")

    def targets(self, game: Game) -> list[Position]:
        if not can_supply(game, self.player, UnitKind.DESTROYER):
            return []

        return [
            system
            for system in chart(game, self.player).wormholes
            if not game.systems[system].tile.is_home and ships_in(game, system) == ships_in(game, system, self.player)
        ]

    def affect(self, game: Game, system: Position) -> Next:
        return Place(player=self.player, kind=UnitKind.DESTROYER, system=system)


class WarEffort(Aimed):
    prompt = _("Choose the system for the cruiser")

    def targets(self, game: Game) -> list[Position]:
        return fleets_to_join(game, self.player, UnitKind.CRUISER)

    def affect(self, game: Game, system: Position) -> Next:
        return Place(player=self.player, kind=UnitKind.CRUISER, system=system)


class Upgrade(ActionCard):
    """The cruiser has to be in the system when it is activated (FAQ)."""

    window = After(Activation)

    def cruisers(self, game: Game) -> list[Unit]:
        return [ship for ship in game.units_of(self.player, UnitKind.CRUISER) if ship.system == game.active_system]

    def applies(self, game: Game, activation: Activation) -> bool:
        is_own = activation.player == self.player
        return is_own and bool(self.cruisers(game)) and can_supply(game, self.player, UnitKind.DREADNOUGHT)

    @step
    def resolve(self, game: Game) -> Next:
        recall(game, ask_recall(self, game, self.player, UnitKind.DREADNOUGHT, 1, must=True))
        lose(game, self.cruisers(game)[:1], card_at_work(game))
        return Place(player=self.player, kind=UnitKind.DREADNOUGHT, system=game.within(Activation).system)
