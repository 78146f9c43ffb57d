"""Who is awaited, who is owed a ping, and when each game has to be looked at next."""

import json
from collections.abc import Collection, Mapping
from dataclasses import astuple, dataclass, fields

from bot.store.database import Database, Statement
from engine.core.question import Seat


@dataclass
class Wait:
    """One decision that the table waits for."""

    seat: Seat
    since: int
    counted_from: int
    """When its clock was started. A pause or a substitute starts it again."""
    reminded: int
    warned: int | None = None
    paused_for: int = 0
    topic: str | None = None
    """Set, with the question's id, only if a clock could run on it."""
    question: str | None = None
    idle: bool = False
    """Whether the seat holds nothing to play. This is a secret."""
    delay: int = 0
    """After how long an idle seat passes, if its player has asked for that."""
    shut_out: bool = False
    """Whether its player cannot get at the channel. No clock runs meanwhile."""
    unnamed: bool = False
    """Whether the seat has stopped the game. The table is not told who has, so this is a secret."""


@dataclass(frozen=True)
class Waited:
    """A wait that this step has ended."""

    step: int
    seat: Seat
    seconds: int


WAIT_COLUMNS = ", ".join(field.name for field in fields(Wait))


class Timers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: int) -> list[int]:
        return [row["game_id"] for row in await self._database.rows("SELECT game_id FROM timers WHERE due <= ?", now)]

    async def waits(self, game_id: int) -> dict[Seat, Wait]:
        rows = await self._database.rows(f"SELECT {WAIT_COLUMNS} FROM awaited WHERE game_id = ?", game_id)
        return {row["seat"]: Wait(*row) for row in rows}

    async def calls(self, game_id: int) -> tuple[set[Seat], dict[Seat, str]]:
        """The seats whose ping has had to wait, and those whose ping stands while their question is set aside."""
        rows = await self._database.rows("SELECT calls, standing FROM timers WHERE game_id = ?", game_id)
        return (set(json.loads(rows[0]["calls"])), json.loads(rows[0]["standing"])) if rows else (set(), {})

    async def waited(self, game_id: int) -> list[Waited]:
        rows = await self._database.rows("SELECT step, seat, seconds FROM waited WHERE game_id = ?", game_id)
        return [Waited(*row) for row in rows]

    async def last_pulse(self) -> int | None:
        [(at,)] = await self._database.rows("SELECT max(at) FROM pulse")
        return None if at is None else int(at)


def keep(
    game_id: int, waits: Collection[Wait], calls: Collection[Seat], standing: Mapping[Seat, str], due: int | None
) -> list[Statement]:
    gaps = ", ".join("?" * len(fields(Wait)))
    return [
        Statement("DELETE FROM awaited WHERE game_id = ?", (game_id,)),
        *(
            Statement(f"INSERT INTO awaited (game_id, {WAIT_COLUMNS}) VALUES (?, {gaps})", (game_id, *astuple(wait)))
            for wait in waits
        ),
        Statement(
            "INSERT OR REPLACE INTO timers VALUES (?, ?, ?, ?)",
            (game_id, due, json.dumps(sorted(calls)), json.dumps(standing)),
        ),
    ]


def call_again(game_id: int, seat: Seat) -> Statement:
    """A seat has come while its question is set aside, so it needs another ping when that is back."""
    sql = "UPDATE timers SET standing = json_patch(standing, json_object(?, NULL)) WHERE game_id = ?"
    return Statement(sql, (seat, game_id))


def note(game_id: int, waited: Waited) -> Statement:
    return Statement("INSERT INTO waited VALUES (?, ?, ?, ?)", (game_id, *astuple(waited)))


def set_to(game_id: int, due: int | None) -> Statement:
    return Statement("UPDATE timers SET due = ? WHERE game_id = ?", (due, game_id))


def warn_again(game_id: int | None = None) -> list[Statement]:
    """Forget the warnings given in one game, or in all, since their players could not act on them."""
    warned = "warned IS NOT NULL AND (?1 IS NULL OR game_id = ?1)"
    return [
        Statement(
            f"UPDATE timers SET due = 0 WHERE game_id IN (SELECT game_id FROM awaited WHERE {warned})", (game_id,)
        ),
        Statement(f"UPDATE awaited SET warned = NULL WHERE {warned}", (game_id,)),
    ]


def pulse(now: int) -> Statement:
    return Statement("INSERT OR REPLACE INTO pulse (rowid, at) VALUES (1, ?)", (now,))
