"""The messenger of a host that has no Discord."""

from typing import NoReturn

from bot.delivery.messenger import Failure, Letter, Undelivered


def _no_discord() -> NoReturn:
    raise Undelivered(Failure.MISSING, "the practice table has no Discord")


class Nowhere:
    async def post(self, channel_id: int, letter: Letter, nonce: str) -> int:
        _no_discord()

    async def edit(self, channel_id: int, message_id: int, letter: Letter) -> None:
        _no_discord()

    async def pin(self, channel_id: int, message_id: int) -> None:
        _no_discord()

    async def delete(self, channel_id: int, message_id: int) -> None:
        _no_discord()

    async def open_dm(self, user_id: int) -> int:
        _no_discord()

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        return False

    async def has_access(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        return True
