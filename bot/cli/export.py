"""`mecatol export` and `mecatol import`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import app
from bot.cli.console import (
    LARGEST_ID,
    DatabaseOption,
    GameNumber,
    Overwrite,
    chosen,
    destination,
    explaining,
    say,
    shown,
    writing_to,
)
from engine.core.question import Refusal
from engine.core.text import _


@app.command()
def export(
    game: GameNumber,
    file: Annotated[str, typer.Argument(help="A file, or a folder for game-NUMBER.json.gz.")] = ".",
    database: DatabaseOption = None,
    overwrite: Overwrite = False,
) -> None:
    """Write one game to a file, whole: history, players, settings, timers, hands and seed."""
    from bot.archive import moving, reading
    from bot.store.files import new_file
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        target = destination(file, f"game-{game}.json.gz", database)
        with opened(database) as (connection, version):
            whole = moving.export(connection, version, game)

        with writing_to(target), new_file(target, overwrite=overwrite) as partial:
            partial.write_bytes(reading.packed(whole))

        # The operator's next step is to delete the game here.
        try:
            with moving.unpacked(reading.read(target, moving.WholeGame)):
                pass
        except Refusal as refusal:
            warning = _(
                "{path} is written, but `mecatol import` would refuse it, so keep the game here. {reason}",
                path=shown(target),
                reason=refusal.reason,
            )
            raise Refusal(warning) from None

    say(_("Game {number} is in {path}. It holds every hand and the seed.", number=game, path=shown(target)))


@app.command(name="import")
def import_(
    file: Annotated[Path, typer.Argument(help="What `mecatol export` has written.")],
    server: Annotated[int | None, typer.Option(min=1, max=LARGEST_ID, help="The id of another server.")] = None,
    channel: Annotated[int | None, typer.Option(min=1, max=LARGEST_ID, help="The id of another channel.")] = None,
    database: DatabaseOption = None,
) -> None:
    """Add an exported game under a new number. It replaces nothing, and the bot may be running."""
    from bot.archive import moving, reading
    from bot.store.upgrades import bring_up_to_date, current_format, opened

    with explaining():
        if server and not channel:
            raise Refusal(_("Another server needs --channel as well."))

        database = chosen(database)
        with moving.unpacked(reading.read(file, moving.WholeGame)) as (stage, _number):
            if not database.exists():
                bring_up_to_date(database)

            with opened(database, writing=True) as (connection, version):
                if version < current_format():
                    raise Refusal(_("The database is of an earlier release. Start this one once, to upgrade it."))

                number = moving.take_in(connection, stage, server, channel)

    say(_("Imported as game {number}.", number=number))
