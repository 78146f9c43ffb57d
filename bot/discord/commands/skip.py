"""`/admin skip`."""

import discord

from bot.admin import fixes
from bot.admin.undo import Past, Point
from bot.discord.buttons import LastingButton
from bot.discord.commands.admin import admin
from bot.discord.replies import Interaction, answering, caller_of, reply, wording_for
from bot.host.premises import STAMP, Stamp, stamp_of
from engine.core.text import _


@admin.command(description="Abandon the step that the game is stuck on. Shows a preview first")
async def skip(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)
        past = await Past.of(host, record, caller_of(interaction))
        loaded = await host.loader.salvage(record)
        lines, can_retry = await fixes.preview_of_skipping(host, loaded)
        buttons = ({"retry": _("Take the answer")} if can_retry else {}) | {"step": _("Skip the step")}

        say, view = wording_for(interaction, loaded.say), discord.ui.View(timeout=None)
        stamp = stamp_of(fixes.premises_of_skipping(loaded.game))
        for way, label in buttons.items():
            button = f"admin:skip:{record.id}:{past.present}:{way}:{stamp}"
            view.add_item(discord.ui.Button(label=say(label), custom_id=button, style=discord.ButtonStyle.danger))

        await reply(interaction, "\n".join(map(say, lines)), view=view)


class Skip(
    LastingButton, template=rf"admin:skip:(?P<game>\d{{1,15}}):(?P<present>\d{{1,9}}):(?P<way>step|retry):{STAMP}"
):
    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))
        loaded = await host.loader.salvage(record)
        loaded.module.referee.require_begun(loaded.game)

        present, retrying = Point(int(self.match["present"])), self.match["way"] == "retry"
        await fixes.skip(
            host, record.id, caller_of(interaction), present, Stamp(self.match["stamp"]), retrying=retrying
        )
        await reply(interaction, _("Done. `/admin undo` takes this back."))
