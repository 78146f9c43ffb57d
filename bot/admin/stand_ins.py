"""A player's own choice of someone who plays their seat for some days, after which it goes back."""

from bot.admin.substitutes import check_substitute, name_of, reseat
from bot.host.host import Host
from bot.host.loader import seat_of
from bot.host.lobby import Caller
from bot.language.markup import from_now
from bot.store import absences, games
from bot.store.absences import Absence
from bot.store.games import GameRecord, Player, Status
from engine.core.escaping import plain
from engine.core.question import Refusal, Seat
from engine.core.text import _


async def check(host: Host, record: GameRecord, caller: Caller, stand_in: Player) -> Seat:
    """The seat that would be lent, or a refusal."""
    if record.status is not Status.RUNNING:
        raise Refusal(_("This game is not running."))

    away = await absences.of_game(host.database, record.id)
    if any(absence.user_id == caller.id for absence in away):
        raise Refusal(_("You have a stand-in already. `/game standin until: now` takes your seat back."))

    seat = seat_of(record, caller.id)
    if any(absence.identity == record.seated[seat].identity for absence in away):
        raise Refusal(_("You are a stand-in yourself. `/game leave` has a computer player stand in for you."))

    if stand_in.user_id is None and len(record.computers) + 1 == len(record.players):
        raise Refusal(_("That would leave only computer players. `/game pause` lets the game wait for you."))

    await check_substitute(host, record, seat, stand_in)
    return seat


async def lend_seat(host: Host, game_id: int, caller: Caller, stand_in: Player, until: int) -> None:
    """A host stays the host meanwhile."""
    async with host.changing(game_id) as record:
        if until <= host.now():
            raise Refusal(_("That day has come already."))

        seat = await check(host, record, caller, stand_in)
        news = _(
            "🧳 {name} is away, and back {when}. Until then {heir} stands in as {faction}.",
            name=plain(caller.name),
            when=from_now(until),
            heir=name_of(stand_in),
            faction=seat,
        )
        owner = record.seated[seat]
        absence = Absence(game_id, owner.identity, caller.id, owner.name, until)
        await reseat(host, record, seat, stand_in, news, absences.keep(absence))


async def come_back(host: Host, game_id: int, caller: Caller) -> None:
    async with host.changing(game_id) as record:
        own = [each for each in await absences.of_game(host.database, game_id) if each.user_id == caller.id]
        if not own:
            raise Refusal(_("Nobody stands in for you in this game."))

        await _give_back(host, record, own[0])


async def give_back_what_is_due(host: Host) -> None:
    for game_id in await absences.games_with_one_over(host.database, host.now()):
        async with host.lock(game_id):
            await give_back_seats(host, game_id, due_by=host.now())

        host.changes.announce(game_id)
        await host.deliver(game_id)


async def give_back_seats(host: Host, game_id: int, due_by: float) -> None:
    """To be called under the game's lock."""
    for absence in await absences.of_game(host.database, game_id):
        if absence.until <= due_by and (record := await host.games.by_id(game_id)):
            await _give_back(host, record, absence)


async def _give_back(host: Host, record: GameRecord, absence: Absence) -> None:
    ended = absences.end(record.id, absence.identity)
    if record.status is Status.CLOSED:
        await host.database.commit(ended)
        return

    seat, stand_in = next(each for each in record.seated.items() if each[1].identity == absence.identity)
    news = _("🔁 {name} is back, and plays {faction} again.", name=plain(absence.name), faction=seat)
    office = [games.update(record.id, host_id=absence.user_id)] if stand_in.user_id == record.host_id else []
    await reseat(host, record, seat, Player(absence.user_id, absence.name), news, ended, *office)
