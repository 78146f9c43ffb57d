"""The card that cancels cards."""

from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class Sabotage(ActionCard):
    window = When(ActionCardPlayed)

    def applies(self, game: Game, played: ActionCardPlayed) -> bool:
        return played.player != self.player and played.card != self.card

    @step
    def resolve(self, game: Game) -> Next:
        game.within(ActionCardPlayed).cancel_card(game)
        return None
