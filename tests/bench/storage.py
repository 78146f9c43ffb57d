"""How much room a whole game takes, with all its history."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.host import lobby
from bot.host.host import Host
from bot.host.lobby import Caller
from bot.host.shelf import Sitting
from bot.store.games import Player
from bot.ti4.ruleset import Options
from tests.bench import Figure
from tests.bot.server import Sketched

SEATS = 6
SEED = "1"


class Nobody:
    """A messenger whose letters go nowhere."""

    async def post(self, *_details):
        return 1

    edit = delete = open_dm = has_left = post


async def open_game(host):
    caller, options = Caller(1, "Host"), Options().model_dump_json()
    record = await lobby.create(host, caller, guild_id=1, channel_id=1, name="Bench", seats=SEATS, options=options)
    for user in range(2, SEATS + 1):
        await lobby.join(host, record.id, Player(user, f"Player {user}"))

    await lobby.start(host, record.id, caller, seed=SEED)


async def play(path):
    """Each seat is a person who plays as the computer would, one question to a command."""
    host = Host(path, Sketched(), Nobody())
    await host.database.open()
    await open_game(host)

    while (loaded := await host.load(await host.find(1))).game.winner is None:
        command = next(
            filter(None, (host.ruleset.computer_command(loaded.game, seat) for seat in loaded.record.seated))
        )
        await host.submit(Sitting(**vars(loaded), seat=command.seat), command)
        await host.finished()

    await host.close()
    return loaded.game.round, loaded.record.step


def measure():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "bench.db"
        rounds, steps = asyncio.run(play(path))
        yield Figure(f"A six-player game of {rounds} rounds and {steps} steps", path.stat().st_size / 1e6, "MB")
