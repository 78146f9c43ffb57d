"""The simulated Discord server. All that reaches into simcord's private parts is here."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.discord.client import Mecatol
from bot.games.registry import offered_modules
from bot.games.wording import wording_of

GUILD_ID = 1 << 60
MESSAGES_KEPT = 40
SECONDS_TO_SETTLE = 600


def framed(language: str) -> dict[str, str]:
    """The pictures that have a place of their own on the page, each with the title of its tab."""
    return {
        filename: wording_of(module, language)(title)
        for module in offered_modules()
        for filename, title in module.presenter.picture_titles.items()
    }


class PracticeBot(Mecatol):
    async def setup_hook(self) -> None:
        """No timers run, and the simulated server has forgotten the commands and the direct messages it once had."""
        self.host.has_one_screen = True
        database = self.host.database
        await database.open()
        await database.write("DELETE FROM users")
        await self.tree.sync()


class Stage:
    """One channel, and the people in it. It exists only in memory."""

    def __init__(self, bot: Mecatol, env: simcord.Env, language: str) -> None:
        self.bot = bot
        self.say = replace(bot.host.loader.wording(), language=language)
        self.env = env
        self.guild = env.create_guild("Practice", id=GUILD_ID)
        self.channel = self.guild.create_text_channel("table")
        self.members: dict[str, simcord.MemberActor] = {}

    def deliver_in_background(self) -> None:
        """simcord ends an action only with all the work that it has started, so a click would wait for pictures."""
        for workers in (self.bot.host._sender.workers, self.bot.host.illustrator.panels.workers):
            workers.wake = partial(self._unwatched, workers.wake)  # type: ignore[method-assign]

    def _unwatched(self, wake: Callable[[Any], None], key: object) -> None:
        self.env._context_for_scope(copy_context(), None).run(wake, key)

    def member(self, name: str) -> simcord.MemberActor:
        if name not in self.members:
            self.members[name] = self.guild.add_member(self.env.create_user(name))

        return self.members[name]

    def seen_by(self, member: simcord.MemberActor) -> list[discord.Message]:
        """What a person sees in the channel and in their direct messages, oldest first."""
        messages = self.channel.history(viewer=member)
        if member.id in self.env.backend.dm_channels:
            messages += member.user.dm_channel.history()

        return sorted(messages, key=lambda message: message.id)

    def file(self, url: str) -> bytes | None:
        return self.env.backend.cdn.get(url)

    def forget(self, message_id: int) -> None:
        self.env.backend.messages[self.channel.id].pop(message_id, None)

    def clear(self) -> None:
        for messages in self.env.backend.messages.values():
            messages.clear()

    def sweep(self) -> None:
        """simcord keeps every message, file and request, so a long game would slow down and fill the memory."""
        if self.bot.host.illustrator.panels.is_busy:
            # That picture still needs its interaction. The action that has asked for it sweeps afterwards.
            return

        backend, in_the_frame = self.env.backend, framed(self.say.language)
        for messages in backend.messages.values():
            public = [message for message in messages.values() if message.visible_to(None)]
            for message in public[:-MESSAGES_KEPT]:
                del messages[message.id]

            # A battle's picture stays as long as its lines do.
            boards = [
                message for message in public if any(file["filename"] in in_the_frame for file in message.attachments)
            ]
            for message in boards[:-1]:
                message.attachments = [file for file in message.attachments if file["filename"] not in in_the_frame]

        kept = (message for messages in backend.messages.values() for message in messages.values())
        urls = {attachment["url"] for message in kept for attachment in message.attachments}
        backend.cdn._blobs = {url: file for url, file in backend.cdn._blobs.items() if url in urls}

        for record in (backend.http_requests, backend.transcript, backend.interactions, backend.interaction_tokens):
            record.clear()


@asynccontextmanager
async def staged(database: Path, language: str) -> AsyncIterator[Stage]:
    bot = PracticeBot(database, simulated=True)
    try:
        async with simcord.run(bot, settle_timeout=SECONDS_TO_SETTLE, check_errors=False) as env:
            stage = Stage(bot, env, language)
            stage.deliver_in_background()
            await env.settle()
            try:
                yield stage
            finally:
                await bot.host.finished()
    finally:
        await bot.host.close()
