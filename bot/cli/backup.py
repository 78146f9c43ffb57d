"""`mecatol backup` and `mecatol restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import app
from bot.cli.console import DatabaseOption, Overwrite, chosen, destination, explaining, say, shown, writing_to
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _, _n

HOLDINGS = "SELECT count(*), max(at) FROM games LEFT JOIN steps ON game_id = id AND number = step"
BY_HAND = _("A copy made by hand lacks all recent steps, unless its `-wal` file is beside it.")


@app.command()
def backup(
    file: Annotated[str | None, typer.Argument(help="A file or a folder. By default, beside the database.")] = None,
    database: DatabaseOption = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy all games to one file, and check every step of them. The bot may be running."""
    from bot.archive.damage import damaged_games
    from bot.store.files import copy
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        dated = f"{database.stem}-backup-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        target = destination(file or str(database.parent), dated, database)
        with opened(database) as (connection, _version):
            damaged = damaged_games(connection)
            if damaged and overwrite and target.exists():
                # The file that is there may be the last one in which those games are whole.
                target = target.with_stem(f"{target.stem}-damaged")

            with writing_to(target):
                copy(connection, target, overwrite=overwrite)

        if damaged:
            raise Refusal(_damage(damaged, target))

    say(_("Backed up to {path}. It holds every hand and every seed.", path=shown(target)))


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], database: DatabaseOption = None) -> None:
    """Make a backup the database. Stop the bot and move the old database away first."""
    from bot.archive.damage import damaged_games
    from bot.store.bot_lock import only_bot_on
    from bot.store.files import copy
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        # A journal left behind would be played into the restored file.
        for path in (database, Path(f"{database}-wal"), Path(f"{database}-journal")):
            if path.exists():
                raise Refusal(_("{path} exists. Stop the bot, and move it to another folder first.", path=shown(path)))

        # A bot whose database has been moved away goes on writing to it there.
        if Path(f"{database.resolve()}-lock").exists():
            with only_bot_on(database):
                pass

        with opened(file) as (connection, _version):
            [(games, latest)] = connection.execute(HOLDINGS)
            if not games:
                raise Refusal(_("{path} holds no game, so nothing is restored. {hint}", path=shown(file), hint=BY_HAND))

            [(journal,)] = connection.execute("PRAGMA journal_mode")
            damaged = damaged_games(connection)
            with writing_to(database):
                database.parent.mkdir(parents=True, exist_ok=True)
                copy(connection, database)

        if damaged:
            raise Refusal(_damage(damaged, database))

    say(_n("Restored {count} game to {path}.", "Restored {count} games to {path}.", games, path=shown(database)))
    if latest:
        say(_("The latest step is of {time} UTC.", time=Verbatim(f"{datetime.fromtimestamp(latest, UTC):%F %R}")))
    if journal == "wal":
        say(_("That file was not written by `mecatol backup`. {hint}", hint=BY_HAND))


def _damage(games: list[int], path: Path) -> Text:
    return _n(
        "Game {games} is damaged. All else is whole, and is in {path}. Export that game from an earlier backup.",
        "Games {games} are damaged. All else is whole, and is in {path}. Export those from an earlier backup.",
        len(games),
        games=[str(game) for game in games],
        path=shown(path),
    )
