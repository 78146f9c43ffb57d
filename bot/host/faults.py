"""When the rules fail: the operator gets a report that reproduces it, and the table is told."""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError, ValidationInfo, field_validator

from bot.store import outbox
from bot.store.database import Database
from bot.store.drafts import Drafts
from bot.store.files import new_file
from bot.store.games import GameRecord
from bot.store.outbox import Notice
from bot.store.upgrades import current_format
from engine.core.command import Command
from engine.core.draft import DraftFault
from engine.core.question import Answer, Refusal, Seat
from engine.core.table import Dialogue, Entry
from engine.core.text import _
from engine.games import DEFAULT_GAME, game_ids, rules_of

logger = logging.getLogger(__name__)


class Fault(Refusal):
    """The rules have failed, and that has been reported. As with any refusal, nothing has changed."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "The rules have failed here, through a fault in the bot, and nothing has changed. Try another way,"
                " or ask the game's host for `/admin skip`."
            )
        )


class Drafted(BaseModel):
    seat: Seat
    opening: str
    answers: list[Answer]


class Report(BaseModel):
    """It holds every hand and the seed."""

    mecatol: Literal["fault"] = "fault"
    format: int
    ruleset: str = DEFAULT_GAME
    game: int
    step: int
    snapshot: str
    command: Command | None = None
    draft: Drafted | None = None
    panels: list[tuple[Seat, str]] = []
    """The drafts that the players had before them."""
    traceback: list[str]

    @field_validator("command", mode="before")
    @classmethod
    def _of_its_game(cls, command: object, info: ValidationInfo) -> object:
        """Of a game that this release does not have, only the orders cannot be read."""
        ruleset = info.data.get("ruleset", "")
        if isinstance(command, dict) and ruleset in game_ids():
            return Command.read(command, rules_of(ruleset).state)

        return command


def folder_beside(database: Path) -> Path:
    return database.with_name(f"{database.stem}-faults")


def reports_of(database: Path, game_id: int, step: int | None = None) -> list[Path]:
    """Newest first."""
    found = folder_beside(database).glob(f"game-{game_id}-step-{step or '*'}-*.json")
    return sorted(found, key=lambda path: -path.stat().st_mtime_ns)


def arose_in_the_rules(error: Exception) -> bool:
    modules = (frame.f_globals.get("__name__", "") for frame, _line in traceback.walk_tb(error.__traceback__))
    return any(module.startswith("engine.") and module != "engine.core.text" for module in modules)


class Faults:
    def __init__(self, database: Database, deliver: Callable[[int], Awaitable[None]]) -> None:
        self._database = database
        self._deliver = deliver

    @asynccontextmanager
    async def watching(self, record: GameRecord, state: bytes, command: Command | None = None) -> AsyncIterator[None]:
        """Turns a failure of the rules into a `Fault`."""
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            if not arose_in_the_rules(error):
                raise

            await self.announce(record, state, error, command)
            raise Fault from None

    async def announce(
        self, record: GameRecord, state: bytes, error: Exception, command: Command | None = None
    ) -> None:
        """The table hears once of each fault, and not who met it or how: that could give a card away."""
        if not await self.file(record, state, error, command):
            return

        news = _(
            "⚠️ The rules have failed, through a fault in the bot. The game is as it was, and the bot's operator has a"
            " report. If it cannot go on, the game's host has `/admin skip`, `/admin fix` and `/admin undo`."
        )
        await self._database.commit(outbox.add(record.id, [Entry(news), Notice(anew=True)]))
        await self._deliver(record.id)

    async def file(self, record: GameRecord, state: bytes, error: Exception, command: Command | None = None) -> bool:
        """Write the report. False if the same fault has been reported of this position before."""
        cause, draft = error, None
        if isinstance(error, DraftFault) and isinstance(error.__cause__, Exception):
            cause = error.__cause__
            draft = None if command else Drafted(seat=error.seat, opening=error.opening, answers=error.answers)

        report = Report(
            format=current_format(),
            ruleset=record.ruleset,
            game=record.id,
            step=record.step,
            snapshot=state.decode(errors="replace"),
            command=command,
            draft=draft,
            panels=await Drafts(self._database).all_in(record.id),
            traceback="".join(traceback.format_exception(cause)).splitlines(),
        )
        place = traceback.format_tb(cause.__traceback__, limit=-1)
        digest = blake2b(repr((type(cause), place, command is None)).encode(), digest_size=3).hexdigest()
        path = folder_beside(self._database.path) / f"game-{record.id}-step-{record.step}-{digest}.json"

        is_new = await asyncio.to_thread(_write, report, path)
        if is_new:
            # No traceback here: the file that it names could be that of a card in someone's hand.
            logger.error("Game %d: the rules have failed. To repeat it: mecatol replay %s", record.id, path)
        return is_new

    async def failed_answer(self, record: GameRecord) -> Command | None:
        """The latest answer to a question that has made the rules fail, if the game has not moved on since."""
        return await asyncio.to_thread(_failed_answer, self._database.path, record)


def _write(report: Report, path: Path) -> bool:
    is_new = not path.exists()
    path.parent.mkdir(mode=0o700, exist_ok=True)
    with new_file(path, overwrite=True) as partial:
        partial.write_text(report.model_dump_json(indent=1), encoding="utf-8")

    return is_new


def _failed_answer(database: Path, record: GameRecord) -> Command | None:
    for path in reports_of(database, record.id, record.step):
        with suppress(ValidationError):
            command = Report.model_validate_json(path.read_bytes()).command
            if command and command.question not in tuple(Dialogue):
                return command

    return None
