"""`/tech`."""

from contextlib import suppress

from bot.games.ti4.lookup.library import is_technology
from bot.games.ti4.lookup.research import overview, prospects
from bot.games.ti4.options import box_for
from bot.lookup.subject import Subject
from bot.verbs.request import Reply, Request, Told
from bot.verbs.verb import Suggestions, Words, verb
from engine.core.question import Refusal
from engine.core.text import _
from engine.ti4.game import RULES
from engine.ti4.state import Game


def _subject(request: Request) -> Subject:
    return Subject.of(request.game, RULES.id)


async def _technologies(request: Request, typed: str) -> Suggestions:
    return await _subject(request).suggest(typed, is_technology, request.language)


@verb(
    "tech",
    _("Show what you can research and what you lack"),
    Words("name", _("A technology to read. Leave it out for your list"), _technologies, optional=True),
    needs_a_game=False,
)
async def tech(request: Request, name: str) -> Reply:
    if name.strip():
        return await _subject(request).find(name, is_technology)

    with suppress(Refusal):
        sitting = (await request.desk()).sitting
        view = sitting.view
        if isinstance(view, Game):
            return Told.lines(request.say, *prospects(view, sitting.seat))

    return Told.lines(request.say, *overview(box_for(request.game)))
