"""Technology: research (rule 81)."""

from data.ti4 import CardId
from engine.core.abilities.queries import settle
from engine.core.procedure import Next, step
from engine.core.text import Text, _
from engine.ti4.rules.strategic_action import Primary, Secondary
from engine.ti4.rules.technology import HopesToResearch, Laboratory, Research, can_research
from engine.ti4.state import Game

TECHNOLOGY = CardId("technology")
SECOND_PRICE = 6
FOLLOWING_PRICE = 4


class TechnologyPrimary(Primary):
    card = TECHNOLOGY

    def terms(self, game: Game) -> Text:
        if Laboratory(game, self.player, SECOND_PRICE).price:
            return super().terms(game)

        return _("Research up to 2 technologies. They cost you no resources.")

    @step
    def research(self, game: Game) -> Next:
        return [
            Research(player=self.player, optional=True),
            Research(player=self.player, price=SECOND_PRICE, optional=True),
        ]


class TechnologySecondary(Secondary):
    card = TECHNOLOGY

    def is_possible(self, game: Game) -> bool:
        can_pay = can_research(game, self.player, FOLLOWING_PRICE)
        return can_pay or bool(settle(game, HopesToResearch(self.player, FOLLOWING_PRICE, allowed=False)))

    def terms(self, game: Game, tokens: int) -> Text:
        if Laboratory(game, self.player, FOLLOWING_PRICE).price:
            return super().terms(game, tokens)

        return _("Pay 1 strategy token: research a technology. It costs you no resources.")

    @step
    def research(self, game: Game) -> Next:
        return Research(player=self.player, price=FOLLOWING_PRICE)
