"""What a game keeps beside its tables, such as players' decks and an operator's own cards."""

from dataclasses import dataclass

from bot.store.database import Database, Statement

OPERATOR = 0
"""The owner of what belongs to the whole bot."""

KEEP = "INSERT OR REPLACE INTO collections (ruleset, kind, user_id, name, body) VALUES (?, ?, ?, ?, ?)"
OF_ONE_OWNER = "SELECT name, body FROM collections WHERE ruleset = ? AND kind = ? AND user_id = ? ORDER BY name"


@dataclass(frozen=True)
class Collection:
    """Named things of one kind. The game says how each is written."""

    database: Database
    ruleset: str
    kind: str

    async def of(self, user_id: int) -> dict[str, str]:
        return {
            row["name"]: row["body"] for row in await self.database.rows(OF_ONE_OWNER, self.ruleset, self.kind, user_id)
        }

    async def named(self, name: str) -> str | None:
        """Whoever owns it."""
        sql = "SELECT body FROM collections WHERE ruleset = ? AND kind = ? AND name = ?"
        return next((str(row["body"]) for row in await self.database.rows(sql, self.ruleset, self.kind, name)), None)

    async def keep(self, user_id: int, name: str, body: str) -> None:
        await self.database.write(KEEP, self.ruleset, self.kind, user_id, name, body)

    async def drop(self, user_id: int, name: str) -> None:
        sql = "DELETE FROM collections WHERE ruleset = ? AND kind = ? AND user_id = ? AND name = ?"
        await self.database.write(sql, self.ruleset, self.kind, user_id, name)


async def brought_to(database: Database, game_id: int) -> dict[int, str]:
    """What each player of a lobby brings along in secret."""
    return {
        row["user_id"]: row["body"]
        for row in await database.rows("SELECT user_id, body FROM brought WHERE game_id = ?", game_id)
    }


def bring(game_id: int, user_id: int, body: str | None) -> Statement:
    if body is None:
        return Statement("DELETE FROM brought WHERE game_id = ? AND user_id = ?", (game_id, user_id))

    return Statement("INSERT OR REPLACE INTO brought VALUES (?, ?, ?)", (game_id, user_id, body))


def forget_what_was_brought(game_id: int) -> Statement:
    return Statement("DELETE FROM brought WHERE game_id = ?", (game_id,))
