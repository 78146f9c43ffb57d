"""`/help`: the bot in one screen, and what it keeps of its users."""

import discord
from discord import app_commands

from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction, answering, reply, wording_for
from bot.games.registry import module_of, offered_modules
from engine.core.text import Verbatim, _

BASICS = (
    _("**Start**: `/game create`, `/game join`, `/game start`. Computers take the empty seats."),
    _("**Play**: `/turn` opens your private panel. Nothing counts until you press a green button."),
)
PRIVACY = (
    _(
        "**What the bot keeps**: your Discord id, name and language, your `/settings`, your games with every move and"
        " its time, and the words that you type into its commands. It does not read your chat."
    ),
    _(
        "**Who sees it**: a game's channel sees its public moves. Whoever runs the bot can read everything, hands"
        " included. The bot sends data to Discord and nowhere else."
    ),
    _("**Direct messages** bring your secrets, and warnings about your games. `/settings` turns them off."),
    _(
        "**Deleting**: a game is kept until one of its admins uses `/game delete`. `/forget` deletes your id, name,"
        " settings and words. Messages on Discord and backups stay."
    ),
)
WEB_TABLE = _("**On the map**: `/web` opens the game in your browser, to play or to watch.")
PRIVACY_ON_THE_WEB = _(
    "**The web table** sends the game to your browser too, and keeps you signed in by a cookie. Its server sees your IP"
    " address, which the bot does not keep. Whoever has an onlookers' link sees your name and your public moves."
    " `/web` ends your links and signs you out."
)


@app_commands.command(name="help", description="How to play here, in one screen")
async def help_(interaction: Interaction) -> None:
    async with answering(interaction):
        say, offered = wording_for(interaction), offered_modules()
        record = await interaction.client.host.games.in_channel(interaction.channel_id or 0)
        module = module_of(record.ruleset) if record else offered[0]
        titles = [each.title for each in offered]
        greeting = _("**Mecatol** runs {games}, and pings you when you are needed.", games=titles)

        view = discord.ui.View(timeout=None)
        view.add_item(discord.ui.Button(label=say(_("Privacy")), custom_id="help:privacy"))
        web_table = [WEB_TABLE] if interaction.client.site else []
        await reply(interaction, "\n".join(map(say, [greeting, *BASICS, *web_table, *module.help])), view=view)


class PrivacyButton(LastingButton, template="help:privacy"):
    in_place = False

    async def clicked(self, interaction: Interaction) -> None:
        lines, application = list(PRIVACY), interaction.client.application
        if interaction.client.site:
            lines.append(PRIVACY_ON_THE_WEB)

        if application and application.privacy_policy_url:
            link = Verbatim(application.privacy_policy_url)
            lines.append(_("**The full notice** of whoever runs the bot: <{link}>", link=link))

        await reply(interaction, "\n".join(map(wording_for(interaction), lines)))
