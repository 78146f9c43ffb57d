"""`/help`: the bot in one screen."""

from discord import app_commands

from bot.replies import Interaction, answering, reply, wording_for
from engine.core.text import _

HELP = (
    _("**Mecatol** runs Twilight Imperium 4, and pings you when you are needed."),
    _("**Start**: `/game create`, `/game join`, `/game start`. Computers take the empty seats."),
    _("**Play**: `/turn` opens your private panel. Nothing counts until you press a green button."),
    _("**Or type**: `/activate lodor`, `/move cv, 2 gf`, `/land`, `/produce`, `/pass`. `/undo` steps back."),
    _("**Deal**: `/trade`, `/debt`, `/show`"),
    _("**Look**: `/board`, `/hand`, `/sheet`, `/system`, `/reach`, `/odds`, `/log`, `/game list`"),
    _("**Save time**: `/orders` and `/plan` answer for you. `/settings` has quiet hours."),
    _("**Look up**: `/rule`, `/card`"),
    _("-# You may be asked with nothing to play, so that nobody can read your hand."),
)


@app_commands.command(name="help", description="How to play here, in one screen")
async def help_(interaction: Interaction) -> None:
    async with answering(interaction):
        await reply(interaction, "\n".join(map(wording_for(interaction), HELP)))
