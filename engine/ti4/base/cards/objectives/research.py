"""Objectives that ask for technologies."""

from typing import ClassVar

from engine.core.question import Seat
from engine.ti4.rules.objectives import Asset, Requirement
from engine.ti4.rules.technology import colours_owned, upgrades_owned
from engine.ti4.state import Game


class Upgrades(Requirement):
    counts = Asset.TECHNOLOGIES

    def progress(self, game: Game, player: Seat) -> int:
        return upgrades_owned(game, player)


class DevelopWeaponry(Upgrades):
    needed = 2


class RevolutionizeWarfare(Upgrades):
    needed = 3


class Colours(Requirement):
    """So many technologies in each of several colours. Progress counts those that help."""

    counts = Asset.TECHNOLOGIES
    colours: ClassVar[int]
    each: ClassVar[int]

    def progress(self, game: Game, player: Seat) -> int:
        return sum(min(self.each, owned) for _colour, owned in colours_owned(game, player).most_common(self.colours))


class DiversifyResearch(Colours):
    colours, each = 2, 2
    needed = colours * each


class MasterTheSciences(Colours):
    colours, each = 4, 2
    needed = colours * each


class MasterTheLawsOfPhysics(Colours):
    colours, each = 1, 4
    needed = colours * each


class AdaptNewStrategies(Requirement):
    """A copy of another faction's technology counts (80.22)."""

    counts = Asset.TECHNOLOGIES
    needed = 2

    def progress(self, game: Game, player: Seat) -> int:
        return sum(game.box.technologies[card].faction is not None for card in game.players[player].technologies)
