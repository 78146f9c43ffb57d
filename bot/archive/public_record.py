"""A game's public record: what its channel was told, how the table stands, and the seed once the game is closed."""

import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, FailFast, JsonValue

from bot.archive.reading import harmless, packed
from bot.archive.stored import game_row, latest_snapshot
from bot.games.registry import module_of
from bot.store.entries import entry_from_json, entry_to_json, log_from_json
from bot.store.games import Status
from bot.store.packing import unpack
from bot.store.upgrades import current_format, opened
from engine.core.dice import seed_in
from engine.core.question import Refusal
from engine.core.table import Entry, Table
from engine.core.text import Wording, _

WORKINGS = Table.model_fields.keys() - {"result"}
"""No part of the record: even in a view they show who has answered."""


class Told(BaseModel):
    """One step that the table was told of. The others are not even counted."""

    at: int
    follows: int | None
    """The place in the list of the step that it goes on from, which after an undo is not the one before."""
    lines: Annotated[list[list[Any]], FailFast()]

    @property
    def entries(self) -> list[Entry]:
        return [harmless(entry_from_json(line)) for line in self.lines]


class PublicRecord(BaseModel):
    mecatol: Literal["chronicle"] = "chronicle"
    format: int
    name: str
    ruleset: str
    seed: str | None
    players: dict[str, str]
    """Names by seat. That of a computer player is empty."""
    table: JsonValue
    steps: Annotated[list[Told], FailFast()]


def public_record_of(connection: sqlite3.Connection, game_id: int) -> PublicRecord:
    game = game_row(connection, game_id)
    if not game["step"]:
        raise Refusal(_("This game has not started yet."))

    snapshot = latest_snapshot(connection, game)
    try:
        table = module_of(game["ruleset"]).rules.read(snapshot).view(None).model_dump(mode="json", exclude=WORKINGS)
    except ValueError:
        # A game that had to be given up over a fault still has dice to check.
        table = None

    return PublicRecord(
        format=current_format(),
        name=game["name"],
        ruleset=game["ruleset"],
        seed=seed_in(snapshot) if game["status"] == Status.CLOSED else None,
        players=dict(connection.execute("SELECT seat, name FROM players WHERE game_id = ? ORDER BY place", (game_id,))),
        table=table,
        steps=list(_told(connection, game_id)),
    )


def _told(connection: sqlite3.Connection, game_id: int) -> Iterator[Told]:
    steps = connection.execute(
        "SELECT number, restores, at, log FROM steps WHERE game_id = ? ORDER BY number", (game_id,)
    )
    latest_told: dict[int, int | None] = {0: None}
    places = count()

    for number, restores, at, log in steps:
        follows = latest_told[number] = latest_told[restores or number - 1]
        if lines := [entry_to_json(entry) for entry in log_from_json(unpack(log)) if entry.audience is None]:
            latest_told[number] = next(places)
            yield Told(at=at, follows=follows, lines=lines)


def record_files(database: Path, game_id: int, say: Wording) -> dict[str, bytes]:
    """By their names: the log to read, and the record to verify."""
    with opened(database) as (connection, _version):
        public_record = public_record_of(connection, game_id)

    return {
        f"game-{game_id}-log.txt": _transcript(public_record, say).encode(),
        f"game-{game_id}-record.json.gz": packed(public_record),
    }


def _transcript(public_record: PublicRecord, say: Wording) -> str:
    lines = []
    for told in public_record.steps:
        moment = f"{datetime.fromtimestamp(told.at, UTC):%Y-%m-%d %H:%M} UTC"
        for entry in told.entries:
            words = say(entry.text).removeprefix("-# ")
            lines.append(f"\n{words} ({moment})" if entry.heading else words)

    return "\n".join([*lines, ""])
