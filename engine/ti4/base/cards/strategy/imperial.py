"""Imperial: an objective out of turn, and a point for Mecatol Rex (rule 37)."""

from data.ti4 import CardId
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.rules.fine_points import accepts
from engine.ti4.rules.objectives import DrawSecrets, ScorePublic
from engine.ti4.rules.strategic_action import Primary, Secondary
from engine.ti4.rules.victory import gain_points
from engine.ti4.state import MECATOL_REX, Game

IMPERIAL = CardId("imperial")


class ImperialPrimary(Primary):
    card = IMPERIAL

    @step
    def score(self, game: Game) -> Next:
        return ScorePublic(player=self.player)

    @step
    def throne(self, game: Game) -> Next:
        if game.planets[MECATOL_REX].owner == self.player:
            gain_points(game, self.player)
            return None

        draws = accepts(self, game, self.player, self.card, _("1 secret objective"))  # 37.2
        return DrawSecrets(player=self.player) if draws else None


class ImperialSecondary(Secondary):
    card = IMPERIAL

    @step
    def draw_secret(self, game: Game) -> Next:
        return DrawSecrets(player=self.player)
