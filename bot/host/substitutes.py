"""Giving a seat to someone else. Cards, orders and drafts belong to the seat, so they stay with it."""

from dataclasses import replace
from hashlib import blake2b

from bot.host.host import Host
from bot.host.lobby import Caller, require_admin
from bot.host.markup import plain
from bot.host.premises import Premise, Stamp, require_unchanged
from bot.store import games, outbox
from bot.store.games import GameRecord, Player
from engine.core.question import Refusal, Seat
from engine.core.table import Entry
from engine.core.text import Text, Verbatim, _

COMPUTER = Player(None, "")


def name_of(player: Player) -> Text | Verbatim:
    return _("a computer player") if player.user_id is None else plain(player.name)


def alias_of(user_id: int) -> int:
    """Stands for a user who has been forgotten. It is too short to give the id back, and is no user's id."""
    return -int.from_bytes(blake2b(str(user_id).encode(), digest_size=4).digest())


async def check(host: Host, record: GameRecord, caller: Caller, seat: Seat, substitute: Player) -> Player:
    """Whoever has the seat now, or a refusal."""
    require_admin(record, caller)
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
    elif await _hands_seen(host, record, substitute.user_id) - {leaver.colour}:
        raise Refusal(
            _(
                "{name} has seen another seat's hand in this game, and cannot have this one too.",
                name=name_of(substitute),
            )
        )

    return leaver


async def _hands_seen(host: Host, record: GameRecord, user_id: int) -> set[str]:
    seen = [await host.games.hand_seen_by(record.id, known_as) for known_as in (user_id, alias_of(user_id))]
    return set(filter(None, seen))


def premises(seat: Seat, leaver: Player) -> list[Premise]:
    return [Premise(leaver.user_id, _("{faction} is now played by {name}.", faction=seat, name=name_of(leaver)))]


async def hand_over(host: Host, game_id: int, caller: Caller, seat: Seat, substitute: Player, stamp: Stamp) -> None:
    async with host.changing(game_id) as record:
        leaver = await check(host, record, caller, seat, substitute)
        require_unchanged(premises(seat, leaver), stamp, "admin replace")

        heir = replace(leaver, user_id=substitute.user_id, name=substitute.name)
        players = [heir if player == leaver else player for player in record.players]

        watch = await host.watch(replace(record, players=tuple(players)), host.now())
        watch.restart([seat])
        welcome = []
        if heir.user_id is not None:
            view = (await host.load(record)).game.view(seat)
            greeting = _(
                "You now play {faction}. `/turn` opens your panel, and `/orders` lists the orders that you inherit.",
                faction=seat,
            )
            welcome = [Entry(greeting, seat), *(replace(held, audience=seat) for held in host.ruleset.hand(view, seat))]

        news = _(
            "🔁 {admin} has given {faction} to {heir}, in place of {leaver}.",
            admin=plain(caller.name),
            faction=seat,
            heir=name_of(heir),
            leaver=name_of(leaver),
        )
        await host.commit_with_pings(
            watch,
            news,
            *games.seat_players(game_id, players),
            games.update(game_id, computers_due=bool(watch.record.computers)),
            outbox.add(game_id, welcome),
        )
