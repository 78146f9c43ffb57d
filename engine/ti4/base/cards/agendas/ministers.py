"""The offices that a player is elected to."""

from data.ti4 import Elect, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.archetypes.card_swap import CardSwap
from engine.ti4.archetypes.turn_ending import EndsTurn
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.adjacency import neighbors_of
from engine.ti4.rules.agenda_cards import Agenda, election
from engine.ti4.rules.agenda_phase import Debate, Voting
from engine.ti4.rules.command_tokens import LiftToken, activated_systems
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.fine_points import is_offered_anyway
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.placement import Place
from engine.ti4.rules.production import Produce, producers
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.technology import ResearchPrice
from engine.ti4.rules.trade_goods import GainTradeGoods, Replenish
from engine.ti4.state import Game


class MinisterOfCommerce(Agenda):
    window = After(Replenish)

    def applies(self, game: Game, replenish: Replenish) -> bool:
        return replenish.player == self.player and bool(neighbors_of(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=len(neighbors_of(game, self.player)))


class MinisterOfExploration(Agenda):
    window = When(GainControl)

    def applies(self, game: Game, conquest: GainControl) -> bool:
        return conquest.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)


class MinisterOfIndustry(Agenda):
    window = After(Place)

    def applies(self, game: Game, placed: Place) -> bool:
        is_own_dock = placed.player == self.player and placed.kind is UnitKind.SPACE_DOCK
        return is_own_dock and bool(producers(game, self.player, placed.system))

    @step
    def resolve(self, game: Game) -> Next:
        return [Produce.in_system(game, self.player, game.within(Place).system), KeepLimits()]


class MinisterOfPolicy(Agenda):
    window = After(StatusPhase)

    @step
    def resolve(self, game: Game) -> Next:
        return DrawActionCards(player=self.player, count=1)


class MinisterOfSciences(Agenda):
    @modifies
    def fund_research(self, game: Game, price: ResearchPrice) -> None:
        if price.player == self.player:
            price.resources = 0


class UsedOnce(Agenda, abstract=True):
    """A law that its owner may discard for an effect."""

    optional = True

    def pay(self, game: Game) -> None:
        super().pay(game)
        repeal(game, self.card)


class MinisterOfPeace(EndsTurn, UsedOnce):
    def applies(self, game: Game, activation: Activation) -> bool:
        is_attack = any(unit.owner != activation.player for unit in game.units_in(activation.system))
        return is_attack and (activation.player != self.player or is_offered_anyway(game, self, activation))


class MinisterOfWar(UsedOnce):
    window = After(Action)

    def applies(self, game: Game, action: Action) -> bool:
        return action.player == self.player and bool(activated_systems(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Turn).extra_actions += 1
        return LiftToken(player=self.player)


class ImperialArbiter(CardSwap, UsedOnce):
    def partners(self, game: Game) -> list[Seat]:
        return game.others(self.player)


class CommitteeFormation(UsedOnce):
    """It comes after the predictions, which are settled by whom it elects."""

    window = When(Voting)

    def applies(self, game: Game, voting: Voting) -> bool:
        debate = game.within(Debate)
        return election(game, debate.card) is Elect.PLAYER and debate.outcome is None

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).outcome = self.choose(_("Choose who is elected"), game.clockwise_from(self.player))
        return None
