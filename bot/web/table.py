"""The game at the practice table, and what the people at it do."""

import asyncio
from dataclasses import replace

import discord
import simcord
from pydantic import BaseModel, Field, model_validator

from bot.discord.panel_message import ACCENT
from bot.games.registry import module_of, offered_modules
from bot.host import lobby
from bot.host.undo import line_of_play
from bot.store import games, outbox, preferences
from bot.store.games import GameRecord, Player
from bot.web.command_line import read_command
from bot.web.stage import GUILD_ID, Stage
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.games import DEFAULT_GAME

LINES_RETOLD = 100


class Seating(BaseModel):
    """The wishes for a new game."""

    game: str = DEFAULT_GAME
    players: int = 4
    people: int = Field(default=1, ge=1)
    faction: str = ""
    """That of the first person. Empty leaves it to chance."""
    way: str = ""
    """One of the `ways` of the game's set-up. Empty for the usual one."""

    @model_validator(mode="after")
    def _check(self) -> "Seating":
        module = next((module for module in offered_modules() if module.id == self.game), None)
        if module is None:
            raise ValueError("no such game")

        edition = module.rules.offering.edition()
        self.players = max(self.players, self.people)
        self.way = self.way or next(iter(module.setup.ways), "")
        if self.players not in module.rules.seat_counts(edition):
            raise ValueError("no such number of players")

        if self.faction not in ("", *module.setup.factions(edition)) or self.way not in ("", *module.setup.ways):
            raise ValueError("no such faction or way")

        return self

    def options(self) -> str:
        module = module_of(self.game)
        return module.setup.options_by(self.way, module.rules.offering.edition(), self.players)


def is_panel(message: discord.Message) -> bool:
    return message.flags.ephemeral and any(embed.colour and embed.colour.value == ACCENT for embed in message.embeds)


class PracticeTable:
    """simcord takes one action at a time, so no two of these methods may run at once."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.host = stage.bot.host
        self.people: list[simcord.MemberActor] = []
        self.seated = 0

    @property
    def person(self) -> simcord.MemberActor:
        """Who is at the screen."""
        return self.people[self.seated]

    async def record(self) -> GameRecord | None:
        return next(iter(await self.host.games.in_guild(GUILD_ID)), None)

    async def lay(self) -> None:
        """Take up the stored game, or else begin one. Users and channels have new ids after every start."""
        record = await self.record()
        if record is None:
            await self.begin(Seating(faction=module_of(DEFAULT_GAME).setup.first_faction or ""))
            return

        names = sorted(player.name for player in record.players if player.user_id is not None)
        self.people = self._members(len(names))
        members = dict(zip(names, self.people, strict=True))
        players = [
            replace(player, user_id=members[player.name].id, name=members[player.name].name)
            if player.user_id is not None
            else player
            for player in record.players
        ]
        await self.host.database.commit(
            *games.seat_players(record.id, players),
            games.update(record.id, host_id=self.people[0].id, language=self.stage.say.language),
        )
        await self._set_language()
        await self._retell(record)
        await lobby.move(self.host, record.id, GUILD_ID, self.stage.channel.id)
        await self._sit_down()

    async def begin(self, seating: Seating, seed: str | None = None) -> None:
        """Close the present game, and start another."""
        say = self.stage.say
        self.people = self._members(seating.people)
        self.seated = 0
        await self._set_language()
        caller = lobby.Caller(self.person.id, self.person.name, manages_server=True)

        if present := await self.record():
            await lobby.close(self.host, present.id, caller)
            await self.host.finished()

        record = await lobby.create(
            self.host,
            caller,
            guild_id=GUILD_ID,
            channel_id=self.stage.channel.id,
            name=say(_("Practice")),
            seats=seating.players,
            game=seating.game,
            options=await asyncio.to_thread(seating.options),
            language=say.language,
        )
        for person in self.people:
            faction = Seat(seating.faction) if seating.faction and person is self.person else None
            await lobby.join(self.host, record.id, Player(person.id, person.name, faction))

        await self._stop_the_clock()
        await self.host.finished()
        self.stage.clear()
        await lobby.start(self.host, record.id, caller, seed=seed)
        await self._sit_down()

    async def sit(self, person: int) -> None:
        """Hand the screen to another person."""
        if not 0 <= person < len(self.people):
            raise Refusal(_("Nobody sits there."))

        self.seated = person
        await self._sit_down()

    async def use(self, message_id: int, control: str, values: list[str] | None) -> None:
        """Click a button, or pick from a menu."""
        message = next((each for each in self.stage.seen_by(self.person) if each.id == message_id), None)
        self._put_away(keep=message_id)

        try:
            if message is None:
                raise simcord.SetupError("no such message")
            if values is None:
                await self.person.click(message, custom_id=control)
            else:
                await self.person.select(message, values, custom_id=control)
        except simcord.SetupError:
            raise Refusal(_("That is no longer on offer, so nothing has changed.")) from None

        await self._tidy(refresh=not control.startswith("panel:"))

    async def type(self, line: str) -> None:
        """Run a slash command."""
        name, options = read_command(self.stage, line)
        before = await self.record()
        self._put_away()

        try:
            await self.person.slash(self.stage.channel, name, **options)
        except (simcord.SetupError, simcord.OptionError):
            raise Refusal(_("Discord would not take that command here.")) from None

        if before is None:
            await self._stop_the_clock()

        await self._tidy(refresh=True)

    def _members(self, count: int) -> list[simcord.MemberActor]:
        """Even one who plays alone has a name, since sentences speak of them as of anyone."""
        names = (_("Player {number}", number=number + 1) for number in range(count))
        return [self.stage.member(self.stage.say(name)) for name in names]

    async def _stop_the_clock(self) -> None:
        """No timers run here, so a new game must not promise any."""
        if record := await self.record():
            await self.host.database.commit(games.update(record.id, reaction_hours=0, reminder_hours=0))

    async def _set_language(self) -> None:
        """The simulated Discord is always English, so it is set as with `/settings`."""
        for person in self.people:
            await self.host.database.commit(*preferences.update(person.id, language=self.stage.say.language))

    async def _retell(self, record: GameRecord) -> None:
        """The channel is lost with the process, so the end of the log is posted again. It is owed to the new one."""
        steps = line_of_play(await self.host.history.steps(record.id), record.step)
        logs = await self.host.history.entries(record.id, [step.number for step in steps if step.public][:LINES_RETOLD])
        told = [replace(entry, exhibit=None) for log in logs.values() for entry in log if entry.audience is None]
        await self.host.database.commit(outbox.add(record.id, told[-LINES_RETOLD:]))

    async def _sit_down(self) -> None:
        await self.host.finished()
        self._put_away()
        if await self._is_playing():
            await self.person.slash(self.stage.channel, "turn")
        await self._tidy(refresh=False)

    async def _is_playing(self) -> bool:
        record = await self.record()
        return bool(record and record.step and record.player(self.person.id))

    async def _tidy(self, *, refresh: bool) -> None:
        """One panel stays during a game. After a command that has left it as it was, it is brought up to date."""
        is_playing = await self._is_playing()
        panels = [message for message in self.stage.seen_by(self.person) if is_panel(message)]
        for message in panels[:-1] if is_playing else panels:
            self.stage.forget(message.id)

        if refresh and is_playing and len(panels) < 2:
            await self.person.slash(self.stage.channel, "turn")
            await self._tidy(refresh=False)

    def _put_away(self, keep: int | None = None) -> None:
        """Private replies are read once. Only the panel, and a reply that is being clicked, stay."""
        for message in self.stage.seen_by(self.person):
            if message.flags.ephemeral and not is_panel(message) and message.id != keep:
                self.stage.forget(message.id)
