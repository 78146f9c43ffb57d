"""`/card`."""

from discord import app_commands
from discord.app_commands import Choice

from bot.discord.commands.rule import SUBJECT_OPTIONS, answer, suggest, suggest_games, suggest_sets
from bot.discord.replies import Interaction
from bot.lookup.entry import is_component


async def _suggest_components(interaction: Interaction, text: str) -> list[Choice[str]]:
    return await suggest(interaction, text, is_component)


@app_commands.command(description="Look up a card, faction, unit or planet, with its rulings")
@app_commands.describe(name="Its name or abbreviation: gravity drive, sftt, dn2", **SUBJECT_OPTIONS)
@app_commands.autocomplete(name=_suggest_components, game=suggest_games, sets=suggest_sets)
async def card(interaction: Interaction, name: str, game: str = "", sets: str = "") -> None:
    await answer(interaction, name, is_component, game, sets)
