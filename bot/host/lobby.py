"""A game's life around the play itself: it is opened, joined, started, moved and closed."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.admin.bulletins import to_each_player
from bot.delivery.notices import introduced, lobby_premises, title
from bot.games.levels import level_told
from bot.games.module import GameModule
from bot.games.registry import module_of
from bot.games.setup import Setup
from bot.host.host import Change, Host
from bot.host.premises import Premise, Stamp, require_unchanged
from bot.host.wishes import Wishes
from bot.store import games, outbox, web_keys
from bot.store.collections import forget_what_was_brought
from bot.store.database import Statement
from bot.store.games import GameRecord, Player, Status
from bot.store.history import Kind
from bot.store.outbox import Item, Notice, Pictures
from data.catalogues import SOURCE_LANGUAGE
from engine.core.command import advance
from engine.core.dice import fingerprint, seed_in
from engine.core.edition import Edition
from engine.core.escaping import one_line, plain
from engine.core.question import Refusal
from engine.core.rules import Level
from engine.core.table import Entry
from engine.core.text import Verbatim, _
from engine.games import DEFAULT_GAME

LONGEST_NAME = 50
MOST_GAMES_PER_SERVER = 200


@dataclass(frozen=True)
class Caller:
    """The user who asks for something."""

    id: int
    name: str
    manages_server: bool = False


def fresh_seed() -> str:
    return secrets.token_hex(16)


def is_admin(record: GameRecord, caller: Caller) -> bool:
    return caller.id == record.host_id or caller.manages_server


def require_admin(record: GameRecord, caller: Caller) -> None:
    if not is_admin(record, caller):
        raise Refusal(_("Only the game's host and those who manage this server can do that."))


async def create(
    host: Host,
    caller: Caller,
    *,
    guild_id: int,
    channel_id: int,
    name: str,
    seats: int,
    options: str,
    game: str = DEFAULT_GAME,
    first: Player | None = None,
    language: str = SOURCE_LANGUAGE,
    pins_map: bool = False,
    level: Level = Level.EASY,
) -> GameRecord:
    """Open a lobby, with its host in the first seat. `first` has the faction and colour that they wish for."""
    name = checked_name(name)
    module = module_of(game)
    _check_seats(module, module.setup.edition(options), seats)
    async with host.lock("new game"):
        await _require_free(host, channel_id)
        await require_room(host, guild_id)

        game_id = await host.games.next_id()
        record = GameRecord(game_id, guild_id, channel_id, name, caller.id, module.id, options, seats, language)
        await host.database.commit(
            games.add(replace(record, pins_map=pins_map, level=level)),
            games.note_founder(game_id, caller.id),
            *games.seat_players(game_id, [first or Player(caller.id, caller.name)]),
            outbox.add(game_id, [Pictures(), Notice()]),
        )

    async with host.changing(game_id) as record:
        return record


def checked_name(typed: str) -> str:
    name = one_line(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(_("A game's name has 1 to {most} characters.", most=LONGEST_NAME))

    return name


async def require_room(host: Host, guild_id: int) -> None:
    if len(await host.games.in_guild(guild_id)) >= MOST_GAMES_PER_SERVER:
        raise Refusal(_("A server can have {most} games at a time.", most=MOST_GAMES_PER_SERVER))


async def join(host: Host, game_id: int, player: Player) -> None:
    """Take a seat, or change one's faction and colour."""
    async with host.changing(game_id) as record:
        require_lobby(record)
        players = [player if other.user_id == player.user_id else other for other in record.players]
        others = [other for other in record.players if other.user_id != player.user_id]
        if len(others) >= record.seats:
            raise Refusal(_("All {seats} seats are taken.", seats=record.seats))

        for other in others:
            for wish in {player.seat, player.colour} & {other.seat, other.colour}:
                if wish is not None:
                    raise Refusal(_("{name} has already chosen {thing}.", name=plain(other.name), thing=wish))

        setup = module_of(record.ruleset).setup
        setup.check_wishes(setup.edition(record.options), [each.seat for each in (*others, player) if each.seat])
        await reseat(host, record, players if player in players else [*players, player])


async def change_options(
    host: Host, game_id: int, caller: Caller, change: Callable[[str, int], str], seats: int | None = None
) -> str:
    """`change` is given the options and the number of seats, and returns the new options. The table is shown them."""
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        require_lobby(record)
        seats = _seats_for(record, seats)

        options = await asyncio.to_thread(change, record.options, seats)
        await host.database.commit(
            games.update(game_id, options=options, seats=seats), outbox.add(game_id, [Pictures(), Notice(anew=True)])
        )
        return options


async def change_edition(host: Host, game_id: int, caller: Caller, change: Callable[[Edition], Edition]) -> GameRecord:
    """The lobby's message is brought up to date where it stands, unless other sets bring other pictures."""
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        require_lobby(record)
        module = module_of(record.ruleset)
        before = module.setup.edition(record.options)
        edition = change(before)
        _check_seats(module, edition, record.seats)

        options = await asyncio.to_thread(module.setup.options, edition, record.seats, record.options)
        players = tuple(map(Wishes(module, edition).still_possible, record.players))
        owed: list[Item] = [Notice()] if edition.sets == before.sets else [Pictures(), Notice(anew=True)]
        await host.database.commit(
            games.update(game_id, options=options), *games.seat_players(game_id, players), outbox.add(game_id, owed)
        )
        return replace(record, options=options, players=players)


async def keep_a_map_pinned(host: Host, game_id: int, caller: Caller, *, wanted: bool) -> GameRecord:
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        if wanted != record.pins_map:
            owed: list[Item] = [Pictures()] if wanted and record.step else [Notice()]
            await host.database.commit(games.update(game_id, pins_map=wanted), outbox.add(game_id, owed))

        return replace(record, pins_map=wanted)


async def start(
    host: Host,
    game_id: int,
    caller: Caller,
    seats: int | None = None,
    *,
    seed: str | None = None,
    stamp: Stamp | None = None,
    setup: Setup[Any] | None = None,
) -> None:
    """Computer players take the seats that are empty. A button passes the stamp of the lobby that it stood under."""
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        require_lobby(record)
        if stamp:
            require_unchanged(lobby_premises(record), stamp, "game start")

        seats = _seats_for(record, seats)

        wishes = [*record.players, *[Player(None, "")] * (seats - len(record.players))]
        seed = seed or fresh_seed()
        setup = setup or await module_of(record.ruleset).setup.supplied(host.database, record)
        game, players = setup.begin(record.options, wishes, seed)
        outcome = advance(game)

        opening = [_("{title} begins.", title=title(record)), setup.describe(record.options)]
        opening += [introduced(record, player) for player in players]
        if len(players) > len(record.players):
            opening += level_told(module_of(record.ruleset), record.level)

        opening.append(
            _(
                "-# Dice and shuffles come from a secret seed, which is shown when the game is closed."
                " Its fingerprint is `{fingerprint}`.",
                fingerprint=Verbatim(fingerprint(seed)),
            )
        )
        outcome = replace(outcome, entries=[*map(Entry, opening), *outcome.entries], milestone=True)
        await host.store(
            replace(record, players=tuple(players)),
            None,
            Change(Kind.START, game, outcome, user_id=caller.id),
            *games.seat_players(game_id, players),
            games.update(game_id, seats=seats),
            forget_what_was_brought(game_id),
        )


def premises_of_closing(record: GameRecord) -> list[Premise]:
    """Whoever meant to clear away a lobby or a finished game must not end one that is being played."""
    change = _("The game is over by now.") if record.status is Status.WON else _("The game is being played now.")
    return [Premise(record.status.value, change)]


async def close(host: Host, game_id: int, caller: Caller, stamp: Stamp | None = None) -> None:
    async with host.changing(game_id) as record:
        require_admin(record, caller)
        if stamp:
            require_unchanged(premises_of_closing(record), stamp, "game end")

        await shut(host, record, caller)


async def move(host: Host, game_id: int, guild_id: int, channel_id: int) -> None:
    """Carry on in a channel that has taken the place of the game's own. Nobody is told."""
    async with host.lock("new game"), host.changing(game_id) as record:
        await host.database.commit(*await statements_of_move(host, record, guild_id, channel_id))


async def statements_of_move(host: Host, record: GameRecord, guild_id: int, channel_id: int) -> list[Statement]:
    """To another channel, or to the same one after it has lost its messages."""
    if channel_id != record.channel_id:
        await _require_free(host, channel_id)

    map_id = record.map_id if channel_id == record.channel_id else None
    return [
        games.update(record.id, guild_id=guild_id, channel_id=channel_id, notice_id=None, map_id=map_id),
        outbox.add(record.id, [Pictures(), Notice()]),
    ]


async def shut(host: Host, record: GameRecord, caller: Caller) -> None:
    """Close a game whose lock is held."""
    lines = [_("{name} has closed {title}.", name=plain(caller.name), title=title(record))]
    if record.step:
        seed = seed_in((await host.history.snapshot(record.id, record.step)).state)
        published = _(
            "-# Its dice and shuffles came from the seed `{seed}`. `/game export` gives a file to check them with.",
            seed=Verbatim(seed),
        )
        lines.append(published)

    await host.database.commit(
        games.update(record.id, status=Status.CLOSED, computers_due=False),
        games.stop_waiting_for_all_but(record.id, []),
        games.drop_aliases(record.id),
        web_keys.end_all(record.id),
        outbox.add(record.id, [*map(Entry, lines), Notice()]),
        to_each_player(host, record, caller.id, lines if record.step else []),
    )


async def reseat(host: Host, record: GameRecord, players: Sequence[Player], *also: Statement) -> None:
    await host.database.commit(*games.seat_players(record.id, players), outbox.add(record.id, [Notice()]), *also)


async def _require_free(host: Host, channel_id: int) -> None:
    if present := await host.games.in_channel(channel_id):
        raise Refusal(
            _("{title} is played here. Use another channel or a thread, or `/game end` it.", title=title(present))
        )


def require_lobby(record: GameRecord) -> None:
    if record.status is not Status.LOBBY:
        raise Refusal(_("This game has already started."))


def _seats_for(record: GameRecord, seats: int | None) -> int:
    seats = seats or record.seats
    module = module_of(record.ruleset)
    _check_seats(module, module.setup.edition(record.options), seats)
    if seats < len(record.players):
        joined = len(record.players)
        raise Refusal(_("{count} players have joined, so {seats} seats are too few.", count=joined, seats=seats))

    return seats


def seats_for_new(module: GameModule[Any], edition: Edition, wanted: int | None) -> int:
    """If none are wanted: as many as the edition allows, but no more than the base game has."""
    offering, counts = module.rules.offering, module.rules.seat_counts(edition)
    possible = [count for count in counts if not any(offering.objections(edition, count))] or counts
    full_table = max(module.rules.seat_counts(offering.edition()))

    seats = wanted or max((count for count in possible if count <= full_table), default=min(possible))
    _check_seats(module, edition, seats)
    return seats


def _check_seats(module: GameModule[Any], edition: Edition, seats: int) -> None:
    counts = list(module.rules.seat_counts(edition))
    if seats not in counts:
        least, most = counts[0], counts[-1]
        raise Refusal(
            _("A game has {least} to {most} seats.", least=least, most=most)
            if least < most and counts == list(range(least, most + 1))
            else _("These numbers of seats are possible: {counts}.", counts=counts)
        )

    module.rules.offering.check(edition, seats)
