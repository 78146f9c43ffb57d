"""Objectives about holding planets."""

from typing import ClassVar

from data.ti3 import Colour
from engine.core.procedure import Next, step
from engine.ti3.rules.geography import planets_abroad, value_of
from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.victory import win
from engine.ti3.state import Game

SCORING_COLOURS = (Colour.RED, Colour.GREEN, Colour.BLUE)
"""The one yellow specialty counts for no objective."""


class Expansion(Objective, abstract=True):
    planets: ClassVar[int]

    def is_met(self, game: Game) -> bool:
        return len(planets_abroad(game, self.player)) >= self.planets


class FivePlanets(Expansion):
    planets = 5


class TenPlanets(Expansion):
    planets = 10


class Supremacy(Expansion):
    planets = 18

    @step
    def resolve(self, game: Game) -> Next:
        win(game, self.player)
        return None


class Technocrat(Objective):
    def is_met(self, game: Game) -> bool:
        return sum(value_of(game, planet).specialty in SCORING_COLOURS for planet in game.planets_of(self.player)) >= 6
