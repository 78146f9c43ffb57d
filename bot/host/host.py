"""The one way a stored game changes: lock it, load it, apply a command, and commit all that follows at once."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from sqlite3 import OperationalError
from typing import Any

from bot.delivery.illustrator import Illustrator
from bot.delivery.messenger import Messenger
from bot.delivery.sender import Sender
from bot.games.registry import module_of
from bot.games.setup import Setup
from bot.host.changes import Changes
from bot.host.computers import STUCK, considered_command, suggested_command
from bot.host.faults import Fault, Faults
from bot.host.loader import Loaded, Loader, Sitting
from bot.host.waypoints import Leg, Route, Waypoint, legs_of
from bot.host.workers import Workers
from bot.store import games, history, outbox
from bot.store.database import Database, Statement
from bot.store.drafts import Drafts
from bot.store.games import GameRecord, Games, Player, Status
from bot.store.history import History, Kind, Snapshot, Step
from bot.store.locks import Locks
from bot.store.outbox import Item, Notice, Pictures
from bot.store.preferences import AllPreferences
from bot.store.timers import Timers
from bot.timers.game_timers import GameTimers, Pings
from bot.timers.timekeeper import Timekeeper
from engine.core.calls import newly_offered
from engine.core.command import ASIDE, Command, Outcome, advance, apply
from engine.core.question import Refusal, Seat
from engine.core.table import Awaited, Entry, Table
from engine.core.text import Text, _

COMPUTER_STEPS_PER_ACCOUNT = 100
COMPUTER_GAMES_AT_ONCE = 4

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
    offered: Collection[Seat] = ()
    """Those to whom it has made an offer."""
    waypoints: Sequence[Waypoint] = ()
    reseats: bool = False
    """Whether the players change seats, because a draft has ended or an undo has crossed one."""
    stop_before: Text | None = None


class Host:
    def __init__(self, path: Path, messenger: Messenger, clock: Callable[[], float] = time.time) -> None:
        self.database = Database(path)
        self.games = Games(self.database)
        self.history = History(self.database)
        self.preferences = AllPreferences(self.database)
        self.timers = Timers(self.database)
        self.faults = Faults(self.database, self.deliver)
        self.loader = Loader(self.database, self.history, self.faults)
        self.illustrator = Illustrator()
        self.has_one_screen = False
        """Whether all who play sit at the same screen, as at the practice table. Nothing is sent anywhere then."""
        self.drafts = Drafts(self.database)
        self.lock = Locks()
        self.answering = Locks()
        """Held for a game while a person waits to see what they have done. Its computer players let them go first."""
        self.changes = Changes()
        self.clock = clock
        self.messenger = messenger
        self._sender = Sender(self.database, self.loader, self.illustrator, messenger, self.now)
        self._computers = Workers(self._play_computers, COMPUTER_GAMES_AT_ONCE)
        self.timekeeper = Timekeeper(
            self.database,
            self.loader,
            messenger,
            lock=self.lock,
            clock=self.now,
            pass_for=self._pass_for,
            go_on=self._computers.wake,
        )

    def now(self) -> int:
        return int(self.clock())

    async def resume(self, *, timers: bool = True) -> None:
        """Take up whatever a restart or an outage has left undone, and what is due by now."""
        if timers:
            await self.timekeeper.sweep()

        await self._sender.resume()
        for game_id in await self.games.with_computers_due():
            self._computers.wake(game_id)

    async def finished(self) -> None:
        """Wait until the computer players have played, and all that can be delivered has been."""
        await self.timekeeper.workers.finished()
        await self._computers.finished()
        await self._sender.workers.finished()
        await self.illustrator.panels.workers.finished()

    async def computers_finished(self, game_id: int) -> None:
        await self._computers.finished_with(game_id)

    async def close(self) -> None:
        await self.timekeeper.workers.stop()
        await self._computers.stop()
        await self._sender.workers.stop()
        await self.illustrator.panels.workers.stop()
        await self.database.close()

    @asynccontextmanager
    async def changing(self, game_id: int) -> AsyncIterator[GameRecord]:
        """Holds a game's lock. Afterwards its computer players play, and then its outbox is delivered."""
        async with self.lock(game_id):
            yield await self.loader.record(game_id)

        self.changes.announce(game_id)
        if game_id in await self.games.with_computers_due():
            self._computers.wake(game_id)
        else:
            await self.deliver(game_id)

    async def submit(self, sitting: Sitting, command: Command, *also: Statement) -> Played:
        """Carry out a command against the game as it is by now. If it raises, nothing has changed."""
        user_id = sitting.record.seated[sitting.seat].user_id
        async with self.changing(sitting.record.id) as record:
            if command.seat != sitting.seat or record.seated[command.seat].user_id != user_id:
                raise Refusal(_("You have no seat in this game."))

            return await self._play(await self.loader.load(record), command, *also)

    async def store(self, record: GameRecord, before: Snapshot | None, change: Change, *also: Statement) -> None:
        """One transaction holds the step, who is awaited since when, and the messages owed."""
        setup = module_of(record.ruleset).setup
        change = _with_sequel(setup, change)
        game, outcome = change.game, change.outcome
        if change.reseats:
            players = _reseated(record, setup.seating(game))
            record, also = replace(record, players=players), (*also, *games.seat_players(record.id, players))

        state = game.save().encode()
        legs = legs_of(Leg(state, outcome.entries, outcome.milestone), game, change.waypoints)
        step, additions = _steps(record, before, change, legs, self.now())

        timers = await self.loader.timers_of(record, step.at)
        waits_anew, pings = False, Pings()
        if change.kind is not Kind.ORDERS:
            # Whoever has just acted is looking at their panel.
            present = None if change.kind is Kind.CLOCK else change.seat
            answers = change.command is not None and change.command.question != ASIDE
            waits_anew = timers.follow(step, game, change.awaited_before, present, answers=answers)
            timers.calls |= set(change.offered if game.result is None else record.seated)
            pings = timers.ring()

        owed = _owed(record, step, change, pings, waits_anew=waits_anew)
        at_the_panel = [change.seat] if change.seat and change.user_id else []

        status = Status.RUNNING if game.result is None else Status.WON
        await self.database.commit(
            *additions,
            games.update(record.id, step=step.number, status=status, computers_due=bool(record.computers)),
            *timers.statements(),
            outbox.add(record.id, owed, quiet_for=[*pings.in_channel, *at_the_panel]),
            *also,
        )
        self.changes.announce(record.id)

    async def deliver(self, game_id: int) -> None:
        """Start on what a game is owed, even if it has been put off."""
        if self.has_one_screen:
            await self.database.write("DELETE FROM outbox WHERE game_id = ?", game_id)
        else:
            await self._sender.start_on(game_id)

    async def commit_with_pings(self, timers: GameTimers, news: Text, *also: Statement) -> None:
        """Tell the table of a change to its timers or its people, which is no step of the game."""
        pings = timers.ring()
        owed: list[Item] = [Entry(news), *pings.in_private, Notice(pings.in_channel, anew=True)]
        await self.database.commit(*also, *timers.statements(), outbox.add(timers.record.id, owed))

    def _applied(self, loaded: Loaded, command: Command) -> Change:
        game, seat = loaded.game, command.seat
        awaited, offers = list(game.awaited), game.open_offers()
        stop, route = game.stop, Route(game)
        outcome = apply(game, command, route.note)

        kind = Kind.COMMAND if outcome.answered else Kind.ORDERS
        offered = newly_offered(game, offers)
        user_id = loaded.record.seated[seat].user_id
        change = Change(kind, game, outcome, awaited, seat, user_id, command, offered=offered, stop_before=stop)
        return replace(change, waypoints=route.waypoints)

    async def _play(self, loaded: Loaded, command: Command, *also: Statement) -> Played:
        async with self.faults.watching(loaded.record, loaded.snapshot.state, command):
            change = self._applied(loaded, command)
            await self.store(loaded.record, loaded.snapshot, change, *also)

        return Played(change.game, [entry for entry in change.outcome.entries if entry.audience in (None, change.seat)])

    async def _pass_for(self, record: GameRecord, seat: Seat, is_late: bool) -> None:
        """Decline a seat's question. What it has confirmed for later stays, and it is not counted as briefed."""
        loaded = await self.loader.load(record)
        game = loaded.game
        question = next(question for question in game.questions if question.seat == seat)
        command = Command(seat=seat, question=question.id, answer={}, then=game.plans.get(seat, []), in_person=False)
        async with self.faults.watching(record, loaded.snapshot.state, command):
            change = replace(self._applied(loaded, command), user_id=None)

        entries = change.outcome.entries
        if is_late:
            news = _("⏰ The time is up for {player}: {what}", player=seat, what=question.prompt)
            entries.insert(0, Entry(news, seat if question.unnamed else None))
            change = replace(change, kind=Kind.CLOCK)
        elif change.game.question_for(seat):
            # After a pass by hand there would be no ping in the channel, so there is none now.
            entries.append(Entry(_("You held nothing and have passed. Now the game waits for you again."), seat))

        await self.store(record, loaded.snapshot, change)

    async def _play_computers(self, game_id: int) -> None:
        """The table hears of a run of computer turns in one account, with one set of pictures."""
        for _step in range(COMPUTER_STEPS_PER_ACCOUNT):
            async with self.answering(game_id):
                pass

            async with self.lock(game_id):
                record = await self.games.by_id(game_id)
                is_due = record and record.computers_due and not self._computers.stopping
                if not (record and is_due and await self._play_a_computer(record)):
                    break
        else:
            self._computers.wake(game_id)

        await self.deliver(game_id)

    async def _play_a_computer(self, record: GameRecord) -> bool:
        """False once the computer players have nothing left to do."""
        owed: list[Item] = []
        for decide in (considered_command, suggested_command):
            try:
                loaded = await self.loader.load(record)
                command = await asyncio.to_thread(decide, loaded)
                if command is None:
                    break

                await self._play(loaded, command)
            except OperationalError:
                # The disk is at fault, not the move: it is tried again at the next sweep.
                raise
            except Fault:
                continue
            except Exception as error:
                present = await self.games.by_id(record.id)
                if present is None or present.step != record.step:
                    # The command line, which takes no lock, has deleted the game or a user meanwhile.
                    return True

                logger.warning("Game %d: a computer player failed after step %d", record.id, record.step)
                await self.faults.file(record, (await self.loader.latest(record)).state, error)
            else:
                return True
        else:
            owed = [Entry(STUCK), Notice(anew=True)]

        await self.database.commit(games.rest_computers(record, stuck=bool(owed)), outbox.add(record.id, owed))
        if bool(owed) != record.computers_stuck:
            self.changes.announce(record.id)

        return False


def _with_sequel(setup: Setup[Any], change: Change) -> Change:
    """The step that ends a draft also begins the game."""
    game = setup.sequel(change.game)
    if game is None:
        return change

    outcome = Outcome([*change.outcome.entries, *advance(game).entries], irreversible=True, milestone=True)
    return replace(change, game=game, outcome=outcome, awaited_before=(), reseats=True)


def _reseated(record: GameRecord, seating: Mapping[Seat, str]) -> tuple[Player, ...]:
    players = {player.identity: player for player in record.players}
    return tuple(replace(players[identity], seat=seat) for seat, identity in seating.items())


def _steps(
    record: GameRecord, before: Snapshot | None, change: Change, legs: Sequence[Leg], now: int
) -> tuple[Step, list[Statement]]:
    """The last of the steps that a change is stored as, and what adds them all to the history."""
    additions = []
    for number, leg in enumerate(legs, record.step + 1):
        is_first = leg is legs[0]
        step = Step(
            number=number,
            kind=change.kind if is_first else Kind.COMMAND,
            at=now,
            seat=change.seat,
            user_id=change.user_id,
            restores=change.restores,
            irreversible=change.outcome.irreversible,
            milestone=leg.milestone,
            public=leg.is_public,
        )
        command = change.command if is_first else None
        additions.append(history.add(record.id, step, command, leg.entries, leg.state, before))
        before = Snapshot(leg.state, history.base_of(number, before))

    return step, additions


def _owed(record: GameRecord, step: Step, change: Change, pings: Pings, *, waits_anew: bool) -> list[Item]:
    """The channel hears nothing of a step that changes no public fact."""
    owed: list[Item] = [entry for entry in change.outcome.entries if entry.audience not in record.computers]
    owed += pings.in_private
    if change.outcome.milestone:
        seats = module_of(record.ruleset).presenter.pictured_seats(change.game.view(None))
        owed += [Pictures(), *(Pictures(seat) for seat in seats if seat not in record.computers)]

    anew = step.public or step.milestone or bool(pings.in_channel)
    waits_differ = (change.game.awaited, change.game.stop) != (list(change.awaited_before), change.stop_before)
    if anew or waits_anew or waits_differ:
        owed.append(Notice(pings.in_channel, anew, tuple(sorted(change.offered))))

    return owed
