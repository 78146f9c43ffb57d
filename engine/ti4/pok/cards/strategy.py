"""The two strategy cards that the expansion reprints (rules 24 and 32 of reference 2.0)."""

from engine.core.procedure import Next, step
from engine.ti4.base.cards.strategy.construction import ConstructionPrimary, ConstructionSecondary
from engine.ti4.base.cards.strategy.diplomacy import DiplomacyPrimary, DiplomacySecondary, ReadyTwoPlanets
from engine.ti4.state import Game


class RevisedDiplomacyPrimary(DiplomacyPrimary):
    @step
    def ready_planets(self, game: Game) -> Next:
        return ReadyTwoPlanets(player=self.player)


class RevisedDiplomacySecondary(DiplomacySecondary):
    pass


class RevisedConstructionPrimary(ConstructionPrimary):
    pass


class RevisedConstructionSecondary(ConstructionSecondary):
    """Its token counts as spent, like that of any other secondary ability."""
