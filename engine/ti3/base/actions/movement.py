"""Cards about moving."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.ti3.rules.activation import Activation
from engine.ti3.rules.routes import Mobility
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game


class FlankSpeed(ActionCard):
    window = After(Activation)
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and game.find(TacticalAction) is not None

    @modifies
    def hasten(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.move += 1
