"""Objectives that ask for units on the board, or for ships in certain places."""

from collections.abc import Collection
from typing import ClassVar

from data.ti4 import UnitKind
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.rules.adjacency import BASIC_WORMHOLES, chart, connections
from engine.ti4.rules.anomalies import all_anomalies
from engine.ti4.rules.objectives import Asset, Requirement
from engine.ti4.rules.roles import patrolled
from engine.ti4.state import MECATOL_REX, Game


def patrols_next_to(game: Game, player: Seat, landmarks: Collection[Position]) -> int:
    galaxy, near = connections(game, player), set(landmarks)
    return sum(not near.isdisjoint(galaxy.adjacent(system)) for system in patrolled(game, player))


class UnitsOnTheBoard(Requirement):
    counts = Asset.UNITS
    kind: ClassVar[UnitKind]

    def progress(self, game: Game, player: Seat) -> int:
        return len(game.units_of(player, self.kind))


class EstablishAPerimeter(UnitsOnTheBoard):
    needed = 4
    kind = UnitKind.PDS


class FuelTheWarMachine(UnitsOnTheBoard):
    needed = 3
    kind = UnitKind.SPACE_DOCK


class GatherAMightyFleet(UnitsOnTheBoard):
    needed = 5
    kind = UnitKind.DREADNOUGHT


class ControlTheRegion(Requirement):
    counts = Asset.UNITS
    needed = 6

    def progress(self, game: Game, player: Seat) -> int:
        return len(patrolled(game, player))


class IntimidateCouncil(Requirement):
    needed = 2

    def progress(self, game: Game, player: Seat) -> int:
        return patrols_next_to(game, player, [game.planets[MECATOL_REX].system])


class LearnTheSecretsOfTheCosmos(Requirement):
    needed = 3

    def progress(self, game: Game, player: Seat) -> int:
        return patrols_next_to(game, player, dict(all_anomalies(game)))


class ThreatenEnemies(Requirement):
    """The home of an eliminated player counts too."""

    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        return patrols_next_to(game, player, [other.home for seat, other in game.players.items() if seat != player])


class CutSupplyLines(Requirement):
    counts = Asset.UNITS
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        dock = UnitKind.SPACE_DOCK
        docks = {unit.system for unit in game.units.values() if unit.kind is dock and unit.owner != player}
        return len(docks & patrolled(game, player))


class BecomeTheGatekeeper(Requirement):
    """One system with both wormholes is enough."""

    needed = len(BASIC_WORMHOLES)

    def progress(self, game: Game, player: Seat) -> int:
        wormholes = chart(game, player).wormholes
        guarded = {wormhole for system in patrolled(game, player) for wormhole in wormholes.get(system, ())}
        return len(guarded & BASIC_WORMHOLES)
