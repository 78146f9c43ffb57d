"""8. Imperial."""

from data.ti3 import CardId
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti3.rules.objectives import RevealObjective
from engine.ti3.rules.payment import Currency, available
from engine.ti3.rules.production import Production
from engine.ti3.rules.shipyards import systems_with_yards, yards_in
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.rules.victory import ChangePoints
from engine.ti3.state import Game

IMPERIAL = CardId("imperial")


class ImperialPrimary(Primary):
    card = IMPERIAL

    @step
    def resolve(self, game: Game) -> Next:
        return [RevealObjective(), ChangePoints(player=self.player, points=2, card=self.card)]


class ImperialSecondary(Secondary):
    card = IMPERIAL

    def is_possible(self, game: Game) -> bool:
        funds = available(game, self.player, Currency.RESOURCES)
        systems = systems_with_yards(game, self.player)
        return any(funds or yard.bonus for system in systems for yard in yards_in(game, self.player, system))

    @step
    def resolve(self, game: Game) -> Next:
        system = self.choose(_("Build in which system?"), systems_with_yards(game, self.player))
        return Production(player=self.player, system=system)
