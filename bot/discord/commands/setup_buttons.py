"""The buttons that a game adds to its lobby."""

from functools import partial

from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction, caller_of, reply, wording_for
from bot.games.registry import module_of
from bot.host import lobby
from engine.core.text import _

IN_EVERY_LOBBY = "join|leave|start"


class SetupButton(LastingButton, template=rf"lobby:(?!(?:{IN_EVERY_LOBBY}):)(?P<word>\w+):(?P<game>\d{{1,15}})"):
    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))
        setup, say = module_of(record.ruleset).setup, wording_for(interaction, host.loader.wording(record))

        change = partial(setup.pressed, self.match["word"])
        options = await lobby.change_options(host, record.id, caller_of(interaction), change)
        await reply(interaction, say(_("Done: {game}.", game=setup.describe(options))))
