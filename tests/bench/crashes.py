"""SIGKILL at 200 random moments of play."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import Figure
from tests.bot.loopback.killing import kill_again_and_again

KILLS = 200
GAMES = 6


def measure():
    with TemporaryDirectory() as folder:
        left = asyncio.run(kill_again_and_again(Path(folder) / "bench.db", KILLS, GAMES))

    yield Figure(f"Answers lost in {KILLS} kills, of {left.confirmed:,} confirmed", left.lost_answers, at_most=0)
    yield Figure(f"Lines that never went out, of {left.lines:,}", left.lost_lines, at_most=0)
    yield Figure("Lines that were shown twice", left.repeated_lines, at_most=0)
    yield Figure("Notices left standing beside the newest", left.spare_notices, at_most=0)
    yield Figure("Messages sent again and dropped for their nonce", left.repeats_by_nonce)
