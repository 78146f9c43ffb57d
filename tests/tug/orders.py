"""What players may say ahead. The core's orders about cards are all that this game needs."""

from engine.core.abilities.ordering import ReactionComposer
from engine.core.abilities.table import AbilityTable
from engine.core.orders import OrderDialogue
from engine.core.procedure import step


class Composer(ReactionComposer[AbilityTable]):
    rule = "cards"


class Orders(OrderDialogue):
    @step
    def choose(self, game: AbilityTable) -> None:
        composer = Composer(self, game, self.player)
        self.orders = composer.from_menu(composer.reaction_orders())


class Briefing(OrderDialogue):
    @step
    def brief(self, game: AbilityTable) -> None:
        self.orders = Composer(self, game, self.player).briefing()
