"""Objectives about Mecatol Rex and the wormholes."""

from data.ti3 import UnitKind
from engine.core.question import Seat
from engine.hexes import CENTRE, Position
from engine.ti3.base.objectives.science import colours_with
from engine.ti3.rules.geography import bordering, controls, wormholes_in
from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.routes import IMPENETRABLE
from engine.ti3.rules.units import CAPITAL_SHIPS, of_kind, troops_on
from engine.ti3.state import MECATOL_REX, Game


def holds_mecatol(game: Game, player: Seat) -> bool:
    return game.planets[MECATOL_REX].owner == player


def has_capital_dock(game: Game, player: Seat) -> bool:
    """Mecatol Rex, with a space dock on it or above it."""
    return holds_mecatol(game, player) and bool(of_kind(game.units_in(CENTRE, player), UnitKind.SPACE_DOCK))


def warships_in(game: Game, player: Seat, system: Position) -> int:
    return len(of_kind(game.units_in(system, player), *CAPITAL_SHIPS))


def is_habitable(game: Game, system: Position) -> bool:
    """Objectives pass over the systems in which no ship can stop (FAQ)."""
    return game.systems[system].tile.anomaly not in IMPENETRABLE


class SteadyRule(Objective):
    def is_met(self, game: Game) -> bool:
        return holds_mecatol(game, self.player) and game.planets[MECATOL_REX].taken_in < game.round


class GalacticCore(Objective):
    def is_met(self, game: Game) -> bool:
        core = [system for system in (CENTRE, *bordering(game, CENTRE)) if is_habitable(game, system)]
        return all(controls(game, self.player, system) for system in core)


class Diversified(Objective):
    def is_met(self, game: Game) -> bool:
        return has_capital_dock(game, self.player) and colours_with(game, self.player, 2) >= 3


class Forceful(Objective):
    def is_met(self, game: Game) -> bool:
        dreadnoughts = of_kind(game.units_in(CENTRE, self.player), UnitKind.DREADNOUGHT)
        return has_capital_dock(game, self.player) and len(dreadnoughts) >= 4


class Industrial(Objective):
    def is_met(self, game: Game) -> bool:
        docks = game.units_of(self.player, UnitKind.SPACE_DOCK)
        dreadnoughts = game.units_of(self.player, UnitKind.DREADNOUGHT)
        return holds_mecatol(game, self.player) and len(docks) >= 3 and len(dreadnoughts) >= 5


class MasterOfShips(Objective):
    def is_met(self, game: Game) -> bool:
        return has_capital_dock(game, self.player) and warships_in(game, self.player, CENTRE) >= 8


class Usurper(Objective):
    def is_met(self, game: Game) -> bool:
        return has_capital_dock(game, self.player) and len(troops_on(game, MECATOL_REX, self.player)) >= 6


class KeeperOfGates(Objective):
    def is_met(self, game: Game) -> bool:
        gates = [system for system in game.systems if wormholes_in(game, system) and is_habitable(game, system)]
        return bool(gates) and all(warships_in(game, self.player, system) for system in gates)
