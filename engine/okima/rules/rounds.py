"""The five phases of a round (9-117). Players submit for politics, for answers if there are any, and for orders."""

from data.okima.vocabulary import Stage
from engine.core.procedure import Next, Procedure, step
from engine.core.text import Text, _
from engine.okima.lists.composing import ORDERS, POLITICS, Submission
from engine.okima.lists.dealing import deal
from engine.okima.rules.answers import Answers
from engine.okima.rules.battles import BattlesPhase
from engine.okima.rules.black_market import close_the_auctions
from engine.okima.rules.cargo import sell_contraband
from engine.okima.rules.end_phase import EndPhase
from engine.okima.rules.exploration import make_contacts
from engine.okima.rules.galaxy import announce_strengths
from engine.okima.rules.government import install_government, political_actions
from engine.okima.rules.income import capacity, collect_income
from engine.okima.rules.losses import lose_the_stranded
from engine.okima.rules.underworld import set_markups
from engine.okima.state.table import Okima


class Rounds(Procedure):
    @step
    def play_a_round(self, game: Okima) -> Next:
        game.round += 1
        for seat in game.seats:
            game.empires[seat].stock |= capacity(game, seat)

        for colony in game.colonies.values():
            colony.drained = 0

        self.go_to(self.play_a_round)
        return [
            PoliticsPhase() if game.round > 1 else None,
            EconomyPhase(),
            MovementPhase(),
            BattlesPhase(),
            EndPhase(),
        ]


def _open(game: Okima, phase: str, heading: Text) -> None:
    game.begin(f"round {game.round}, {phase}")
    game.log(heading, heading=True)
    announce_strengths(game)


class PoliticsPhase(Procedure):
    """It is left out in the first round."""

    @step
    def submit(self, game: Okima) -> Next:
        _open(game, "politics", _("Round {round}: politics", round=game.round))
        set_markups(game)
        for seat in game.seats:
            game.empires[seat].actions = political_actions(game, seat)

        return Submission.of(game, POLITICS, _("Politics"))

    @step
    def act(self, game: Okima) -> Next:
        deal(game, Stage.CHOICES)
        deal(game, Stage.POLITICS)
        game.lists = {}
        lose_the_stranded(game)
        announce_strengths(game)
        return Answers()

    @step
    def close(self, game: Okima) -> None:
        close_the_auctions(game)
        for seat in game.seats:
            install_government(game, seat)
            game.empires[seat].actions = {}

        lose_the_stranded(game)


class EconomyPhase(Procedure):
    """Its list holds the moves and the battle plans too."""

    @step
    def income(self, game: Okima) -> Next:
        _open(game, "economy", _("Round {round}: economy and movement", round=game.round))
        for seat in game.seats:
            collect_income(game, seat)

        announce_strengths(game)
        return Submission.of(game, ORDERS, _("Purchases and moves"))

    @step
    def purchases(self, game: Okima) -> None:
        for stage in (Stage.CHOICES, Stage.FOUNDING, Stage.PURCHASES):
            deal(game, stage)

        for empire in game.empires.values():
            empire.replays = []

        make_contacts(game)


class MovementPhase(Procedure):
    @step
    def move(self, game: Okima) -> None:
        deal(game, Stage.MOVES)
        sell_contraband(game)
        deal(game, Stage.PLANS)
        game.lists = {}
        announce_strengths(game)
