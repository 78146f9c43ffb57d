"""20 answers a second among 2,000 games, with real pictures and 200 open pages of the web table. It needs Linux.

LOAD_GAMES, LOAD_SECONDS, LOAD_RATE and LOAD_PAGES vary it.
"""

import asyncio
import json
import os
import re
import sqlite3
import time
from collections import Counter
from contextlib import aclosing, closing, contextmanager, suppress
from itertools import cycle
from math import ceil
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from tests.bench import Figure
from tests.bot.loopback import payloads
from tests.bot.loopback.crowd import Crowd
from tests.bot.loopback.long_games import LongGame, stock_long_games
from tests.bot.loopback.pages import Pages
from tests.bot.loopback.process import log_of, running
from tests.bot.loopback.stock import USERS_PER_GAME, Course, place_of
from tests.bot.loopback.stub import Stub
from tests.bot.web.guest import local_site

GAMES = int(os.environ.get("LOAD_GAMES", "2000"))
GAMES_FROM_A_GALAXY = 100
COMPUTER_SEATS = (1, 0, 0, 0, 3, 0, 0, 0)
"""Of the games, in turn."""
SECONDS = int(os.environ.get("LOAD_SECONDS", "300"))
ANSWERS_A_SECOND = int(os.environ.get("LOAD_RATE", "20"))
PAGES = int(os.environ.get("LOAD_PAGES", "200"))
ONLOOKERS = range(10**9, 10**9 + 2)
"""They watch each game whose people have the page open."""
PAGES_OPENED_AT_ONCE = 4
FLOOD_A_SECOND = 10
FLOODED = GAMES
"""The game whose first player does nothing but ask for the board."""
ONE_IN = 10
"""So many of the answers ask for suggestions first, and as many others are clicked three times at once."""
READS_THE_NEWS = range(5, ONE_IN)
"""These of each ten begin with `/turn`, which reads the game's history for what has happened since."""
ROUND_TRIP = 0.1


class Rush(Crowd):
    patience = 15 * 60
    """As long as Discord keeps an interaction open."""

    def __init__(self, stub, database, pages):
        super().__init__(stub, database)
        self.pages = pages
        self.tally, self.megabytes, self.flood, self.waits = Counter(), [], [], []
        self._ahead = 0
        """Answers of second seats, each of which stands in for a later beat."""
        self._free = asyncio.Queue()
        for game_id in Random(1).sample(range(1, FLOODED), FLOODED - 1):
            self._free.put_nowait(game_id)

    async def do(self, game_id, user_id, details):
        sent = time.monotonic()
        reply = await super().do(game_id, user_id, details)
        self.waits.append(time.monotonic() - sent)
        self.tally["slowed"] += "too fast" in reply["content"]
        return reply

    async def open_pages(self):
        """Whole tables have them, so that each answer there wakes several."""
        visitors = [
            (game_id, user_id)
            for game_id in Random(2).sample(range(1, FLOODED), FLOODED - 1)
            for user_id in (*self._people_in(game_id), *(each + game_id * len(ONLOOKERS) for each in ONLOOKERS))
        ]
        for some in range(0, PAGES, PAGES_OPENED_AT_ONCE):
            batch = visitors[some : min(PAGES, some + PAGES_OPENED_AT_ONCE)]
            await asyncio.gather(*(self.pages.open_for(self, *visitor) for visitor in batch))

        self.waits.clear()
        self.pages.maps.clear()

    def _people_in(self, game_id):
        return [user for (user,) in self.rows("SELECT user_id FROM players WHERE game_id = ? AND user_id", game_id)]

    async def one_beat(self, number):
        if self._ahead and number % ONE_IN == ONE_IN - 1:
            self._ahead -= 1
        else:
            await self.one_answer(number)

    async def one_answer(self, number):
        game_id = await self._free.get()
        while not (awaited := self.awaited(game_id)):
            # The game is over, or its computer players are still at it.
            if self.rows("SELECT 1 FROM awaited WHERE game_id = ?", game_id):
                self._free.put_nowait(game_id)

            await asyncio.sleep(0.01)
            game_id = await self._free.get()

        user_id, *others = awaited
        if page := self.pages.open.get((game_id, user_id)):
            is_taken = await page.answer()
            self.confirmed[game_id] += is_taken
            self.tally["on a page" if is_taken else "unanswered"] += 1
            self._free.put_nowait(game_id)
            return

        if number % ONE_IN == 0:
            await self.do(game_id, user_id, payloads.command("answer", typing=True, answer=""))

        if number % ONE_IN in READS_THE_NEWS:
            await self.do(game_id, user_id, payloads.command("turn"))

        if (click := await self.draft(game_id, user_id)) is None:
            self.tally["unanswered"] += 1
            return

        clicks = [(user_id, click)] * (3 if number % ONE_IN == 1 else 1)
        if number % ONE_IN == 2 and others and (other_click := await self.draft(game_id, others[0])):
            clicks.append((others[0], other_click))
            self.tally["two seats"] += 1
            self._ahead += 1

        taken = await asyncio.gather(*(self.confirm(game_id, *each) for each in clicks))
        self.tally["not once"] += sum(taken) != len(dict(clicks))
        self._free.put_nowait(game_id)

    async def one_of_the_flood(self, _number):
        user_id = FLOODED * USERS_PER_GAME
        self.flood.append(await self.stub.interact(place_of(FLOODED), user_id, payloads.command("board")))

    async def weigh(self, process):
        self.megabytes.append(await asyncio.to_thread(megabytes, process))


def children_of(process):
    """The process that draws the pictures is one."""
    children = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if stat.read_text().rpartition(")")[2].split()[1] == str(process.pid):
                children.append(int(stat.parent.name))

    return children


def megabytes(process, measure="VmRSS"):
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in (process.pid, *children_of(process)))
    return sum(map(int, re.findall(rf"{measure}:\s*(\d+)", statuses))) * 1024 / 1e6


def cpu_seconds(process):
    """Of the bot's own process, of its children, and of this one."""
    return _cpu_seconds(process.pid), sum(map(_cpu_seconds, children_of(process))), time.process_time()


def _cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def steadily(per_second, work):
    """On the beat, whether or not the bot keeps up."""
    started, tasks = time.monotonic(), []
    for number in range(SECONDS * per_second):
        await asyncio.sleep(started + number / per_second - time.monotonic())
        tasks.append(asyncio.create_task(work(number)))

    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if outcome is not None and not isinstance(outcome, TimeoutError):
            raise outcome


async def stock_up(database):
    """Many galaxies, casts of factions and names, so that no cache flatters the pictures."""
    random, long_games, computers = Random(1), [], cycle(COMPUTER_SEATS)
    for seed in range(ceil(GAMES / GAMES_FROM_A_GALAXY)):
        course = Course(str(seed)).play()
        indexes = random.sample(range(1, len(course.positions)), GAMES_FROM_A_GALAXY)
        long_games += [LongGame(course, index, next(computers)) for index in indexes]

    await stock_long_games(database, long_games[:GAMES])
    with closing(sqlite3.connect(database)) as connection, connection:
        # Those who play a running game have used the bot before, and have had a direct message.
        connection.execute(
            "INSERT INTO preferences (user_id, locale) SELECT user_id, 'en-US' FROM players WHERE user_id"
        )
        channel = f"user_id + {payloads.DIRECT_CHANNELS}"
        connection.execute(f"INSERT INTO users SELECT user_id, {channel}, 0 FROM players WHERE user_id")


@contextmanager
def on_one_core():
    """Discord is elsewhere. Its stub, woken by each request, would otherwise follow the bot from core to core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


async def run(database):
    await stock_up(database)
    site = local_site()
    async with (
        Stub(ROUND_TRIP).serving() as stub,
        running(stub, database, real_pictures=True, site=site) as process,
        aclosing(Pages(site)) as pages,
    ):
        rush = Rush(stub, database, pages)
        await rush.open_pages()
        await rush.do(FLOODED - 1, 1, payloads.command("board"))
        started, warmed_up = time.monotonic(), cpu_seconds(process)
        with on_one_core():
            await asyncio.gather(
                steadily(ANSWERS_A_SECOND, rush.one_beat),
                steadily(FLOOD_A_SECOND, rush.one_of_the_flood),
                steadily(1, lambda _second: rush.weigh(process)),
            )

        ended = time.monotonic()
        await rush.all_delivered()
        cpu = [now - before for now, before in zip(cpu_seconds(process), warmed_up, strict=True)]
        rush.peak = megabytes(process, "VmHWM")
        of_discord = list(figures(rush, ended - started, time.monotonic() - ended, *cpu))
        return [*of_discord, *(figures_of_pages(rush, await pages.count_the_stale()) if PAGES else ())]


def figures(rush, seconds, seconds_behind, cpu, cpu_for_pictures, cpu_for_the_stub):
    stub, stored = rush.stub, rush.stored()
    others = [exchange for exchange in stub.exchanges.values() if exchange.channel_id != FLOODED]
    delays = sorted(each.acknowledged - each.sent if each.acknowledged else float("inf") for each in others)
    expected, answers = SECONDS * ANSWERS_A_SECOND, rush.confirmed.total()
    pictures = sum(message["files"] for messages in stub.channels.values() for message in messages.values())
    served = sum(not each.replies.empty() and bool(each.replies.get_nowait()["files"]) for each in rush.flood)
    fifth = len(rush.megabytes) // 5
    commands = [json.loads(command) for _game_id, user_id, command in rush.commands() if user_id]
    [(steps,)] = rush.rows("SELECT avg(step) FROM games")
    [(with_computers,)] = rush.rows("SELECT count(DISTINCT game_id) FROM players WHERE user_id IS NULL")

    yield Figure(f"Steps in each of {GAMES:,} games, on average", steps)
    yield Figure("Games with computer players", with_computers)
    yield Figure("Answers of computer players, on top of the rest", len(rush.commands()) - len(commands), at_least=1)
    yield Figure("Answers confirmed", rush.confirmed.total(), at_least=expected)
    yield Figure(f"They were begun in {SECONDS} s, and the last was confirmed after", seconds, "s", at_most=SECONDS + 5)
    yield Figure("Questions settled by one answer", mean(1 + len(command.get("then", [])) for command in commands))
    yield Figure("Times that two seats of one game confirmed at once", rush.tally["two seats"], at_least=1)
    yield Figure("Questions that found no answer", rush.tally["unanswered"], at_most=0)
    yield Figure("The whole reply to an interaction, median", median(rush.waits), "s")
    yield Figure("The same, p99", sorted(rush.waits)[len(rush.waits) * 99 // 100], "s", at_most=3)
    yield Figure(
        f"Acknowledgement of {len(delays):,} interactions, p99", delays[len(delays) * 99 // 100], "s", at_most=1
    )
    yield Figure("The slowest", delays[-1], "s", at_most=3)
    yield Figure("Answers confirmed and not stored", (rush.confirmed - stored).total(), at_most=0)
    yield Figure(
        "Answers not applied exactly once", rush.tally["not once"] + (stored - rush.confirmed).total(), at_most=0
    )
    yield Figure("The peaks of memory of both processes, added up", rush.peak, "MB", at_most=500)
    growth = max(rush.megabytes[-fifth:]) / max(rush.megabytes[fifth : 2 * fifth])
    yield Figure("In the last fifth of the time, against the second", growth, "times", at_most=1.1)
    yield Figure("The flooding user's requests that were served", 100 * served / len(rush.flood), "%", at_most=10)
    yield Figure("Other users' requests that were turned away", rush.tally["slowed"], at_most=0)
    yield Figure("The bot's CPU time for an answer, with all that follows but drawing", 1000 * cpu / answers, "ms")
    yield Figure("CPU time of the process that draws, for an answer", 1000 * cpu_for_pictures / answers, "ms")
    yield Figure("CPU time of the stub and its players, for an answer", 1000 * cpu_for_the_stub / answers, "ms")
    yield Figure("Pictures posted", pictures)
    yield Figure("Requests that count toward Discord's 50 a second, for an answer", len(stub.requests) / answers)
    yield Figure("The last owed message went out after the end by", seconds_behind, "s", at_most=60)
    errors = log_of(rush.database).read_text().count(" ERROR ")
    yield Figure("Errors logged, and Discord's limits broken", errors + len(stub.breaches), at_most=0)


def figures_of_pages(rush, stale):
    pages = rush.pages
    taps, maps = sorted(pages.taps) or [0], sorted(pages.maps) or [0]

    yield Figure("Open pages of the web table", len(pages.open), at_least=PAGES)
    yield Figure("Answers that were given on a page", rush.tally["on a page"], at_least=1)
    yield Figure(f"The reply to {len(pages.taps):,} taps, median", median(taps), "s")
    yield Figure("The same, p99", taps[len(taps) * 99 // 100], "s", at_most=3)
    yield Figure("Changes that reached a waiting page", pages.tally["updates"], at_least=1)
    yield Figure(f"The wait for {len(pages.maps):,} maps, median", median(maps), "s")
    yield Figure("The same, p99", maps[len(maps) * 99 // 100], "s")
    yield Figure("Requests of pages that failed or were turned away", pages.tally["failed"], at_most=0)
    yield Figure("Pages that were out of date at the end", stale, at_most=0)


def measure():
    with TemporaryDirectory() as folder:
        yield from asyncio.run(run(Path(folder) / "bench.db"))
