"""`/system` and `/sheet`: parts of the game from close up, for anyone in the channel."""

from functools import partial

from bot.games.ti3.places import read_system, suggest_places, suggest_players
from bot.host.loader import seat_of
from bot.typing.players import read_player
from bot.verbs.request import Request, Told
from bot.verbs.verb import Words, verb
from engine.core.text import _
from engine.ti3.glossary import system_facts
from engine.ti3.rules.geography import bordering
from engine.ti3.state import Game
from render.ti3.galaxy import draw_excerpt
from render.ti3.sheets import draw_sheet


@verb(
    "system",
    _("Show one system from close up, with the systems around it"),
    Words("system", _("A position such as 204, a planet there, or home"), suggest_places),
)
async def system(request: Request, system: str) -> Told:
    loaded = await request.load()
    view = loaded.game.view(None)
    assert isinstance(view, Game)

    place = read_system(view, system, request.seat)
    words = _("**{system}**: {contents}", system=place, contents=system_facts(view, place))
    return await request.picture(loaded, words, partial(draw_excerpt, places=[place, *bordering(view, place)]))


@verb(
    "sheet",
    _("Show one player's race sheet"),
    Words("player", _("A race, colour, name or mention. Left out, you"), suggest_players, optional=True),
)
async def sheet(request: Request, player: str) -> Told:
    loaded = await request.load()
    seat = read_player(player, loaded.record) if player.strip() else seat_of(loaded.record, request.caller.id)
    return await request.picture(loaded, _("The sheet of {player}", player=seat), partial(draw_sheet, seat=seat))


VERBS = [system, sheet]
