"""Giving orders: whenever a player likes, and in the briefing about their cards."""

from data.ti3 import Rule
from engine.core.abilities.ordering import ReactionComposer
from engine.core.orders import OrderDialogue
from engine.core.procedure import step
from engine.ti3.state import Game


class Composer(ReactionComposer[Game]):
    rule = Rule.ABILITIES


class Orders(OrderDialogue):
    @step
    def choose(self, game: Game) -> None:
        composer = Composer(self, game, self.player)
        self.orders = composer.from_menu(composer.reaction_orders())


class Briefing(OrderDialogue):
    @step
    def brief(self, game: Game) -> None:
        self.orders = Composer(self, game, self.player).briefing()
