"""What is remembered of a user across games."""

from dataclasses import astuple, dataclass

from bot.store.database import Database


@dataclass(frozen=True)
class User:
    id: int
    dm_channel_id: int | None = None
    dms_closed_until: int = 0
    """Discord bans bots that are refused too often, so a closed inbox is left alone for a while."""


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, user_id: int) -> User:
        rows = await self._database.rows("SELECT * FROM users WHERE id = ?", user_id)
        return User(*rows[0]) if rows else User(user_id)

    async def save(self, user: User) -> None:
        await self._database.write("INSERT OR REPLACE INTO users VALUES (?, ?, ?)", *astuple(user))
