"""What the commands for looking after a database have in common."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _

LARGEST_ID = 2**63 - 1

DatabaseOption: TypeAlias = Annotated[
    Path | None, typer.Option("--database", help="The database, if not the one that MECATOL_DATABASE names.")
]
Overwrite: TypeAlias = Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")]
GameNumber: TypeAlias = Annotated[int, typer.Argument(min=1, max=LARGEST_ID, help="As `mecatol games` lists it.")]


def say(text: Text | str, *, err: bool = False) -> None:
    """Names and files come from others, so nothing in them may steer the terminal."""
    words = text if isinstance(text, str) else Wording()(text)
    typer.echo("".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in words), err=err)


def shown(path: Path) -> Verbatim:
    return Verbatim(str(path))


@contextmanager
def explaining() -> Iterator[None]:
    """Ends a command with one line that says why, and the exit status 1."""
    from bot.store.files import UnusableDatabase

    try:
        yield
    except (Refusal, UnusableDatabase) as error:
        reason = error.reason
    except OSError as error:
        reason = _("{path}: {cause}.", path=Verbatim(str(error.filename or "")), cause=Verbatim(error.strerror or ""))
    else:
        return

    say(reason, err=True)
    raise typer.Exit(1)


@contextmanager
def writing_to(file: Path) -> Iterator[None]:
    """Blames the file that cannot be written, and not the database that is being read."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = Verbatim(getattr(error, "strerror", None) or str(error))
        raise Refusal(_("{path} cannot be written: {cause}.", path=shown(file), cause=cause)) from None


def chosen(database: Path | None) -> Path:
    from bot.operator.settings import read_settings

    return database or read_settings().database


def destination(typed: str, usual_name: str, database: Path) -> Path:
    """The file to write, given as itself or by its folder. Not even `--overwrite` replaces a part of the database."""
    file = Path(typed)
    if file.is_dir() or typed.endswith(("/", os.sep)):
        file /= usual_name

    if not file.parent.is_dir():
        raise Refusal(_("There is no folder {path}.", path=shown(file.parent)))

    if file.resolve() in (Path(f"{database.resolve()}{ending}") for ending in ("", "-wal", "-shm", "-lock")):
        raise Refusal(_("{path} is the database itself. Name another file.", path=shown(file)))

    return file
