"""Giving orders: whenever a player likes, and in the briefing about their ambushes."""

from collections.abc import Iterator, Sequence
from functools import partial

from data.ti4 import Phase
from engine.core.abilities.supposing import Horizon
from engine.core.composing import Offered
from engine.core.orders import Order, OrderDialogue
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.orders.afterwards import ask_end_of_turn, will_be_away_at_the_end
from engine.ti4.orders.battle import BattleOrders, is_under_fire
from engine.ti4.orders.claims import ask_claims
from engine.ti4.orders.composing import Composer, has_chosen
from engine.ti4.orders.leads import CallMeEarly
from engine.ti4.orders.plans import FollowPlan, TurnPlan, VotePlan, has_turn_ahead, has_vote_ahead, secondaries_ahead
from engine.ti4.orders.reactions import PassReactions, Until
from engine.ti4.orders.scoring import SCORING, ask_scoring
from engine.ti4.orders.this_battle import THIS_BATTLE, ask_battle_orders, contested_system, wants_battle_orders
from engine.ti4.orders.turns import PassTurn, SitOut
from engine.ti4.rules.action_phase import unused_strategy_cards
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.space_combat import HoldBarrage
from engine.ti4.rules.strategic_action import card_to_follow
from engine.ti4.rules.units import sheet_of
from engine.ti4.state import Game


class Orders(OrderDialogue):
    """The first question lists the kinds of order that make sense now, with ids such as `plan/turn` and `battle`."""

    @step
    def choose(self, game: Game) -> Next:
        composer = Composer(self, game, self.player)
        offered = [*self._plans(game, composer), *self._stances(game, composer)]
        self.orders = composer.from_menu(offered if self.player in game.seats else [])
        return None

    def _plans(self, game: Game, composer: Composer) -> Iterator[Offered]:
        player = self.player

        if has_turn_ahead(game, player):
            yield "plan/turn", _("Plan my next turn"), lambda: TurnPlan(player=player, turn=game.turns)
            if not unused_strategy_cards(game, player):
                passing = PassTurn(player=player, planets=game.planets_of(player), turn=game.turns)
                yield "pass/turn", _("Pass when my turn comes"), lambda: passing

        if cards := secondaries_ahead(game, player):

            def follow() -> Order:
                options = [card_to_follow(game, player, card) for card in cards]
                return FollowPlan(player=player, card=composer.one("follow", _("Follow which card?"), options))

            def sit_out() -> Sequence[Order]:
                declined = composer.some("sit_out", _("Which do you not follow?"), cards, none=_("All of them"))
                return [SitOut(player=player, card=card, round=game.round) for card in declined or cards]

            yield "plan/follow", _("Follow a secondary"), follow
            yield "sit_out", _("Decline secondaries"), sit_out

        if game.phase is Phase.ACTION:
            yield SCORING, _("Score in the status phase"), partial(ask_scoring, self, game, player)

        if has_vote_ahead(game, player):
            yield "plan/vote", _("Vote now"), lambda: VotePlan(player=player, agenda=game.within(Debate).card)

        if not has_chosen(game, player):
            yield "ranking", _("Rank the strategy cards"), composer.strategy_cards

    def _stances(self, game: Game, composer: Composer) -> Iterator[Offered]:
        passing = partial(PassReactions.given, game, self.player)
        yield "react/next_turn", _("Pass on reactions until my next turn"), partial(passing, Until.NEXT_TURN)
        if game.phase is not Phase.SETUP:
            yield "react/round", _("Pass on reactions for this round"), partial(passing, Until.END_OF_ROUND)

        yield from composer.reaction_orders()
        if contested_system(game, self.player):
            yield THIS_BATTLE, _("Orders for this battle"), partial(ask_battle_orders, self, game, self.player)
        yield "battle", _("Battle orders"), composer.battle_orders
        if is_under_fire(game, self.player) and not BattleOrders.given_by(game, self.player):
            yield "battle/now", _("Fight on without me"), partial(BattleOrders, player=self.player, turn=game.turns)
        if any(sheet_of(game, unit).barrage for unit in game.units_of(self.player)):
            holding = partial(HoldBarrage, player=self.player, round=game.round)
            yield "hold_barrage", _("Hold back my anti-fighter barrage"), holding
        if not CallMeEarly.given_by(game, self.player):
            yield "call_early", _("Call me early"), partial(CallMeEarly, player=self.player)
        if not AskFinePoints.given_by(game, self.player):
            yield "fine_points", _("Ask me the fine points"), partial(AskFinePoints, player=self.player)


class Briefing(OrderDialogue):
    """A player settles the objectives that they have fulfilled, their cards, and the rest of their battle or turn.

    At the end of a plan only the last of these is asked about.
    """

    @step
    def brief(self, game: Game) -> Next:
        orders: list[Order] = []
        if not game.find(Horizon):
            orders += [*ask_claims(self, game, self.player), *Composer(self, game, self.player).briefing()]

        if wants_battle_orders(game, self.player):
            orders.append(ask_battle_orders(self, game, self.player, orders))
        elif will_be_away_at_the_end(game, self.player) and not contested_system(game, self.player):
            orders += ask_end_of_turn(self, game, self.player)

        self.orders = orders
        return None
