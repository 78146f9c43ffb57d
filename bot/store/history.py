"""Every step of a game, with its command, its log entries and the whole state after it. Nothing is ever replayed."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from enum import StrEnum, auto
from sqlite3 import Row

from cachetools import LRUCache

from bot.store.database import Database, Statement
from bot.store.entries import entry_to_json, log_from_json
from bot.store.packing import pack, unpack
from engine.core.command import Command
from engine.core.question import Seat
from engine.core.table import Entry

STEPS_PER_BASE = 48
"""One snapshot in so many is stored whole. Each of the others is packed against the one before it."""
GAMES_REMEMBERED = 96
WORDING = {"then": {"__all__": {"label", "offered"}}}
"""What a command carries only for messages to its player."""


class Kind(StrEnum):
    START = auto()
    COMMAND = auto()
    ORDERS = auto()
    """Orders were filed and nothing else happened. Nobody else may learn of it."""
    CLOCK = auto()
    """The seat's time ran out."""
    UNDO = auto()
    ADMIN_UNDO = auto()
    FIX = auto()
    SKIP = auto()
    SETTINGS = auto()


@dataclass(frozen=True)
class Step:
    """Steps are only ever added: an undo is a step too, which restores the state after an earlier one."""

    number: int
    kind: Kind
    at: int
    seat: Seat | None = None
    user_id: int | None = None
    restores: int | None = None
    irreversible: bool = False
    milestone: bool = False
    public: bool = False
    """Whether the table was told of anything."""


@dataclass(frozen=True)
class Snapshot:
    state: bytes
    base: int
    """The latest step up to this one whose snapshot is stored whole."""


STEP_COLUMNS = ", ".join(field.name for field in fields(Step))


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_unpacked: LRUCache[int, tuple[int, bytes, bytes]] = LRUCache(GAMES_REMEMBERED)
        """By game, a step with its snapshot packed and unpacked. The packed bytes hold a checksum of the others."""

    async def snapshot(self, game_id: int, number: int) -> Snapshot:
        known_step, known, state = self._last_unpacked.get(game_id, (0, b"", b""))
        rows = await self._chain(game_id, known_step, number)
        if rows and rows[0]["snapshot"] == known:
            rest = rows[1:]
        else:
            rows = rest = await self._chain(game_id, 0, number) if known_step else rows
            state = b""

        for row in rest:
            state = unpack(row["snapshot"], state)

        self._last_unpacked[game_id] = number, rows[-1]["snapshot"], state
        return Snapshot(state, rows[-1]["base"])

    async def _chain(self, game_id: int, earliest: int, number: int) -> list[Row]:
        """Up to a step, from the last snapshot that is stored whole, or from the earliest step wanted."""
        return await self._database.rows(
            "SELECT base, snapshot FROM steps WHERE game_id = ?1 AND number"
            " BETWEEN max(?2, (SELECT base FROM steps WHERE game_id = ?1 AND number = ?3)) AND ?3 ORDER BY number",
            game_id,
            earliest,
            number,
        )

    async def steps(self, game_id: int) -> dict[int, Step]:
        rows = await self._database.rows(f"SELECT {STEP_COLUMNS} FROM steps WHERE game_id = ? ORDER BY number", game_id)
        return {number: Step(number, Kind(kind), *rest) for number, kind, *rest in rows}

    async def time_of(self, game_id: int, number: int) -> int:
        [(at,)] = await self._database.rows("SELECT at FROM steps WHERE game_id = ? AND number = ?", game_id, number)
        return int(at)

    async def entries(self, game_id: int, numbers: Sequence[int]) -> dict[int, list[Entry]]:
        """What these steps logged, for every audience."""
        rows = await self._database.rows(
            "SELECT number, log FROM steps WHERE game_id = ? AND number IN (SELECT value FROM json_each(?))"
            " ORDER BY number",
            game_id,
            json.dumps(list(numbers)),
        )
        return {number: log_from_json(unpack(log)) for number, log in rows}


def base_of(number: int, before: Snapshot | None) -> int:
    return before.base if before and number - before.base < STEPS_PER_BASE else number


def add(
    game_id: int, step: Step, command: Command | None, entries: Sequence[Entry], state: bytes, before: Snapshot | None
) -> Statement:
    base = base_of(step.number, before)
    snapshot = pack(state, before.state) if before and base != step.number else pack(state)

    log = pack(json.dumps([entry_to_json(entry) for entry in entries], separators=(",", ":")).encode())
    given = command and command.model_dump_json(exclude_defaults=True, exclude=WORDING)
    values = (game_id, *astuple(step), base, given, log, snapshot)
    return Statement(
        f"INSERT INTO steps (game_id, {STEP_COLUMNS}, base, command, log, snapshot)"
        f" VALUES ({', '.join('?' * len(values))})",
        values,
    )
