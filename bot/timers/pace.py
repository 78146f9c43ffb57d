"""Changing how fast a game goes: the table's settings, a pause, and a player's own hours."""

from dataclasses import replace
from typing import Any

from bot.admin.bulletins import to_each_player
from bot.games.registry import module_of
from bot.host.host import Change, Host
from bot.host.lobby import Caller, require_admin
from bot.language.markup import from_now
from bot.store import games, outbox, preferences, timers
from bot.store.games import GameRecord, Status
from bot.store.history import Kind
from bot.store.outbox import Item, Notice
from engine.core.command import advance
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.secrecy import SECRECY, Secrecy
from engine.core.table import Entry
from engine.core.text import Text, _, _n

SECRECY_TOLD = {
    Secrecy.QUICK: _("Secrecy is quick: the game stops for a card only if someone has asked it to, and names nobody."),
    Secrecy.STRICT: _("Secrecy is strict: everyone who might hold a card is asked."),
}


def pace_of(record: GameRecord) -> Text:
    hours, interval = record.reaction_hours, record.reminder_hours
    if not hours:
        clock = _("There is no clock.")
    elif record.times_secondaries:
        clock = _n(
            "Reactions and secondaries close after {count} hour.",
            "Reactions and secondaries close after {count} hours.",
            hours,
        )
    else:
        clock = _n("Reactions close after {count} hour.", "Reactions close after {count} hours.", hours)

    reminders = _n("Reminders come every hour.", "Reminders come every {count} hours.", interval)
    pace = _("{clock} {reminders}", clock=clock, reminders=reminders if interval else _("There are no reminders."))
    return pace if record.whispers else _("{pace} Whispers are off.", pace=pace)


async def set_table(host: Host, game_id: int, caller: Caller, **settings: Any) -> GameRecord:
    """A changed clock starts again for those who are awaited, so that it never catches anyone out."""
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        changed = replace(record, **settings)
        if changed == record:
            return record

        game_timers = await host.loader.timers_of(record, host.now())
        if (changed.reaction_hours, changed.times_secondaries) != (record.reaction_hours, record.times_secondaries):
            game_timers.restart([seat for seat, wait in game_timers.waits.items() if wait.topic])

        news = _("⚙️ {name} has changed the table's settings. {pace}", name=plain(caller.name), pace=pace_of(changed))
        told = to_each_player(host, record, caller.id, [news])
        await host.commit_with_pings(
            replace(game_timers, record=changed), news, games.update(game_id, **settings), told
        )
        return changed


async def set_secrecy(host: Host, game_id: int, caller: Caller, secrecy: Secrecy) -> GameRecord:
    """In the lobby, or in mid-game. No undo takes it back."""
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        module = module_of(record.ruleset)
        before = module.setup.edition(record.options)
        edition = module.rules.offering.changed(before, {SECRECY.id: secrecy.value})
        if SECRECY.of(before) == secrecy:
            return record

        changed = replace(record, options=module.setup.options(edition, record.seats, record.options))
        news = _(
            "⚙️ {name} has changed the table's settings. {pace}", name=plain(caller.name), pace=SECRECY_TOLD[secrecy]
        )
        told = [
            games.update(game_id, options=changed.options),
            outbox.add(game_id, [Entry(news), Notice(anew=True)]),
            to_each_player(host, record, caller.id, [news]),
        ]
        if record.status is not Status.RUNNING:
            await host.database.commit(*told)
            return changed

        loaded = await host.loader.load(record)
        game, awaited = loaded.game, list(loaded.game.awaited)
        game.change_secrecy(secrecy)
        step = Change(Kind.SETTINGS, game, replace(advance(game), irreversible=True), awaited, user_id=caller.id)
        await host.store(changed, loaded.snapshot, step, *told)
        return changed


def secrecy_of(record: GameRecord) -> list[Text]:
    """Nothing, for a game without that option."""
    module = module_of(record.ruleset)
    secrecy = Secrecy(SECRECY.of(module.setup.edition(record.options)))
    return [SECRECY_TOLD[secrecy]] if SECRECY in module.rules.offering.options else []


async def pause(host: Host, game_id: int, caller: Caller) -> None:
    async with host.changing(game_id) as record:
        _require_say(record, caller)
        if record.paused_since is not None:
            raise Refusal(_("This game is paused already. `/game resume` goes on."))

        now = host.now()
        game_timers = await host.loader.timers_of(replace(record, paused_since=now), now)
        news = _("{name} has paused the game.", name=plain(caller.name))
        await host.commit_with_pings(game_timers, news, games.update(game_id, paused_since=now))


async def resume(host: Host, game_id: int, caller: Caller) -> None:
    async with host.changing(game_id) as record:
        _require_say(record, caller)
        if record.paused_since is None:
            raise Refusal(_("This game is not paused."))

        game_timers = await host.loader.timers_of(record, host.now())
        game_timers.restart(record.seated)
        game_timers.record = replace(record, paused_since=None)
        news = _("▶️ {name} has resumed the game. Any clock starts afresh.", name=plain(caller.name))
        await host.commit_with_pings(game_timers, news, games.update(game_id, paused_since=None))


async def set_own(host: Host, user_id: int, news: Text | None = None, **settings: object) -> None:
    """Change a user's preferences, and the timers of all their games with them."""
    running = [record for record in await host.games.of_user(user_id) if record.status is Status.RUNNING]
    await host.database.commit(*preferences.update(user_id, **settings), *(timers.set_to(r.id, 0) for r in running))

    owed: list[Item] = [Entry(news), Notice(anew=True)] if news else []
    if settings.keys() & {"time_zone", "quiet_from"}:
        # The notice shows deadlines, which may have moved.
        owed.append(Notice())

    for record in running:
        await host.database.commit(outbox.add(record.id, owed))
        host.timekeeper.workers.wake(record.id)


async def go_away(host: Host, caller: Caller, until: int | None) -> None:
    """Be away from all one's games, or with None, come back early."""
    now, own = host.now(), await host.preferences.of(caller.id)
    is_away = own.away_until > now
    if until is not None:
        news = _("🧳 {name} is away, and back {when}.", name=plain(caller.name), when=from_now(until))
        await set_own(host, caller.id, news, away_from=own.away_from if is_away else now, away_until=until)
    elif is_away:
        await set_own(host, caller.id, _("{name} is back.", name=plain(caller.name)), away_until=now)
    else:
        raise Refusal(_("You are not away."))


def _require_say(record: GameRecord, caller: Caller) -> None:
    if record.player(caller.id) is None:
        require_admin(record, caller)

    if record.status is not Status.RUNNING:
        raise Refusal(_("This game is not running."))
