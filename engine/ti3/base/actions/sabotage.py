"""The card that cancels cards."""

from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti3.rules.action_cards import ActionCardPlayed
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game


class Sabotage(ActionCard):
    window = When(ActionCardPlayed)
    advice = Advice.ASK

    def applies(self, game: Game, played: ActionCardPlayed) -> bool:
        return played.player != self.player

    @step
    def announce(self, game: Game) -> Next:
        """It is played unannounced, and nothing answers it."""
        return None

    @step
    def resolve(self, game: Game) -> Next:
        game.within(ActionCardPlayed).cancel_card(game)
        return None
