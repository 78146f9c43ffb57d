"""`/game`, and the buttons of the lobby."""

import asyncio
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.delivery.notices import how_secrets_come, introduced, letterhead, title
from bot.delivery.undeliverable import NO_PINS
from bot.discord.buttons import LastingButton, ask_to_confirm
from bot.discord.channel_check import require_usable_channel
from bot.discord.commands.lobby_suggestions import (
    suggest_colours,
    suggest_factions,
    suggest_games,
    suggest_levels,
    suggest_sets,
)
from bot.discord.commands.settings import language_choices
from bot.discord.replies import (
    Interaction,
    answering,
    caller_of,
    reply,
    speak_of,
    wording_for,
)
from bot.discord.threads import open_thread, parent_for_a_thread
from bot.games.levels import read_level
from bot.games.registry import module_named
from bot.host import leaving, lobby
from bot.host.premises import STAMP, Stamp, stamp_of
from bot.host.status import list_text, status_text
from bot.host.wishes import Wishes
from bot.language.markup import clipped
from bot.store.games import GameRecord, Player, Status
from engine.core.text import Text, Verbatim, _

MOST_SEATS = 12
"""Each game has its own limits, which the lobby names."""

NO_THREAD = _(
    "-# It is played here, since no thread could be opened. That takes a text channel, and Create Public Threads and"
    " Send Messages in Threads for the bot. `/game move` takes a game into a thread of your own making."
)

Seats = app_commands.Range[int, 1, MOST_SEATS]
Typed = app_commands.Range[str, 1, 500]
Name = app_commands.Range[str, 1, lobby.LONGEST_NAME]

game = app_commands.Group(name="game", description="Open, join and start games")


@game.command(description="Open a game in this channel or thread")
@app_commands.rename(played="game")
@app_commands.describe(
    name="What the game is called (the channel's name if left out)",
    played="Which game (Twilight Imperium 4 if left out)",
    sets="The expansions to play with (none if left out)",
    seats="How many players (a full table if left out). Computer players take the seats that stay empty",
    level="How well the computer players play (easy if left out)",
    points="The victory points that win (10 if left out)",
    revised_diplomacy="Play with the later wording of the Diplomacy strategy card",
    secrecy="Quick stops only for those who ask for it. Strict asks everyone who might hold a card",
    faction="Your faction (random if left out)",
    colour="Your colour",
    language="The language of what is posted in the channel (yours if left out)",
    thread="Open the game in a thread of its own, so that this channel stays for talk",
    pinned_map="Keep one pinned map up to date (in a thread of its own, yes if left out)",
)
@app_commands.choices(language=language_choices())
@app_commands.autocomplete(
    played=suggest_games, sets=suggest_sets, level=suggest_levels, faction=suggest_factions, colour=suggest_colours
)
async def create(
    interaction: Interaction,
    *,
    name: Name | None = None,
    played: Typed | None = None,
    sets: Typed | None = None,
    seats: Seats | None = None,
    level: Typed | None = None,
    points: app_commands.Range[int, 8, 14] | None = None,
    revised_diplomacy: bool | None = None,
    secrecy: Literal["quick", "strict"] | None = None,
    faction: str | None = None,
    colour: str | None = None,
    language: str | None = None,
    thread: bool = False,
    pinned_map: bool | None = None,
) -> None:
    async with answering(interaction):
        parent = parent_for_a_thread(interaction) if thread else None
        await require_usable_channel(interaction, in_new_thread=parent is not None)
        caller, module = caller_of(interaction), module_named(played or "")
        speak_of(interaction, module)

        given = {"points": points, "revised_diplomacy": revised_diplomacy, "secrecy": secrecy}
        chosen = [f"{option}={value}" for option, value in given.items() if value is not None]
        edition = module.rules.offering.read(sets or "", chosen)
        seats = lobby.seats_for_new(module, edition, seats)
        first = Wishes(module, edition).read(Player(caller.id, caller.name), faction, colour)
        chosen_level = read_level(module, level or "")

        options = await asyncio.to_thread(module.setup.options, edition, seats)
        wants_a_map = thread if pinned_map is None else pinned_map

        thread_id = None
        if parent:
            own_name = wording_for(interaction)(_("{name}'s game", name=Verbatim(caller.name)))
            name = lobby.checked_name(name or clipped(own_name, lobby.LONGEST_NAME))
            await lobby.require_room(interaction.client.host, interaction.guild_id or 0)
            if (thread_id := await open_thread(parent, name)) is None:
                await require_usable_channel(interaction)

        record = await lobby.create(
            interaction.client.host,
            caller,
            guild_id=interaction.guild_id or 0,
            channel_id=thread_id or interaction.channel_id or 0,
            name=name or clipped(getattr(interaction.channel, "name", "") or "Mecatol", lobby.LONGEST_NAME),
            game=module.id,
            seats=seats,
            options=options,
            first=first,
            language=language or wording_for(interaction).language,
            pins_map=wants_a_map and interaction.app_permissions.pin_messages,
            level=chosen_level,
        )
        lines = [_("{title} is open, and you have a seat.", title=letterhead(record) if thread_id else title(record))]
        if thread and not thread_id:
            lines.append(NO_THREAD)
        if wants_a_map and not record.pins_map:
            lines.append(NO_PINS)

        await _welcome(interaction, *lines, *module.setup.advice)


@game.command(description="Take a seat in this channel's game, or change your faction or colour")
@app_commands.describe(faction="Your faction (random if left out)", colour="Your colour")
@app_commands.autocomplete(faction=suggest_factions, colour=suggest_colours)
async def join(interaction: Interaction, faction: str | None = None, colour: str | None = None) -> None:
    async with answering(interaction):
        await _join(interaction, await interaction.client.host.loader.find(interaction.channel_id), faction, colour)


@game.command(description="Give up your seat. In a game that has started, a computer player takes it")
async def leave(interaction: Interaction) -> None:
    async with answering(interaction):
        await _ask_to_leave(interaction, await interaction.client.host.loader.find(interaction.channel_id))


@game.command(description="Start this channel's game. Computer players take the empty seats")
@app_commands.describe(seats="How many players, if not as many as the game was opened for")
async def start(interaction: Interaction, seats: Seats | None = None) -> None:
    async with answering(interaction):
        await _start(interaction, await interaction.client.host.loader.find(interaction.channel_id), seats)


@game.command(description="Show the score, and who is awaited since when")
async def status(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)
        await reply(interaction, await status_text(host, record, wording_for(interaction).language))


@game.command(name="list", description="List your games, and the others on this server")
async def list_games(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        nearby = [
            record for record in await host.games.in_guild(interaction.guild_id or 0) if _sees(interaction, record)
        ]
        await reply(interaction, await list_text(host, interaction.user.id, nearby, wording_for(interaction).language))


@game.command(description="Close this channel's game for good")
async def end(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)
        lobby.require_admin(record, caller_of(interaction))

        say = wording_for(interaction)
        question = _("Close {title} for everyone? This cannot be undone.", title=title(record))
        button = f"lobby:close:{record.id}:{stamp_of(lobby.premises_of_closing(record))}"
        await ask_to_confirm(interaction, say(question), say(_("Close the game")), button)


class Close(LastingButton, template=rf"lobby:close:(?P<game>\d{{1,15}}):{STAMP}"):
    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))
        await lobby.close(host, record.id, caller_of(interaction), Stamp(self.match["stamp"]))
        await reply(interaction, _("{title} is closed.", title=title(record)))


class Resign(LastingButton, template=rf"lobby:resign:(?P<game>\d{{1,15}}):{STAMP}"):
    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))
        left = await leaving.resign(host, record.id, caller_of(interaction), Stamp(self.match["stamp"]))
        await reply(interaction, _farewell(left))


class LobbyButton(LastingButton, template=rf"lobby:(?P<deed>join|leave|start):(?P<game>\d{{1,15}})(?::{STAMP})?"):
    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))

        match self.match["deed"]:
            case "join":
                await _join(interaction, record)
            case "leave":
                await _ask_to_leave(interaction, record)
            case "start":
                await _start(interaction, record, stamp=Stamp(self.match["stamp"] or ""))


async def _join(
    interaction: Interaction, record: GameRecord, faction: str | None = None, colour: str | None = None
) -> None:
    caller, wishes = caller_of(interaction), Wishes.of(record)
    so_far = replace(record.player(caller.id) or Player(caller.id, ""), name=caller.name)
    player = wishes.read(so_far, faction, colour)
    await lobby.join(interaction.client.host, record.id, player)

    hints = [_("-# `/game join` changes your faction or colour.")] if wishes.factions or wishes.colours else []
    await _welcome(interaction, _("You are in: {player}", player=introduced(record, player)), *hints)


async def _welcome(interaction: Interaction, *lines: Text) -> None:
    own = await interaction.client.host.preferences.of(interaction.user.id)
    await reply(interaction, "\n".join(map(wording_for(interaction), [*lines, how_secrets_come(own)])))


async def _ask_to_leave(interaction: Interaction, record: GameRecord) -> None:
    if record.status is Status.LOBBY:
        left = await leaving.leave_lobby(interaction.client.host, record.id, caller_of(interaction))
        await reply(interaction, _farewell(left))
        return

    say, departure = wording_for(interaction), leaving.departure(record, interaction.user.id)
    question = _("{consequence} This cannot be undone.", consequence=departure.consequence)
    button = f"lobby:resign:{record.id}:{stamp_of(departure.premises)}"
    await ask_to_confirm(interaction, say(question), say(_("Leave the game")), button)


def _farewell(left: leaving.Departure) -> Text:
    if left.closes_the_game:
        return _("You have left {title}. Nobody else was in it, so it is closed.", title=title(left.record))

    return _("You have left {title}.", title=title(left.record))


async def _start(
    interaction: Interaction, record: GameRecord, seats: int | None = None, stamp: Stamp | None = None
) -> None:
    await lobby.start(interaction.client.host, record.id, caller_of(interaction), seats, stamp=stamp)
    await reply(interaction, _("{title} has started.", title=title(record)))


def _sees(interaction: Interaction, record: GameRecord) -> bool:
    """A game in a private channel or thread is not shown to those outside it."""
    if record.channel_id == interaction.channel_id:
        return True

    channel = interaction.guild.get_channel_or_thread(record.channel_id) if interaction.guild else None
    if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        return False

    return isinstance(interaction.user, discord.Member) and channel.permissions_for(interaction.user).view_channel
