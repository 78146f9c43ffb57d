"""Events, and the windows in which abilities answer them (rule 27, and "Timing" before the glossary)."""

from typing import ClassVar

from engine.core.abilities.events import BaseEvent
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.ti4.rules.initiative import timing_order
from engine.ti4.state import Game


class Event(BaseEvent):
    concerning = ("player", "attacker", "defender", "giver", "system", "card")
    is_one_effect: ClassVar[bool] = False
    """Like an ability, it is resolved in full before any leader unlocks."""

    def timing_order(self, game: Game) -> list[Seat]:
        return timing_order(game)

    def limits_to_keep(self, game: Game) -> Next:
        # Looked up by name: the limits are made of events.
        limits: Next = game.registry["KeepLimits"]()
        return limits
