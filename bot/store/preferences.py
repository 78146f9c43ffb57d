"""What a user has set for all their games."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.database import Database, Statement


@dataclass(frozen=True)
class Preferences:
    user_id: int
    time_zone: str | None = None
    quiet_from: int | None = None
    """In minutes after midnight. None if there are no quiet hours."""
    quiet_until: int | None = None
    away_from: int = 0
    away_until: int = 0
    passes_when_idle: bool = False
    language: str | None = None
    locale: str | None = None
    """What the user's Discord was last set to."""
    takes_direct_messages: bool = True


class AllPreferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int) -> Preferences:
        return (await self.of_each([user_id]))[user_id]

    async def of_each(self, user_ids: Iterable[int]) -> dict[int, Preferences]:
        defaults = {user_id: Preferences(user_id) for user_id in user_ids}
        rows = await self._database.rows(
            "SELECT * FROM preferences WHERE user_id IN (SELECT value FROM json_each(?))", json.dumps(list(defaults))
        )
        return defaults | {row["user_id"]: Preferences(*row) for row in rows}


def update(user_id: int, **columns: object) -> list[Statement]:
    return [
        Statement("INSERT OR IGNORE INTO preferences (user_id) VALUES (?)", (user_id,)),
        *(
            Statement(f"UPDATE preferences SET {column} = ? WHERE user_id = ?", (value, user_id))
            for column, value in columns.items()
        ),
    ]
