"""Setting up a game whose seed chooses the factions."""

from math import ceil
from random import Random

from data.ti4 import Box, Colour
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.ti4.editions import box_of
from engine.ti4.floor_plans import shapes_for
from engine.ti4.rules.homes import all_have_homes
from engine.ti4.setup import Setup, new_game
from engine.ti4.state import Game

FEATURED = 3


def factions_by_lot(box: Box, players: int, seed: int) -> list[Seat]:
    """Several seeds in a row share one shuffle and each feature three of it, so that every faction is dealt."""
    factions = sorted(box.factions)
    deal, place = divmod(seed, ceil(len(factions) / FEATURED))
    shuffled = Random(f"deal {deal}").sample(factions, len(factions))
    featured = shuffled[place * FEATURED :][:FEATURED]

    chance = Random(f"factions {seed}")
    while True:
        others = chance.sample([name for name in shuffled if name not in featured], players - len(featured))
        seats = [Seat(name) for name in chance.sample([*featured, *others], players)]
        if all_have_homes(box, seats):
            return seats


def game_by_lot(edition: Edition, players: int, seed: int) -> Game:
    box = box_of(edition)
    factions = factions_by_lot(box, players, seed)
    shape = Random(f"shape {seed}").choice(shapes_for(box, players))
    setup = Setup(colours=dict(zip(factions, Colour, strict=False)), edition=edition, shape=shape)
    return new_game(setup, f"simulation {seed}")
