"""`mecatol table`: the practice table."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import app
from bot.cli.stopping import run_until_stopped
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _


@app.command()
def table(
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1. 0 takes a free one.")] = 0,
    language: Annotated[str, typer.Option("--lang", help="The language of the table, such as de.")] = "en",
) -> None:
    """Play in the browser, against computer players or hot-seat. It needs no Discord token."""
    from bot.operator.settings import read_settings
    from bot.store.files import UnusableDatabase
    from data.catalogues import languages

    if language not in languages():
        raise typer.BadParameter(f"Choose one of {', '.join(languages())}.", param_hint="--lang")

    try:
        run_until_stopped(_serve(practice_file(read_settings().database), port, language, browser=browser))
    except (Refusal, UnusableDatabase) as error:
        raise _failure(error.reason, language) from None
    except OSError as error:
        raise _failure(_("The practice table cannot start: {error}", error=Verbatim(str(error))), language) from None


def practice_file(database: Path) -> Path:
    """Practice games are kept beside the real ones, and never among them."""
    return database.parent / f"{database.stem}-practice.db"


async def _serve(database: Path, port: int, language: str, *, browser: bool) -> None:
    import asyncio
    import webbrowser

    from bot.operator.tuning import tune_for_quick_answers
    from bot.web.practice.table import serving

    async with serving(database, port, language) as practice:
        await practice.games.latest()
        tune_for_quick_answers()

        address = practice.address
        say = Wording(language=language)
        typer.echo(say(_("The practice table is at {address}", address=Verbatim(address))))
        typer.echo(say(_("Ctrl+C stops it. The game is kept in {file}.", file=Verbatim(str(database)))))
        if browser:
            await asyncio.to_thread(webbrowser.open, address)

        await asyncio.Event().wait()


def _failure(reason: Text, language: str) -> typer.Exit:
    typer.echo(Wording(language=language)(reason), err=True)
    return typer.Exit(1)
