"""Which slash commands Discord was last given, since it limits how often they may be sent."""

from bot.store.database import Database


class SyncedCommands:
    def __init__(self, database: Database, application_id: int) -> None:
        self._database = database
        self._application_id = application_id

    async def digest(self) -> str | None:
        rows = await self._database.rows(
            "SELECT digest FROM synced_commands WHERE application_id = ?", self._application_id
        )
        return rows[0]["digest"] if rows else None

    async def remember(self, digest: str) -> None:
        await self._database.write("INSERT OR REPLACE INTO synced_commands VALUES (?, ?)", self._application_id, digest)
