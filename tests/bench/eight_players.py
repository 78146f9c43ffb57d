"""A whole game of eight people with both sets on the simulated Discord, inside Discord's limits."""

import asyncio
import logging
from dataclasses import replace
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize
from tempfile import TemporaryDirectory

import pytest

from bot.games.registry import installed
from tests.bench import Figure
from tests.bot.eight_players import EightPlayers
from tests.bot.server import SKETCHED, Thinned, noting_submissions, simulated_server

MODULE = replace(SKETCHED, presenter=Thinned())


def measure():
    errors = BufferingHandler(maxsize)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)

    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch, installed(MODULE):
        yield from asyncio.run(play(Path(folder) / "bench.db", monkeypatch))

    yield Figure("Errors that the bot logged", len(errors.buffer), at_most=0)


async def play(database, monkeypatch):
    async with simulated_server(database, MODULE, monkeypatch) as server:
        table = EightPlayers(server, noting_submissions(monkeypatch), monkeypatch)
        await table.draft()
        game = await table.play(until=lambda game: game.winner)

        pictures = [picture.size for message in server.public() for picture in message.attachments]
        return [
            Figure("Rounds until a winner", game.round),
            Figure("Drafts confirmed", table.drafts),
            Figure("Clicks and typed commands", table.used.total()),
            Figure("Messages in the channel", len(server.public())),
            Figure("Largest picture", max(pictures) / 2**20, "MiB", at_most=10),
            Figure("Breaches of Discord's limits", len(server.strict.breaches), at_most=0),
        ]
