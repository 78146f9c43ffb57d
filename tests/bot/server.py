"""A simulated Discord server with the bot, a channel and some people on it."""

from contextlib import asynccontextmanager
from dataclasses import replace
from io import BytesIO

import simcord
from PIL import Image

from bot.discord.client import Mecatol
from bot.games.ti4.module import MODULE as TI4
from bot.games.ti4.options import Options
from bot.games.ti4.presenter import TI4Presenter
from bot.games.ti4.setup import TI4Setup
from bot.host import lobby
from bot.host.host import Change, Host
from bot.host.lobby import Caller
from bot.store.games import Player
from bot.store.history import Kind
from engine.core.command import Command, Outcome
from engine.ti4.preparation.any_table import board_of
from render.picture import Picture
from tests.bot.strict import Strict

TURNS_BETWEEN_DRAWINGS = 40


def dot():
    png = BytesIO()
    Image.new("RGB", (1, 1)).save(png, "PNG")
    return png.getvalue()


class SketchedSetup(TI4Setup):
    def preview(self, options, language):
        return [Picture("galaxy.png", dot(), "Preview")] if Options.model_validate_json(options).galaxy else []


class Sketched(TI4Presenter):
    def pictures(self, view, names, language):
        return [Picture(name, dot(), f"Turn {board_of(view).turns}") for name in ("galaxy.png", "sheets.png")]

    def illustration(self, view, seat, draft):
        return None

    def exhibit(self, view, names, language, *, exhibit):
        return Picture("battle.png", self.pictures(view, names, language)[0].png, "A battle")


class Thinned(Sketched):
    """Draws the real pictures now and then, and at the end."""

    def pictures(self, view, names, language):
        is_drawn = view.result or board_of(view).turns % TURNS_BETWEEN_DRAWINGS == 1
        return (TI4Presenter if is_drawn else Sketched).pictures(self, view, names, language)


SKETCHED = replace(TI4, setup=SketchedSetup(), presenter=Sketched())
"""The real game with one dot for a picture, which spares a test half a second a turn."""


def new_bot(database):
    return Mecatol(database, simulated=True)


class Server:
    def __init__(self, env, database, module, strict):
        self.env = env
        self.strict = strict
        self.database = database
        self.module = module
        self.guild = env.create_guild()
        self.role = strict.grant_only_what_is_asked_for(self.guild)
        self.channel = self.guild.create_text_channel("the-game")
        self.alice, self.bob, self.carol, self.dave = map(self.member, ("Alice", "Bob", "Carol", "Dave"))
        self.people = {"sol": self.alice, "hacan": self.bob, "xxcha": self.carol}
        """Who has which seat. Dave has none."""
        self.skipped = 0
        """The seconds by which the bot's clock is ahead of the simulated server's."""

    def member(self, name, roles=(), **details):
        return self.guild.add_member(self.env.create_user(name), roles=[self.role, *roles], **details)

    @property
    def host(self):
        return self.env.bot.host

    async def start_game(self, people=None, *, computers=0, seed="test", channel=None):
        """`people` maps factions to members. The first is the host."""
        self.people = people or self.people
        first = next(iter(self.people.values()))
        caller = Caller(first.id, first.name)
        record = await lobby.create(
            self.host,
            caller,
            guild_id=self.guild.id,
            channel_id=(channel or self.channel).id,
            name="Test game",
            seats=len(self.people) + computers,
            options=Options().model_dump_json(),
        )
        for seat, person in self.people.items():
            await lobby.join(self.host, record.id, Player(person.id, person.name, seat))

        await self.settle()
        await lobby.start(self.host, record.id, caller, seed=seed)
        await self.settle()

    async def settle(self):
        """Needed only after calling the host directly: simcord waits for what an interaction starts."""
        self.host.clock = lambda: self.env.now().timestamp() + self.skipped
        await self.host.finished()
        await self.env.settle(idle=0.0005)

    async def wait(self, hours=0, minutes=0):
        """Let time pass with the bot running. It is woken only when a timer says so."""
        end = self.host.now() + round(hours * 3600 + minutes * 60)
        while True:
            [(due,)] = await self.host.database.rows("SELECT min(due) FROM timers")
            self.skipped += max(0, min(end, end if due is None else due) - self.host.now())
            if due is None or due > end:
                return

            await self.host.resume()
            await self.settle()

    async def restart(self):
        await self.host.close()
        await self.env.restart_bot(new_bot(self.database))
        await self.settle()

    async def record(self):
        return await self.host.loader.find(self.channel.id)

    async def game(self):
        """The whole game as it is stored."""
        return (await self.host.loader.load(await self.record())).game

    async def put(self, game):
        """Make a staged game the stored one. Its seats must be those of the game that was started."""
        async with self.host.changing((await self.record()).id) as record:
            await self.host.store(record, None, Change(Kind.START, game, Outcome([], True, True)))
        await self.settle()

    async def answer(self, seat, answer=None):
        """Answer a seat's open question below the Discord layer, by default as it suggests."""
        sitting = await self.host.loader.sitting(self.channel.id, self.people[seat].id)
        question = sitting.game.question_for(seat)
        answer = question.suggest() if answer is None else answer
        played = await self.host.submit(sitting, Command(seat=seat, question=question.id, answer=answer))
        await self.settle()
        return played

    async def play_until(self, topic):
        """Give the suggested answers until someone is asked about this topic, and return that question."""
        while True:
            questions = (await self.game()).questions
            for question in questions:
                if question.topic == topic:
                    return question

            await self.answer(questions[0].seat)

    async def slash(self, person, command, /, **options):
        """Use a command in the game's channel, and return its private reply."""
        return private_reply(await person.slash(self.channel, command, **options))

    def public(self):
        """The messages that everyone sees in the channel."""
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def notice(self):
        """The message that shows the lobby, or says who is awaited."""
        return self.public()[-1]

    def pinged(self, message):
        """Who was notified when it was posted."""
        return set(self.strict.notified[message.id])

    def mentioned(self, message):
        """For whom it is marked as a mention now."""
        return set(self.env.backend.get_message(message.channel.id, message.id).ping_user_ids)

    def dms(self, person):
        return [message.content for message in person.user.dm_channel.history()]


@asynccontextmanager
async def simulated_server(database, module, monkeypatch):
    """The real bot on a simulated server. On leaving, it fails for any breach of Discord's limits."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)

    # Not `simcord.run`, which must end in the task that it began in.
    env = simcord.Env(new_bot(database), settle_timeout=120)
    strict = Strict(env, monkeypatch)
    await env.start()
    staged = Server(env, database, module, strict)
    await staged.settle()

    yield staged

    unanswered = strict.unanswered()
    await staged.host.close()
    await env.shutdown()
    env.raise_errors()
    assert not strict.breaches
    assert not unanswered


def noting_submissions(monkeypatch):
    """Every command that a person's click has handed to the host."""
    commands, submit = [], Host.submit

    async def noting(host, sitting, command, *also):
        commands.append(command)
        return await submit(host, sitting, command, *also)

    monkeypatch.setattr(Host, "submit", noting)
    return commands


def private_reply(result):
    """The newest message with which an interaction was answered. It must be one that nobody else sees."""
    assert result.acknowledged
    replies = [message for message in (result.response, *result.followups) if message]
    assert all(message.ephemeral for message in replies)
    return replies[-1]
