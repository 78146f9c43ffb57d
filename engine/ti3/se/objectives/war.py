"""Objectives about what a player has done in this round."""

from typing import ClassVar

from engine.ti3.rules.objectives import Objective
from engine.ti3.state import FeatKind, Game

A_FLEET = 3
"""The ships that the loser must have had for a battle to count."""


class ThreeConquests(Objective):
    def is_met(self, game: Game) -> bool:
        return len({feat.planet for feat in self.feats(game, FeatKind.PLANET_TAKEN)}) >= 3


class Storming(Objective, abstract=True):
    planets: ClassVar[int]

    def is_met(self, game: Game) -> bool:
        return len({feat.planet for feat in self.feats(game, FeatKind.INVASION_WON) if feat.strength}) >= self.planets


class OneInvasion(Storming):
    planets = 1


class TwoInvasions(Storming):
    planets = 2


class Triumph(Objective, abstract=True):
    systems: ClassVar[int]

    def is_met(self, game: Game) -> bool:
        battles = self.feats(game, FeatKind.BATTLE_WON)
        return len({feat.system for feat in battles if feat.strength >= A_FLEET}) >= self.systems


class OneVictory(Triumph):
    systems = 1


class TwoVictories(Triumph):
    systems = 2


class DockBreaker(Objective):
    """The dock fell with its planet, or with the fleet that guarded it in space."""

    def is_met(self, game: Game) -> bool:
        won = {(feat.system, feat.planet) for feat in self.feats(game, FeatKind.INVASION_WON, FeatKind.BATTLE_WON)}
        return any((feat.system, feat.planet) in won for feat in self.feats(game, FeatKind.DOCK_DESTROYED))


class Regulator(Objective):
    def is_met(self, game: Game) -> bool:
        return len({feat.against for feat in self.feats(game, FeatKind.DOCK_DESTROYED)} - {self.player}) >= 2
