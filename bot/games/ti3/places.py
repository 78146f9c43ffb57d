"""Fields that name a place or a player outside any question. They know the public view alone."""

from bot.games.ti3.dialect import HOME, vocabulary
from bot.typing.errors import Unreadable
from bot.typing.names import names_like, read_name
from bot.typing.players import players_like
from bot.typing.words import check
from bot.verbs.request import Request
from bot.verbs.verb import Suggestions
from engine.core.question import Seat
from engine.core.text import _
from engine.core.variants import quote
from engine.hexes import Position
from engine.ti3.state import Game


def read_place(view: Game, typed: str, seat: Seat | None = None) -> str:
    """A planet, or a system by its position. A seat's home is a system."""
    check(typed)
    label = typed.strip().casefold()
    label = label.zfill(3) if label.isdigit() else label
    if label in view.systems:
        return label

    if label.isdigit():
        raise Unreadable(_("There is no system at {position}.", position=quote(label)))

    homes = {HOME: view.players[seat].home} if seat else {}
    name = read_name(vocabulary(view.box), typed, [*view.planets, *homes])
    return homes.get(name, name)


def read_system(view: Game, typed: str, seat: Seat | None = None) -> Position:
    place = read_place(view, typed, seat)
    return next((card.system for planet, card in view.planets.items() if planet == place), Position(place))


async def suggest_places(request: Request, typed: str) -> Suggestions:
    loaded = await request.salvage()
    view = loaded.game.view(None)
    assert isinstance(view, Game)

    places: list[str] = [place for place in view.systems if place.startswith(typed.strip())]
    return {place: loaded.say(place) for place in (*places, *names_like(vocabulary(view.box), typed, view.planets))}


async def suggest_players(request: Request, typed: str) -> Suggestions:
    loaded = await request.salvage()
    return players_like(typed, loaded.record, loaded.say)
