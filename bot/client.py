"""The Discord client. A slash command or a dynamic item is part of it by standing in one of `PACKAGES`."""

import json
import logging
from collections.abc import Callable, Iterator
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.host.host import Host
from bot.host.messenger import Messenger
from bot.host.ruleset import Ruleset
from bot.messenger import DiscordMessenger
from bot.store.commands import SyncedCommands

PACKAGES = ("bot.commands", "bot.panels")
SECONDS_BETWEEN_SWEEPS = 10

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)

logger = logging.getLogger(__name__)


class Mecatol(discord.Client):
    def __init__(
        self,
        database: Path,
        ruleset: Ruleset[Any],
        messenger: Callable[[discord.Client], Messenger] = DiscordMessenger,
        *,
        always_sync: bool = False,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self._always_sync = always_sync
        self._cut_off = False
        self.host = Host(database, ruleset, messenger(self), lambda: discord.utils.utcnow().timestamp())
        self.tree = app_commands.CommandTree(self, allowed_contexts=app_commands.AppCommandContext(guild=True))

        for member in dict.fromkeys(_parts()):
            if isinstance(member, type):
                self.add_dynamic_items(member)
            else:
                self.tree.add_command(member)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.host.database.open()
        await self._sync_commands()
        self._sweep.start()

    async def close(self) -> None:
        self._sweep.cancel()
        await self.host.close()
        await super().close()

    async def on_disconnect(self) -> None:
        """No click arrives without the gateway, so no clock may run out."""
        self._cut_off = True

    async def on_connect(self) -> None:
        self._cut_off = False

    on_resumed = on_connect

    @tasks.loop(seconds=SECONDS_BETWEEN_SWEEPS)
    async def _sweep(self) -> None:
        if self._cut_off:
            return

        try:
            await self.host.timekeeper.take_pulse()
            await self.host.resume()
        except Exception:
            logger.exception("Timers, owed messages and computer turns could not be looked up")

    async def _sync_commands(self) -> None:
        commands = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = sha256(json.dumps(commands, sort_keys=True).encode()).hexdigest()
        synced = SyncedCommands(self.host.database, self.application_id or 0)

        if self._always_sync or await synced.digest() != digest:
            await self.tree.sync()
            await synced.remember(digest)


def _parts() -> Iterator[Any]:
    """The top-level commands and the dynamic items."""
    packages = map(import_module, PACKAGES)
    for module in (each for package in packages for each in walk_packages(package.__path__, f"{package.__name__}.")):
        for member in vars(import_module(module.name)).values():
            is_command = isinstance(member, app_commands.Command | app_commands.Group) and member.parent is None
            is_item = isinstance(member, type) and discord.ui.DynamicItem in member.__mro__[1:]
            if is_command or is_item:
                yield member
