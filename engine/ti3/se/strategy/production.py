"""4. Production."""

from data.ti3 import CardId
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti3.base.strategy.imperial import ImperialSecondary
from engine.ti3.rules.production import Production
from engine.ti3.rules.shipyards import systems_with_yards
from engine.ti3.rules.strategic_action import Primary
from engine.ti3.state import Game

PRODUCTION = CardId("production")


class ProductionPrimary(Primary):
    card = PRODUCTION

    @step
    def resolve(self, game: Game) -> Next:
        system = self.choose(_("Build in which system?"), systems_with_yards(game, self.player))
        return Production(player=self.player, system=system, credit=2)


class ProductionSecondary(ImperialSecondary):
    card = PRODUCTION

    @step
    def resolve(self, game: Game) -> Next:
        system = self.choose(_("Build in which system?"), systems_with_yards(game, self.player))
        return Production(player=self.player, system=system, most=3)
