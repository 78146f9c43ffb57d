"""`/hand`, and the button that does the same."""

from discord import app_commands

from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction, answering, reply, sitting_of
from bot.host.hand import hand_text


@app_commands.command(description="Show your secret objectives, action cards and promissory notes, to you alone")
async def hand(interaction: Interaction) -> None:
    async with answering(interaction):
        await reply(interaction, await hand_text(interaction.client.host, await sitting_of(interaction)))


class HandButton(LastingButton, template=r"hand:(?P<game>\d{1,15})"):
    async def clicked(self, interaction: Interaction) -> None:
        sitting = await sitting_of(interaction, int(self.match["game"]))
        await reply(interaction, await hand_text(interaction.client.host, sitting))
