"""7. Technology."""

from typing import ClassVar

from data.ti3 import CardId
from engine.core.procedure import Next, step
from engine.ti3.abilities import Ability
from engine.ti3.base.actions.research import rebates_that_suffice
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.rules.technology import Research, affordable
from engine.ti3.state import Game

TECHNOLOGY = CardId("technology")


class TechnologyPrimary(Primary):
    card = TECHNOLOGY

    @step
    def resolve(self, game: Game) -> Next:
        return Research(player=self.player)


class TechnologySecondary(Secondary):
    card = TECHNOLOGY
    resources: ClassVar[int] = 8

    def is_possible(self, game: Game) -> bool:
        return bool(affordable(game, self.player, self.resources))

    def enablers(self, game: Game) -> list[Ability]:
        return rebates_that_suffice(game, self.player, self.resources)

    @step
    def resolve(self, game: Game) -> Next:
        return Research(player=self.player, price=self.resources)
