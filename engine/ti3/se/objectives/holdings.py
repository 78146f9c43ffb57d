"""Objectives about what a player holds."""

from data.ti3 import UnitKind
from engine.hexes import CENTRE
from engine.ti3.base.objectives.planets import Decisive, Expansion, influence_of, neighbours_of
from engine.ti3.base.objectives.science import Schooling
from engine.ti3.base.objectives.strongholds import holds_mecatol, warships_in
from engine.ti3.rules.geography import bordering, controls
from engine.ti3.rules.objectives import Objective
from engine.ti3.rules.units import ships_in
from engine.ti3.state import Game


class SeatOfPower(Objective):
    def is_met(self, game: Game) -> bool:
        return holds_mecatol(game, self.player)


class InnerRing(Objective):
    def is_met(self, game: Game) -> bool:
        held = sum(controls(game, self.player, system) for system in bordering(game, CENTRE))
        return controls(game, self.player, CENTRE) and held >= 3


class Prestige(Objective):
    def is_met(self, game: Game) -> bool:
        own = influence_of(game, self.player)
        return all(own > influence_of(game, seat) for seat in neighbours_of(game, self.player))


class ElevenPlanets(Expansion):
    planets = 11


class ThreePairs(Schooling):
    each, colours = 2, 3


class FiveOfAColour(Schooling):
    each, colours = 5, 1


class Blockader(Objective):
    """A dock in space cannot be blockaded."""

    def is_met(self, game: Game) -> bool:
        docks = [dock for seat in game.others(self.player) for dock in game.units_of(seat, UnitKind.SPACE_DOCK)]
        return any(dock.planet and ships_in(game, dock.system, self.player) for dock in docks)


class DoubleSiege(Decisive):
    def is_met(self, game: Game) -> bool:
        homes = [game.players[seat].home for seat in game.others(self.player)]
        return sum(warships_in(game, self.player, home) >= 4 for home in homes) >= 2


class Expansionist(Objective):
    def is_met(self, game: Game) -> bool:
        abroad = {unit.system for unit in game.units_of(self.player)} - {game.players[self.player].home}
        return sum(controls(game, self.player, system) for system in abroad) >= 8


class Threatening(Objective):
    def is_met(self, game: Game) -> bool:
        borders = [bordering(game, game.players[seat].home) for seat in game.others(self.player)]
        return sum(any(controls(game, self.player, system) for system in border) for border in borders) >= 2
