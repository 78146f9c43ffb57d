"""The two milder forms of Imperial: the Star in the Crown, and the Ancient Throne, which was printed as Imperial II."""

from data.ti3 import CardId
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.question import Option
from engine.core.text import _
from engine.ti3.abilities import Ability
from engine.ti3.base.strategy.imperial import IMPERIAL, ImperialSecondary
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.objectives import Scoring
from engine.ti3.rules.strategic_action import Primary, SecondaryAbility, StrategicAction
from engine.ti3.rules.victory import ChangePoints
from engine.ti3.sources import TableRule
from engine.ti3.state import MECATOL_REX, Game
from engine.ti3.topics import Topic

IMPERIAL_II = CardId("imperial_ii")


class StarInTheCrown(TableRule):
    window = When(ChangePoints)

    def applies(self, game: Game, change: ChangePoints) -> bool:
        return change.card == IMPERIAL

    @step
    def resolve(self, game: Game) -> Next:
        game.within(ChangePoints).points = 1
        return None


class ImperialIIPrimary(Primary):
    card = IMPERIAL_II

    @step
    def resolve(self, game: Game) -> Next:
        options = [
            Option("claim", True, _("Claim the throne"), _("Any number of objectives, and a point for Mecatol Rex")),
            Option("build", False, _("Build, at no command counter"), _("Nobody may follow")),
        ]
        if self.choose_option(_("Choose one"), options, topic=Topic.MODE):
            return ClaimToTheThrone(player=self.player)

        if action := game.find(StrategicAction):
            action.exclusive = True
        return SecondaryAbility(player=self.player, card=self.card)


class ClaimToTheThrone(Ability):
    card = IMPERIAL_II
    quiet = True
    lasts = GameRound

    @step
    def resolve(self, game: Game) -> Next:
        game.log(_("{player} may score any number of public objectives this round.", player=self.player))
        rules = game.planets[MECATOL_REX].owner == self.player
        return ChangePoints(player=self.player, points=1, card=self.card) if rules else None

    @modifies
    def lift_limit(self, game: Game, scoring: Scoring) -> None:
        if scoring.player == self.player:
            scoring.most_public = len(game.objectives)


class ImperialIISecondary(ImperialSecondary):
    card = IMPERIAL_II
