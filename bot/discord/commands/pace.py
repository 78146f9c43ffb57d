"""The part of `/game` that is about time: the table's settings, pauses, absences and statistics."""

from datetime import date, datetime, time, tzinfo
from typing import Literal

from babel.dates import format_date
from discord import app_commands

from bot.discord.commands.game import game
from bot.discord.commands.settings import Typed, language_choices
from bot.discord.replies import Interaction, answering, caller_of, reply, suggestions, typing_wording, wording_for
from bot.host import lobby
from bot.host.statistics import statistics
from bot.language.markup import from_now
from bot.language.readers import keywords, language_name
from bot.timers import pace
from bot.timers.typed_times import days_ahead, read_day
from bot.timers.waking_hours import zone_of
from engine.core.secrecy import Secrecy
from engine.core.text import Verbatim, Wording, _

Hours = app_commands.Range[int, 0, 7 * 24]

NOW = "now"
BACK = _("now, back, today, off, none")
DAY = _("EEEE d MMMM")
"""How a day is written, as a pattern of Babel's."""


@game.command(name="settings", description="Show the table's clock, reminders and language. Its admins can change them")
@app_commands.describe(
    clock="The waking hours that a player has for a reaction. 0 switches the clock off",
    secondaries="Whether the clock also runs for following a strategy card",
    reminders="The hours between reminders. 0 switches them off",
    language="The language of what is posted in the channel",
    whispers="Whether players may use /whisper",
    secrecy="Quick stops only for those who ask for it. Strict asks everyone who might hold a card",
    pinned_map="Keep one pinned map up to date",
)
@app_commands.choices(language=language_choices())
async def table_settings(
    interaction: Interaction,
    *,
    clock: Hours | None = None,
    secondaries: bool | None = None,
    reminders: Hours | None = None,
    language: str | None = None,
    whispers: bool | None = None,
    secrecy: Literal["quick", "strict"] | None = None,
    pinned_map: bool | None = None,
) -> None:
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)
        if secrecy:
            record = await pace.set_secrecy(host, record.id, caller_of(interaction), Secrecy(secrecy))

        if pinned_map is not None:
            record = await lobby.keep_a_map_pinned(host, record.id, caller_of(interaction), wanted=pinned_map)

        given = {
            "reaction_hours": clock,
            "times_secondaries": secondaries,
            "reminder_hours": reminders,
            "language": language,
            "whispers": whispers,
        }
        if changes := {name: value for name, value in given.items() if value is not None}:
            record = await pace.set_table(host, record.id, caller_of(interaction), **changes)

        words = _(
            "{pace} Posts are in {language}.",
            pace=pace.pace_of(record),
            language=Verbatim(language_name(record.language)),
        )
        pinned = _("A pinned map is kept up to date.") if record.pins_map else _("No map is pinned.")
        await reply(interaction, "\n".join(map(wording_for(interaction), [words, *pace.secrecy_of(record), pinned])))


@game.command(description="Stop this game's clock, pings and reminders. Whoever wants to can still play")
async def pause(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        await pace.pause(host, (await host.loader.find(interaction.channel_id)).id, caller_of(interaction))
        await reply(interaction, _("The game is paused. `/game resume` goes on."))


@game.command(description="Go on after a pause")
async def resume(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        await pace.resume(host, (await host.loader.find(interaction.channel_id)).id, caller_of(interaction))
        await reply(interaction, _("The game goes on."))


def _written(day: date, say: Wording) -> str:
    return format_date(day, say(DAY), say.language)


async def suggest_days(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    host = interaction.client.host
    own = await host.preferences.of(interaction.user.id)
    say = await typing_wording(interaction)

    labels = {NOW: say(_("I am back now"))} if own.away_until > host.now() else {}
    for day in days_ahead(_local(host.now(), zone_of(own)).date()):
        labels[day.isoformat()] = _written(day, say)

    words = typed.casefold().split()
    return suggestions(
        {value: label for value, label in labels.items() if all(word in label.casefold() for word in words)}
    )


@game.command(
    description="Tell all your tables that you are away. Until then you get no pings, and no clock runs for you"
)
@app_commands.describe(until="The day on which you are back, such as Monday, 5 January or 3 days. Or: now")
@app_commands.autocomplete(until=suggest_days)
async def away(interaction: Interaction, until: Typed) -> None:
    async with answering(interaction):
        host = interaction.client.host
        if means_now(until):
            await pace.go_away(host, caller_of(interaction), None)
            await reply(interaction, _("Welcome back."))
            return

        day, back = await day_of_return(interaction, until)
        await pace.go_away(host, caller_of(interaction), back)

        words = _(
            "You are away until {day}, {when}. `/orders` can keep your games moving meanwhile.",
            day=Verbatim(_written(day, wording_for(interaction))),
            when=from_now(back),
        )
        await reply(interaction, words)


@game.command(description="Show each player's turn times and luck with the dice")
async def stats(interaction: Interaction) -> None:
    async with answering(interaction):
        host = interaction.client.host
        loaded = await host.loader.load(await host.loader.find(interaction.channel_id))
        say = wording_for(interaction, loaded.say)
        await reply(interaction, "\n".join(map(say, await statistics(host, loaded.record))))


def means_now(typed: str) -> bool:
    return typed.strip().casefold() in keywords(BACK)


async def day_of_return(interaction: Interaction, typed: str) -> tuple[date, int]:
    """And the moment at which it begins for the user."""
    host = interaction.client.host
    zone = zone_of(await host.preferences.of(interaction.user.id))
    day = read_day(typed, _local(host.now(), zone).date())
    return day, int(datetime.combine(day, time(), zone).timestamp())


def _local(moment: int, zone: tzinfo) -> datetime:
    return datetime.fromtimestamp(moment, zone)
