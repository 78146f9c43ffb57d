"""`/turn`: one's own panel."""

from discord import app_commands

from bot.discord.panel_message import desk_of, show_panel
from bot.discord.replies import Interaction, answering


@app_commands.command(description="Open your private panel: your question, your draft and your deals")
async def turn(interaction: Interaction) -> None:
    async with answering(interaction):
        desk = await desk_of(interaction)
        await show_panel(interaction, await desk.sit_down())
