"""The offices that a player is elected to."""

from data.ti4 import AGENDAS, CardId, Elect, UnitKind
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.abilities import After, When, modifies
from engine.ti4.cards.strategy.technology import TECHNOLOGY
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.adjacency import neighbors_of
from engine.ti4.rules.agenda_cards import Agenda
from engine.ti4.rules.agenda_phase import Debate, Voting
from engine.ti4.rules.command_tokens import LiftToken, activated_systems
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.placement import Place
from engine.ti4.rules.production import Produce, producers
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.strategic_action import StrategicAction
from engine.ti4.rules.strategy_phase import StrategyPhase, swap_strategy_cards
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
        action = game.find(StrategicAction)
        if price.player == self.player and action and action.card == TECHNOLOGY:
            price.resources = 0


class UsedOnce(Agenda, abstract=True):
    """A law that its owner may discard for an effect."""

    optional = True

    def pay(self, game: Game) -> None:
        super().pay(game)
        repeal(game, self.card)


class MinisterOfPeace(UsedOnce):
    window = After(Activation)

    def applies(self, game: Game, activation: Activation) -> bool:
        is_attack = any(unit.owner != activation.player for unit in game.units_in(activation.system))
        return is_attack and activation.player != self.player

    @step
    def resolve(self, game: Game) -> Next:
        turn = game.within(Turn)
        turn.finish()
        game.cut_short(game.within(Action))
        game.log(_("{player}'s turn is ended.", player=turn.player))
        return None


class MinisterOfWar(UsedOnce):
    window = After(Action)

    def applies(self, game: Game, action: Action) -> bool:
        return action.player == self.player and bool(activated_systems(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Turn).extra_actions += 1
        return LiftToken(player=self.player)


class ImperialArbiter(UsedOnce):
    window = After(StrategyPhase)

    def on_offer(self, game: Game) -> list[CardId]:
        return [card for other in game.others(self.player) for card in game.players[other].strategy_cards]

    def applies(self, game: Game, phase: StrategyPhase) -> bool:
        return bool(game.players[self.player].strategy_cards and self.on_offer(game))

    @step
    def resolve(self, game: Game) -> Next:
        taken = self.choose(_("Choose the strategy card to take"), self.on_offer(game))
        own = game.players[self.player].strategy_cards
        given = self.choose(_("Choose the strategy card to give"), reversed(own), topic="own_strategy_card")

        other = next(seat for seat in game.seats if taken in game.players[seat].strategy_cards)
        swap_strategy_cards(game, self.player, given, other, taken)
        return None


class CommitteeFormation(UsedOnce):
    """It comes after the predictions, which are settled by whom it elects."""

    window = When(Voting)

    def applies(self, game: Game, voting: Voting) -> bool:
        debate = game.within(Debate)
        return AGENDAS[debate.card].elect is Elect.PLAYER and debate.outcome is None

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).outcome = self.choose(_("Choose who is elected"), game.clockwise_from(self.player))
        return None
