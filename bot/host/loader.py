"""Where games are kept: finds them, and loads them from their latest snapshot."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.games.module import GameModule
from bot.games.registry import module_of
from bot.host.faults import Fault, Faults
from bot.store.database import Database
from bot.store.games import GameRecord, Games, Status, alias_of
from bot.store.history import History, Snapshot
from bot.store.preferences import AllPreferences
from bot.store.timers import Timers
from bot.timers.game_timers import GameTimers
from engine.core.question import Refusal, Seat
from engine.core.table import Table
from engine.core.text import Wording, _
from engine.games import DEFAULT_GAME

NO_GAME = _("There is no game in this channel. `/game list` shows yours, `/game create` opens one.")


@dataclass(frozen=True)
class Loaded:
    """A game in memory. Each is a copy of its own, and only the host stores what becomes of it."""

    record: GameRecord
    game: Table
    say: Wording
    snapshot: Snapshot

    @property
    def module(self) -> GameModule[Any]:
        return module_of(self.record.ruleset)


@dataclass(frozen=True)
class Sitting(Loaded):
    """A game, and the seat in it that a user has."""

    seat: Seat

    @property
    def view(self) -> Table:
        return self.game.view(self.seat)


class Loader:
    def __init__(self, database: Database, history: History, faults: Faults) -> None:
        self._games = Games(database)
        self._preferences = AllPreferences(database)
        self._timers = Timers(database)
        self._history = history
        self._faults = faults

    async def find(self, channel_id: int | None, game_id: int | None = None) -> GameRecord:
        """The game of a channel. A button also names its game, so that it never acts on a later one."""
        record = await self._games.in_channel(channel_id or 0)
        if game_id is not None and (record is None or record.id != game_id):
            raise Refusal(_("That belongs to a game that is no longer played here."))

        if record is None:
            raise Refusal(NO_GAME)

        return record

    async def record(self, game_id: int) -> GameRecord:
        record = await self._games.by_id(game_id)
        if record is None or record.status is Status.CLOSED:
            raise Refusal(_("This game has been closed."))

        return record

    async def load(self, record: GameRecord) -> Loaded:
        """Raises a `Fault` if the rules fail on the way to the game's questions."""
        snapshot = await self.latest(record)
        async with self._faults.watching(record, snapshot.state):
            game = module_of(record.ruleset).rules.load(snapshot.state)
            return Loaded(record, game, self.wording(record, game), snapshot)

    async def salvage(self, record: GameRecord) -> Loaded:
        """Loads a game even if it is stuck on a fault. It may then ask nothing, and be one step behind."""
        try:
            return await self.load(record)
        except Fault:
            for step in (record.step, max(1, record.step - 1)):
                with suppress(ValueError):
                    game = module_of(record.ruleset).rules.read((await self._history.snapshot(record.id, step)).state)
                    return Loaded(record, game, self.wording(record, game), await self.latest(record))
            raise

    async def latest(self, record: GameRecord) -> Snapshot:
        if not record.step:
            raise Refusal(_("This game has not started yet."))

        return await self._history.snapshot(record.id, record.step)

    async def sitting(self, channel_id: int | None, user_id: int, game_id: int | None = None) -> Sitting:
        """Which game and which seat this user has in this channel, or a refusal that says why there is none."""
        record = await self.find(channel_id, game_id)
        loaded = await self.load(record)
        return Sitting(record, loaded.game, loaded.say, loaded.snapshot, seat_of(record, user_id))

    async def hands_seen(self, record: GameRecord, user_id: int) -> set[str]:
        """The identities under which a user has sat, even if they have had themselves forgotten since."""
        seen = [await self._games.hand_seen_by(record.id, known_as) for known_as in (user_id, alias_of(user_id))]
        return set(filter(None, seen))

    async def timers_of(self, record: GameRecord, now: int) -> GameTimers:
        users = {seat: player.user_id for seat, player in record.seated.items() if player.user_id is not None}
        preferences = await self._preferences.of_each(users.values())
        people = {seat: preferences[user_id] for seat, user_id in users.items()}
        return GameTimers(
            record, people, now, await self._timers.waits(record.id), *await self._timers.calls(record.id)
        )

    def wording(self, record: GameRecord | None = None, game: Table | None = None) -> Wording:
        """It is given the public view only, so no name or description can hold a secret."""
        glossary = module_of(record.ruleset if record else DEFAULT_GAME).rules.glossary(
            game.view(None) if game else None
        )
        return Wording(glossary, record.language) if record else Wording(glossary)


def seat_of(record: GameRecord, user_id: int) -> Seat:
    player = record.player(user_id)
    if player is None or player.seat is None:
        raise Refusal(_("You have no seat in this game."))

    return player.seat
