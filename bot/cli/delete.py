"""`mecatol delete game`, `mecatol delete user` and `mecatol compact`."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from bot.cli import app
from bot.cli.console import LARGEST_ID, DatabaseOption, GameNumber, chosen, explaining, say
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _

Yes: TypeAlias = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]

delete = typer.Typer(help="Delete a game, or what is kept of a user. Backups and exports are not touched.")
app.add_typer(delete, name="delete")


@delete.command()
def game(number: GameNumber, yes: Yes = False, database: DatabaseOption = None) -> None:
    """Delete a game with its history and its fault reports."""
    from bot.archive.erasing import erase_game
    from bot.archive.stored import game_row
    from bot.store.upgrades import opened

    with explaining():
        database = chosen(database)
        with opened(database) as (connection, _version):
            row = game_row(connection, number)

        name, status = Verbatim(repr(row["name"])), Verbatim(row["status"])
        _confirm(_("Delete {name} ({status}) for good?", name=name, status=status), yes=yes)

        # The bot may be running while the question waits for its answer.
        with opened(database) as (connection, _version):
            present = game_row(connection, number)["status"]

        if present != row["status"]:
            raise Refusal(_("Nothing is deleted, since the game is now {status}.", status=Verbatim(present)))

        erase_game(database, number)

    say(_("Game {number} is deleted.", number=number))
    _clear_scraps(database)


@delete.command()
def user(
    user_id: Annotated[int, typer.Argument(min=1, max=LARGEST_ID, help="The user's id on Discord.")],
    yes: Yes = False,
    database: DatabaseOption = None,
) -> None:
    """Delete a user's id, names, settings and typed words. Computer players take over their seats."""
    from bot.archive.erasing import erase_user

    with explaining():
        database = chosen(database)
        question = _(
            "Delete all that is kept of user {user}, give up their seats, and close games with nobody else in them?",
            user=user_id,
        )
        _confirm(question, yes=yes)
        was_known = erase_user(database, user_id)

    say(_("User {user} is deleted.", user=user_id) if was_known else _("Nothing is kept of {user}.", user=user_id))
    _clear_scraps(database)


@app.command()
def compact(database: DatabaseOption = None) -> None:
    """Write the database anew, without any scrap of what has been deleted. Stop the bot first."""
    from bot.archive import compacting

    with explaining():
        compacting.compact(chosen(database))

    say(_("The database has been written anew."))


def _clear_scraps(database: Path) -> None:
    from bot.archive.compacting import compact_if_small

    with explaining():
        if not compact_if_small(database):
            say(_("Scraps may be left in unused parts of the file. To clear them, stop the bot: mecatol compact"))


def _confirm(question: Text, *, yes: bool) -> None:
    if not yes:
        typer.confirm(Wording()(question), abort=True)
