"""Colonies and refineries, of which there are only so many."""

from data.ti3 import Facility
from engine.ti3.state import Game

FACILITIES_OF_A_KIND = 8


def facilities_left(game: Game, kind: Facility) -> int:
    return FACILITIES_OF_A_KIND - sum(card.facility is kind for card in game.planets.values())
