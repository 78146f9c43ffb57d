"""Objectives that ask for planets."""

from typing import ClassVar

from data.ti4 import Trait
from engine.core.question import Seat
from engine.ti4.rules.objectives import Asset, Requirement
from engine.ti4.rules.planets import is_home_planet, values_of
from engine.ti4.rules.roles import ships_in
from engine.ti4.state import MECATOL_REX, Game


class PlanetsOfOneTrait(Requirement):
    counts = Asset.PLANETS
    traits: ClassVar[tuple[Trait, ...]] = tuple(Trait)

    def progress(self, game: Game, player: Seat) -> int:
        held = [trait for value in values_of(game, game.planet_cards_of(player)) for trait in set(value.traits)]
        return max(map(held.count, self.traits))


class CornerTheMarket(PlanetsOfOneTrait):
    needed = 4


class UnifyTheColonies(PlanetsOfOneTrait):
    needed = 6


class ForgeAnAlliance(PlanetsOfOneTrait):
    needed = 4
    traits = (Trait.CULTURAL,)


class MineRareMetals(PlanetsOfOneTrait):
    needed = 4
    traits = (Trait.HAZARDOUS,)


class MonopolizeProduction(PlanetsOfOneTrait):
    needed = 4
    traits = (Trait.INDUSTRIAL,)


class Colonies(Requirement):
    counts = Asset.PLANETS

    def progress(self, game: Game, player: Seat) -> int:
        return sum(not is_home_planet(game, planet) for planet in game.planet_cards_of(player))


class ExpandBorders(Colonies):
    needed = 6


class SubdueTheGalaxy(Colonies):
    needed = 11


class Specialties(Requirement):
    counts = Asset.PLANETS

    def progress(self, game: Game, player: Seat) -> int:
        return len([value for value in values_of(game, game.planet_cards_of(player)) if value.specialty])


class FoundResearchOutposts(Specialties):
    needed = 3


class FormGalacticBrainTrust(Specialties):
    needed = 5


class ConquerTheWeak(Requirement):
    """The home of an eliminated player counts too."""

    counts = Asset.PLANETS
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        return sum(len(game.planets_in(other.home, player)) for seat, other in game.players.items() if seat != player)


class OccupyTheSeatOfTheEmpire(Requirement):
    """The planet counts as one step, and each of the ships as another."""

    ships = 3
    needed = 1 + ships

    def progress(self, game: Game, player: Seat) -> int:
        throne = game.planets[MECATOL_REX]
        return (throne.owner == player) + min(self.ships, len(ships_in(game, throne.system, player)))
