"""`/admin fix`: the words of each field are read into a fix of the engine's."""

from collections.abc import Callable
from typing import Any

from bot.games.ti3.dialect import TI3Dialect, vocabulary
from bot.games.ti3.places import read_place, read_system, suggest_places, suggest_players
from bot.language.readers import keywords
from bot.typing.answers import read_answer
from bot.typing.keywords import Keyword, means
from bot.typing.names import read_name
from bot.typing.players import read_player
from bot.verbs import fixing
from bot.verbs.request import Request, Told
from bot.verbs.verb import Field, Number, OneOf, Verb, Words, YesNo, labelled
from data.ti3 import Pool, Rule, UnitKind
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.ti3 import fixes
from engine.ti3.fixes import Deed, Fix
from engine.ti3.glossary import Names
from engine.ti3.state import Game
from engine.ti3.topics import Topic

MOST = 99
PLAYER = Words("player", _("The race, its colour, or who plays it"), suggest_players)
ADD_OR_REMOVE = OneOf("do", _("What is to be done"), labelled(_("add"), _("remove")))

VERBS: list[Verb] = []


class Reader:
    def __init__(self, request: Request, game: Game) -> None:
        self.request, self.game = request, game

    def player(self, typed: str) -> Seat:
        seat = read_player(typed, self.request.record)
        if seat not in self.game.seats:
            raise Refusal(_("{player} is out of the game.", player=seat))

        return seat

    def units(self, seat: Seat, typed: str) -> dict[UnitKind, int]:
        options = [Option(kind.value, kind, most=MOST) for kind in UnitKind]
        question = Allocate(seat=seat, topic=Topic.PLACE, prompt=_("Units"), rule=Rule.SETUP, options=options, least=1)
        answer = read_answer(typed, TI3Dialect(Names).menu(question, self.game.view(None)))
        return {UnitKind(kind): count for kind, count in answer.items()}


def fix(name: str, description: Text, *fields: Field) -> Callable[[Callable[..., Fix]], None]:
    """Declares a verb. Its function is given a reader, and then the value of each field."""

    def declare(read: Callable[..., Fix]) -> None:
        async def action(request: Request, *values: Any) -> Told:
            def change(game: Game) -> str:
                wanted = read(Reader(request, game), *values)
                wanted.carry_out(game)
                return wanted.written()

            return await fixing.fix(request, change)

        VERBS.append(Verb(name, description, action, fields, group=fixing.FIX))

    return declare


@fix(
    "units",
    _("Add, remove, damage or repair units"),
    OneOf("do", _("What is to be done"), labelled(_("add"), _("remove"), _("damage"), _("repair"))),
    PLAYER,
    Words("units", _("For example: dn, 2 ff, 2 gf")),
    Words("where", _("A planet, or a position for the space of that system"), suggest_places),
)
def units(read: Reader, deed: str, player: str, units: str, where: str) -> Fix:
    seat = read.player(player)
    return fixes.ChangeUnits(Deed(deed), seat, read.units(seat, units), read_place(read.game, where, seat))


@fix(
    "planet",
    _("Set who has a planet, and whether it is exhausted"),
    Words("planet", _("Its name"), suggest_places),
    Words("owner", _("A player, or nobody"), suggest_players, optional=True),
    YesNo("exhausted", _("Whether its card is exhausted"), optional=True),
)
def planet(read: Reader, name: str, owner: str, exhausted: bool | None) -> Fix:
    planet = read_name(vocabulary(read.game.box), name, read.game.planets)
    card = read.game.planets[planet]
    seat = card.owner
    if owner.strip():
        seat = (
            None
            if means(owner, Keyword.NOTHING) or owner.strip().casefold() in keywords(_("nobody"))
            else read.player(owner)
        )

    return fixes.SetPlanet(planet, seat, card.exhausted if exhausted is None else exhausted)


@fix(
    "pools",
    _("Set the command counters on a race sheet"),
    PLAYER,
    Number("command", _("The command pool"), 0, MOST, optional=True),
    Number("fleet", _("The fleet supply"), 0, MOST, optional=True),
    Number("strategy", _("The strategy allocation"), 0, MOST, optional=True),
)
def pools(read: Reader, player: str, *counts: int | None) -> Fix:
    wanted = {pool: count for pool, count in zip(Pool, counts, strict=True) if count is not None}
    return fixes.SetCounters(read.player(player), wanted)


@fix(
    "token",
    _("Put a command counter into a system, or take it out"),
    OneOf("do", _("What is to be done"), labelled(_("place"), _("remove"))),
    PLAYER,
    Words("system", _("Its position, or a planet there"), suggest_places),
)
def token(read: Reader, deed: str, player: str, system: str) -> Fix:
    seat = read.player(player)
    return fixes.SetActivation(seat, read_system(read.game, system, seat), is_there=deed != Deed.REMOVE)


@fix("goods", _("Set a player's trade goods"), PLAYER, Number("trade_goods", _("How many they have"), 0, MOST))
def goods(read: Reader, player: str, count: int) -> Fix:
    return fixes.SetGoods(read.player(player), count)


@fix("points", _("Set a player's victory points"), PLAYER, Number("points", _("How many they have"), 0, MOST))
def points(read: Reader, player: str, count: int) -> Fix:
    return fixes.SetPoints(read.player(player), count)


@fix("technology", _("Give or take a technology"), ADD_OR_REMOVE, PLAYER, Words("technology", _("Its name")))
def technology(read: Reader, deed: str, player: str, name: str) -> Fix:
    card = read_name(vocabulary(read.game.box), name, read.game.box.technologies)
    return fixes.SetTechnology(read.player(player), card, is_owned=deed == Deed.ADD)


@fix("agreement", _("End a trade agreement"), PLAYER, Words("partner", _("The other player"), suggest_players))
def agreement(read: Reader, player: str, partner: str) -> Fix:
    return fixes.EndAgreement(read.player(player), read.player(partner))


@fix("draw", _("Deal a player an action card"), PLAYER)
def draw(read: Reader, player: str) -> Fix:
    return fixes.DealActionCard(read.player(player))
