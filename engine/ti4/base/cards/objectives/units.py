"""Objectives that ask for units on the board, or for ships in certain places."""

from collections.abc import Collection
from typing import ClassVar

from data.ti4 import UnitKind
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.rules.adjacency import BASIC_WORMHOLES, chart, connections
from engine.ti4.rules.anomalies import all_anomalies
from engine.ti4.rules.objectives import Asset, Patrol, Requirement
from engine.ti4.rules.roles import patrolled
from engine.ti4.state import MECATOL_REX, Game


def next_to(game: Game, player: Seat, landmarks: Collection[Position]) -> set[Position]:
    galaxy = connections(game, player)
    return {system for landmark in landmarks for system in galaxy.adjacent(landmark)}


class UnitsOnTheBoard(Requirement):
    counts = Asset.PIECES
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


class ControlTheRegion(Patrol):
    counts = Asset.UNITS
    needed = 6

    def stations(self, game: Game, player: Seat) -> Collection[Position]:
        return game.systems


class IntimidateCouncil(Patrol):
    needed = 2

    def stations(self, game: Game, player: Seat) -> Collection[Position]:
        return next_to(game, player, [game.planets[MECATOL_REX].system])


class LearnTheSecretsOfTheCosmos(Patrol):
    needed = 3

    def stations(self, game: Game, player: Seat) -> Collection[Position]:
        return next_to(game, player, dict(all_anomalies(game)))


class ThreatenEnemies(Patrol):
    """The home of an eliminated player counts too."""

    needed = 1

    def stations(self, game: Game, player: Seat) -> Collection[Position]:
        return next_to(game, player, [other.home for seat, other in game.players.items() if seat != player])


class CutSupplyLines(Patrol):
    counts = Asset.UNITS
    needed = 1

    def stations(self, game: Game, player: Seat) -> Collection[Position]:
        dock = UnitKind.SPACE_DOCK
        return {unit.system for unit in game.units.values() if unit.kind is dock and unit.owner != player}


class BecomeTheGatekeeper(Requirement):
    """One system with both wormholes is enough."""

    needed = len(BASIC_WORMHOLES)

    def progress(self, game: Game, player: Seat) -> int:
        wormholes = chart(game, player).wormholes
        guarded = {wormhole for system in patrolled(game, player) for wormhole in wormholes.get(system, ())}
        return len(guarded & BASIC_WORMHOLES)
