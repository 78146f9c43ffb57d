"""`mecatol` with no subcommand: the bot if there is a token, and otherwise the practice table."""

from pathlib import Path
from typing import NoReturn

import typer

from bot.cli import app
from engine.core.text import Text, Verbatim, Wording, _


@app.callback(invoke_without_command=True)
def start(context: typer.Context) -> None:
    """Play-by-post Twilight Imperium. Runs the Discord bot if DISCORD_TOKEN is set, or else the practice table."""
    if context.invoked_subcommand:
        return

    from bot.settings import Settings

    try:
        settings = Settings()
    except UnicodeDecodeError:
        _stop(_("The file .env cannot be read: save it as UTF-8."))

    token = settings.token.get_secret_value().strip() if settings.token else ""
    if token:
        _run_bot(token, settings.database)
        return

    from bot.cli.table import table

    typer.echo(Wording()(_("DISCORD_TOKEN is not set, so this is the practice table.")))
    table()


def _run_bot(token: str, database: Path) -> None:
    import asyncio
    from contextlib import suppress

    import aiohttp
    import discord

    from bot.store.files import UnusableDatabase

    wrong_token = _("Discord does not accept DISCORD_TOKEN: copy a new one from the Bot page of your application.")
    if not (token.isascii() and token.isprintable()):
        _stop(wrong_token)

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(token, database.resolve()))
    except discord.LoginFailure:
        _stop(wrong_token)
    except UnusableDatabase as error:
        _stop(error.reason)
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        _stop(_("Discord cannot be reached: {error}", error=Verbatim(" ".join(str(error).split()))))


async def _serve(token: str, database: Path) -> None:
    import signal

    import discord

    from bot.client import Mecatol
    from bot.logs import start_logging
    from bot.ti4.ruleset import TwilightImperium

    # A service manager's request to stop is handled like Ctrl+C, which asyncio turns into a clean shutdown.
    signal.signal(signal.SIGTERM, signal.getsignal(signal.SIGINT))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

    async with Mecatol(database, TwilightImperium()) as bot:
        await bot.login(token)
        start_logging()

        say = Wording()
        typer.echo(say(_("Games are kept in {path}", path=Verbatim(str(database)))))
        typer.echo(say(_("Invite the bot to a server: {link}", link=Verbatim(bot.invite_link))))
        await bot.connect()


def _stop(reason: Text) -> NoReturn:
    typer.echo(Wording()(reason), err=True)
    raise typer.Exit(1)
