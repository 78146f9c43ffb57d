"""Where games stand, in words. It holds public facts only."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.delivery.notices import PAUSED, lobby_notice, standings, timed, title
from bot.games.registry import module_of
from bot.games.wording import wording_of
from bot.host.host import Host
from bot.language.markup import channel_link, from_now, mention
from bot.store.games import GameRecord, Status
from bot.store.outbox import Address, Outbox
from bot.timers.game_timers import GameTimers
from bot.timers.pace import pace_of
from data.catalogues import SOURCE_LANGUAGE
from engine.core.table import SOMEONE, Table
from engine.core.text import Text, Wording, _, _n


async def status_text(host: Host, record: GameRecord, language: str | None = None) -> str:
    language = language or record.language
    if record.status is Status.LOBBY:
        say = replace(host.loader.wording(record), language=language)
        lines = [lobby_notice(record, say).text]
    else:
        loaded = await host.loader.load(record)
        say, view = replace(loaded.say, language=language), loaded.game.view(None)

        facts = [title(record), loaded.module.setup.describe(record.options), loaded.module.presenter.moment(view)]
        facts += standings(record, view)
        facts += _waiting(await host.loader.timers_of(record, host.now()), view)
        if view.result is not None:
            facts.append(view.result.headline)

        lines = [
            *map(say, facts),
            say(_("-# {pace} Hosted by {host}.", pace=pace_of(record), host=mention(record.host_id))),
        ]

    if await Outbox(host.database).is_held_up(Address(record.id)):
        warning = _("⚠️ Messages are not getting through. They follow as soon as the bot can post in this channel.")
        lines.append(say(warning))
        await host.deliver(record.id)

    return "\n".join(lines)


def _waiting(timers: GameTimers, view: Table) -> Iterator[Text]:
    if timers.record.paused_since is not None:
        yield PAUSED

    for each in view.awaited:
        if wait := timers.waits.get(each.seat):
            line = _("⏳ {player}, {since}: {what}", player=each.seat, since=from_now(wait.since), what=each.occasion)
            yield timed(timers, each.seat, line)

    if view.stop and timers.stopped_since is not None:
        yield _("⏳ {player}, {since}: {what}", player=SOMEONE, since=from_now(timers.stopped_since), what=view.stop)

    for seat, person in timers.people.items():
        if person.away_until > timers.now:
            yield _("🧳 {player} is away, and back {when}.", player=seat, when=from_now(person.away_until))


async def list_text(host: Host, user_id: int, nearby: Sequence[GameRecord], language: str = SOURCE_LANGUAGE) -> str:
    """A user's own games on every server, and then the other games given."""
    own = await host.games.of_user(user_id)
    others = [record for record in nearby if record.player(user_id) is None]

    say, lines = Wording(language=language), []
    for heading, records in ((_("**Your games**"), own), (_("**Other games on this server**"), others)):
        if records:
            lines.append(say(heading))
            lines += [
                wording_of(module_of(each.ruleset), language)(await _listed(host, each, user_id)) for each in records
            ]

    return "\n".join(lines) or say(_("There are no games yet. `/game create` opens one."))


async def _listed(host: Host, record: GameRecord, user_id: int) -> Text:
    player = record.player(user_id)
    awaited = await host.games.awaited_since(record.id, known_to=[player.seat] if player else [])

    if record.status is Status.LOBBY:
        state = _n(
            "not started, {count} seat free", "not started, {count} seats free", record.seats - len(record.players)
        )
    elif record.status is Status.WON:
        state = _("over")
    elif player and player.seat and player.seat in awaited:
        state = _("⏳ **waiting for you**, {since}", since=from_now(awaited[player.seat]))
    elif awaited:
        state = _("waiting for {players}", players=list(awaited))
    else:
        state = _("waiting for someone who has stopped it")

    return _("{channel} {title}: {state}", channel=channel_link(record.channel_id), title=title(record), state=state)
