"""The game's own commands. `/turn`, `/hand`, `/answer`, `/pass`, `/orders` and `/undo` come with any game."""

from bot.typing.players import read_player
from bot.typing.typist import Goal, Typist
from bot.verbs import fixing
from bot.verbs.drafting import drafting
from bot.verbs.request import Request, Told
from bot.verbs.verb import Number, Verb, Words, verb
from engine.core.text import _
from tests.tug.state import Tug
from tests.tug.turns import Topic

OWN_TURN = Goal([Topic.EFFORT], _("You pull on your own turn."))


def pull(typist: Typist[Tug]) -> None:
    typist.reach(OWN_TURN)
    typist.add({"pull": 1})


@verb(
    "rope",
    _("Move the rope"),
    Words("player", _("Towards whom")),
    Number("paces", _("How far"), 1, 9),
    group=fixing.FIX,
)
async def fix_rope(request: Request, player: str, paces: int) -> Told:
    seat = read_player(player, request.record)

    def change(game: Tug) -> str:
        game.haul(seat, paces)
        game.log(_("The rope moves {paces} towards {player}.", paces=paces, player=seat))
        return f"{seat} {paces}"

    return await fixing.fix(request, change)


VERBS = [Verb("pull", _("Pull on the rope"), drafting(pull)), fix_rope]
