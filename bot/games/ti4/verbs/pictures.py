"""`/system`, `/sheet` and `/reach`: parts of the game from close up."""

import re
from dataclasses import replace
from functools import partial

from bot.games.ti4.play_area import play_area
from bot.games.ti4.typing.vocabulary import PlaceWord, vocabulary
from bot.games.ti4.verbs.onlookers import public_view, suggest_players
from bot.host.loader import seat_of
from bot.typing.errors import Unreadable
from bot.typing.names import names_like, read_name
from bot.typing.players import read_player
from bot.typing.words import check
from bot.verbs.request import Request, Told
from bot.verbs.verb import Suggestions, Words, verb
from engine.core.question import Seat
from engine.core.text import Verbatim, _
from engine.hexes import Position
from engine.ti4.state import NOWHERE, Game
from render.ti4.close_up import draw_system
from render.ti4.player_sheet import draw_sheet
from render.ti4.reach import draw_reach

POSITION = re.compile(r"\s*([0-9]{1,3})\b")


def _landmarks(view: Game, seat: Seat | None) -> dict[str, Position]:
    """What a system can be called besides its position: a planet, or whose home it is."""
    landmarks: dict[str, Position] = {
        planet: card.system for planet, card in view.planets.items() if card.system != NOWHERE
    }
    landmarks |= {owner: player.home for owner, player in view.players.items()}
    return landmarks | ({PlaceWord.HOME: view.players[seat].home} if seat else {})


def _read(text: str, view: Game, seat: Seat | None) -> Position:
    check(text)
    if digits := POSITION.match(text):
        position = Position(digits[1].zfill(3))
        if position not in view.systems:
            raise Unreadable(_("There is no system at {position}.", position=Verbatim(position)))

        return position

    if text.strip():
        landmarks = _landmarks(view, seat)
        return landmarks[read_name(vocabulary(view.box), text, landmarks)]

    if latest := view.active_system or (view.last_move and view.last_move.system):
        return latest

    raise Unreadable(_("Name a system: a position such as 204, a planet there, or whose home it is."))


async def _systems(request: Request, text: str) -> Suggestions:
    loaded, view = await public_view(request)
    landmarks = _landmarks(view, request.seat)
    positions = [position for position in view.systems if position.startswith(text.strip())]
    positions += [landmarks[name] for name in names_like(vocabulary(view.box), text, landmarks)]
    return {position: loaded.say(position) for position in positions}


@verb(
    "system",
    _("Show one system from close up, with the systems around it"),
    Words(
        "system",
        _("A position such as 204, a planet there, or home. Left out, the last one activated"),
        _systems,
        optional=True,
    ),
)
async def system(request: Request, system: str) -> Told:
    loaded, view = await public_view(request)
    position = _read(system, view, request.seat)
    return await request.picture(loaded, _("System {system}", system=position), partial(draw_system, position=position))


@verb(
    "sheet",
    _("Show one player's command sheet, units and progress on the objectives"),
    Words("player", _("A faction, colour, name or mention. Left out, you"), suggest_players, optional=True),
)
async def sheet(request: Request, player: str) -> Told:
    loaded, view = await public_view(request)
    seat = read_player(player, loaded.record) if player.strip() else seat_of(loaded.record, request.caller.id)
    told = await request.picture(loaded, _("The sheet of {player}", player=seat), partial(draw_sheet, seat=seat))

    words = [told.words]
    for heading, lines in play_area(view, seat):
        words += [f"**{loaded.say(heading)}**", *map(loaded.say, lines)]

    return replace(told, words="\n".join(words))


@verb("reach", _("Show which systems your ships can reach, to you alone"))
async def reach(request: Request) -> Told:
    loaded, _view = await public_view(request)
    seat = seat_of(loaded.record, request.caller.id)
    words = _("Where your ships can go in a tactical action, without playing a card.")
    return await request.picture(loaded, words, partial(draw_reach, seat=seat), seen_by=seat)


VERBS = [system, sheet, reach]
