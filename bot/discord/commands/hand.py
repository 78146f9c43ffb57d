"""The button that does the same as `/hand`."""

from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction, reply, sitting_of
from bot.host.hand import hand_text


class HandButton(LastingButton, template=r"hand:(?P<game>\d{1,15})"):
    async def clicked(self, interaction: Interaction) -> None:
        sitting = await sitting_of(interaction, int(self.match["game"]))
        await reply(interaction, await hand_text(interaction.client.host, sitting))
