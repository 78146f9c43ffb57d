"""Abilities that can be used at any time. No game waits for them: their players use them unasked."""

from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import usable
from engine.core.question import Seat
from engine.ti4.abilities import Ability
from engine.ti4.state import Game
from engine.ti4.timing import Event


class AnyTime(Event):
    """It never runs. `When(AnyTime)` stands for every moment."""


def usable_at_any_time(game: Game, player: Seat) -> list[Ability]:
    """Only a `fresh` one may be run."""
    if not game.repertoire.is_heard(game, AnyTime, Timing.WHEN):
        return []

    return [ability for ability in usable(game, AnyTime(), Timing.WHEN) if ability.player == player]
