"""Abilities that answer an action by ending the active player's turn."""

from typing import ClassVar

from engine.core.abilities.triggers import After, Trigger
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.abilities import Ability, Stake
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.state import Game


class EndsTurn(Ability, abstract=True):
    """The command token stays in the system. Only abilities at the end of the turn still follow."""

    window: ClassVar[Trigger | tuple[Trigger, ...]] = After(Activation)
    harms = Stake.TIME

    @step
    def resolve(self, game: Game) -> Next:
        turn = game.within(Turn)
        game.log(_("{player}'s turn ends at once.", player=turn.player))
        game.cut_short(game.within(Action))
        turn.finish()
        return None
