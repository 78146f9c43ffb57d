"""`/undo`: take back one's own last step."""

from discord import app_commands

from bot.host.undo import undo_own_step
from bot.replies import Interaction, answering, reply, sitting_of
from engine.core.text import _


@app_commands.command(description="Take back your last step, unless dice, a card or another player came after it")
async def undo(interaction: Interaction) -> None:
    async with answering(interaction):
        await undo_own_step(interaction.client.host, await sitting_of(interaction))
        await reply(interaction, _("Your last step is taken back. `/turn` opens your panel."))
