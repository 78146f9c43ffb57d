"""The page's commands: a game's verbs, and those that Discord has as commands of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from bot.admin import fixes
from bot.admin.proposals import PUT_TO_THE_TABLE
from bot.admin.undo import Past, Point, go_back, turns_like
from bot.games.module import GameModule
from bot.host.premises import Stamp, stamp_of
from bot.host.statistics import statistics
from bot.host.status import status_text
from bot.lookup.entry import Scope, anything, is_component
from bot.lookup.subject import Subject
from bot.verbs import dispatch
from bot.verbs.fixing import ADMIN
from bot.verbs.request import Reply, Request, Told
from bot.verbs.verb import Group, Number, Suggestions, Value, Verb, Words, YesNo, verb
from engine.core.question import Refusal
from engine.core.text import Text, _

GAME = Group("game", _("This game"))
ANY_POINT = 0, 10**9


@dataclass(frozen=True)
class Opened(Told):
    """A part of the page is the answer."""

    part: str = ""
    values: Mapping[str, JsonValue] = field(default_factory=dict)
    """What its form begins with."""


@dataclass(frozen=True)
class Offered(Told):
    """A preview, with buttons that carry out what it shows."""

    deeds: Sequence[tuple[Text, Verb, Mapping[str, Value]]] = field(default_factory=tuple)


def opening(name: str, description: Text, part: str, group: Group | None = None) -> Verb:
    async def action(_request: Request) -> Opened:
        return Opened("", part=part)

    return Verb(name, description, action, group=group)


def _looking_up(name: str, description: Text, query: Words, among: Scope) -> Verb:
    async def find(request: Request, typed: str) -> Reply:
        return await Subject.of(request.game).find(typed, among)

    async def suggest(request: Request, typed: str) -> Suggestions:
        return await Subject.of(request.game).suggest(typed, among, request.language)

    return Verb(name, description, find, [Words(query.name, query.description, suggest)])


@verb("status", _("Show the score, and who is awaited since when"), group=GAME)
async def status(request: Request) -> Told:
    return Told(await status_text(request.host, request.record, request.language))


@verb("stats", _("Show each player's turn times and luck with the dice"), group=GAME)
async def stats(request: Request) -> Told:
    return Told.lines((await request.load()).say, *await statistics(request.host, request.record))


async def _turns(request: Request, typed: str) -> Suggestions:
    past = await Past.of(request.host, request.record, request.caller)
    return {label: label for label in turns_like(await past.named_starts(request.say), typed)}


@verb(
    "undo",
    _("Go back some steps, or to the start of a turn. Shows a preview first"),
    Number("steps", _("How many steps to go back (1 if you give neither)"), 1, ANY_POINT[1], optional=True),
    Words("to", _("The turn or phase to go back to"), _turns, optional=True),
    group=ADMIN,
)
async def undo(request: Request, steps: int | None, to: str) -> Told:
    past = await Past.of(request.host, request.record, request.caller)
    return await _preview(request, past, await past.target(steps, to or None, request.say))


@verb("redo", _("Take back the last /admin undo. Shows a preview first"), group=ADMIN)
async def redo(request: Request) -> Told:
    past = await Past.of(request.host, request.record, request.caller)
    target = past.before_last_undo()
    if target is None:
        raise Refusal(_("There has been no `/admin undo` in this game."))

    return await _preview(request, past, target)


async def _preview(request: Request, past: Past, target: Point) -> Offered:
    words = Told.lines((await request.salvage()).say, *await past.preview(target)).words
    return Offered(words, deeds=[(_("Go back"), going_back, {"target": target, "present": past.present})])


@verb(
    "going back", _("Go back"), Number("target", _("Go back"), *ANY_POINT), Number("present", _("Go back"), *ANY_POINT)
)
async def going_back(request: Request, target: int, present: int) -> Told:
    is_done = await go_back(request.host, request.record.id, request.caller, Point(target), Point(present))
    return Told.lines(request.say, _("Done. `/admin redo` takes this back.") if is_done else PUT_TO_THE_TABLE)


@verb("skip", _("Abandon the step that the game is stuck on. Shows a preview first"), group=ADMIN)
async def skip(request: Request) -> Told:
    past, loaded = await Past.of(request.host, request.record, request.caller), await request.salvage()
    lines, can_retry = await fixes.preview_of_skipping(request.host, loaded)

    seen: dict[str, Value] = {"present": past.present, "stamp": stamp_of(fixes.premises_of_skipping(loaded.game))}
    ways = {True: _("Take the answer"), False: _("Skip the step")} if can_retry else {False: _("Skip the step")}
    deeds = [(label, skipping, {**seen, "retrying": retrying}) for retrying, label in ways.items()]
    return Offered(Told.lines(loaded.say, *lines).words, deeds=deeds)


@verb(
    "skipping",
    _("Skip the step"),
    Number("present", _("Skip the step"), *ANY_POINT),
    Words("stamp", _("Skip the step")),
    YesNo("retrying", _("Take the answer")),
)
async def skipping(request: Request, present: int, stamp: str, retrying: bool) -> Told:
    loaded = await request.salvage()
    loaded.module.referee.require_begun(loaded.game)
    await fixes.skip(request.host, request.record.id, request.caller, Point(present), Stamp(stamp), retrying=retrying)
    return Told.lines(request.say, _("Done. `/admin undo` takes this back."))


OWN_VERBS = (
    _looking_up(
        "rule",
        _("Look up a rule or a ruling"),
        Words("question", _("A topic, a paragraph such as 63.7, or a question: can fighters block movement")),
        anything,
    ),
    _looking_up(
        "card",
        _("Look up a card, faction, unit or planet, with its rulings"),
        Words("name", _("Its name, or a few words from it")),
        is_component,
    ),
    opening("board", _("Show the whole map"), "map"),
    opening("log", _("Show all that has happened in this game"), "log"),
    opening("help", _("List the commands"), "commands"),
    opening("export", _("Download this game's public record"), "menu", GAME),
    status,
    stats,
    undo,
    redo,
    skip,
)
CONFIRMATIONS = (going_back, skipping)
"""They are not typed."""


def verbs_on_the_page(module: GameModule[Any], further: Sequence[Verb] = ()) -> dict[str, Verb]:
    return {each.path: each for each in (*OWN_VERBS, *further)} | dispatch.verbs_of(module)
