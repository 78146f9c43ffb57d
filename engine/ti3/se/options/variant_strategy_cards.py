"""What changes in the set-up and the goal when all eight strategy cards are exchanged."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti3.rules.objectives import ObjectiveDeck, RevealObjective
from engine.ti3.rules.opening import Deployment
from engine.ti3.rules.victory import Goal
from engine.ti3.se.strategy.assembly import DrawPoliticalCards
from engine.ti3.sources import TableRule
from engine.ti3.state import Game

STARTING_HAND = 2


class VariantStrategyCards(TableRule):
    window = When(Deployment)

    @step
    def resolve(self, game: Game) -> Next:
        hands = [DrawPoliticalCards(player=seat, count=STARTING_HAND) for seat in game.clockwise_from(game.speaker)]
        return [*hands, RevealObjective()]

    @modifies
    def add_an_objective(self, game: Game, deck: ObjectiveDeck) -> None:
        deck.stage_two += 1


class OnePointFewer(TableRule):
    @modifies
    def lower_goal(self, game: Game, goal: Goal) -> None:
        goal.points -= 1
