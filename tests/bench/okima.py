"""How computer games of Gates of Okima end, and whether builders or fighters win them."""

import os

from engine.simulation.match import Match
from engine.simulation.playthrough import Playthrough
from tests.bench import Figure

GAMES = int(os.environ.get("OKIMA_GAMES", "100"))


def ending(seed):
    *_earlier, game = Playthrough(Match(seed, 2 + seed % 3, checks=False, game="okima"))
    fighters = [game.empires[seat].temperament % 2 for seat in game.result.winners]
    return game.result.on_points and 8 <= game.round <= 12, sum(fighters) / len(fighters)


def measure():
    in_time, fighters = (100 * sum(column) / GAMES for column in zip(*map(ending, range(GAMES)), strict=True))

    yield Figure("Won on points in rounds 8 to 12", in_time, "%", at_least=50)
    yield Figure("Won by fighters, and the rest by builders", fighters, "%", at_least=35, at_most=65)
