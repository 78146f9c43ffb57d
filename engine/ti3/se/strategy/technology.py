"""7. Technology II."""

from data.ti3 import CardId
from engine.core.procedure import Next, step
from engine.ti3.base.strategy.technology import TechnologySecondary
from engine.ti3.rules.strategic_action import Primary
from engine.ti3.rules.technology import Research
from engine.ti3.state import Game

TECHNOLOGY_II = CardId("technology_ii")
SECOND_PRICE = 8


class TechnologyIIPrimary(Primary):
    card = TECHNOLOGY_II

    @step
    def resolve(self, game: Game) -> Next:
        return [Research(player=self.player), Research(player=self.player, price=SECOND_PRICE)]


class TechnologyIISecondary(TechnologySecondary):
    card = TECHNOLOGY_II
    resources = 6
