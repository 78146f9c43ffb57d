"""Round follows round."""

from data.ti3 import Phase
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.text import Text, _
from engine.ti3.rules.action_phase import ActionPhase
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.status_phase import StatusPhase
from engine.ti3.rules.strategy_phase import StrategyPhase
from engine.ti3.rules.victory import end_on_points
from engine.ti3.state import IMPERIUM_REX, Game
from engine.ti3.timing import Event


class GameRounds(Procedure):
    @step
    def next_round(self, game: Game) -> Next:
        game.begin(f"round {game.round + 1} strategy")
        game.round += 1
        game.phase, game.feats = Phase.STRATEGY, []
        for player in game.players.values():
            player.passed, player.used = False, []

        game.log(_("Round {round}: strategy phase", round=game.round), heading=True)
        return [GameRound(), KeepLimits()]

    @step
    def go_on(self, game: Game) -> None:
        """Without Imperium Rex, the round of the last objective is the last."""
        self.go_to(self.next_round)
        if not game.objective_deck and IMPERIUM_REX not in game.objectives:
            end_on_points(game)


class GameRound(Event):
    """What holds "this round" `lasts` as long as this does."""

    @step
    def strategy_phase(self, game: Game) -> Next:
        return StrategyPhase()

    @step
    def action_phase(self, game: Game) -> Next:
        game.phase = Phase.ACTION
        return ActionPhase()

    @step
    def status_phase(self, game: Game) -> Next:
        game.begin(f"round {game.round} status")
        game.phase = Phase.STATUS
        game.log(_("Round {round}: status phase", round=game.round), heading=True)
        return StatusPhase()

    def occasion(self, timing: Timing) -> Text:
        return _("The round begins") if timing is Timing.WHEN else _("The round ends")
