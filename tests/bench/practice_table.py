"""Plays a whole game at the practice table and times every click."""

import asyncio
import resource
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.web.table import Seating
from tests.bench import Figure
from tests.bot.web.visitor import visiting

TARGET_SECONDS = 1
PLAYERS = 6


def clocks():
    return time.perf_counter(), time.process_time()


def since(start):
    return tuple(now - then for now, then in zip(clocks(), start, strict=True))


async def timed_click(visitor):
    """Wall and CPU seconds until the panel has changed, and until computer turns and pictures are done as well."""
    before, start = visitor.panel, clocks()
    visitor.state = await visitor.post("use", **visitor.obvious_click())
    while visitor.state["busy"] and visitor.panel == before:
        await asyncio.sleep(0.2)
        visitor.state = await visitor.post("state")

    answered = since(start)
    await visitor.site.finished()
    visitor.state = await visitor.post("state")
    return (*answered, *since(start))


async def play(database):
    rounds = defaultdict(list)
    async with visiting(database) as visitor:
        table = visitor.site.table
        await table.begin(Seating(players=PLAYERS, faction="sol"), seed="bench")
        await visitor.act("state")

        while visitor.title != "The game is over":
            game = (await table.host.loader.load(await table.record())).game
            rounds[game.round].append(await timed_click(visitor))

    return rounds


def measure():
    with TemporaryDirectory() as folder:
        rounds = asyncio.run(play(Path(folder) / "practice.db"))

    clicks = [click for of_round in rounds.values() for click in of_round]
    yield Figure(f"Clicks in a game of {len(rounds)} rounds", len(clicks))

    timings = ("the panel, wall", "the panel, CPU", "computer turns and pictures, wall", "the same, CPU")
    targets = (TARGET_SECONDS, None, None, None)
    for timing, target, seconds in zip(timings, targets, zip(*clicks, strict=True), strict=True):
        yield Figure(f"Median wait for {timing}", median(seconds), "s")
        yield Figure(f"Longest wait for {timing}", max(seconds), "s", at_most=target)

    yield Figure("Peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB")
