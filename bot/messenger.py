"""Puts the host's letters on Discord."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from io import BytesIO

import aiohttp
import discord

from bot.host.messenger import Button, Failure, Letter, Undelivered
from render.picture import Picture

INVALID_FORM_BODY = 50035
FAILURES: dict[int, Failure] = {
    HTTPStatus.FORBIDDEN: Failure.FORBIDDEN,
    HTTPStatus.NOT_FOUND: Failure.MISSING,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Failure.REJECTED,
}


class DiscordMessenger:
    """It goes by ids alone: an archived thread is in no cache, and a message to it opens it again."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client

    async def post(self, channel_id: int, letter: Letter, nonce: str) -> int:
        with _failures():
            message = await self.client.get_partial_messageable(channel_id).send(
                letter.text or None,
                files=files_of(letter.pictures),
                view=view_of(letter.buttons) if letter.buttons else discord.utils.MISSING,
                allowed_mentions=discord.AllowedMentions(
                    everyone=False, roles=False, users=[discord.Object(user) for user in letter.pings]
                ),
                silent=not letter.pings and not letter.loud,
                nonce=nonce,
            )
            return message.id

    async def edit(self, channel_id: int, message_id: int, letter: Letter) -> None:
        with _failures():
            await self._message(channel_id, message_id).edit(
                content=letter.text, view=view_of(letter.buttons), allowed_mentions=discord.AllowedMentions.none()
            )

    async def delete(self, channel_id: int, message_id: int) -> None:
        with _failures():
            await self._message(channel_id, message_id).delete()

    async def open_dm(self, user_id: int) -> int:
        with _failures():
            return (await self.client.create_dm(discord.Object(user_id))).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)


def files_of(pictures: Sequence[Picture]) -> list[discord.File]:
    return [discord.File(BytesIO(picture.png), picture.filename, description=picture.alt) for picture in pictures]


def view_of(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
        view.add_item(discord.ui.Button(label=button.label, custom_id=button.id, style=style))

    # discord.py does not keep a stopped view, and the registered dynamic items answer its buttons.
    view.stop()
    return view


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        failure = Failure.REJECTED if error.code == INVALID_FORM_BODY else FAILURES.get(error.status, Failure.OUTAGE)
        raise Undelivered(failure, f"status {error.status}, code {error.code}") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Undelivered(Failure.OUTAGE, type(error).__name__) from None
