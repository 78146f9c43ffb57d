"""Changing where a game is played, and who hosts it."""

from contextlib import suppress

from bot.admin.bulletins import to_each_player
from bot.delivery.messenger import Undelivered
from bot.host import lobby
from bot.host.host import Host
from bot.host.lobby import Caller, require_admin
from bot.language.markup import channel_link
from bot.store import bulletins, games, outbox
from bot.store.games import Player
from bot.store.outbox import Notice
from bot.timers.channel_access import access_of
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import Text, _


async def move(host: Host, game_id: int, caller: Caller, channel_id: int) -> list[Player]:
    """Each player and the old channel are told, and any clock starts afresh. Returns who is shut out of the new one."""
    async with host.lock("new game"), host.changing(game_id) as record:
        require_admin(record, caller)
        moving = await lobby.statements_of_move(host, record, record.guild_id, channel_id)
        if channel_id == record.channel_id:
            await host.database.commit(*moving)
            return []

        timers = await host.loader.timers_of(record, host.now())
        timers.restart(timers.on_the_clock)
        news = _(
            "🚚 {name} has moved the game to {channel}.", name=plain(caller.name), channel=channel_link(channel_id)
        )
        await host.commit_with_pings(
            timers,
            news,
            *moving,
            outbox.add(game_id, [Entry(news, bulletins.channel(record.channel_id))]),
            to_each_player(host, record, caller.id, [news]),
        )

    host.timekeeper.workers.wake(game_id)
    for outdated in filter(None, (record.map_id, record.notice_id)):
        with suppress(Undelivered):
            await host.messenger.delete(record.channel_id, outdated)

    moved = await host.loader.record(game_id)
    with suppress(Undelivered):
        access = await access_of(host.messenger, moved, moved.seated)
        return [moved.seated[seat] for seat, has_access in access.items() if not has_access]

    return []


async def appoint_host(host: Host, game_id: int, caller: Caller, user_id: int) -> Text:
    """Only a player can be the host: an outsider of a player's choosing would need nobody's agreement."""
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        heir = record.player(user_id)
        if heir is None:
            raise Refusal(_("Only someone who plays in this game can be its host."))

        if user_id == record.host_id:
            raise Refusal(_("{name} is the host already.", name=plain(heir.name)))

        news = _("{admin} has made {heir} the host of this game.", admin=plain(caller.name), heir=plain(heir.name))
        await host.database.commit(
            games.update(game_id, host_id=user_id),
            outbox.add(game_id, [Entry(news), Notice(anew=True)]),
            to_each_player(host, record, caller.id, [news]),
        )
        return news
