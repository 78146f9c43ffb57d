"""The Universities of Jol-Nar."""

from data.ti4 import UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.base.cards.strategy.technology import TECHNOLOGY
from engine.ti4.odds.models import Model
from engine.ti4.rules.adjacency import Chart
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.rolls import Salvo, Tally
from engine.ti4.rules.strategic_action import FollowTerms
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.technology import GainTechnology, Prerequisites, technology_deck
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import Cause
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game

HYLARIM_FACES = (9, 10)


class Fragile(FactionAbility):
    odds = Model.ASKED

    @modifies
    def weaken(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.COMBAT:
            salvo.bonus -= 1


class Brilliant(FactionAbility):
    @modifies
    def offer_primary(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player and terms.card == TECHNOLOGY:
            terms.primary_instead = True


class Analytical(FactionAbility):
    @modifies
    def waive_one(self, game: Game, prerequisites: Prerequisites) -> None:
        if prerequisites.player == self.player and not game.box.technologies[prerequisites.technology].upgrades:
            prerequisites.waived += 1


class ResearchAgreement(Note):
    window = After(GainTechnology)
    advice = Advice.PLAY
    ambush = True

    def applies(self, game: Game, gain: GainTechnology) -> bool:
        is_shared = gain.researched and gain.player == self.owner and not game.box.technologies[gain.technology].faction
        return is_shared and gain.technology in technology_deck(game, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        return GainTechnology(player=self.player, technology=game.within(GainTechnology).technology)


class EResSiphons(Technology):
    window = After(Activation)
    needs = Stake.TIME

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player != self.player and bool(ships_in(game, activation.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=4)


class SpatialConduitCylinder(Technology):
    """The systems are adjacent for everyone, so deep space cannons fire along the conduit too."""

    window = After(Activation)
    optional = True
    exhausts = True
    lasts = TacticalAction

    def outposts(self, game: Game) -> set[Position]:
        return {unit.system for unit in game.units_of(self.player)}

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and {activation.system} < self.outposts(game)

    @modifies
    def connect(self, game: Game, chart: Chart) -> None:
        if game.active_system:
            chart.links |= {(game.active_system, outpost) for outpost in self.outposts(game)}


class JnsHylarim(UnitAbility):
    odds = Model.ASKED

    @modifies
    def overload(self, game: Game, tally: Tally) -> None:
        roll = tally.roll
        if roll.player == self.player and roll.cause is Cause.COMBAT:
            tally.hits += sum(2 for die in roll.dice if die.kind is UnitKind.FLAGSHIP and die.face in HYLARIM_FACES)
