"""`/turn`: one's own panel."""

from discord import app_commands

from bot.discord.replies import Interaction, answering
from bot.panels.desk import Desk


@app_commands.command(description="Open your private panel: your question, your draft and your deals")
async def turn(interaction: Interaction) -> None:
    async with answering(interaction):
        desk = await Desk.of(interaction)
        await desk.sit_down()
