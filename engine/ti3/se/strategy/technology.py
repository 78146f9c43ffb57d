"""7. Technology II."""

from data.ti3 import CardId
from engine.core.procedure import Next, step
from engine.ti3.abilities import Ability
from engine.ti3.base.actions.research import rebates_that_suffice
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.rules.technology import Research, affordable
from engine.ti3.state import Game

TECHNOLOGY_II = CardId("technology_ii")
SECOND_PRICE, FOLLOWERS_PRICE = 8, 6


class TechnologyIIPrimary(Primary):
    card = TECHNOLOGY_II

    @step
    def resolve(self, game: Game) -> Next:
        return [Research(player=self.player), Research(player=self.player, price=SECOND_PRICE)]


class TechnologyIISecondary(Secondary):
    card = TECHNOLOGY_II

    def is_possible(self, game: Game) -> bool:
        return bool(affordable(game, self.player, FOLLOWERS_PRICE))

    def enablers(self, game: Game) -> list[Ability]:
        return rebates_that_suffice(game, self.player, FOLLOWERS_PRICE)

    @step
    def resolve(self, game: Game) -> Next:
        return Research(player=self.player, price=FOLLOWERS_PRICE)
