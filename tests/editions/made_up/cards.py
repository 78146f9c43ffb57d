"""An expansion of our own making. To import it is to install it, for every test that runs in this process."""

from pathlib import Path

from data.ti4 import CATALOGUE
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.offering import Offering
from engine.core.procedure import step
from engine.core.text import Text
from engine.core.variants import GameSet
from engine.ti4.editions import OFFERING
from engine.ti4.rules.routes import Mobility
from engine.ti4.rules.status_phase import Income
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.sources import ActionCard, Technology

CATALOGUE.add(Path(__file__).parent)

MADE_UP = GameSet(id="made_up", label=Text("Made up"), description=Text("Made up"), rules="2.0")
EDITION = Offering([*OFFERING.sets, MADE_UP], OFFERING.options).read("made up")


class Tollbooth(ActionCard):
    window = After(Activation)

    def applies(self, game, activation):
        return activation.player != self.player

    @step
    def resolve(self, game):
        return GainTradeGoods(player=self.player, count=1)


class WarpKettle(Technology):
    @modifies
    def hasten(self, game, mobility: Mobility):
        if mobility.ship.owner == self.player:
            mobility.move += 1


class NeuralMotivatorReprinted(Technology):
    card = "neural_motivator"

    @modifies
    def draw_more(self, game, income: Income):
        if income.player == self.player:
            income.action_cards += 3
