"""Plays a whole game at the practice table and times every click: `python -m tests.bench.practice_table`."""

import asyncio
import resource
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.practice.table import Seating
from tests.bot.practice.visitor import visiting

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
            game = (await table.host.load(await table.record())).game
            rounds[game.round].append(await timed_click(visitor))

    return rounds


def main():
    with TemporaryDirectory() as folder:
        rounds = asyncio.run(play(Path(folder) / "practice.db"))

    print("Median/slowest seconds: round, clicks, panel wall, panel CPU, all done wall, all done CPU")
    for number, clicks in rounds.items():
        columns = (f"{median(times):.2f}/{max(times):.2f}" for times in zip(*clicks, strict=True))
        print(number, len(clicks), *columns, sep="\t")

    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    return any(click[0] > TARGET_SECONDS for clicks in rounds.values() for click in clicks)


if __name__ == "__main__":
    sys.exit(main())
