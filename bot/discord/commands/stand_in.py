"""`/game standin`."""

import discord
from discord import app_commands

from bot.admin import stand_ins
from bot.admin.substitutes import COMPUTER, name_of
from bot.discord.commands.game import game
from bot.discord.commands.pace import day_of_return, means_now, suggest_days
from bot.discord.commands.settings import Typed
from bot.discord.replies import Interaction, answering, caller_of, reply
from bot.language.markup import from_now
from bot.store.games import Player
from engine.core.question import Refusal
from engine.core.text import _


@game.command(description="Have a person or a computer play your seat for some days. Then it is yours again")
@app_commands.describe(
    until="The day on which you are back, such as Monday, 5 January or 3 days. Or: now",
    person="Who stands in, and sees your cards. Left out, a computer player does",
)
@app_commands.autocomplete(until=suggest_days)
async def standin(interaction: Interaction, until: Typed, person: discord.Member | None = None) -> None:
    async with answering(interaction):
        host, caller = interaction.client.host, caller_of(interaction)
        record = await host.loader.find(interaction.channel_id)
        if means_now(until):
            await stand_ins.come_back(host, record.id, caller)
            await reply(interaction, _("Welcome back."))
            return

        if person and person.bot:
            raise Refusal(_("A bot cannot take a seat. Leave `person` out for a computer player."))

        stand_in = Player(person.id, person.display_name) if person else COMPUTER
        _day, back = await day_of_return(interaction, until)
        await stand_ins.lend_seat(host, record.id, caller, stand_in, back)

        words = _(
            "Your seat goes to {heir}, and comes back {when}. `/game standin until: now` takes it back sooner.",
            heir=name_of(stand_in),
            when=from_now(back),
        )
        await reply(interaction, words)
