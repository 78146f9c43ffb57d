"""How much room a long game takes with all its history, and that an admin can still go back to each of its turns."""

import asyncio
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.admin.undo import Past, go_back
from bot.games.registry import installed
from bot.games.ti4.options import Options
from bot.host import lobby
from bot.host.host import Host
from bot.host.loader import Sitting
from bot.host.lobby import Caller
from bot.host.undo import position_after
from bot.store.games import Player
from engine.core.rules import Level
from engine.ti4.editions import OFFERING
from tests.bench import Figure
from tests.bot.loopback.stock import SEATS, Course, Nobody
from tests.bot.server import SKETCHED

ROUNDS = 9
"""With that, the objectives have run out."""
ADMIN = Caller(1, "Host")


async def open_game(host, seed):
    options = Options(edition=OFFERING.edition(options={"points": 14})).model_dump_json()
    record = await lobby.create(host, ADMIN, guild_id=1, channel_id=1, name="Bench", seats=SEATS, options=options)
    for user in range(2, SEATS + 1):
        await lobby.join(host, record.id, Player(user, f"Player {user}"))

    await lobby.start(host, record.id, ADMIN, seed=seed)


async def play(host):
    """Each seat is a person who plays as the computer would, and confirms every answer on its own."""
    seed = next(seed for seed in map(str, count(2)) if Course(seed).play(rounds=ROUNDS - 1).game.winner is None)
    await open_game(host, seed)
    while (loaded := await host.loader.load(await host.loader.find(1))).game.winner is None:
        command = next(
            filter(None, (loaded.module.players[Level.EASY](loaded.game, seat) for seat in loaded.record.seated))
        )
        await host.submit(Sitting(**vars(loaded), seat=command.seat), command)

    await host.finished()
    return loaded


async def turns_within_reach(host, record):
    """The numbers of the turns whose start loads. It then really goes back to the oldest point."""
    past = await Past.of(host, record, ADMIN)
    starts = await past.turn_starts()
    turns = {(await position_after(host, record, past.step_at(point).number)).turns for point in starts}

    await go_back(host, record.id, ADMIN, min(starts), past.present)
    return turns


async def run(path):
    host = Host(path, Nobody())
    await host.database.open()
    try:
        end = await play(host)
        [(size,)] = await host.database.rows("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return end, size, await turns_within_reach(host, end.record)
    finally:
        await host.close()


def measure():
    with TemporaryDirectory() as folder, installed(SKETCHED):
        end, size, reached = asyncio.run(run(Path(folder) / "bench.db"))

    turns = set(range(1, end.game.turns + 1))
    yield Figure(f"A game to 14 points, of {end.record.step:,} steps", size / 1e6, "MB", at_most=3)
    yield Figure("Its rounds", end.game.round, at_least=ROUNDS)
    yield Figure(f"Of its {len(turns)} turns, those that undo cannot reach", len(turns - reached), at_most=0)
