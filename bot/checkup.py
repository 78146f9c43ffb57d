"""What `mecatol doctor` looks at. It can do so beside a running bot, since it opens no gateway and writes nothing."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import NamedTuple

import discord

from bot.cli.console import shown
from bot.cli.start import logging_in
from bot.permissions import PERMISSIONS, missing_from
from bot.settings import ENV_FILE, Settings
from bot.store.files import UnusableDatabase, require_intact
from bot.store.upgrades import opened
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _, _n

MEGABYTE = 10**6
LEAST_FREE_MEGABYTES = 200
READABLE_BY_OTHERS = 0o004


class Finding(NamedTuple):
    fine: bool
    words: Text


def check_up(settings: Settings) -> list[Finding]:
    database, token = settings.database.resolve(), settings.token.get_secret_value()
    findings = [*_disk(database), *_database(database), *_privacy(database, *([ENV_FILE] if token else []))]
    if not token:
        return [*findings, Finding(False, _("DISCORD_TOKEN is not set, so only the practice table can run."))]

    try:
        with logging_in(token):
            return findings + asyncio.run(_discord(token))
    except Refusal as refusal:
        return [*findings, Finding(False, refusal.reason)]


def _disk(database: Path) -> Iterator[Finding]:
    folder = next(folder for folder in database.parents if os.path.lexists(folder))
    for path in (folder, database):
        if not folder.is_dir() or (os.path.lexists(path) and not os.access(path, os.W_OK)):
            yield Finding(False, _("This user may not write to {path}.", path=shown(path)))
            return

    free = shutil.disk_usage(folder).free // MEGABYTE
    words = _("The disk has {free} MB free. Keep {least} MB or more.", free=free, least=LEAST_FREE_MEGABYTES)
    yield Finding(free >= LEAST_FREE_MEGABYTES, words)


def _database(path: Path) -> Iterator[Finding]:
    if not os.path.lexists(path):
        yield Finding(True, _("The database {path} is made at the first start.", path=shown(path)))
        return

    try:
        with opened(path) as (connection, _format):
            require_intact(connection)
            [(games,)] = connection.execute("SELECT count(*) FROM games WHERE status != 'closed'")
            shut_out = connection.execute("SELECT DISTINCT game_id FROM outbox WHERE shut_out").fetchall()
    except UnusableDatabase as error:
        yield Finding(False, error.reason)
        return

    intact = _n(
        "The database {path} is intact, with {count} open game.",
        "The database {path} is intact, with {count} open games.",
        games,
        path=shown(path),
    )
    yield Finding(True, intact)

    for (game,) in shut_out:
        words = _("Game {game} cannot post in its channel. Its host can use `/game move {game}` in another.", game=game)
        yield Finding(False, words)


def _privacy(*files: Path) -> Iterator[Finding]:
    for file in filter(os.path.isfile, files):
        if os.name == "posix" and file.stat().st_mode & READABLE_BY_OTHERS:
            yield Finding(False, _("Every user of this machine can read it: chmod 600 {path}", path=shown(file)))


async def _discord(token: str) -> list[Finding]:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        return [finding async for finding in _application(client)]


async def _application(client: discord.Client) -> AsyncIterator[Finding]:
    application = await client.application_info()
    yield Finding(True, _("Discord accepts the token, as that of {name}.", name=Verbatim(application.name)))

    if application.interactions_endpoint_url:
        yield Finding(False, _("No command reaches the bot: clear the Interactions Endpoint URL in the portal."))

    if application.bot_require_code_grant:
        yield Finding(False, _("The invite link fails: switch off Requires OAuth2 Code Grant in the portal."))

    link = Verbatim(discord.utils.oauth_url(application.id, permissions=PERMISSIONS))
    servers = await client.http.get_guilds(limit=200, with_counts=False)
    if not servers:
        yield Finding(False, _("The bot is on no server yet. Invite it: {link}", link=link))

    for server in servers:
        name = Verbatim(server["name"])
        if missing := missing_from(discord.Permissions(int(server.get("permissions", 0)))):
            yield Finding(False, _("On {server}, the bot's roles lack: {missing}.", server=name, missing=missing))
        else:
            yield Finding(True, _("On {server}, the bot's roles allow all that it needs.", server=name))
