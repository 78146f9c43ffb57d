"""`/map`: how the galaxy comes about."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.games.ti4.options import Method, Options
from bot.games.ti4.typing.menu import GalaxyMenu
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.host import lobby
from bot.host.loader import Sitting
from bot.store.games import GameRecord
from bot.typing.answers import read_answer
from bot.typing.keywords import Keyword, means
from bot.typing.names import read_name
from bot.typing.words import check, key_of
from bot.verbs.request import Request, Told
from bot.verbs.verb import Group, Number, OneOf, Suggestions, Words, verb
from data.ti4 import CATALOGUE, Shape
from engine.core.command import ORDERS, Command
from engine.core.orders import Countermand, Order
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.floor_plans import SHAPES, floor_plan
from engine.ti4.notation.map_strings import read_map, write_map
from engine.ti4.notation.slices import read_slices, write_slices
from engine.ti4.notation.tokens import LONGEST_STRING
from engine.ti4.preparation.milty import Milty, RankedPicks, check_supply, pick_question
from engine.ti4.setup import galaxy_of
from engine.ti4.state import Game

MAP = Group("map", _("Choose how the galaxy is set up, and get its map string"))
TABLES = [layout.players for contents in CATALOGUE.sets.values() for layout in contents.layouts]
SEATS = Number(
    "seats",
    _("How many players, if not as many as the game was opened for"),
    min(TABLES),
    max(TABLES),
    optional=True,
)
LAYOUT = OneOf(
    "layout",
    _("With Prophecy of Kings: hyperlanes for 5, 7 or 8 players, large for 6"),
    SHAPES,
    optional=True,
    label=_("Layout"),
)
BETWEEN_NAMES = re.compile(r"[,;|>\n]")


@verb("generate", _("Generate a balanced galaxy, or another one"), SEATS, LAYOUT, group=MAP)
async def generate(request: Request, seats: int | None, layout: str) -> Told:
    shape = Shape(layout or Shape.USUAL)
    return await _choose(request, seats, lambda options, count: options.by(Method.GENERATED, shape=shape).rolled(count))


@verb(
    "paste",
    _("Play on the galaxy of a map string"),
    Words(
        "string",
        _("Tile numbers for 101, 102 and so on, with 0 for a home"),
        longest=LONGEST_STRING,
        label=_("Map string"),
    ),
    SEATS,
    Words("homes", _("The positions of the homes, if the string leaves them open"), optional=True, label=_("Homes")),
    group=MAP,
)
async def paste(request: Request, string: str, seats: int | None, homes: str) -> Told:
    def pasted(options: Options, count: int) -> Options:
        return options.by(Method.PASTED, galaxy=read_map(options.box, string, count, homes))

    return await _choose(request, seats, pasted)


@verb("build", _("Build the galaxy as in the rulebook: tile by tile, from secret hands"), SEATS, LAYOUT, group=MAP)
async def build(request: Request, seats: int | None, layout: str) -> Told:
    def built(options: Options, count: int) -> Options:
        plan = floor_plan(options.box, count, Shape(layout or Shape.USUAL))
        return options.by(Method.BUILT, shape=plan.layout.shape)

    return await _choose(request, seats, built)


@verb(
    "milty",
    _("Draft slices, factions and the speaker order"),
    Words(
        "slices",
        _("Five tile numbers each, with ; between slices (generated if left out)"),
        longest=LONGEST_STRING,
        optional=True,
        label=_("Slices"),
    ),
    Words(
        "factions",
        _("Those on offer, with commas (the players' wishes and others by lot if left out)"),
        optional=True,
        label=_("Factions"),
    ),
    SEATS,
    group=MAP,
)
async def milty(request: Request, slices: str, factions: str, seats: int | None) -> Told:
    def drafted(options: Options, count: int) -> Options:
        playable = list(map(Seat, options.box.factions))
        offered = list(dict.fromkeys(read_name(vocabulary(options.box), name, playable) for name in _names(factions)))
        if slices:
            chosen = options.by(Method.PASTED_SLICES, slices=read_slices(options.box, slices), factions=offered)
        else:
            chosen = options.by(Method.GENERATED_SLICES, factions=offered).rolled(count)

        check_supply(options.box, count, chosen.slices, offered or playable)
        return chosen

    return await _choose(request, seats, drafted)


async def _choose(request: Request, seats: int | None, change: Callable[[Options, int], Options]) -> Told:
    def changed(options: str, count: int) -> str:
        return change(Options.model_validate_json(options), count).model_dump_json()

    options = await lobby.change_options(request.host, request.record.id, request.caller, changed, seats)
    return Told.lines(request.say, _("Done: {game}.", game=Options.model_validate_json(options).describe()))


@verb("string", _("Show this game's map string, or the slices of its draft"), group=MAP)
async def string(request: Request) -> Told:
    """The reply is nothing but the string, so that a phone can copy it."""
    game = (await request.load()).game if request.record.step else None
    if isinstance(game, Game):
        return Told(write_map(galaxy_of(game)))

    return Told(_proposed(request.record))


def _proposed(record: GameRecord) -> str:
    options = Options.model_validate_json(record.options)
    if options.slices:
        return write_slices(options.slices)

    if options.galaxy is None:
        raise Refusal(_("The galaxy is not complete yet."))

    return write_map(options.galaxy)


async def _suggest_picks(request: Request, typed: str) -> Suggestions:
    """Completes the last wish, and keeps those before it."""
    sitting = (await request.desk()).sitting
    *earlier, last = map(str.strip, BETWEEN_NAMES.split(typed))
    names = [sitting.say(option.name) for option in _milty_of(sitting).options_for(sitting.seat)]
    lists = [", ".join([*earlier, name]) for name in names if key_of(last) in key_of(name) and name not in earlier]
    return {each: each for each in lists}


@verb(
    "rank",
    _("Have your draft picks made for you, from a list that nobody else sees"),
    Words(
        "picks",
        _("Best first: slice c, sol, speaker, slice a. Or none. Left out, it shows your list"),
        _suggest_picks,
        optional=True,
    ),
    group=MAP,
)
async def rank(request: Request, picks: str) -> Told:
    sitting = (await request.desk()).sitting
    milty = _milty_of(sitting)
    if not picks.strip():
        standing = RankedPicks.given_by(milty, sitting.seat)
        return Told.lines(request.say, standing[0].describe(milty) if standing else _("You have ranked no picks."))

    order, confirmation = _ranking(sitting, picks)
    await request.host.submit(sitting, Command(seat=sitting.seat, question=ORDERS, answer={}, orders=[order]))
    return Told.lines(request.say, confirmation)


def _ranking(sitting: Sitting, picks: str) -> tuple[Order, Text]:
    milty, seat = _milty_of(sitting), sitting.seat
    if means(picks, Keyword.NOTHING) or not _names(picks):
        keys = [order.key for order in RankedPicks.given_by(milty, seat)]
        return Countermand(player=seat, keys=keys), _("You make your picks yourself.")

    # A wish that has just gone to someone else is left out, and does not spoil the list.
    question = pick_question(milty, seat)
    anything = replace(question, options=[milty.option(name) for name in milty.lots])
    named = dict.fromkeys(
        wish for name in _names(picks) for wish in read_answer(name.casefold(), GalaxyMenu(anything, milty.board))
    )
    wishes = [wish for wish in named if wish in question.by_id]
    if not wishes:
        raise Refusal(_("None of them is left for you."))

    ranking = RankedPicks.of(milty, seat, wishes)
    return ranking, ranking.describe(milty)


def _milty_of(sitting: Sitting) -> Milty:
    view = sitting.view
    if not isinstance(view, Milty):
        raise Refusal(_("No draft is going on in this game."))

    return view


def _names(typed: str) -> list[str]:
    check(typed)
    return [name for name in BETWEEN_NAMES.split(typed) if name.strip()]


VERBS = [generate, paste, build, milty, string, rank]
