"""How fast one core plays whole six-player games, with the checks off."""

import time

from bot.cli.simulate import reports_of
from engine.simulation.match import Match
from tests.bench import Figure

GAMES = 10


def measure():
    started = time.process_time()
    reports = list(reports_of([Match(seed, players=6, checks=False) for seed in range(1, GAMES + 1)], jobs=1))
    minutes = (time.process_time() - started) / 60

    finished = sum(report.finished for report in reports)
    yield Figure("Six-player games finished in a minute of CPU time", finished / minutes, "games", at_least=10)
    yield Figure("Of those, won on points", 100 * sum(r.won_on_points for r in reports) / GAMES, "%", at_least=80)
