"""What an operator and an admin do in these tests."""

import gzip
import json
import sqlite3
from contextlib import closing

from typer.testing import CliRunner

from bot.cli import app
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
