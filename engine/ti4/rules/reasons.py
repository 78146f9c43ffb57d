"""Why a player loses something, as the log says it."""

from typing import Protocol, runtime_checkable

from data.ti4 import CardId
from engine.core.abilities.follow_ups import FollowUp
from engine.core.text import Text, _
from engine.ti4.state import Game

NO_CARD = _("an ability")


@runtime_checkable
class OfCard(Protocol):
    """A procedure that carries out a card: an ability, an agenda's outcome or a strategic action."""

    @property
    def card(self) -> CardId: ...


def card_at_work(game: Game) -> Text:
    """The name of the innermost card that is being carried out."""
    for running in reversed(game.stack):
        procedure = running.ability if isinstance(running, FollowUp) else running
        if isinstance(procedure, OfCard):
            return _("{card}", card=procedure.card)

    return NO_CARD
