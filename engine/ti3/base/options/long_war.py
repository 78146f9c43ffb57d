"""The Long War, in both its forms."""

from engine.core.abilities.queries import modifies
from engine.ti3.rules.objectives import ObjectiveDeck
from engine.ti3.rules.victory import Goal
from engine.ti3.sources import TableRule
from engine.ti3.state import Game


class LongWar(TableRule):
    @modifies
    def raise_goal(self, game: Game, goal: Goal) -> None:
        goal.points += 4

    @modifies
    def lengthen(self, game: Game, deck: ObjectiveDeck) -> None:
        deck.stage_one += 2
        deck.stage_two += 2


class NoImperiumRex(TableRule):
    @modifies
    def leave_out(self, game: Game, deck: ObjectiveDeck) -> None:
        deck.imperium_rex = False
