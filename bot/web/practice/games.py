"""The games that the practice table keeps."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from bot.archive.erasing import erase_game
from bot.games.levels import read_level
from bot.games.registry import module_named, module_of
from bot.host import lobby
from bot.host.host import Host
from bot.store import games
from bot.store.games import GameRecord, Player
from bot.verbs import dispatch
from bot.verbs.request import Request
from bot.web.field_values import read_values
from bot.web.sheets import GONE
from engine.core.edition import OptionId, OptionValue
from engine.core.question import Refusal, Seat
from engine.core.text import Wording, _
from engine.games import DEFAULT_GAME

GUILD_ID = 1 << 60
USUAL_PLAYERS = 4


class Wishes(BaseModel):
    """For a new game."""

    game: str = DEFAULT_GAME
    sets: list[str] = []
    options: dict[OptionId, OptionValue] = {}
    players: int = USUAL_PLAYERS
    people: int = Field(default=1, ge=1)
    level: str = ""
    """That of the computer players."""
    faction: str = ""
    """That of the first person. Empty leaves it to chance."""
    way: str = ""
    """One of the `ways` of the game's set-up. Empty for the usual one."""
    values: dict[str, str] = {}
    """What has been typed for the fields of that way."""


def people_of(record: GameRecord) -> list[Player]:
    return sorted((player for player in record.players if player.user_id is not None), key=lambda player: player.name)


class PracticeGames:
    def __init__(self, host: Host, language: str) -> None:
        self._host = host
        self._say = Wording(language=language)
        self._one_at_a_time = asyncio.Lock()

    async def all(self) -> list[GameRecord]:
        """The one that was played last comes first."""
        records = [record for record in await self._host.games.in_guild(GUILD_ID) if record.step]
        played = {record.id: await self._host.history.time_of(record.id, record.step) for record in records}
        return sorted(records, key=lambda record: (played[record.id], record.id), reverse=True)

    async def latest(self) -> GameRecord:
        """If there is none, a newcomer's game is begun."""
        async with self._one_at_a_time:
            first = Wishes(faction=module_of(DEFAULT_GAME).setup.first_faction or "")
            return next(iter(await self.all()), None) or await self._begin(first, None)

    async def begin(self, wishes: Wishes, seed: str | None = None) -> GameRecord:
        async with self._one_at_a_time:
            return await self._begin(wishes, seed)

    async def delete(self, game_id: int) -> None:
        async with self._host.lock(game_id):
            if await self._host.games.by_id(game_id):
                await asyncio.to_thread(erase_game, self._host.database.path, game_id)

        self._host.changes.announce(game_id)

    async def take_up(self) -> None:
        """After a start. No timers run here, so no game may promise any."""
        await self._host.database.write("DELETE FROM outbox")
        for record in await self._host.games.in_guild(GUILD_ID):
            await self._quieten(record)

        await self._host.resume(timers=False)

    async def _quieten(self, record: GameRecord) -> None:
        quiet = games.update(record.id, reaction_hours=0, reminder_hours=0, whispers=False, paused_since=None)
        await self._host.database.commit(quiet)

    async def _begin(self, wishes: Wishes, seed: str | None) -> GameRecord:
        module = module_named(wishes.game)
        edition = module.rules.offering.edition(wishes.sets, wishes.options)
        seats = lobby.seats_for_new(module, edition, max(wishes.players, wishes.people))
        if wishes.faction not in ("", *module.setup.factions(edition)) or wishes.way not in ("", *module.setup.ways):
            raise Refusal(GONE)

        people = [Player(n, self._say(_("Player {number}", number=n))) for n in range(1, wishes.people + 1)]
        caller = lobby.Caller(1, people[0].name, manages_server=True)
        record = await lobby.create(
            self._host,
            caller,
            guild_id=GUILD_ID,
            channel_id=await self._host.games.next_id(),
            name=self._say(_("Practice")),
            seats=seats,
            game=module.id,
            options=await asyncio.to_thread(module.setup.options, edition, seats),
            first=replace(people[0], seat=Seat(wishes.faction) or None),
            language=self._say.language,
            level=read_level(module, wishes.level),
        )
        try:
            await self._set_up(record, caller, people[1:], wishes)
            await lobby.start(self._host, record.id, caller, seed=seed)
        except Exception:
            await self.delete(record.id)
            raise

        return await self._host.loader.record(record.id)

    async def _set_up(self, record: GameRecord, caller: lobby.Caller, others: Sequence[Player], wishes: Wishes) -> None:
        await self._quieten(record)
        for person in others:
            await lobby.join(self._host, record.id, person)

        module = module_of(record.ruleset)
        if wishes.way and (wishes.values or wishes.way != next(iter(module.setup.ways))):
            values = read_values(dispatch.verbs_of(module)[wishes.way].fields, wishes.values)
            await dispatch.carry_out(wishes.way, Request(self._host, record, caller, self._say.language, values))
