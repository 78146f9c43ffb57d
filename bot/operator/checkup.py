"""What `mecatol doctor` looks at. It can do so beside a running bot, since it opens no gateway and writes nothing."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from bot.cli.console import shown
from bot.cli.start import logging_in
from bot.discord.portal import ask_discord
from bot.operator.findings import Finding, fine, problem
from bot.operator.settings import ENV_FILE, Settings
from bot.operator.web_check import visit
from bot.store.files import UnusableDatabase, require_intact
from bot.store.upgrades import opened
from engine.core.question import Refusal
from engine.core.text import _, _n

MEGABYTE = 10**6
LEAST_FREE_MEGABYTES = 200
READABLE_BY_OTHERS = 0o004


def check_up(settings: Settings) -> list[Finding]:
    database, token = settings.database.resolve(), settings.token.get_secret_value()
    findings = [*_disk(database), *_database(database), *_privacy(database, *([ENV_FILE] if token else []))]
    findings.append(_web_table(settings))
    if not token:
        return [*findings, problem(_("DISCORD_TOKEN is not set, so only the practice table can run."))]

    try:
        with logging_in(token):
            return findings + asyncio.run(ask_discord(token, has_started=os.path.lexists(database)))
    except Refusal as refusal:
        return [*findings, problem(refusal.reason)]


def _web_table(settings: Settings) -> Finding:
    try:
        site = settings.site()
    except Refusal as refusal:
        return problem(refusal.reason)

    return asyncio.run(visit(site)) if site else fine(_("MECATOL_WEB_URL is not set, so the bot opens no port."))


def _disk(database: Path) -> Iterator[Finding]:
    folder = next(folder for folder in database.parents if os.path.lexists(folder))
    for path in (folder, database):
        if not folder.is_dir() or (os.path.lexists(path) and not os.access(path, os.W_OK)):
            yield problem(_("This user may not write to {path}.", path=shown(path)))
            return

    free = shutil.disk_usage(folder).free // MEGABYTE
    words = _("The disk has {free} MB free. Keep {least} MB or more.", free=free, least=LEAST_FREE_MEGABYTES)
    yield fine(words) if free >= LEAST_FREE_MEGABYTES else problem(words)


def _database(path: Path) -> Iterator[Finding]:
    if not os.path.lexists(path):
        yield fine(_("The database {path} is made at the first start.", path=shown(path)))
        return

    try:
        with opened(path) as (connection, _format):
            require_intact(connection)
            [(games,)] = connection.execute("SELECT count(*) FROM games WHERE status != 'closed'")
            shut_out = connection.execute("SELECT DISTINCT game_id FROM outbox WHERE shut_out").fetchall()
    except UnusableDatabase as error:
        yield problem(error.reason)
        return

    intact = _n(
        "The database {path} is intact, with {count} open game.",
        "The database {path} is intact, with {count} open games.",
        games,
        path=shown(path),
    )
    yield fine(intact)

    for (game,) in shut_out:
        words = _("Game {game} cannot post in its channel. Its host can use `/game move {game}` in another.", game=game)
        yield problem(words)


def _privacy(*files: Path) -> Iterator[Finding]:
    for file in filter(os.path.isfile, files):
        if os.name == "posix" and file.stat().st_mode & READABLE_BY_OTHERS:
            yield problem(_("Every user of this machine can read it: chmod 600 {path}", path=shown(file)))
