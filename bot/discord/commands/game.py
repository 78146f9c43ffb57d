"""`/game`, and the buttons of the lobby."""

import asyncio
from collections.abc import Callable, Collection
from typing import Literal, TypeVar

import discord
from discord import app_commands

from bot.delivery.notices import how_secrets_come, introduced, title
from bot.discord.buttons import LastingButton, ask_to_confirm
from bot.discord.commands.settings import language_choices
from bot.discord.replies import (
    Interaction,
    answering,
    caller_of,
    reply,
    suggestions,
    typing_wording,
    wording_for,
)
from bot.discord.venue import require_venue
from bot.games.ti4.options import Options, box_for
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.host import leaving, lobby
from bot.host.premises import STAMP, Stamp, stamp_of
from bot.host.status import list_text, status_text
from bot.language.markup import clipped
from bot.language.readers import keywords
from bot.store.games import GameRecord, Player, Status
from bot.typing.names import names_like, read_name
from data.ti4 import Box, Colour
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.games import DEFAULT_GAME, rules_of
from engine.ti4.editions import OFFERING, POINTS, REVISED_DIPLOMACY

Id = TypeVar("Id", bound=str)

RANDOM = "random"
BY_CHANCE = _("random")
SEAT_COUNTS = rules_of(DEFAULT_GAME).seat_counts(OFFERING.edition())
MOST_SEATS = max(SEAT_COUNTS)

Seats = app_commands.Range[int, min(SEAT_COUNTS), MOST_SEATS]
Name = app_commands.Range[str, 1, lobby.LONGEST_NAME]

game = app_commands.Group(name="game", description="Open, join and start games")


async def _suggest_factions(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _suggest(interaction, typed, lambda box: box.factions)


async def _suggest_colours(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _suggest(interaction, typed, lambda _box: list(Colour))


async def _suggest(
    interaction: Interaction, typed: str, among: Callable[[Box], Collection[str]]
) -> list[app_commands.Choice[str]]:
    host = interaction.client.host
    record = await host.games.in_channel(interaction.channel_id or 0)
    box = box_for(record)
    others = [player for player in record.players if player.user_id != interaction.user.id] if record else []
    taken = {wish for player in others for wish in (player.seat, player.colour)}

    say = await typing_wording(interaction)
    may_be_random = any(word.startswith(typed.strip().casefold()) for word in keywords(BY_CHANCE))
    labels = {RANDOM: say(_("Random"))} if may_be_random else {}
    labels |= {str(thing): say(thing) for thing in names_like(vocabulary(box), typed, among(box)) if thing not in taken}
    return suggestions(labels)


def _wish(box: Box, typed: str | None, things: Collection[Id], so_far: Id | None) -> Id | None:
    """The faction or colour that was typed. None leaves it to chance."""
    if typed is None:
        return so_far

    return None if typed.strip().casefold() in keywords(BY_CHANCE) else read_name(vocabulary(box), typed, things)


def _player(interaction: Interaction, record: GameRecord | None, faction: str | None, colour: str | None) -> Player:
    """Someone who has joined already keeps what they do not name anew."""
    box, caller = box_for(record), caller_of(interaction)
    so_far = (record and record.player(caller.id)) or Player(caller.id, caller.name)
    return Player(
        caller.id,
        caller.name,
        _wish(box, faction, list(map(Seat, box.factions)), so_far.seat),
        _wish(box, colour, list(Colour), so_far.colour),
    )


@game.command(description="Open a game of Twilight Imperium in this channel or thread")
@app_commands.describe(
    name="What the game is called (the channel's name if left out)",
    seats="How many players (6 if left out). Computer players take the seats that stay empty",
    points="The victory points that win (10 if left out)",
    revised_diplomacy=REVISED_DIPLOMACY.description.message,
    faction="Your faction (random if left out)",
    colour="Your colour",
    language="The language of what is posted in the channel (yours if left out)",
)
@app_commands.choices(language=language_choices())
@app_commands.autocomplete(faction=_suggest_factions, colour=_suggest_colours)
async def create(
    interaction: Interaction,
    *,
    name: Name | None = None,
    seats: Seats = MOST_SEATS,
    points: Literal[10, 14] = 10,
    revised_diplomacy: bool = False,
    faction: str | None = None,
    colour: str | None = None,
    language: str | None = None,
) -> None:
    async with answering(interaction):
        await require_venue(interaction)
        host, player = interaction.client.host, _player(interaction, None, faction, colour)
        rules = Options(edition=OFFERING.edition(options={POINTS.id: points, REVISED_DIPLOMACY.id: revised_diplomacy}))
        options = await asyncio.to_thread(rules.rolled, seats)
        record = await lobby.create(
            host,
            caller_of(interaction),
            guild_id=interaction.guild_id or 0,
            channel_id=interaction.channel_id or 0,
            name=name or clipped(getattr(interaction.channel, "name", "") or "Mecatol", lobby.LONGEST_NAME),
            seats=seats,
            options=options.model_dump_json(),
            first=player,
            language=language or wording_for(interaction).language,
        )
        await _welcome(
            interaction,
            _("{title} is open, and you have a seat. `/map` has other ways to set up the galaxy.", title=title(record)),
        )


@game.command(description="Take a seat in this channel's game, or change your faction or colour")
@app_commands.describe(faction="Your faction (random if left out)", colour="Your colour")
@app_commands.autocomplete(faction=_suggest_factions, colour=_suggest_colours)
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
    host, player = interaction.client.host, _player(interaction, record, faction, colour)
    await lobby.join(host, record.id, player)
    words = _(
        "You are in: {player}\n-# `/game join` changes your faction or colour.", player=introduced(record, player)
    )
    await _welcome(interaction, words)


async def _welcome(interaction: Interaction, words: Text) -> None:
    own = await interaction.client.host.preferences.of(interaction.user.id)
    await reply(interaction, "\n".join(map(wording_for(interaction), [words, how_secrets_come(own)])))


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
