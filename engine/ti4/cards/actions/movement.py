"""Action cards that change how ships move."""

from engine.ti4.abilities import After, modifies
from engine.ti4.rules.routes import Mobility
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class FlankSpeed(ActionCard):
    window = After(Activation)
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player

    @modifies
    def hasten(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player and mobility.ship.kind.is_ship:
            mobility.move += 1
