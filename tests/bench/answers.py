"""What an answer costs: beside storage alone, among few and many games, and early and late in a game."""

import asyncio
import json
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from bot.host.host import Host
from bot.host.loader import Sitting
from bot.store.database import Database, Statement
from tests.bench import Figure
from tests.bot.loopback.process import running
from tests.bot.loopback.stock import Course, Nobody, stock
from tests.bot.loopback.stub import Stub

FEW, USUAL, MANY = 200, 2_000, 20_000
ROUNDS = 8
STARTS = 7


class Silent(Host):
    async def deliver(self, game_id):
        """Messages are stored, and posting them is no part of an answer."""


async def answer(host, game_id, position):
    record = await host.loader.record(game_id)
    sitting = Sitting(record, None, None, None, position.command.seat)

    started = time.perf_counter()
    await host.submit(sitting, position.command)
    return time.perf_counter() - started


async def without_rules(database, game_id):
    started = time.perf_counter()
    [(saved,)] = await database.rows("SELECT snapshot FROM bare WHERE id = ?", game_id)
    changed = json.loads(saved) | {"answered": True}
    await database.commit(Statement("UPDATE bare SET snapshot = ? WHERE id = ?", (json.dumps(changed), game_id)))
    return time.perf_counter() - started


async def bare_snapshots(path, positions):
    database = Database(path)
    await database.open()
    await database.commit(
        Statement("CREATE TABLE bare (id INTEGER PRIMARY KEY, snapshot TEXT)"),
        *(Statement("INSERT INTO bare (snapshot) VALUES (?)", (each.state.decode(),)) for each in positions),
    )
    return database


async def time_answers(paths, course, positions):
    """Each position is answered once in each database, one after the other, so that all meet the same noise."""
    bare = await bare_snapshots(paths[FEW].with_name("bare.db"), positions * (USUAL // FEW))
    hosts = {total: Silent(path, Nobody()) for total, path in paths.items()}
    for host in hosts.values():
        await host.database.open()

    random, seconds = Random(1), defaultdict(list)
    for place, position in enumerate(positions, 1):
        for total in random.sample(list(hosts), len(hosts)):
            game_id = place + FEW * random.randrange(total // FEW)
            seconds[total].append(await answer(hosts[total], game_id, position))
            if total == USUAL:
                seconds["bare"].append(await without_rules(bare, game_id))

            seconds["round", position.round].append(seconds[total][-1])

    for closing in (bare, *hosts.values()):
        await closing.close()
    return {kind: 1000 * mean(times) for kind, times in seconds.items()}


async def time_starts(paths):
    seconds = defaultdict(list)
    async with Stub().serving() as stub:
        for total in (FEW, MANY) * STARTS:
            started = time.perf_counter()
            async with running(stub, paths[total]):
                seconds[total].append(time.perf_counter() - started)

    return {total: 1000 * median(times) for total, times in seconds.items()}


async def run(folder):
    course = Course().play(rounds=ROUNDS)
    indexes = course.spread(FEW // ROUNDS)
    assert len(indexes) == FEW

    paths = {total: folder / f"{total}.db" for total in (FEW, USUAL, MANY)}
    for total, path in paths.items():
        await stock(path, course, indexes, total)

    starts = await time_starts(paths)
    return await time_answers(paths, course, [course.positions[index] for index in indexes]), starts


def measure():
    with TemporaryDirectory() as folder:
        cost, start = asyncio.run(run(Path(folder)))

    yield Figure(f"An answer among {USUAL:,} games", cost[USUAL], "ms")
    yield Figure("Reading, parsing, writing and committing with no rules", cost["bare"], "ms")
    yield Figure("The one against the other", cost[USUAL] / cost["bare"], "times", at_most=4)
    yield Figure(f"An answer among {MANY:,} games, against {FEW}", cost[MANY] / cost[FEW], "times", at_most=1.3)
    yield Figure("An answer in round 8, against round 2", cost["round", 8] / cost["round", 2], "times", at_most=2)
    yield Figure(f"Start-up with {FEW} games, after the imports", start[FEW], "ms")
    yield Figure(f"Start-up with {MANY:,} games, against {FEW}", start[MANY] / start[FEW], "times", at_most=1.3)
