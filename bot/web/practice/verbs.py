"""The commands that only the practice table has on its page."""

from bot.admin import substitutes
from bot.games.levels import read_level
from bot.games.registry import module_named
from bot.host import lobby
from bot.host.premises import Stamp, stamp_of
from bot.host.wishes import Wishes as SeatWishes
from bot.store.games import Player
from bot.timers import pace
from bot.typing.players import players_like, read_player
from bot.verbs.fixing import ADMIN
from bot.verbs.request import Request, Told
from bot.verbs.verb import Number, OneOf, Suggestions, Words, YesNo, labelled, verb
from bot.web.practice.games import Wishes
from bot.web.verbs import GAME, Offered, Opened, opening
from engine.core.question import Seat
from engine.core.secrecy import SECRECY, Secrecy
from engine.core.text import _

SECRECY_FIELD = OneOf("secrecy", SECRECY.description, labelled(_("quick"), _("strict")), optional=True)
HAND_OVER = _("Hand over the seat")


@verb(
    "create",
    _("Start a new game"),
    Words("game", _("Which game (Twilight Imperium 4 if left out)"), optional=True),
    Words("sets", _("The expansions to play with (none if left out)"), optional=True),
    Number("seats", _("Players"), 1, 99, optional=True),
    Words("level", _("How well the computer players play (easy if left out)"), optional=True),
    Number("points", _("The victory points that win (10 if left out)"), 1, 99, optional=True),
    YesNo("revised_diplomacy", _("Play with the later wording of the Diplomacy strategy card"), optional=True),
    SECRECY_FIELD,
    Words("faction", _("Your faction (random if left out)"), optional=True),
    group=GAME,
)
async def create(request: Request, game: str, sets: str, seats: int | None, level: str, *_others: object) -> Opened:
    """The form opens, filled in with what has been typed."""
    module, given = module_named(game), request.values
    chosen = [f"{option}={given[option]}" for option in ("points", "revised_diplomacy", "secrecy") if option in given]
    edition = module.rules.offering.read(sets, chosen)
    faction = str(given["faction"]) if "faction" in given else None

    wishes = Wishes(
        game=module.id,
        sets=list(edition.sets),
        options=dict(edition.options),
        level=read_level(module, level),
        faction=SeatWishes(module, edition).read(Player(None, ""), faction, None).seat or "",
    )
    if seats:
        wishes.players = lobby.seats_for_new(module, edition, seats)

    return Opened("", part="new", values=wishes.model_dump(mode="json"))


@verb("settings", _("Show or change this game's secrecy"), SECRECY_FIELD, group=GAME)
async def settings(request: Request, secrecy: str | None) -> Told:
    record = request.record
    if secrecy:
        record = await pace.set_secrecy(request.host, record.id, request.caller, Secrecy(secrecy))

    return Told.lines(request.say, pace.pace_of(record), *pace.secrecy_of(record))


async def _seats(request: Request, typed: str) -> Suggestions:
    return players_like(typed, request.record, request.say)


@verb(
    "replace",
    _("Give a person's seat to a computer player. Asks you to confirm first"),
    Words("seat", _("The faction, or who plays it"), _seats),
    group=ADMIN,
)
async def replace(request: Request, typed: str) -> Offered:
    record, heir = request.record, substitutes.COMPUTER
    seat = read_player(typed, record)
    leaver = await substitutes.check(request.host, record, request.caller, seat, heir)

    question = _(
        "Give {faction} to {heir}, in place of {leaver}? Cards and orders go with the seat, and the table is told.",
        faction=seat,
        heir=substitutes.name_of(heir),
        leaver=substitutes.name_of(leaver),
    )
    seen = {"seat": seat, "stamp": stamp_of(substitutes.premises(record, seat, heir))}
    return Offered(request.say(question), deeds=[(HAND_OVER, replacing, seen)])


@verb("replacing", HAND_OVER, Words("seat", HAND_OVER), Words("stamp", HAND_OVER))
async def replacing(request: Request, seat: str, stamp: str) -> Opened:
    host, game_id = request.host, request.record.id
    await substitutes.hand_over(host, game_id, request.caller, Seat(seat), substitutes.COMPUTER, Stamp(stamp))
    return Opened("", part="turn")


VERBS = (
    create,
    settings,
    replace,
    opening("list", _("List your games"), "menu", GAME),
    opening("end", _("Delete a game"), "menu", GAME),
    opening("delete", _("Delete a game"), "menu", GAME),
)
CONFIRMATIONS = (replacing,)
