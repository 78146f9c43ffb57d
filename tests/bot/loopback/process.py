"""The bot as a process of its own, started as `mecatol` starts it, with the stub in Discord's place."""

import asyncio
import os
from contextlib import asynccontextmanager
from multiprocessing import get_context

import discord
from yarl import URL

import bot.delivery.render_worker
import bot.discord.client
from bot.cli import app
from bot.games.registry import installed
from bot.games.ti4.module import MODULE as TI4
from tests.bot.loopback.stub import TOKEN
from tests.bot.server import SKETCHED

SECONDS_TO_START = 120

# Each is forked from one that has done the imports, which take longer than most of these processes live.
PROCESSES = get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__, "bot.games.ti4.module", "bot.discord.commands.panel"])


def aim_at(address, setattr=setattr):
    setattr(discord.http.Route, "BASE", f"http://{address}/api/v10")
    setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://{address}/"))


def log_of(database):
    return database.with_suffix(".log")


def _run(address, database, real_pictures, site):
    aim_at(address)
    if not real_pictures:
        bot.delivery.render_worker.SeparateRenderWorker = bot.delivery.render_worker.RenderWorker

    with log_of(database).open("a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)

    os.chdir(database.parent)
    os.environ.update(DISCORD_TOKEN=TOKEN, MECATOL_DATABASE=str(database))
    os.environ.update(MECATOL_WEB_URL=site.origin if site else "", MECATOL_WEB_PORT=str(site.port) if site else "")
    with installed(TI4 if real_pictures else SKETCHED):
        app([])


def launch(stub, database, *, real_pictures=False, site=None):
    process = PROCESSES.Process(target=_run, args=(stub.address, database, real_pictures, site), daemon=True)
    process.start()
    return process


async def exit_code(process):
    await asyncio.to_thread(process.join, SECONDS_TO_START)
    return process.exitcode


@asynccontextmanager
async def running(stub, database, *, real_pictures=False, site=None):
    """If it still runs at the end, it gets SIGKILL."""
    stub.connected.clear()
    process = launch(stub, database, real_pictures=real_pictures, site=site)
    try:
        await asyncio.wait_for(stub.connected.wait(), SECONDS_TO_START)
        yield process
    finally:
        process.kill()
        await exit_code(process)
