"""Players whose seat a stand-in has for some days."""

from dataclasses import astuple, dataclass

from bot.store.database import Database, Statement


@dataclass(frozen=True)
class Absence:
    game_id: int
    identity: str
    """That of the seat's `Player`."""
    user_id: int
    name: str
    until: int


async def of_game(database: Database, game_id: int) -> list[Absence]:
    return [Absence(*row) for row in await database.rows("SELECT * FROM absences WHERE game_id = ?", game_id)]


async def games_with_one_over(database: Database, now: int) -> list[int]:
    return [row[0] for row in await database.rows("SELECT DISTINCT game_id FROM absences WHERE until <= ?", now)]


def keep(absence: Absence) -> Statement:
    return Statement("INSERT OR REPLACE INTO absences VALUES (?, ?, ?, ?, ?)", astuple(absence))


def end(game_id: int, identity: str) -> Statement:
    return Statement("DELETE FROM absences WHERE game_id = ? AND identity = ?", (game_id, identity))
