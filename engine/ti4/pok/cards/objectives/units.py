"""Objectives that ask for units on the board."""

from abc import abstractmethod
from collections import Counter

from data.ti4 import UnitKind
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.geography import foreign_homes, is_nexus, is_on_the_edge
from engine.ti4.rules.objectives import Asset, Requirement
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.production import output
from engine.ti4.rules.roles import is_structure
from engine.ti4.rules.units import with_sheets
from engine.ti4.state import MECATOL_REX, Game

GREATEST_SHIPS = (UnitKind.FLAGSHIP, UnitKind.WAR_SUN)


class Structures(Requirement):
    counts = Asset.PIECES

    def progress(self, game: Game, player: Seat) -> int:
        return sum(sheet.is_structure for _unit, sheet in with_sheets(game, player))


class BuildDefenses(Structures):
    needed = 4


class ConstructMassiveCities(Structures):
    needed = 7


class Outposts(Requirement):
    counts = Asset.PIECES

    def progress(self, game: Game, player: Seat) -> int:
        abroad = [unit for unit in game.units_of(player) if unit.system != game.players[player].home]
        return len({unit.planet for unit in abroad if unit.planet and is_structure(game, unit)})


class ImproveInfrastructure(Outposts):
    needed = 3


class ProtectTheBorder(Outposts):
    needed = 5


class Fleet(Requirement):
    counts = Asset.UNITS

    def progress(self, game: Game, player: Seat) -> int:
        ships = [unit for unit, sheet in with_sheets(game, player) if sheet.is_ship]
        return max(Counter(ship.system for ship in ships if ship.kind is not UnitKind.FIGHTER).values(), default=0)


class RaiseAFleet(Fleet):
    needed = 5


class CommandAnArmada(Fleet):
    needed = 8


class EngineerAMarvel(Requirement):
    counts = Asset.PIECES
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        return sum(unit.kind in GREATEST_SHIPS for unit in game.units_of(player))


class AchieveSupremacy(Requirement):
    counts = Asset.UNITS
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        goals = [*foreign_homes(game, player), game.planets[MECATOL_REX].system]
        return sum(unit.kind in GREATEST_SHIPS and unit.system in goals for unit in game.units_of(player))


class Presence(Requirement):
    """Units of any kind in so many systems of some sort."""

    @abstractmethod
    def qualifies(self, game: Game, player: Seat, system: Position) -> bool: ...

    def progress(self, game: Game, player: Seat) -> int:
        return sum(self.qualifies(game, player, system) for system in {unit.system for unit in game.units_of(player)})


class ExploreDeepSpace(Presence):
    counts = Asset.UNITS
    needed = 3

    def qualifies(self, game: Game, player: Seat, system: Position) -> bool:
        return not game.planets_in(system)


class PatrolVastTerritories(ExploreDeepSpace):
    needed = 5


class MakeHistory(Presence):
    needed = 2

    def qualifies(self, game: Game, player: Seat, system: Position) -> bool:
        is_famous = any(planet == MECATOL_REX or value_of(game, planet).legendary for planet in game.planets_in(system))
        return is_famous or bool(anomalies_in(game, system))


class BecomeALegend(MakeHistory):
    needed = 4


class PopulateTheOuterRim(Presence):
    counts = Asset.UNITS
    needed = 3

    def qualifies(self, game: Game, player: Seat, system: Position) -> bool:
        return system != game.players[player].home and is_on_the_edge(game, system)


class ControlTheBorderlands(PopulateTheOuterRim):
    needed = 5


class DefySpaceAndTime(Presence):
    counts = Asset.UNITS
    needed = 1

    def qualifies(self, game: Game, player: Seat, system: Position) -> bool:
        return is_nexus(game, system)


class MechanizeTheMilitary(Requirement):
    counts = Asset.PIECES
    needed = 4

    def progress(self, game: Game, player: Seat) -> int:
        return len({mech.planet for mech in game.units_of(player, UnitKind.MECH) if mech.planet})


class OccupyTheFringe(Requirement):
    counts = Asset.PIECES
    needed = 9

    def progress(self, game: Game, player: Seat) -> int:
        docked = {dock.planet for dock in game.units_of(player, UnitKind.SPACE_DOCK)}
        troops = Counter(unit.planet for unit, sheet in with_sheets(game, player) if sheet.is_ground_force)
        return max((count for planet, count in troops.items() if planet and planet not in docked), default=0)


class ProduceEnMasse(Requirement):
    needed = 8

    def progress(self, game: Game, player: Seat) -> int:
        return max(output(game, player).values(), default=0)
