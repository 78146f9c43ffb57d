"""`mecatol games`, `mecatol check` and `mecatol replay`. None of them changes anything."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import app
from bot.cli.console import DatabaseOption, chosen, explaining, say
from engine.core.text import Verbatim, _, _n


@app.command()
def games(database: DatabaseOption = None) -> None:
    """List the stored games."""
    from bot.store.upgrades import opened

    with explaining(), opened(chosen(database)) as (connection, _version):
        rows = connection.execute("SELECT id, status, guild_id, channel_id, name FROM games ORDER BY id").fetchall()

    for number, status, server, channel, name in rows:
        line = _(
            "{number} {status}, server {server}, channel {channel}: {name}",
            number=number,
            status=Verbatim(status),
            server=server,
            channel=channel,
            name=Verbatim(name),
        )
        say(line)

    if not rows:
        say(_("There are no games."))


@app.command()
def check(database: DatabaseOption = None) -> None:
    """Try every stored game against this release, and any upgrade on a copy. The bot may be running."""
    from bot.archive.dry_run import as_if_upgraded, trouble_with

    failed = 0
    with explaining(), as_if_upgraded(chosen(database)) as connection:
        numbers = [number for (number,) in connection.execute("SELECT id FROM games ORDER BY id")]
        for number in numbers:
            if trouble := trouble_with(connection, number):
                failed += 1
                say(_("Game {number}: {trouble}.", number=number, trouble=trouble))

    say(
        _n("{count} game tried, {failed} failed.", "{count} games tried, {failed} failed.", len(numbers), failed=failed)
    )
    raise typer.Exit(bool(failed))


@app.command()
def replay(file: Annotated[Path, typer.Argument(help="A fault report, as the bot's log names it.")]) -> None:
    """Repeat a reported fault and print its traceback, which may name a hidden card."""
    from bot.archive import dry_run, reading
    from bot.host.faults import Report

    with explaining():
        failure = dry_run.replay(reading.read(file, Report))

    say(failure or _("The fault does not occur with this release."))
    raise typer.Exit(bool(failure))
