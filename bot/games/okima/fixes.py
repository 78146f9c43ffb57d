"""An admin's fixes. Each is told to the table in words that depend on nothing secret, so none is an oracle."""

from collections.abc import Callable
from typing import TypeAlias

from bot.games.okima.naming import completing_among, read_one
from bot.typing.players import read_player
from bot.verbs import fixing
from bot.verbs.request import Request, Told
from bot.verbs.verb import Number, Words, verb
from data.okima.catalogue import HULL_OF, TECHNOLOGIES, TROOPERS
from data.okima.vocabulary import Resource
from engine.core.question import Refusal, Seat
from engine.core.text import Text, Verbatim, _
from engine.hexes import Position
from engine.okima.rules.effects import enlist
from engine.okima.rules.galaxy import announce_strengths
from engine.okima.rules.losses import cede, lower, move_home
from engine.okima.rules.space_battles import SpaceBattle
from engine.okima.rules.tallies import HIGHEST_LEVEL
from engine.okima.state.systems import Colony
from engine.okima.state.table import Okima

Change: TypeAlias = Callable[[Okima, Seat], Text]

UNITS = [*HULL_OF, *(trooper.id for trooper in TROOPERS.values() if trooper.price)]
PLAYER = Words("player", _("Which player?"))
SYSTEM = Words("system", _("In which system, such as 201"))
CHANGE = Number("change", _("How many more, or with a minus how many fewer"), -50, 50)


async def _fix(request: Request, player: str, change: Change) -> Told:
    seat = read_player(player, request.record)

    def carry_out(game: Okima) -> str:
        if game.find(SpaceBattle):
            raise Refusal(_("Wait until the battle is over."))

        game.log(_("{player}: {entry}", player=seat, entry=change(game, seat)))
        announce_strengths(game)
        return seat

    return await fixing.fix(request, carry_out)


def _changed(thing: str | Text, change: int) -> Text:
    if not change:
        raise Refusal(_("That would change nothing."))

    return _("{amount} {resource}", amount=Verbatim(f"{change:+}"), resource=thing)


@verb(
    "stock",
    _("Change a player's stock"),
    PLAYER,
    Words("what", _("Which resource?"), completing_among(Resource)),
    CHANGE,
    group=fixing.FIX,
)
async def fix_stock(request: Request, player: str, what: str, change: int) -> Told:
    resource = Resource(read_one(what, Resource))

    def alter(game: Okima, seat: Seat) -> Text:
        empire = game.empires[seat]
        empire.stock[resource] = max(0, empire.holds(resource) + change)
        return _changed(resource, change)

    return await _fix(request, player, alter)


@verb(
    "forces",
    _("Add or remove units"),
    PLAYER,
    Words("what", _("Which unit?"), completing_among(UNITS)),
    SYSTEM,
    CHANGE,
    group=fixing.FIX,
)
async def fix_forces(request: Request, player: str, what: str, system: str, change: int) -> Told:
    design = read_one(what, UNITS)

    def alter(game: Okima, seat: Seat) -> Text:
        at = Position(read_one(system, game.systems))
        for _unit in range(change):
            enlist(game, seat, design, at)
        for unit in [unit for unit in game.units_at(seat, at) if unit.design == design][: max(0, -change)]:
            game.remove(unit)

        return _changed(_("{thing} in {system}", thing=design, system=at), change)

    return await _fix(request, player, alter)


@verb(
    "knowledge",
    _("Give a technology, without its bonus, or take it away"),
    PLAYER,
    Words("technology", _("Which technology?"), completing_among(TECHNOLOGIES)),
    group=fixing.FIX,
)
async def fix_knowledge(request: Request, player: str, technology: str) -> Told:
    card = read_one(technology, TECHNOLOGIES)

    def alter(game: Okima, seat: Seat) -> Text:
        owned = game.empires[seat].technologies
        (owned.remove if card in owned else owned.append)(card)
        return _changed(card, 1 if card in owned else -1)

    return await _fix(request, player, alter)


@verb(
    "colony",
    _("Set a colony's owner and level"),
    PLAYER,
    SYSTEM,
    Number("level", _("0 removes it"), 0, HIGHEST_LEVEL),
    group=fixing.FIX,
)
async def fix_colony(request: Request, player: str, system: str, level: int) -> Told:
    def alter(game: Okima, seat: Seat) -> Text:
        at = Position(read_one(system, (at for at, each in game.systems.items() if each.planet)))
        colony = game.colonies.setdefault(at, Colony(at=at, owner=seat, founder=seat, since=game.round))
        if colony.owner != seat:
            cede(game, colony, seat)
        if level < colony.level:
            lower(game, colony, colony.level - level)

        colony.level = level
        move_home(game, seat)
        return _("Set {system} to level {level}", system=at, level=level)

    return await _fix(request, player, alter)


@verb("score", _("Change a player's points, as gifts to the High Council"), PLAYER, CHANGE, group=fixing.FIX)
async def fix_score(request: Request, player: str, change: int) -> Told:
    def alter(game: Okima, seat: Seat) -> Text:
        game.empires[seat].gifts += change
        return _changed("council_gifts", change)

    return await _fix(request, player, alter)


VERBS = [fix_stock, fix_forces, fix_knowledge, fix_colony, fix_score]
