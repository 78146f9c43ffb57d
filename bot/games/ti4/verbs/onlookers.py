"""What anyone in the channel may ask about, seated or not."""

from bot.host.loader import Loaded
from bot.typing.players import players_like
from bot.verbs.request import Request
from bot.verbs.verb import Suggestions
from engine.core.question import Refusal
from engine.core.text import _
from engine.ti4.state import Game


async def public_view(request: Request) -> tuple[Loaded, Game]:
    loaded = await request.load()
    view = loaded.game.view(None)
    if not isinstance(view, Game):
        raise Refusal(_("The galaxy is still being set up. `/board` shows it."))

    return loaded, view


async def suggest_players(request: Request, typed: str) -> Suggestions:
    loaded, _view = await public_view(request)
    return players_like(typed, loaded.record, loaded.say)
