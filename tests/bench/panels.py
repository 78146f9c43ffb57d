"""Works out the panel of every question in whole computer games. The event loop waits for each, so none may be slow."""

import time
from random import Random
from statistics import median

from bot.panels.sketch import Sketch
from data.ti4 import BASE_BOX, Colour
from engine.core.command import advance, apply
from engine.ti4.computer import command_for
from engine.ti4.setup import Setup, new_game
from tests.bench import Figure
from tests.bot.panels.hands_on import panel_of

GAMES = 12
PLAYERS = 6


def screens_of(seed):
    """The milliseconds for each question as it opens, and with the computer's answer drafted."""
    factions = Random(seed).sample(sorted(BASE_BOX.factions), PLAYERS)
    game = new_game(Setup(colours=dict(zip(factions, Colour, strict=False))), str(seed))
    advance(game)

    while game.winner is None:
        command = command_for(game, game.questions[0].seat)
        panel = panel_of(game, command.seat)
        for sketch in (None, Sketch(opening=command.question, answers=[command.answer])):
            started = time.process_time()
            panel.screen(sketch)
            yield 1000 * (time.process_time() - started)

        apply(game, command)


def measure():
    times = sorted(milliseconds for seed in range(GAMES) for milliseconds in screens_of(seed))

    yield Figure(f"A panel, median CPU of {len(times):,}", median(times), "ms")
    yield Figure("The same, p99", times[len(times) * 99 // 100], "ms")
    yield Figure("The slowest", times[-1], "ms", at_most=1000)
