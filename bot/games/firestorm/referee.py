"""Setting a game right by hand."""

from collections.abc import Iterable, Sequence

from pydantic import TypeAdapter

from bot.games.referee import Referee
from bot.typing.players import read_player
from bot.verbs import fixing
from bot.verbs.request import Request, Told
from bot.verbs.verb import Number, OneOf, Words, verb
from engine.core.drawing import Sighting
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.firestorm.fixes import Change, Fix
from engine.firestorm.state import Firestorm

FIX = TypeAdapter(Fix)
CHANGES = {
    Change.POINTS.value: _("Victory points"),
    Change.STONES.value: _("Luck stones"),
    Change.DRAW.value: _("Draw cards"),
    Change.RETURN.value: _("Discard to hand"),
    Change.TAP.value: _("Tap or untap"),
    Change.COUNTERS.value: _("Counters"),
    Change.DESTROY.value: _("Destroy"),
}


class FirestormReferee(Referee[Firestorm]):
    def is_a_look(self, entry: Entry) -> bool:
        return entry.audience is not None and bool(entry.cards)

    def sightings(self, game: Firestorm, entries: Sequence[Entry]) -> Iterable[Sighting]:
        """Nobody draws from another player's deck."""
        return ()

    def face_down(self, view: Firestorm) -> object:
        hidden = [(piece.id, piece.seen_by) for piece in view.pieces.values() if not piece.is_known]
        return super().face_down(view), hidden

    def fix(self, game: Firestorm, deeds: str) -> None:
        FIX.validate_json(deeds).carry_out(game)

    def exposures(self, before: Firestorm, after: Firestorm, own: Seat | None) -> list[Text]:
        has_shown = self.face_down(before) != self.face_down(after)
        return [_("That moves or shows a hidden card.")] if has_shown else []


@verb(
    "table",
    _("Firestorm: points, stones or a card"),
    OneOf("what", _("What to change"), CHANGES),
    Words("player", _("Whose")),
    Words("card", _("Its number, or a discard's name"), optional=True, longest=40),
    Number("amount", _("The new number"), -20, 20, optional=True),
    group=fixing.FIX,
)
async def fix_table(request: Request, what: str, player: str, card: str, amount: int | None) -> Told:
    fix = Fix(Change(what), read_player(player, request.record), card, amount)

    def change(game: Firestorm) -> str:
        fix.carry_out(game)
        return FIX.dump_json(fix).decode()

    return await fixing.fix(request, change)
