"""Objectives about technologies."""

from collections import Counter
from typing import ClassVar

from data.ti3 import Colour
from engine.core.question import Seat
from engine.ti3.rules.objectives import Objective
from engine.ti3.state import Game


def colours_with(game: Game, player: Seat, count: int) -> int:
    """In how many colours a player has so many technologies. A race's own has no colour."""
    colours = Counter(game.box.technologies[card].colour for card in game.players[player].technologies)
    return sum(colours[colour] >= count for colour in Colour)


class Learning(Objective, abstract=True):
    technologies: ClassVar[int]

    def is_met(self, game: Game) -> bool:
        return len(game.players[self.player].technologies) >= self.technologies


class FiveTechnologies(Learning):
    technologies = 5


class NineTechnologies(Learning):
    technologies = 9


class Schooling(Objective, abstract=True):
    """So many technologies in each of so many colours."""

    each: ClassVar[int]
    colours: ClassVar[int]

    def is_met(self, game: Game) -> bool:
        return colours_with(game, self.player, self.each) >= self.colours


class ThreeOfAColour(Schooling):
    each, colours = 3, 1


class FourColours(Schooling):
    each, colours = 1, 4
