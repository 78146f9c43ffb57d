"""`/card`."""

from discord import app_commands
from discord.app_commands import Choice

from bot.discord.commands.rule import answer, suggest
from bot.discord.replies import Interaction
from bot.games.ti4.lookup.entry import is_component


async def _suggest_components(interaction: Interaction, text: str) -> list[Choice[str]]:
    return await suggest(interaction, text, is_component)


@app_commands.command(description="Look up a card, faction, unit or planet, with its rulings")
@app_commands.describe(name="Its name or abbreviation: gravity drive, sftt, dn2")
@app_commands.autocomplete(name=_suggest_components)
async def card(interaction: Interaction, name: str) -> None:
    await answer(interaction, name, is_component)
