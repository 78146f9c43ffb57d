"""`/undo`: take back one's own last step."""

from discord import app_commands

from bot.discord.replies import Interaction, answering, reply, sitting_of
from bot.host.undo import undo_own_step
from engine.core.text import _


@app_commands.command(description="Take back your last step, unless dice, a card or another player came after it")
async def undo(interaction: Interaction) -> None:
    async with answering(interaction):
        sitting = await sitting_of(interaction)
        told = await undo_own_step(interaction.client.host, sitting)
        lines = [_("Your last step is taken back. `/turn` opens your panel."), *(entry.text for entry in told)]
        await reply(interaction, "\n".join(map(sitting.say, lines)))
