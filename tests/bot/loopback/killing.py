"""Kills the bot at random moments of play, and looks at what is left."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bot.delivery.account import Narrator, colours_of
from bot.host.host import Host
from tests.bot.loopback.crowd import Crowd
from tests.bot.loopback.payloads import DIRECT_CHANNELS
from tests.bot.loopback.process import running
from tests.bot.loopback.stock import Course, Nobody, stock
from tests.bot.loopback.stub import Stub

LONGEST_WAIT = 0.4


@dataclass
class Aftermath:
    confirmed: int = 0
    lost_answers: int = 0
    lines: int = 0
    lost_lines: int = 0
    repeated_lines: int = 0
    spare_notices: int = 0
    repeats_by_nonce: int = 0


async def kill_again_and_again(database, kills, games):
    course, random, aftermath = Course().play(steps=300), Random(kills), Aftermath()
    await stock(database, course, [300 * game // games for game in range(games)], computers=1)

    async with Stub().serving() as stub:
        crowd = Crowd(stub, database)
        for _kill in range(kills):
            stored, confirmed = crowd.stored(), crowd.confirmed.copy()
            await _play_until_killed(crowd, games, random.uniform(0, LONGEST_WAIT))

            aftermath.lost_answers += ((crowd.confirmed - confirmed) - (crowd.stored() - stored)).total()
            await _reopen(database, games)

        async with running(stub, database):
            await crowd.all_delivered()

        for loaded, entries in await _reopen(database, games):
            _compare(stub, loaded, entries, aftermath)

    assert not stub.breaches
    assert crowd.rows("PRAGMA integrity_check") == [("ok",)]
    aftermath.confirmed, aftermath.repeats_by_nonce = crowd.confirmed.total(), stub.repeats
    return aftermath


async def _play_until_killed(crowd, games, seconds):
    """The time counts from the first answer that is confirmed."""
    under_way = asyncio.Event()

    async def play(game_id):
        with suppress(ConnectionError):
            while True:
                if await crowd.answer(game_id):
                    under_way.set()
                else:
                    await asyncio.sleep(0.05)

    async with running(crowd.stub, crowd.database):
        tables = [asyncio.create_task(play(game_id)) for game_id in range(1, games + 1)]
        await asyncio.wait_for(under_way.wait(), 60)
        await asyncio.sleep(seconds)

    # What the bot had sent before it died still counts.
    await asyncio.sleep(0.05)
    for table in tables:
        table.cancel()
    await asyncio.gather(*tables, return_exceptions=True)


async def _reopen(database, games):
    """Each game and its log. It raises if one does not load."""
    host, reopened = Host(database, Nobody()), []
    await host.database.open()
    try:
        for game_id in range(1, games + 1):
            record = await host.loader.record(game_id)
            logs = await host.history.entries(game_id, range(record.step + 1))
            reopened.append((await host.loader.load(record), [entry for entries in logs.values() for entry in entries]))
    finally:
        await host.close()

    return reopened


def _compare(stub, loaded, entries, aftermath):
    """Each line of the log is to be in its channel or direct message once, and one notice is to have buttons."""
    record = loaded.record
    readers = {seat: DIRECT_CHANNELS + player.user_id for seat, player in record.seated.items() if player.user_id}

    for audience, channel_id in {None: record.channel_id, **readers}.items():
        narrator = Narrator(loaded.say, {} if audience else colours_of(record))
        owed = narrator.whole([entry for entry in entries if entry.audience == audience])
        accounts = [account.rpartition("\n")[0] if audience else account for account in stub.accounts(channel_id)]
        seen = [line for account in accounts for line in account.split("\n")]

        owed, seen = Counter(filter(None, owed.split("\n"))), Counter(filter(None, seen))
        aftermath.lines += owed.total()
        aftermath.lost_lines += (owed - seen).total()
        aftermath.repeated_lines += (seen - owed).total()

    notices = [message for message in stub.channels[record.channel_id].values() if message["components"]]
    aftermath.spare_notices += max(0, len(notices) - 1)
