"""`/reach`: where my ships can go."""

from functools import partial

from discord import app_commands

from bot.discord.replies import Interaction, answering
from bot.games.ti4.showing import game_on_show, show
from bot.host.loader import seat_of
from engine.core.text import _
from render.ti4.reach import draw_reach


@app_commands.command(description="Show which systems your ships can reach, to you alone")
async def reach(interaction: Interaction) -> None:
    async with answering(interaction):
        loaded, _view = await game_on_show(interaction)
        seat = seat_of(loaded.record, interaction.user.id)
        words = _("Where your ships can go in a tactical action, without playing a card.")
        await show(interaction, loaded, words, partial(draw_reach, seat=seat), seen_by=seat)
