"""Objectives that ask for planets, neighbors or allies."""

from engine.core.question import Seat
from engine.ti4.rules.adjacency import adjacent, are_neighbors, neighbors_of
from engine.ti4.rules.attaching import attachments
from engine.ti4.rules.geography import foreign_homes
from engine.ti4.rules.objectives import Asset, Requirement
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.promissory_notes import friends_of
from engine.ti4.state import Game


class DiscoverLostOutposts(Requirement):
    counts = Asset.PLANETS
    needed = 2

    def progress(self, game: Game, player: Seat) -> int:
        return sum(bool(attachments(game, planet)) for planet in game.planet_cards_of(player))


class ReclaimAncientMonuments(DiscoverLostOutposts):
    needed = 3


class EstablishHegemony(Requirement):
    counts = Asset.PLANETS
    needed = 12

    def progress(self, game: Game, player: Seat) -> int:
        return sum(value_of(game, planet).influence for planet in game.planet_cards_of(player))


class HoardRawMaterials(Requirement):
    counts = Asset.PLANETS
    needed = 12

    def progress(self, game: Game, player: Seat) -> int:
        return sum(value_of(game, planet).resources for planet in game.planet_cards_of(player))


class SeizeAnIcon(Requirement):
    counts = Asset.PLANETS
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        return sum(value_of(game, planet).legendary for planet in game.planet_cards_of(player))


class StakeYourClaim(Requirement):
    counts = Asset.PLANETS
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        shared = {game.planets[planet].system for other in game.others(player) for planet in game.planets_of(other)}
        return sum(game.planets[planet].system in shared for planet in game.planets_of(player))


class RuleDistantLands(Requirement):
    """It takes two planets and two homes, however many of the one are next to the other."""

    needed = 2

    def progress(self, game: Game, player: Seat) -> int:
        footholds = [
            (home, planet)
            for home in foreign_homes(game, player)
            for system in (home, *adjacent(game, home, player))
            for planet in game.planets_in(system, player)
        ]
        return min(len({home for home, _planet in footholds}), len({planet for _home, planet in footholds}))


class PushBoundaries(Requirement):
    needed = 2

    def progress(self, game: Game, player: Seat) -> int:
        own = len(game.planet_cards_of(player))
        return sum(len(game.planet_cards_of(neighbor)) < own for neighbor in neighbors_of(game, player))


class FosterCohesion(Requirement):
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        return int(all(are_neighbors(game, player, other) for other in game.others(player)))


class StrengthenBonds(Requirement):
    counts = Asset.PLANETS
    needed = 1

    def progress(self, game: Game, player: Seat) -> int:
        return len(friends_of(game, player))
