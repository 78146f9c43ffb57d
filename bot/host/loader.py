"""Where games are kept: finds them, and loads them from their latest snapshot."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cachetools import LRUCache

from bot.games.module import GameModule
from bot.games.registry import module_of
from bot.host.faults import Fault, Faults
from bot.store.database import Database
from bot.store.games import GameRecord, Games, Status, alias_of
from bot.store.history import GAMES_REMEMBERED, History, Snapshot
from bot.store.preferences import AllPreferences
from bot.store.timers import Timers
from bot.timers.game_timers import GameTimers
from engine.core.question import Refusal, Seat
from engine.core.table import Table
from engine.core.text import Wording, _
from engine.games import DEFAULT_GAME


@dataclass(frozen=True)
class Loaded:
    """A game in memory. Only one from `load` or `salvage` is a private copy, which may be changed."""

    record: GameRecord
    game: Table
    say: Wording
    snapshot: Snapshot

    @property
    def module(self) -> GameModule[Any]:
        return module_of(self.record.ruleset)


@dataclass(frozen=True)
class Sitting(Loaded):
    """A game, which is only to be read, and the seat in it that a user has."""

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
        self._remembered: LRUCache[int, tuple[bytes, Table, Wording]] = LRUCache(GAMES_REMEMBERED)
        """Each is used only for the very state that it was loaded from or saved as, so none can be out of date."""

    async def find(self, channel_id: int | None, game_id: int | None = None) -> GameRecord:
        """The game of a channel. A button also names its game, so that it never acts on a later one."""
        record = await self._games.in_channel(channel_id or 0)
        if game_id is not None and (record is None or record.id != game_id):
            raise Refusal(_("That belongs to a game that is no longer played here."))

        if record is None:
            raise Refusal(_("There is no game in this channel. `/game list` shows yours, `/game create` opens one."))

        return record

    async def record(self, game_id: int) -> GameRecord:
        record = await self._games.by_id(game_id)
        if record is None or record.status is Status.CLOSED:
            raise Refusal(_("This game has been closed."))

        return record

    async def load(self, record: GameRecord) -> Loaded:
        """Raises a `Fault` if the rules fail on the way to the game's questions."""
        return await self._open(record, await self.latest(record))

    async def look_at(self, record: GameRecord) -> Loaded:
        """As `load`, but the game is shared with others, and is only to be read."""
        snapshot = await self.latest(record)
        match self._remembered.get(record.id):
            case (snapshot.state, game, say):
                return Loaded(record, game, replace(say, language=record.language), snapshot)

        loaded = await self._open(record, snapshot)
        self._remembered[record.id] = snapshot.state, loaded.game, loaded.say
        return loaded

    def remember(self, record: GameRecord, state: bytes, game: Table) -> None:
        """From here on, the game is only to be read."""
        self._remembered[record.id] = state, game, self.wording(record, game)

    async def _open(self, record: GameRecord, snapshot: Snapshot) -> Loaded:
        async with self._faults.watching(record, snapshot.state):
            game = module_of(record.ruleset).rules.load(snapshot.state)
            return Loaded(record, game, self.wording(record, game), snapshot)

    async def salvage(self, record: GameRecord, *, only_to_read: bool = False) -> Loaded:
        """Loads a game even if it is stuck on a fault. It may then ask nothing, and be one step behind."""
        try:
            return await (self.look_at if only_to_read else self.load)(record)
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
        loaded = await self.look_at(record)
        return Sitting(record, loaded.game, loaded.say, loaded.snapshot, seat_of(record, user_id))

    async def hands_seen(self, record: GameRecord, user_id: int) -> set[str]:
        """The identities under which a user has sat, even if they have had themselves forgotten since."""
        seen = [await self._games.hand_seen_by(record.id, known_as) for known_as in (user_id, alias_of(user_id))]
        return set(filter(None, seen))

    async def timers_of(self, record: GameRecord, now: int) -> GameTimers:
        users = {seat: player.user_id for seat, player in record.seated.items() if player.user_id is not None}
        preferences = await self._preferences.of_each(users.values())
        people = {seat: preferences[user_id] for seat, user_id in users.items()}
        return GameTimers(record, people, now, await self._timers.waits(record.id), await self._timers.calls(record.id))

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
