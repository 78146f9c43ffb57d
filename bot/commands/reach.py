"""`/reach`: where my ships can go."""

from functools import partial

from discord import app_commands

from bot.host.shelf import seat_of
from bot.replies import Interaction, answering
from bot.ti4.showing import game_on_show, show
from engine.core.text import _
from render.ti4.reach import draw_reach


@app_commands.command(description="Show which systems your ships can reach, to you alone")
async def reach(interaction: Interaction) -> None:
    async with answering(interaction):
        loaded, _view = await game_on_show(interaction)
        seat = seat_of(loaded.record, interaction.user.id)
        words = _("Where your ships can go in a tactical action, without playing a card.")
        await show(interaction, loaded, words, partial(draw_reach, seat=seat), seen_by=seat)
