"""Age of Empire: the public objectives lie open in a row, which also counts the rounds."""

from data.ti3 import Stage
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti3.rules.objectives import Scoring
from engine.ti3.rules.opening import Deployment
from engine.ti3.rules.status_phase import StatusPhase
from engine.ti3.rules.victory import end_on_points
from engine.ti3.sources import TableRule
from engine.ti3.state import IMPERIUM_REX, Game
from engine.ti3.timing import note_use

ROUNDS_WITHOUT_STAGE_TWO = 3


class AgeOfEmpire(TableRule):
    window = When(Deployment)
    precedes = True

    @step
    def resolve(self, game: Game) -> Next:
        game.reveal()
        deck, length = game.objective_deck, game.objective_deck.index(IMPERIUM_REX) + 1
        game.objectives, game.objective_deck = deck[:length], []
        game.set_aside += deck[length:]
        game.log(_("The public objectives are {cards}.", cards=game.objectives), cards=game.objectives)
        game.log(_("The game ends after round {round} at the latest.", round=length))
        return None

    @modifies
    def hold_back_stage_two(self, game: Game, scoring: Scoring) -> None:
        if game.round <= ROUNDS_WITHOUT_STAGE_TWO:
            scoring.public = [card for card in scoring.public if game.box.objectives[card].stage is not Stage.TWO]


class EndOfTheAge(TableRule):
    card = AgeOfEmpire.card
    window = After(StatusPhase)

    def applies(self, game: Game, _phase: StatusPhase) -> bool:
        return IMPERIUM_REX in game.objectives[: game.round]

    @step
    def resolve(self, game: Game) -> Next:
        game.log(_("The round marker reaches {card}.", card=IMPERIUM_REX))
        note_use(game, IMPERIUM_REX)
        end_on_points(game)
        return None
