"""Giving up a seat. A computer player takes it, the next person becomes the host, and the last one closes the game."""

from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from math import inf

from bot.admin.stand_ins import give_back_seats
from bot.delivery.notices import title
from bot.host import lobby
from bot.host.host import Host
from bot.host.lobby import Caller
from bot.host.premises import Premise, Stamp, require_unchanged
from bot.store import games, outbox
from bot.store.games import GameRecord, Player, Status
from bot.store.outbox import Notice
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import Text, _


@dataclass(frozen=True)
class Departure:
    """What would come of someone's leaving a game as it stands."""

    record: GameRecord
    leaver: Player

    @property
    def staying(self) -> list[Player]:
        return [player for player in self.record.players if player.user_id not in (None, self.leaver.user_id)]

    @property
    def closes_the_game(self) -> bool:
        return not self.staying

    @property
    def next_host(self) -> Player | None:
        return self.staying[0] if self.staying and self.record.host_id == self.leaver.user_id else None

    @property
    def consequence(self) -> Text:
        if self.closes_the_game:
            return _("You are the last person in this game, so leaving closes it.")

        faction = self.leaver.seat or ""
        if self.next_host is None:
            return _("A computer player would play {faction} from now on.", faction=faction)

        return _(
            "A computer player would play {faction} from now on, and {name} would be the host.",
            faction=faction,
            name=plain(self.next_host.name),
        )

    @property
    def premises(self) -> list[Premise]:
        return [Premise((self.closes_the_game, self.next_host and self.next_host.user_id), self.consequence)]


def departure(record: GameRecord, user_id: int) -> Departure:
    leaver = record.player(user_id)
    if leaver is None:
        raise Refusal(_("You have no seat in this game."))

    return Departure(record, leaver)


def closed_by_leaving(records: list[GameRecord], user_id: int) -> list[GameRecord]:
    return [record for record in records if departure(record, user_id).closes_the_game]


def closings(closed: list[GameRecord]) -> Text:
    if not closed:
        return _("None of your games would be closed.")

    return _("You are the last person in {games}, which would be closed.", games=list(map(title, closed)))


def premises_of_leaving_all(closed: list[GameRecord]) -> list[Premise]:
    return [Premise([record.id for record in closed], closings(closed))]


async def leave_lobby(host: Host, game_id: int, caller: Caller) -> Departure:
    async with host.changing(game_id) as record:
        lobby.require_lobby(record)
        return await _carry_out(host, departure(record, caller.id), caller)


async def resign(host: Host, game_id: int, caller: Caller, stamp: Stamp) -> Departure:
    async with host.changing(game_id) as record:
        leaving = departure(record, caller.id)
        require_unchanged(leaving.premises, stamp, "game leave")
        return await _carry_out(host, leaving, caller)


async def leave_all(host: Host, caller: Caller, stamp: Stamp) -> list[Departure]:
    """All of someone's games are locked first, so that they leave either every one or none."""
    async with AsyncExitStack() as locks:
        records = [
            await locks.enter_async_context(host.changing(record.id)) for record in await host.games.of_user(caller.id)
        ]
        require_unchanged(premises_of_leaving_all(closed_by_leaving(records, caller.id)), stamp, "forget")
        return [await _carry_out(host, departure(record, caller.id), caller) for record in records]


async def _carry_out(host: Host, leaving: Departure, caller: Caller) -> Departure:
    if leaving.closes_the_game:
        # A game is not closed on those who are merely away.
        await give_back_seats(host, leaving.record.id, due_by=inf)
        record = await host.loader.record(leaving.record.id)
        if record.player(caller.id) is None:
            return Departure(record, leaving.leaver)

        leaving = departure(record, caller.id)

    record, leaver = leaving.record, leaving.leaver
    if leaving.closes_the_game:
        await lobby.shut(host, record, caller)
        return leaving

    new_host = [games.update(record.id, host_id=leaving.next_host.user_id)] if leaving.next_host else []
    if record.status is Status.LOBBY:
        await lobby.reseat(host, record, [player for player in record.players if player != leaver], *new_host)
        return leaving

    computer = replace(leaver, user_id=None, name="")
    news = _(
        "{name} has left. A computer player takes over {faction}.", name=plain(caller.name), faction=leaver.seat or ""
    )
    await host.database.commit(
        *games.seat_players(record.id, [computer if player == leaver else player for player in record.players]),
        *new_host,
        games.update(record.id, computers_due=True),
        outbox.add(record.id, [Entry(news), Notice(anew=True)]),
    )
    return leaving
