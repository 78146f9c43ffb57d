"""The button that opens a player's panel, and the controls on it."""

from typing import Any, cast

from bot.discord.buttons import LastingButton
from bot.discord.panel_message import CONTROL_ID, show_board, show_panel
from bot.discord.replies import Interaction, wording_for
from bot.language.markup import pages
from bot.panels.controls import Click, work
from bot.panels.desk import Desk, Shown
from bot.panels.pictures import Board
from bot.panels.sketch import Slot
from engine.core.question import Seat


class OpenPanel(LastingButton, template=r"panel:open:(?P<game>\d{1,15})"):
    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))
        desk = await Desk.of(host, record, interaction.user.id, wording_for(interaction).language)
        await show_panel(interaction, await desk.sit_down())


class PanelControl(LastingButton, template=CONTROL_ID):
    async def clicked(self, interaction: Interaction) -> None:
        host, named = interaction.client.host, self.match
        record = await host.loader.find(interaction.channel_id, int(named["game"]))
        values = cast("dict[str, Any]", interaction.data).get("values", [])
        click = Click(Seat(named["seat"]), Slot(named["slot"]), named["stamp"], named["key"], values)

        async with Desk.at(host, record, interaction.user.id, wording_for(interaction).language) as desk:
            match await work(desk, click):
                case Shown() as shown:
                    await show_panel(interaction, shown)
                case Board() as board:
                    await show_board(interaction, board)
                case words:
                    for page in pages(words):
                        await interaction.followup.send(page, ephemeral=True)
