"""Promissory notes that lie face up until their holder turns on their owner."""

from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.sources import NoteInPlay
from engine.ti4.state import Game


class Pact(NoteInPlay, abstract=True):
    """Goes back when its holder activates a system with any of its owner's units."""

    window = After(Activation)
    quiet = True

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and bool(game.units_in(activation.system, self.owner))

    @step
    def resolve(self, game: Game) -> Next:
        self.give_back(game)
        return None
