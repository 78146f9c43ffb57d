"""The one way a stored game changes: lock it, load it, apply a command, and commit all that follows at once."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from sqlite3 import OperationalError
from typing import Any

from bot.host.computers import considered_command, suggested_command
from bot.host.courier import Courier
from bot.host.messenger import Messenger
from bot.host.ruleset import Ruleset
from bot.host.shelf import Loaded, Shelf, Sitting
from bot.host.workers import Workers
from bot.store import games, history, outbox
from bot.store.database import Database, Statement
from bot.store.drafts import Drafts
from bot.store.games import GameRecord, Player, Status
from bot.store.history import Kind, Snapshot, Step
from bot.store.locks import Locks
from bot.store.outbox import Item, Notice, Pictures
from engine.core.command import Command, Outcome, advance, apply
from engine.core.question import Refusal, Seat
from engine.core.table import Awaited, Entry, Table
from engine.core.text import _

COMPUTER_STEPS_PER_ACCOUNT = 100

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Played:
    """What a command has led to, before any computer player has answered it."""

    game: Table
    entries: list[Entry]
    """What the table and the acting seat are told of it."""


@dataclass(frozen=True)
class Change:
    """A step to be stored."""

    kind: Kind
    game: Table
    outcome: Outcome
    awaited_before: Sequence[Awaited] = ()
    seat: Seat | None = None
    user_id: int | None = None
    command: Command | None = None
    restores: int | None = None


class Host(Shelf):
    def __init__(
        self, path: Path, ruleset: Ruleset[Any], messenger: Messenger, clock: Callable[[], float] = time.time
    ) -> None:
        self.database = Database(path)
        super().__init__(self.database, ruleset)
        self.drafts = Drafts(self.database)
        self.lock = Locks()
        self.clock = clock
        self._courier = Courier(self.database, self, messenger, self.now)
        self._computers = Workers(self._play_computers)

    def now(self) -> int:
        return int(self.clock())

    async def resume(self) -> None:
        """Take up whatever a restart or an outage has left undone."""
        await self._courier.resume()
        for game_id in await self.games.with_computers_due():
            self._computers.wake(game_id)

    async def finished(self) -> None:
        """Wait until the computer players have played, and all that can be delivered has been."""
        await self._computers.finished()
        await self._courier.workers.finished()

    async def computers_finished(self, game_id: int) -> None:
        await self._computers.finished_with(game_id)

    async def close(self) -> None:
        await self._computers.stop()
        await self._courier.workers.stop()
        await self.database.close()

    @asynccontextmanager
    async def changing(self, game_id: int) -> AsyncIterator[GameRecord]:
        """Holds a game's lock. Afterwards its computer players play, and then its outbox is delivered."""
        async with self.lock(game_id):
            yield await self.record(game_id)

        self._computers.wake(game_id)

    async def submit(self, sitting: Sitting, command: Command) -> Played:
        """Carry out a command against the game as it is by now. If it raises, nothing has changed."""
        user_id = sitting.record.seated[sitting.seat].user_id
        async with self.changing(sitting.record.id) as record:
            if command.seat != sitting.seat or record.seated[command.seat].user_id != user_id:
                raise Refusal(_("You have no seat in this game."))

            return await self._play(await self.load(record), command)

    async def store(self, record: GameRecord, before: Snapshot | None, change: Change, *also: Statement) -> None:
        """One transaction holds the step, who is awaited since when, and the messages owed."""
        change = self._with_sequel(change)
        game, outcome = change.game, change.outcome
        if players := _reseated(record, self.ruleset.seating(game)):
            record, also = replace(record, players=players), (*also, *games.seat_players(record.id, players))

        step = Step(
            number=record.step + 1,
            kind=change.kind,
            at=self.now(),
            seat=change.seat,
            user_id=change.user_id,
            restores=change.restores,
            irreversible=outcome.irreversible,
            milestone=outcome.milestone,
            public=any(entry.audience is None for entry in outcome.entries),
        )

        awaited = {each.seat for each in game.awaited}
        moved_on = {change.seat} if step.public else set()
        waiting_already = {each.seat for each in change.awaited_before} - moved_on
        status = Status.RUNNING if game.winner is None else Status.WON

        await self.database.commit(
            history.add(record.id, step, change.command, outcome.entries, game.save().encode(), before),
            games.update(record.id, step=step.number, status=status, computers_due=bool(record.computers)),
            games.stop_waiting_for_all_but(record.id, awaited),
            *games.wait_for(record.id, awaited - waiting_already, step.at),
            outbox.add(record.id, _owed(record, step, change)),
            *also,
        )

    def _with_sequel(self, change: Change) -> Change:
        """The step that ends a draft also begins the game."""
        game = self.ruleset.sequel(change.game)
        if game is None:
            return change

        outcome = Outcome([*change.outcome.entries, *advance(game).entries], irreversible=True, milestone=True)
        return replace(change, game=game, outcome=outcome, awaited_before=())

    async def _play(self, loaded: Loaded, command: Command) -> Played:
        game, seat = loaded.game, command.seat
        awaited = list(game.awaited)
        outcome = apply(game, command)

        kind = Kind.COMMAND if outcome.answered else Kind.ORDERS
        change = Change(kind, game, outcome, awaited, seat, loaded.record.seated[seat].user_id, command)
        await self.store(loaded.record, loaded.snapshot, change)
        return Played(game, [entry for entry in outcome.entries if entry.audience in (None, seat)])

    async def _play_computers(self, game_id: int) -> None:
        """The table hears of a run of computer turns in one account, with one set of pictures."""
        for _step in range(COMPUTER_STEPS_PER_ACCOUNT):
            async with self.lock(game_id):
                record = await self.games.by_id(game_id)
                if record is None or not record.computers_due or not await self._play_a_computer(record):
                    break
        else:
            self._computers.wake(game_id)

        await self._courier.start_on(game_id)

    async def _play_a_computer(self, record: GameRecord) -> bool:
        """False once the computer players have nothing left to do."""
        owed: list[Item] = []
        for decide in (considered_command, suggested_command):
            try:
                loaded = await self.load(record)
                command = await asyncio.to_thread(decide, self.ruleset, loaded)
                if command is None:
                    break

                await self._play(loaded, command)
            except OperationalError:
                # The disk is at fault, not the move: it is tried again at the next sweep.
                raise
            except Exception:
                logger.exception("Game %d: a computer player failed after step %d", record.id, record.step)
            else:
                return True
        else:
            stuck = _("A computer player is stuck on a fault in the bot. `/admin undo` goes back to before it.")
            owed = [Entry(stuck), Notice(anew=True)]

        await self.database.commit(games.update(record.id, computers_due=False), outbox.add(record.id, owed))
        return False


def _reseated(record: GameRecord, seating: Mapping[Seat, str]) -> tuple[Player, ...]:
    """The players in their new seats, if a draft has ended or an admin has gone back into it."""
    if seating.keys() == record.seated.keys():
        return ()

    by_colour = {player.colour: player for player in record.players}
    return tuple(replace(by_colour[colour], seat=seat) for seat, colour in seating.items())


def _owed(record: GameRecord, step: Step, change: Change) -> list[Item]:
    """The channel hears nothing of a step that changes no public fact."""
    game = change.game
    owed: list[Item] = [entry for entry in change.outcome.entries if entry.audience not in record.computers]
    if step.milestone:
        owed.append(Pictures())

    # Whoever has just acted is looking at their panel, and whoever was awaited already has had their ping.
    pings = {each.seat for each in game.awaited} - {each.seat for each in change.awaited_before} - {change.seat}
    if game.winner is not None:
        pings = set(record.seated)

    anew = step.public or step.milestone
    if anew or game.awaited != list(change.awaited_before):
        owed.append(Notice(tuple(sorted(pings)), anew))

    return owed
