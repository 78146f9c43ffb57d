"""`/tech`."""

from collections.abc import Iterator

from discord import app_commands
from discord.app_commands import Choice

from bot.discord.commands.rule import answer, suggest
from bot.discord.replies import Interaction, answering, reply, sitting_of, wording_for
from bot.games.ti4.lookup.library import is_technology
from bot.games.ti4.lookup.research import overview, prospects
from bot.games.ti4.options import box_for
from engine.core.question import Refusal
from engine.core.text import Text
from engine.ti4.state import Game


async def _suggest_technologies(interaction: Interaction, text: str) -> list[Choice[str]]:
    return await suggest(interaction, text, is_technology)


@app_commands.command(description="Show what you can research and what you lack")
@app_commands.describe(name="A technology to read. Leave it out for your list")
@app_commands.autocomplete(name=_suggest_technologies)
async def tech(interaction: Interaction, name: str = "") -> None:
    if name.strip():
        await answer(interaction, name, is_technology)
        return

    async with answering(interaction):
        await reply(interaction, "\n".join(map(wording_for(interaction), await _lines(interaction))))


async def _lines(interaction: Interaction) -> Iterator[Text]:
    box = box_for(await interaction.client.host.games.in_channel(interaction.channel_id or 0))
    try:
        sitting = await sitting_of(interaction)
    except Refusal:
        return overview(box)

    view = sitting.view
    return prospects(view, sitting.seat) if isinstance(view, Game) and sitting.seat in view.players else overview(box)
