"""Giving a seat to someone else. Cards, orders and drafts belong to the seat, so they stay with it."""

from dataclasses import replace
from itertools import takewhile

from bot.admin.bulletins import to_each_player
from bot.delivery.notices import how_secrets_come
from bot.games.registry import module_of
from bot.host.host import Host
from bot.host.lobby import Caller, require_admin
from bot.host.premises import Premise, Stamp, require_unchanged
from bot.store import absences, bulletins, games, outbox
from bot.store.database import Statement
from bot.store.games import GameRecord, Player
from bot.store.history import Kind
from engine.core.escaping import plain
from engine.core.question import Refusal, Seat
from engine.core.table import Entry
from engine.core.text import Text, Verbatim, _, _n

COMPUTER = Player(None, "")


def name_of(player: Player) -> Text | Verbatim:
    return _("a computer player") if player.user_id is None else plain(player.name)


async def check(host: Host, record: GameRecord, caller: Caller, seat: Seat, substitute: Player) -> Player:
    """Whoever has the seat now, or a refusal."""
    require_admin(record, caller)
    return await check_substitute(host, record, seat, substitute)


async def check_substitute(host: Host, record: GameRecord, seat: Seat, substitute: Player) -> Player:
    if not record.step:
        raise Refusal(_("This game has not started yet."))

    leaver = record.seated.get(seat)
    if leaver is None:
        raise Refusal(_("{faction} is not in this game.", faction=seat))

    if leaver.user_id == substitute.user_id:
        raise Refusal(_("{faction} is played by {name} already.", faction=seat, name=name_of(leaver)))

    if substitute.user_id is None:
        if len(record.computers) + 1 == len(record.players):
            raise Refusal(_("That would leave only computer players. `/game end` closes the game."))
    elif await host.loader.hands_seen(record, substitute.user_id) - {leaver.identity}:
        raise Refusal(
            _(
                "{name} has seen another seat's hand in this game, and cannot have this one too.",
                name=name_of(substitute),
            )
        )

    return leaver


def next_host(record: GameRecord, leaver: Player, substitute: Player) -> Player | None:
    """The office goes with the host's seat, or else to the next person."""
    if leaver.user_id != record.host_id:
        return None

    return next(player for player in (substitute, *record.players) if player.user_id not in (None, leaver.user_id))


def premises(record: GameRecord, seat: Seat, substitute: Player) -> list[Premise]:
    leaver = record.seated[seat]
    new_host = next_host(record, leaver, substitute)
    return [
        Premise(leaver.user_id, _("{faction} is now played by {name}.", faction=seat, name=name_of(leaver))),
        Premise(new_host and new_host.user_id, _("Someone else would now be the host afterwards.")),
    ]


async def hand_over(host: Host, game_id: int, caller: Caller, seat: Seat, substitute: Player, stamp: Stamp) -> None:
    async with host.changing(game_id) as record:
        leaver = await check(host, record, caller, seat, substitute)
        require_unchanged(premises(record, seat, substitute), stamp, "admin replace")

        news = _(
            "🔁 {admin} has given {faction} to {heir}, in place of {leaver}.",
            admin=plain(caller.name),
            faction=seat,
            heir=name_of(substitute),
            leaver=name_of(leaver),
        )
        new_host = next_host(record, leaver, substitute)
        if new_host:
            news = _("{news} {name} is now the host.", news=news, name=name_of(new_host))

        await reseat(
            host,
            record,
            seat,
            substitute,
            news,
            games.update(game_id, host_id=new_host.user_id if new_host else record.host_id),
            absences.end(game_id, leaver.identity),
            to_each_player(host, record, caller.id, [news]),
        )


async def reseat(host: Host, record: GameRecord, seat: Seat, substitute: Player, news: Text, *also: Statement) -> None:
    """To be called under the game's lock."""
    leaver = record.seated[seat]
    heir = replace(leaver, user_id=substitute.user_id, name=substitute.name)
    players = [heir if player == leaver else player for player in record.players]

    timers = await host.loader.timers_of(replace(record, players=tuple(players)), host.now())
    timers.restart([seat])
    welcome = []
    if heir.user_id is not None:
        view = (await host.loader.load(record)).game.view(seat)
        greeting = _(
            "You now play {faction}. `/turn` opens your panel, and `/orders` lists the orders that you inherit.",
            faction=seat,
        )
        welcome = [
            Entry(greeting, seat),
            *(replace(held, audience=seat) for held in module_of(record.ruleset).presenter.hand(view, seat)),
        ]
        welcome.append(Entry(how_secrets_come(await host.preferences.of(heir.user_id)), seat))

    await host.commit_with_pings(
        timers,
        news,
        *games.seat_players(record.id, players),
        games.update(record.id, computers_due=bool(timers.record.computers)),
        outbox.add(record.id, welcome),
        outbox.add(record.id, await _missed(host, record, heir)),
        *also,
    )


async def _missed(host: Host, record: GameRecord, heir: Player) -> list[Entry]:
    """An admin who sends everyone away needs nobody's agreement, so whoever sits down is told what has been done."""
    if heir.user_id is None or host.has_one_screen:
        return []

    steps = reversed((await host.history.steps(record.id)).values())
    since_their_last = takewhile(lambda step: step.user_id != heir.user_id, steps)
    count = sum(step.kind in (Kind.FIX, Kind.SKIP, Kind.ADMIN_UNDO) for step in since_their_last)
    news = _n(
        "⚠️ You may have missed {count} fix, skip or undo by an admin. `/game export` has the log.",
        "⚠️ You may have missed {count} fixes, skips or undos by an admin. `/game export` has the log.",
        count,
    )
    return [Entry(news, bulletins.person(heir.user_id))] if count else []
