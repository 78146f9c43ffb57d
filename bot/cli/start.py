"""`mecatol` with no subcommand: the bot if there is a token, and otherwise the practice table."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bot.cli import app
from bot.cli.console import explaining, say, shown
from bot.cli.stopping import run_until_stopped
from engine.core.question import Refusal
from engine.core.text import Verbatim, _

if TYPE_CHECKING:
    from bot.web.hosted.site import Site


@app.callback(invoke_without_command=True)
def start(context: typer.Context) -> None:
    """Play-by-post Twilight Imperium. Runs the Discord bot if DISCORD_TOKEN is set, or else the practice table."""
    if context.invoked_subcommand:
        return

    from bot.cli.table import table
    from bot.operator.settings import read_settings

    with explaining():
        settings = read_settings()
        if token := settings.token.get_secret_value():
            with logging_in(token):
                run_until_stopped(_serve(token, settings.database.resolve(), settings.site()))
            return

    say(_("DISCORD_TOKEN is not set, so this is the practice table."))
    table()


@contextmanager
def logging_in(token: str) -> Iterator[None]:
    """Turns what can go wrong on the way to Discord into a `Refusal`."""
    import aiohttp
    import discord

    from bot.discord.messenger import DISCORD_TROUBLE, described

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    wrong_token = _("Discord does not accept DISCORD_TOKEN: copy a new one from the Bot page of your application.")
    if not (token.isascii() and token.isprintable()):
        raise Refusal(wrong_token)

    try:
        yield
    except discord.LoginFailure:
        raise Refusal(wrong_token) from None
    except aiohttp.ClientConnectorCertificateError:
        reason = _(
            "Python cannot verify Discord's certificate. On macOS, open Install Certificates.command in Python's folder"
            " under Applications. Elsewhere, install the package ca-certificates and check this machine's clock."
        )
        raise Refusal(reason) from None
    except (*DISCORD_TROUBLE, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        raise Refusal(_("Discord cannot be reached: {error}.", error=Verbatim(described(error)))) from None


async def _serve(token: str, database: Path, site: "Site | None") -> None:
    from bot.delivery.render_worker import SeparateRenderWorker
    from bot.discord.client import Mecatol
    from bot.operator.logs import start_logging
    from bot.operator.tuning import tune_for_quick_answers
    from bot.web.hosted.table import serving

    start_logging()

    async with Mecatol(database, site) as bot:
        bot.host.illustrator.worker = SeparateRenderWorker()
        await bot.login(token)
        say(_("Games are kept in {path}", path=shown(database)))
        say(_("Invite the bot to a server: {link}", link=Verbatim(bot.invite_link)))

        async with serving(bot.host, site) if site else nullcontext():
            if site:
                say(_("The web table is at {url}", url=Verbatim(site.origin)))

            tune_for_quick_answers()
            await bot.connect()
