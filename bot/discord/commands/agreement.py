"""The buttons under an admin's request for an undo or a fix."""

from bot.admin import agreement
from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction, caller_of, reply
from engine.core.text import _


class Consent(LastingButton, template=r"request:(?P<deed>agree|refuse):(?P<game>\d{1,15}):(?P<key>[0-9a-f]{16})"):
    async def clicked(self, interaction: Interaction) -> None:
        host, caller = interaction.client.host, caller_of(interaction)
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))

        if self.match["deed"] == "agree":
            await agreement.agree(host, record.id, caller, self.match["key"])
            await reply(interaction, _("You have agreed, and it is done."))
        else:
            await agreement.refuse(host, record.id, caller, self.match["key"])
            await reply(interaction, _("The request is off."))
