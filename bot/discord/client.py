"""The Discord client. A slash command or a dynamic item is part of it by standing in one of `PACKAGES`."""

import logging
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from sqlite3 import OperationalError
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.admin.stand_ins import give_back_what_is_due
from bot.discord.admission import Admission, Commands
from bot.discord.command_sync import CommandSync
from bot.discord.messenger import DiscordMessenger
from bot.discord.permissions import PERMISSIONS
from bot.discord.verb_commands import TopLevel, with_verbs
from bot.host.host import Host
from bot.host.workers import log_disk_trouble
from bot.web.hosted.site import Site

PACKAGES = ("bot.discord.commands",)
SECONDS_BETWEEN_SWEEPS = 10
LONGEST_RATE_LIMIT = 30
"""Seconds. A message that Discord puts off for longer waits in the outbox, and holds up no other."""

logger = logging.getLogger(__name__)


class Mecatol(discord.AutoShardedClient):
    """It opens as many shards as Discord recommends, all in this process."""

    def __init__(self, database: Path, site: Site | None = None, *, simulated: bool = False) -> None:
        """A simulated server has one shard, and its clock may stand still, so no rate is limited there."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            shard_count=1 if simulated else None,
        )
        self.site = site
        self._connected: set[int] = set()
        self.admission = Admission(limited=not simulated)
        messenger = DiscordMessenger(self, paced=not simulated)
        self.host = Host(database, messenger, lambda: discord.utils.utcnow().timestamp())
        self.tree = Commands(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._command_sync = CommandSync(self.tree, self.host.database)

        self.add_dynamic_items(*(part for part in parts() if isinstance(part, type)))
        for command in slash_commands():
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.host.database.open()
        await self._command_sync.start()
        self._sweep.start()

    async def close(self) -> None:
        self._command_sync.stop()
        self._sweep.cancel()
        await self.admission.close()
        await self.host.close()
        await super().close()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        """A game in a private thread has been unable to post until now."""
        if record := await self.host.games.in_channel(thread.id):
            await self.host.deliver(record.id)

    @tasks.loop(seconds=SECONDS_BETWEEN_SWEEPS)
    async def _sweep(self) -> None:
        try:
            # No click arrives without the gateway, so no clock may run out.
            if reachable := len(self._connected) == self.shard_count:
                await self.host.timekeeper.take_pulse()

            await give_back_what_is_due(self.host)
            await self.host.resume(timers=reachable)
        except OperationalError as error:
            log_disk_trouble(error)
        except Exception:
            logger.exception("Timers, owed messages and computer turns could not be looked up")


def slash_commands() -> list[TopLevel]:
    return with_verbs(dict.fromkeys(part for part in parts() if not isinstance(part, type)))


def parts() -> Iterator[Any]:
    """The dynamic items, and the top-level commands that are no verbs."""
    packages = map(import_module, PACKAGES)
    for module in (each for package in packages for each in walk_packages(package.__path__, f"{package.__name__}.")):
        for member in vars(import_module(module.name)).values():
            is_command = isinstance(member, app_commands.Command | app_commands.Group) and member.parent is None
            is_item = isinstance(member, type) and discord.ui.DynamicItem in member.__mro__[1:]
            if is_command or is_item:
                yield member
