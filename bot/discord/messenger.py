"""Puts the host's letters on Discord."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from http import HTTPStatus
from io import BytesIO

import aiohttp
import discord

from bot.delivery.messenger import Button, Failure, Letter, Undelivered
from bot.host.rate_limit import Allowance
from bot.language.markup import clipped
from render.picture import Picture

DISCORD_TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, ConnectionError, TimeoutError)

REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 5, 44
"""Discord allows a bot 50 in a second. discord.py finds that out only by being refused, and refusals lead to a ban."""
LONGEST_ALT_TEXT = 1024
UNKNOWN_MEMBER = 10007

BY_CODE = {
    40003: Failure.OUTAGE,  # Direct messages are being opened too fast.
    50007: Failure.FORBIDDEN,  # The user takes no direct messages.
    50008: Failure.FORBIDDEN,  # The channel takes no text.
    50083: Failure.FORBIDDEN,  # The thread is archived.
    160005: Failure.FORBIDDEN,  # The thread is locked.
    160006: Failure.FORBIDDEN,  # The server has too many active threads to reopen this one.
}
BY_STATUS: dict[int, Failure] = {
    HTTPStatus.BAD_REQUEST: Failure.REJECTED,
    HTTPStatus.FORBIDDEN: Failure.FORBIDDEN,
    HTTPStatus.NOT_FOUND: Failure.MISSING,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Failure.REJECTED,
}


class DiscordMessenger:
    """It goes by ids alone: an archived thread is in no cache, and a message to it opens it again."""

    def __init__(self, client: discord.Client, *, paced: bool) -> None:
        self.client = client
        self._pace = Allowance(REQUESTS_AT_ONCE, REQUESTS_A_SECOND) if paced else None

    async def post(self, channel_id: int, letter: Letter, nonce: str) -> int:
        async with self._request():
            with files_of(letter.pictures) as files:
                message = await self.client.get_partial_messageable(channel_id).send(
                    letter.text or None,
                    files=files,
                    view=view_of(letter.buttons) if letter.buttons else discord.utils.MISSING,
                    allowed_mentions=_only(letter.pings or letter.mentions),
                    silent=not letter.pings and not letter.loud,
                    nonce=nonce,
                )

        # A message notifies all whom it mentions or none of them, and an edit notifies nobody.
        if letter.pings and set(letter.mentions) - set(letter.pings):
            with suppress(Undelivered):
                await self.edit(channel_id, message.id, letter)

        return message.id

    async def edit(self, channel_id: int, message_id: int, letter: Letter) -> None:
        """Discord drops every mention that the edit does not allow again."""
        mentions = _only([*letter.pings, *letter.mentions])
        async with self._request():
            with files_of(letter.pictures) as files:
                await self._message(channel_id, message_id).edit(
                    content=letter.text, attachments=files, view=view_of(letter.buttons), allowed_mentions=mentions
                )

    async def pin(self, channel_id: int, message_id: int) -> None:
        async with self._request():
            await self._message(channel_id, message_id).pin()

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self._request():
            await self._message(channel_id, message_id).delete()

    async def open_dm(self, user_id: int) -> int:
        async with self._request():
            return (await self.client.create_dm(discord.Object(user_id))).id

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        async with self._request():
            try:
                await self.client.http.get_member(guild_id, user_id)
            except discord.NotFound as error:
                return error.code == UNKNOWN_MEMBER

            return False

    async def has_access(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        guild = self.client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Undelivered(Failure.OUTAGE, "the server is unavailable")

        async with self._request():
            try:
                member = await guild.fetch_member(user_id)
                channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
                allowed = channel.permissions_for(member)
                if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
                    await channel.fetch_member(user_id)
            except (discord.NotFound, discord.ClientException):
                return False

            return allowed.view_channel and not member.is_timed_out()

    @asynccontextmanager
    async def _request(self) -> AsyncIterator[None]:
        if self._pace:
            seconds = self._pace.wait()
            self._pace.spend()
            await asyncio.sleep(seconds)

        try:
            yield
        except discord.RateLimited as error:
            raise Undelivered(Failure.OUTAGE, described(error), error.retry_after) from None
        except (*DISCORD_TROUBLE, OSError) as error:
            raise Undelivered(_failure(error), described(error)) from None

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)


@contextmanager
def files_of(pictures: Sequence[Picture]) -> Iterator[list[discord.File]]:
    """discord.py leaves each buffer holding itself, which would keep it in memory until a search for garbage."""
    buffers = [BytesIO(picture.png) for picture in pictures]
    try:
        yield [
            discord.File(buffer, picture.filename, description=clipped(picture.alt, LONGEST_ALT_TEXT))
            for buffer, picture in zip(buffers, pictures, strict=True)
        ]
    finally:
        for buffer in buffers:
            BytesIO.close(buffer)


def view_of(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
        view.add_item(discord.ui.Button(label=button.label, custom_id=button.id, style=style))

    # discord.py does not keep a stopped view, and the registered dynamic items answer its buttons.
    view.stop()
    return view


def described(error: Exception) -> str:
    """Without its message, which may hold an address with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"

    return type(error).__name__


def _only(users: Sequence[int]) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, users=list(map(discord.Object, dict.fromkeys(users))))


def _failure(error: Exception) -> Failure:
    """An error without one of Discord's codes may be a proxy's, and says nothing of the channel or the letter."""
    if not isinstance(error, discord.HTTPException):
        return Failure.OUTAGE

    if not error.code and error.status != HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return Failure.OUTAGE

    return BY_CODE.get(error.code) or BY_STATUS.get(error.status, Failure.OUTAGE)
