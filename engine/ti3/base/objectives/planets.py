"""Objectives about holding planets."""

from collections import Counter
from typing import ClassVar

from data.ti3 import Colour, UnitKind
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti3.rules.geography import planets_abroad, value_of
from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.victory import win
from engine.ti3.state import FeatKind, Game

SCORING_COLOURS = (Colour.RED, Colour.GREEN, Colour.BLUE)
"""The one yellow specialty counts for no objective."""


def specialties_of(game: Game, player: Seat) -> Counter[Colour]:
    specialties = [value_of(game, planet).specialty for planet in game.planets_of(player)]
    return Counter(colour for colour in specialties if colour and colour in SCORING_COLOURS)


def influence_of(game: Game, player: Seat) -> int:
    """Of all their planets, exhausted or not."""
    return sum(value_of(game, planet).influence for planet in game.planets_of(player))


def neighbours_of(game: Game, player: Seat) -> set[Seat]:
    """To their left and right at the table."""
    others = game.others(player)
    return {*others[:1], *others[-1:]}


def homes_taken(game: Game, player: Seat) -> int:
    homes = [sheet.home for seat, sheet in game.players.items() if seat != player]
    return sum(game.planets_in(home) == game.planets_in(home, player) for home in homes)


class Decisive(Objective, abstract=True):
    """Whoever fulfils it wins."""

    @step
    def resolve(self, game: Game) -> Next:
        win(game, self.player)
        return None


class Expansion(Objective, abstract=True):
    planets: ClassVar[int]

    def is_met(self, game: Game) -> bool:
        return len(planets_abroad(game, self.player)) >= self.planets


class FivePlanets(Expansion):
    planets = 5


class TenPlanets(Expansion):
    planets = 10


class Supremacy(Decisive, Expansion):
    planets = 18


class Domination(Decisive):
    def is_met(self, game: Game) -> bool:
        return homes_taken(game, self.player) >= 2


class Conqueror(Objective):
    def is_met(self, game: Game) -> bool:
        return homes_taken(game, self.player) >= 1


class Merciless(Objective):
    def is_met(self, game: Game) -> bool:
        victims = {feat.against for feat in self.feats(game, FeatKind.LAST_DOCK_TAKEN)}
        return bool(victims & neighbours_of(game, self.player))


class ThreeSpecialties(Objective):
    def is_met(self, game: Game) -> bool:
        return len(specialties_of(game, self.player)) == len(SCORING_COLOURS)


class Focused(Objective):
    def is_met(self, game: Game) -> bool:
        return any(count >= 4 for count in specialties_of(game, self.player).values())


class Technocrat(Objective):
    def is_met(self, game: Game) -> bool:
        return specialties_of(game, self.player).total() >= 6


class Preeminence(Objective):
    def is_met(self, game: Game) -> bool:
        theirs = sum(influence_of(game, seat) for seat in neighbours_of(game, self.player))
        return influence_of(game, self.player) > theirs


class ThreeDocks(Objective):
    def is_met(self, game: Game) -> bool:
        return len(game.units_of(self.player, UnitKind.SPACE_DOCK)) >= 3
