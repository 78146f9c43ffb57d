"""Decides whether an interaction is taken up at all, before it has cost a look at the database."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from typing import Any
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.discord.messenger import DISCORD_TROUBLE
from bot.host.rate_limit import Allowance
from bot.language.readers import private_language
from bot.store.preferences import Preferences
from engine.core.text import Text, Wording, _, _n

COMMANDS_AT_ONCE, COMMANDS_A_SECOND = 15, 1
KEYSTROKES_AT_ONCE, KEYSTROKES_A_SECOND = 30, 3
COMMANDS_FOR_A_PICTURE = 4
COMPACTIONS_AT_ONCE, COMPACTIONS_A_SECOND = 2, 1 / 600
AT_WORK_AT_ONCE = 16
AT_WORK_FOR_ONE_USER = 2
SECONDS_AT_THE_TABLE = 60
SECONDS_TO_FINISH = 10

logger = logging.getLogger(__name__)


class Unanswerable(app_commands.AppCommandError):
    """Discord has not taken the first response to an interaction, so nothing is done about it."""


class Admission:
    def __init__(self, *, limited: bool) -> None:
        self.limited = limited
        self._places = asyncio.Semaphore(AT_WORK_AT_ONCE)
        self._next_newcomer = asyncio.Lock()
        self._at_the_table: TTLCache[int, bool] = TTLCache(math.inf, SECONDS_AT_THE_TABLE)
        self._places_of: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._latest_of: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        self._commands = Allowance(COMMANDS_AT_ONCE, COMMANDS_A_SECOND)
        self._keystrokes = Allowance(KEYSTROKES_AT_ONCE, KEYSTROKES_A_SECOND)
        self._compactions = Allowance(COMPACTIONS_AT_ONCE, COMPACTIONS_A_SECOND)
        self._inside: set[asyncio.Task[Any]] = set()
        self._closed = False

    async def admits(self, interaction: discord.Interaction[Any]) -> bool:
        """Whoever is turned away is told why. The calling task is the one that does the interaction's work."""
        allowance = self._keystrokes if _is_typing(interaction) else self._commands
        seconds = math.ceil(allowance.wait(interaction.user.id)) if self.limited else 0

        if self._closed:
            await turn_away(interaction, _("The bot is being stopped, so that changed nothing. Try again soon."))
            return False

        if seconds:
            too_fast = _n(
                "That was too fast, and changed nothing. Try again in {count} second.",
                "That was too fast, and changed nothing. Try again in {count} seconds.",
                seconds,
            )
            await turn_away(interaction, too_fast)
            return False

        allowance.spend(interaction.user.id)
        if task := asyncio.current_task():
            self._inside.add(task)
            task.add_done_callback(self._inside.discard)
        return True

    @asynccontextmanager
    async def in_order(self, user_id: int) -> AsyncIterator[None]:
        """One user's interactions leave this block in the order in which they entered it.

        A click that closes a menu comes right behind the menu's ticks, and Discord may acknowledge it first.
        """
        earlier, own = self._latest_of.get(user_id), asyncio.Event()
        self._latest_of[user_id] = own
        try:
            yield
            if earlier:
                await earlier.wait()
        finally:
            own.set()

    @asynccontextmanager
    async def place_for(self, user_id: int) -> AsyncIterator[None]:
        """In a rush, interactions wait here, acknowledged and with no game in memory. No one user fills the room.

        Whoever is in the middle of a turn goes ahead of those who begin one, while their game is still remembered.
        """
        own = self._places_of.setdefault(user_id, asyncio.Semaphore(AT_WORK_FOR_ONE_USER))
        async with own, AsyncExitStack() as inside:
            async with nullcontext() if user_id in self._at_the_table else self._next_newcomer:
                await inside.enter_async_context(self._places)

            self._at_the_table[user_id] = True
            yield

    def charge_for_pictures(self, user_id: int) -> None:
        self._commands.spend(user_id, COMMANDS_FOR_A_PICTURE - 1)

    def lets_compact(self) -> bool:
        """No game is saved while the file is compacted, and anyone can delete something to bring that about."""
        if self.limited and self._compactions.wait():
            return False

        self._compactions.spend()
        return True

    async def close(self) -> None:
        """Those who are inside may finish."""
        self._closed = True
        if self._inside:
            await asyncio.wait(self._inside, timeout=SECONDS_TO_FINISH)


class Commands(app_commands.CommandTree[Any]):
    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        admission: Admission = interaction.client.admission
        return await admission.admits(interaction)

    async def on_error(self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /) -> None:
        """A command answers for its own faults, so what comes here has never reached one."""
        if isinstance(error, app_commands.CommandInvokeError):
            logger.error("A command failed in channel %s", interaction.channel_id, exc_info=error.original)
        elif not isinstance(error, Unanswerable):
            outdated = _("The bot cannot read that command. Check its fields, or reload Discord if it has changed.")
            await turn_away(interaction, outdated)


async def turn_away(interaction: discord.Interaction[Any], reason: Text) -> None:
    language = private_language(Preferences(interaction.user.id, locale=interaction.locale.value))
    with suppress(*DISCORD_TROUBLE):
        if _is_typing(interaction):
            await interaction.response.autocomplete([])
        else:
            await interaction.response.send_message(Wording(language=language)(reason), ephemeral=True)


def _is_typing(interaction: discord.Interaction[Any]) -> bool:
    return interaction.type is discord.InteractionType.autocomplete
