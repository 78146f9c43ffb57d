"""`/game export`, `/game delete` and `/forget`: what the bot keeps, handed out or deleted."""

import asyncio
import logging
from contextlib import AsyncExitStack
from io import BytesIO
from typing import TypeAlias

import discord
from discord import app_commands

from bot.archive.compacting import is_small
from bot.archive.erasing import erase_game, erase_user, games_that_know
from bot.archive.public_record import record_files
from bot.delivery.notices import title
from bot.discord.buttons import LastingButton, ask_to_confirm
from bot.discord.client import Mecatol
from bot.discord.commands.game import game
from bot.discord.replies import Interaction, answering, caller_of, reply, wording_for
from bot.host import leaving, lobby
from bot.host.premises import STAMP, Stamp, stamp_of
from bot.store import bulletins
from bot.store.games import GameRecord, Status
from engine.core.question import Refusal
from engine.core.text import _

Number: TypeAlias = app_commands.Range[int, 1]
WHICH = "The number of an earlier game. Left out, the latest game of this channel"

logger = logging.getLogger(__name__)


async def _record(interaction: Interaction, number: int | None) -> GameRecord:
    """Closed games count too. One of another channel is for its players and admins only."""
    games, caller = interaction.client.host.games, caller_of(interaction)
    record = await (games.by_id(number) if number else games.latest_in(interaction.channel_id or 0))

    if record and record.guild_id == interaction.guild_id:
        is_involved = record.player(caller.id) or caller.id == record.host_id or caller.manages_server
        if is_involved or record.channel_id == interaction.channel_id:
            return record

    raise Refusal(_("There is no such game here."))


@game.command(description="Get a game's public record as files. Once it is closed, they prove its dice")
@app_commands.describe(number=WHICH)
async def export(interaction: Interaction, number: Number | None = None) -> None:
    async with answering(interaction):
        record, say = await _record(interaction, number), wording_for(interaction)
        contents = await asyncio.to_thread(record_files, interaction.client.host.database.path, record.id, say)
        files = [discord.File(BytesIO(content), name) for name, content in contents.items()]

        words = _("The public record of {title}. The seed is added once the game is closed.", title=title(record))
        if record.status is Status.CLOSED:
            words = _("The record of {title}, with its seed. `mecatol verify` checks its dice.", title=title(record))

        await interaction.edit_original_response(content=say(words), attachments=files)


@game.command(description="Delete all that the bot keeps of a closed game. Asks you to confirm first")
@app_commands.describe(number=WHICH)
async def delete(interaction: Interaction, number: Number | None = None) -> None:
    async with answering(interaction):
        record, say = await _deletable(interaction, number), wording_for(interaction)
        question = _("Delete {title} for good? Nobody can export it or check its dice afterwards.", title=title(record))
        await ask_to_confirm(interaction, say(question), say(_("Delete the game")), f"records:delete:{record.id}")


async def _deletable(interaction: Interaction, number: int | None) -> GameRecord:
    record = await _record(interaction, number)
    lobby.require_admin(record, caller_of(interaction))
    if record.status is not Status.CLOSED:
        raise Refusal(_("Close the game with `/game end` first, so that its players are told."))

    if await bulletins.are_on_their_way(interaction.client.host.database, record.id):
        raise Refusal(_("Its players have yet to get its last messages, and the seed. Try again in a few minutes."))

    return record


class Delete(LastingButton, template=r"records:delete:(?P<game>[1-9]\d{0,14})"):
    async def clicked(self, interaction: Interaction) -> None:
        record = await _deletable(interaction, int(self.match["game"]))
        await asyncio.to_thread(erase_game, interaction.client.host.database.path, record.id)
        await _compact(interaction.client)
        await reply(interaction, _("{title} is deleted.", title=title(record)))


@app_commands.command(description="Have the bot delete your name, id and settings. Asks you to confirm first")
async def forget(interaction: Interaction) -> None:
    async with answering(interaction):
        say = wording_for(interaction)
        question = _(
            "Delete your name, your id, your settings, the words of your `/debt` notes and the names of games that you"
            " opened, on every server? You leave all your games, and computer players take your seats. Until one of"
            " them is closed, it keeps a short hash of your id, so that you cannot be given a second hand in it."
            " Messages on Discord stay. This cannot be undone."
        )
        user_id = interaction.user.id
        closed = leaving.closed_by_leaving(await interaction.client.host.games.of_user(user_id), user_id)
        button = f"records:forget:{user_id}:{stamp_of(leaving.premises_of_leaving_all(closed))}"
        words = f"{say(question)}\n{say(leaving.closings(closed))}"
        await ask_to_confirm(interaction, words, say(_("Forget me")), button)


class Forget(LastingButton, template=rf"records:forget:(?P<user>\d{{1,20}}):{STAMP}"):
    async def clicked(self, interaction: Interaction) -> None:
        host, caller = interaction.client.host, caller_of(interaction)
        if caller.id != int(self.match["user"]):
            raise Refusal(_("That button is someone else's."))

        departures = await leaving.leave_all(host, caller, Stamp(self.match["stamp"]))
        names = {caller.name, interaction.user.name, *(departure.leaver.name for departure in departures)}

        known_in = await asyncio.to_thread(games_that_know, host.database.path, caller.id, names)
        async with AsyncExitStack() as locks:
            # A step that was under way while its game was rewritten would fail.
            for game_id in known_in:
                await locks.enter_async_context(host.lock(game_id))

            await asyncio.to_thread(erase_user, host.database.path, caller.id, names)

        # Someone who has never played could otherwise hold up all games with each click.
        if known_in:
            await _compact(interaction.client)

        await reply(interaction, _("Done. Your name, your id, your settings and the words that you typed are deleted."))


async def _compact(bot: Mecatol) -> None:
    database = bot.host.database
    if not (bot.admission.lets_compact() and is_small(database.path) and await database.compact()):
        logger.info("Data has been deleted. To clear any scraps of it from the file, stop the bot: mecatol compact")
