"""The order to pass on reactions for a while."""

from enum import StrEnum, auto

from data.ti4 import Phase
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.stances import Stance
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.orders.battle import is_under_fire
from engine.ti4.state import Game


class Until(StrEnum):
    NEXT_TURN = auto()
    END_OF_ROUND = auto()


class PassReactions(Stance):
    """Play nothing from the hand. It never looks at the hand, so the table learns nothing from it."""

    until: Until
    round: int
    phase: Phase
    turn: int

    @classmethod
    def given(cls, game: Game, player: Seat, until: Until) -> "PassReactions":
        return cls(player=player, until=until, round=game.round, phase=game.phase, turn=game.turns)

    def describe(self, game: Game) -> Text:
        if self.until is Until.END_OF_ROUND:
            return _("Pass on reactions, except in your own turns and battles. Ends with this round.")

        return _("Pass on reactions, except in your own battles. Ends at your next turn, or at the next status phase.")

    def has_ended(self, game: Game) -> bool:
        if self.until is Until.END_OF_ROUND:
            return game.round != self.round

        is_next_status = game.phase is Phase.STATUS and (game.round, game.phase) != (self.round, self.phase)
        return is_next_status or (game.active_player == self.player and game.turns > self.turn)

    def waives(self, game: Game, ability: BaseAbility, event: Procedure) -> bool:
        return ability.hidden and game.active_player != self.player and not is_under_fire(game, self.player)
