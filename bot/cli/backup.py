"""`mecatol backup` and `mecatol restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import app
from bot.cli.console import DatabaseOption, Overwrite, chosen, explaining, say, shown, spare
from engine.core.question import Refusal
from engine.core.text import _


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="A file or a folder. By default, beside the database.")] = None,
    database: DatabaseOption = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy all games to one file. The bot may be running."""
    from bot.store.files import copy
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        file = file or database.parent
        if file.is_dir():
            file /= f"{database.stem}-backup-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"

        spare(database, file)
        with opened(database) as (connection, _version):
            copy(connection, file, overwrite=overwrite)

    say(_("Backed up to {path}. It holds every hand and every seed.", path=shown(file)))


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], database: DatabaseOption = None) -> None:
    """Make a backup the database. Stop the bot and move the old database away first."""
    from bot.store.files import copy
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        # A journal left behind would be played into the restored file.
        for path in (database, Path(f"{database}-wal"), Path(f"{database}-journal")):
            if path.exists():
                raise Refusal(_("{path} exists. Stop the bot, and move it to another folder first.", path=shown(path)))

        with opened(file) as (connection, _version):
            database.parent.mkdir(parents=True, exist_ok=True)
            copy(connection, database)

    say(_("Restored to {path}.", path=shown(database)))
