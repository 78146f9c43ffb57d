"""What each seat has put together and not yet confirmed."""

from typing import TypeVar

from pydantic import BaseModel

from bot.store.database import Database, Statement
from bot.store.locks import Locks
from engine.core.question import Seat

Stored = TypeVar("Stored", bound=BaseModel)

WHICH = "game_id = ? AND seat = ? AND slot = ?"


class Drafts:
    """A seat has one draft in each slot. Hold `lock(game_id, user_id)` from loading to saving."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.lock = Locks()

    async def load(self, game_id: int, seat: Seat, slot: str, model: type[Stored]) -> Stored | None:
        rows = await self._database.rows(f"SELECT draft FROM drafts WHERE {WHICH}", game_id, seat, slot)
        return model.model_validate_json(rows[0]["draft"]) if rows else None

    async def all_in(self, game_id: int) -> list[tuple[Seat, str]]:
        """As they are stored, each with its seat."""
        rows = await self._database.rows("SELECT seat, draft FROM drafts WHERE game_id = ?", game_id)
        return [(seat, draft) for seat, draft in rows]

    async def save(self, game_id: int, seat: Seat, slot: str, draft: BaseModel) -> None:
        await self._database.write(
            "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", game_id, seat, slot, draft.model_dump_json()
        )


def discard_all(game_id: int) -> Statement:
    return Statement("DELETE FROM drafts WHERE game_id = ?", (game_id,))


def discard(game_id: int, seat: Seat, slot: str) -> Statement:
    return Statement(f"DELETE FROM drafts WHERE {WHICH}", (game_id, seat, slot))
