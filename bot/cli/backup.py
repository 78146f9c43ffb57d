"""`mecatol backup` and `mecatol restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import app
from bot.cli.console import DatabaseOption, Overwrite, chosen, destination, explaining, say, shown, writing_to
from engine.core.question import Refusal
from engine.core.text import _


@app.command()
def backup(
    file: Annotated[str | None, typer.Argument(help="A file or a folder. By default, beside the database.")] = None,
    database: DatabaseOption = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy all games to one file. The bot may be running."""
    from bot.store.files import copy
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        dated = f"{database.stem}-backup-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        target = destination(file or str(database.parent), dated, database)
        with opened(database) as (connection, _version), writing_to(target):
            copy(connection, target, overwrite=overwrite)

    say(_("Backed up to {path}. It holds every hand and every seed.", path=shown(target)))


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], database: DatabaseOption = None) -> None:
    """Make a backup the database. Stop the bot and move the old database away first."""
    from bot.store.files import copy
    from bot.store.tenancy import sole_tenancy
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        # A journal left behind would be played into the restored file.
        for path in (database, Path(f"{database}-wal"), Path(f"{database}-journal")):
            if path.exists():
                raise Refusal(_("{path} exists. Stop the bot, and move it to another folder first.", path=shown(path)))

        # A bot whose database has been moved away goes on writing to it there.
        if Path(f"{database.resolve()}-lock").exists():
            with sole_tenancy(database):
                pass

        with opened(file) as (connection, _version), writing_to(database):
            database.parent.mkdir(parents=True, exist_ok=True)
            copy(connection, database)

    say(_("Restored to {path}.", path=shown(database)))
