"""`/sheet`: one player's command sheet."""

from functools import partial

from discord import app_commands

from bot.discord.replies import Interaction, answering
from bot.games.ti4.players import read_player, suggest_players
from bot.games.ti4.showing import game_on_show, show
from bot.host.loader import seat_of
from engine.core.text import _
from render.ti4.player_sheet import draw_sheet


@app_commands.command(description="Show one player's command sheet, units and progress on the objectives")
@app_commands.describe(player="A faction, colour, name or mention. Left out, you")
@app_commands.autocomplete(player=suggest_players)
async def sheet(interaction: Interaction, player: str = "") -> None:
    async with answering(interaction):
        loaded, _view = await game_on_show(interaction)
        player = player.strip()
        seat = read_player(player, loaded.record) if player else seat_of(loaded.record, interaction.user.id)
        await show(interaction, loaded, _("The sheet of {player}", player=seat), partial(draw_sheet, seat=seat))
