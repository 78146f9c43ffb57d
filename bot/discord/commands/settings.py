"""`/settings`: what a player sets for all their games."""

from datetime import datetime

from discord import app_commands

from bot.discord.replies import Interaction, answering, reply, suggestions
from bot.language.markup import from_now
from bot.language.readers import language_name, private_language
from bot.store.preferences import Preferences
from bot.timers import pace
from bot.timers.game_timers import LONGEST_DELAY, SHORTEST_DELAY
from bot.timers.typed_times import read_quiet_hours, read_zone, time_of_day, zones_like
from bot.timers.waking_hours import MINUTE, zone_of
from data.catalogues import languages
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _

AS_DISCORD = "discord"

Typed = app_commands.Range[str, 1, 100]


def language_choices() -> list[app_commands.Choice[str]]:
    return suggestions({language: language_name(language) for language in languages()})


async def _suggest_zones(_interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return suggestions({zone: zone.replace("_", " ") for zone in zones_like(typed)})


@app_commands.command(
    description="Show or change your time zone, quiet hours, language, direct messages and automatic pass"
)
@app_commands.describe(
    time_zone="A large city that has your time, such as Berlin or New York",
    quiet_hours="No pings and no clock then. For example: 23-7, 11pm to 6:30am, none",
    language="The language of what only you see",
    direct_messages="Send me my secrets by direct message. Without, they come privately with my next command",
    pass_when_empty="Pass on a reaction for me when I hold nothing. Others may guess at your hand from it",
)
@app_commands.autocomplete(time_zone=_suggest_zones)
@app_commands.choices(language=[app_commands.Choice(name="As in Discord", value=AS_DISCORD), *language_choices()])
async def settings(
    interaction: Interaction,
    *,
    time_zone: Typed | None = None,
    quiet_hours: Typed | None = None,
    language: str | None = None,
    pass_when_empty: bool | None = None,
    direct_messages: bool | None = None,
) -> None:
    async with answering(interaction):
        host, user_id = interaction.client.host, interaction.user.id
        changes: dict[str, object] = {}

        if time_zone is not None:
            changes["time_zone"] = read_zone(time_zone)

        if quiet_hours is not None:
            span = read_quiet_hours(quiet_hours)
            if span and not (time_zone or (await host.preferences.of(user_id)).time_zone):
                raise Refusal(_("Quiet hours need your time zone. Give `time_zone` as well."))
            changes["quiet_from"], changes["quiet_until"] = span or (None, None)

        if language is not None:
            changes["language"] = language if language in languages() else None

        if pass_when_empty is not None:
            changes["passes_when_idle"] = pass_when_empty

        if direct_messages is not None:
            changes["takes_direct_messages"] = direct_messages

        if changes:
            await pace.set_own(host, user_id, None, **changes)

        own = await host.preferences.of(user_id)
        await reply(interaction, "\n".join(map(Wording(language=private_language(own)), _listed(own, host.now()))))


def _listed(own: Preferences, now: int) -> list[Text]:
    zone, quiet, passing = _("not set"), _("none"), _("off")
    if own.time_zone:
        local = datetime.fromtimestamp(now, zone_of(own))
        name = f"UTC{local.tzname()}" if own.time_zone.startswith("Etc/") else own.time_zone.replace("_", " ")
        zone = _("{zone}, where it is {time}", zone=plain(name), time=time_of_day(local.hour * 60 + local.minute))

    if own.quiet_from is not None and own.quiet_until is not None:
        quiet = _("{begin} to {end}", begin=time_of_day(own.quiet_from), end=time_of_day(own.quiet_until))

    if own.passes_when_idle:
        passing = _(
            "after {least} to {most} minutes. When you take longer, others may guess that you hold something",
            least=SHORTEST_DELAY // MINUTE,
            most=LONGEST_DELAY // MINUTE,
        )

    direct_messages = _("Direct messages: on")
    if not own.takes_direct_messages:
        direct_messages = _(
            "Direct messages: off. Your secrets come privately with your next command or click, and `/hand` shows them"
        )

    return [
        _("**Your settings, in all your games**"),
        _("Time zone: {zone}", zone=zone),
        _("Quiet hours: {hours}", hours=quiet),
        _(
            "Language: {language}",
            language=Verbatim(language_name(own.language)) if own.language else _("as in Discord"),
        ),
        _("Pass for me when I hold nothing: {passing}", passing=passing),
        direct_messages,
        *([_("Away, and back {when}", when=from_now(own.away_until))] if own.away_until > now else []),
    ]
