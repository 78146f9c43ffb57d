"""How the ready decks of Firestorm fare against each other, with computer players. The die decides who begins.

`DECK_GAMES` is the number of games for each pairing.
"""

import os
from itertools import combinations

from engine.core.command import advance, apply
from engine.core.edition import Edition
from engine.firestorm.catalogue import starter_cards
from engine.firestorm.computer.advice import computer_player
from engine.firestorm.decks import READY_COLOURS, ready_deck
from engine.firestorm.setup import new_game
from tests.bench import Figure

GAMES = int(os.environ.get("DECK_GAMES", "100"))


def result_of(one, other, seed):
    game = new_game(Edition(), starter_cards(), [ready_deck(one), ready_deck(other)], f"{one} {other} {seed}")
    game.now.unwatched = True
    advance(game)
    while game.result is None:
        apply(game, computer_player(game, game.questions[0].seat))

    return game.result


def measure():
    played = []
    for one, other in combinations(READY_COLOURS, 2):
        results = [result_of(one, other, seed) for seed in range(GAMES)]
        wins = sum(("alpha" in result.winners) / len(result.winners) for result in results)
        played += results
        yield Figure(f"{one} beats {other}, of {GAMES} games", 100 * wins / GAMES, "%", at_least=40, at_most=60)

    yield Figure(
        "ended on an empty deck", 100 * sum(not each.on_points for each in played) / len(played), "%", at_most=10
    )
