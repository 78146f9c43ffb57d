"""Keeping Discord's list of the slash commands the same as the bot's own."""

import asyncio
import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from sqlite3 import OperationalError
from typing import Any

import discord
from discord import app_commands

from bot.discord.messenger import DISCORD_TROUBLE, described
from bot.discord.translator import CommandTranslator
from bot.store.commands import SyncedCommands
from bot.store.database import Database

FIRST_PAUSE = 5
LONGEST_PAUSE = 60 * 60

logger = logging.getLogger(__name__)


class CommandSync:
    def __init__(self, tree: app_commands.CommandTree[Any], database: Database) -> None:
        self._tree = tree
        self._database = database
        self._next_attempt: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Returns after the first attempt. If that fails, others follow while the games go on."""
        await self._tree.set_translator(CommandTranslator())
        await self._attempt(FIRST_PAUSE)

    def stop(self) -> None:
        if self._next_attempt:
            self._next_attempt.cancel()

    async def _attempt(self, pause: float) -> None:
        try:
            await self._send_if_changed()
        except (*DISCORD_TROUBLE, OSError) as error:
            if isinstance(error, discord.RateLimited):
                pause = max(pause, error.retry_after)

            logger.warning("Discord did not take the slash commands. Next try in %d s. %s", pause, _reason(error))
            self._next_attempt = asyncio.create_task(self._attempt_after(pause))

    async def _attempt_after(self, pause: float) -> None:
        await asyncio.sleep(pause)
        await self._attempt(min(2 * pause, LONGEST_PAUSE))

    async def _send_if_changed(self) -> None:
        """Discord is asked as well, since another program with the same token may have replaced the list."""
        tree, translator = self._tree, CommandTranslator()
        commands = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
        digest = sha256(json.dumps(commands, sort_keys=True).encode()).hexdigest()
        synced = SyncedCommands(self._database, tree.client.application_id or 0)

        if await synced.digest() == digest and not await out_of_step(tree):
            return

        await tree.sync()
        logger.info("Discord has taken the slash commands")
        with suppress(OperationalError):
            await synced.remember(digest)


async def out_of_step(tree: app_commands.CommandTree[Any]) -> list[str]:
    """The names of the commands that Discord lacks, has in another form, or has although the bot does not."""
    theirs = await tree.client.http.get_global_commands(tree.client.application_id or 0)
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    return sorted({path[0] for path in set(_outline(ours)) ^ set(_outline(theirs))})


def _outline(parts: Iterable[Mapping[str, Any]], *above: str) -> Iterator[tuple[str, ...]]:
    """Each command, subcommand and option, by its path and its description."""
    for part in parts:
        yield *above, part["name"], part.get("description", "")
        yield from _outline(part.get("options", []), *above, part["name"])


def _reason(error: Exception) -> str:
    """An answer without one of Discord's codes may be a proxy's whole web page."""
    return str(error) if isinstance(error, discord.HTTPException) and error.code else described(error)
