"""`/game move`: carry a game on in this channel."""

from discord import app_commands

from bot.admin import handover
from bot.delivery.notices import title
from bot.discord.channel_check import require_usable_channel
from bot.discord.commands.game import game
from bot.discord.replies import Interaction, answering, caller_of, reply, suggestions
from bot.store.games import GameRecord
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.text import _


async def _movable(interaction: Interaction) -> list[GameRecord]:
    caller = caller_of(interaction)
    records = await interaction.client.host.games.in_guild(interaction.guild_id or 0)
    return [record for record in records if caller.manages_server or record.host_id == caller.id]


def _label(record: GameRecord) -> str:
    return f"{record.id} · {record.name}"


async def _suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    labels = {str(record.id): _label(record) for record in await _movable(interaction)}
    return suggestions({number: label for number, label in labels.items() if _key(typed) in _key(label)})


@game.command(description="Carry on a game of this server in this channel or thread. For its host and server managers")
@app_commands.rename(which="game")
@app_commands.describe(which="Its number or name")
@app_commands.autocomplete(which=_suggest_games)
async def move(interaction: Interaction, which: app_commands.Range[str, 1, 100]) -> None:
    async with answering(interaction):
        records = await _movable(interaction)
        numbered = [record for record in records if _key(which) in (str(record.id), _key(_label(record)))]
        found = numbered or [record for record in records if _key(which) == _key(record.name)]
        if len(found) != 1:
            raise Refusal(_("Name one game of this server by its number. You must be its host, or manage this server."))

        await require_usable_channel(interaction)
        host, channel_id = interaction.client.host, interaction.channel_id or 0
        shut_out = await handover.move(host, found[0].id, caller_of(interaction), channel_id)

        words = _("{title} goes on here.", title=title(found[0]))
        if shut_out:
            words = _(
                "{title} goes on here, but not everyone can see this channel: {names}. No clock runs for them.",
                title=title(found[0]),
                names=[plain(player.name) for player in shut_out],
            )

        await reply(interaction, words)


def _key(words: str) -> str:
    return " ".join(words.casefold().split()).removeprefix("#")
