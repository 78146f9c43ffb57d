"""An admin's undo or fix that waits for another person to agree. A game has one at a time."""

from dataclasses import astuple, dataclass, fields

from bot.store.database import Database, Statement


@dataclass(frozen=True)
class Proposal:
    key: str
    """Stands for it in its buttons."""
    user_id: int
    name: str
    manages_server: bool
    present: int
    """The point of the game at which it was made. It holds for no other."""
    target: int | None = None
    """The point that an undo goes to."""
    fix: str | None = None
    """A fix, which only the game's `Referee` can read."""


COLUMNS = ", ".join(field.name for field in fields(Proposal))


class Proposals:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, game_id: int) -> Proposal | None:
        rows = await self._database.rows(f"SELECT {COLUMNS} FROM proposals WHERE game_id = ?", game_id)
        return Proposal(*rows[0]) if rows else None


def keep(game_id: int, proposal: Proposal) -> Statement:
    gaps = ", ".join("?" * len(fields(Proposal)))
    sql = f"INSERT OR REPLACE INTO proposals (game_id, {COLUMNS}) VALUES (?, {gaps})"
    return Statement(sql, (game_id, *astuple(proposal)))


def drop(game_id: int) -> Statement:
    return Statement("DELETE FROM proposals WHERE game_id = ?", (game_id,))
