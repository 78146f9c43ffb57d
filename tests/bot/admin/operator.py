"""What an operator and an admin do in these tests."""

import gzip
import json
import sqlite3
from contextlib import closing

import discord
from typer.testing import CliRunner

from bot.cli import app
from bot.host.host import Change
from bot.store.history import Kind
from engine.core.command import Outcome
from engine.core.table import Entry
from engine.core.text import _
from tests.bot.server import private_reply


def mecatol(*arguments, fails=False, typed=None):
    """Run the command line, and return all that it has printed."""
    result = CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)
    assert result.exit_code == fails, result.output
    return result.output


async def confirmed(table, person, command, label, /, **options):
    preview = await table.slash(person, command, **options)
    return private_reply(await person.click(preview, label=label))


async def exported(table, person=None, **options):
    reply = await table.slash(person or table.dave, "game export", **options)
    log, record = [await attachment.read() for attachment in reply.attachments]
    return log.decode(), json.loads(gzip.decompress(record))


def channel_text(table):
    return "\n".join(message.content for message in table.public())


def rows(database, sql, *values):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def request(table):
    """The latest message that asks the table to agree."""
    return next(message for message in reversed(table.public()) if "has to agree" in message.content)


async def answer_request(table, person, label="Agree"):
    return private_reply(await person.click(request(table), label=label)).content


async def gone_back(table, command="admin undo", **options):
    """Alice goes back, and Bob agrees if he is asked."""
    reply = await confirmed(table, table.alice, command, "Go back", **options)
    if "has to agree" in reply.content:
        await answer_request(table, table.bob)


def hidden_channel(table):
    """One that only Alice and the bot can see."""
    allowed = discord.PermissionOverwrite(view_channel=True)
    overwrites = {
        table.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        table.role: discord.PermissionOverwrite(view_channel=False),
    }
    return table.guild.create_text_channel(
        "hidden", overwrites=overwrites | {table.alice: allowed, table.env.bot.user: allowed}
    )


async def begin_with(table, game):
    """Go on from a staged game, which becomes the turn numbered 2 that `/admin undo` can go to."""
    outcome = Outcome([Entry(_("{player}'s turn", player=game.active_player), heading=True)], True, True)
    async with table.host.changing((await table.record()).id) as record:
        await table.host.store(record, None, Change(Kind.START, game, outcome))
    await table.settle()
