"""Giving orders: whenever a player likes, and in the briefing about their ambushes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from data.ti4 import Phase, Rule
from engine.core.orders import Countermand, Order, OrderDialogue
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, named
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.ti4.orders.battle import BattleOrders, is_under_fire
from engine.ti4.orders.claims import ask_claims
from engine.ti4.orders.composing import Composer, bluffs, has_chosen, is_ambush, public_abilities, reactions_held
from engine.ti4.orders.plans import FollowPlan, TurnPlan, VotePlan, has_turn_ahead, has_vote_ahead, secondaries_ahead
from engine.ti4.orders.reactions import AboutCard, PassReactions, Until
from engine.ti4.orders.turns import PassTurn, SitOut
from engine.ti4.rules.action_phase import unused_strategy_cards
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.space_combat import HoldBarrage
from engine.ti4.rules.strategic_action import card_to_follow
from engine.ti4.rules.units import sheet_of
from engine.ti4.state import Game

Offered = tuple[str, Text, Callable[[], Order | Sequence[Order]]]


class Orders(OrderDialogue):
    """The first question lists the kinds of order that make sense now, with ids such as `plan/turn` and `battle`."""

    @step
    def choose(self, game: Game) -> Next:
        composer = Composer(self, game, self.player)
        offered = [*self._plans(game, composer), *self._stances(game, composer)]
        if game.orders.get(self.player):
            offered.append(("cancel", _("Take an order back"), partial(self._countermand, game)))

        compose = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.ORDERS,
                prompt=_("Standing orders"),
                rule=Rule.ABILITIES,
                options=[Option(name, make, label) for name, label, make in offered if self.player in game.seats],
                secret=True,
            )
        )
        composed = compose() if compose else []
        self.orders = [composed] if isinstance(composed, Order) else [*composed]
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

        if has_vote_ahead(game, player):
            yield "plan/vote", _("Vote now"), lambda: VotePlan(player=player, agenda=game.within(Debate).card)

        if not has_chosen(game, player):
            yield "ranking", _("Rank the strategy cards"), composer.strategy_cards

    def _stances(self, game: Game, composer: Composer) -> Iterator[Offered]:
        passing = partial(PassReactions.given, game, self.player)
        yield "react/next_turn", _("Pass on reactions until my next turn"), partial(passing, Until.NEXT_TURN)
        if game.phase is not Phase.SETUP:
            yield "react/round", _("Pass on reactions for this round"), partial(passing, Until.END_OF_ROUND)

        held, feigned = reactions_held(game, self.player), bluffs(game, self.player)

        def play() -> Order:
            return composer.play_when(composer.one("play", _("Play which card?"), named(held)))

        def stop() -> Order:
            return composer.stop_for(composer.one("stop", _("Stop the game for which card?"), named([*held, *feigned])))

        if held:
            yield "play", _("Play a card when…"), play
        if held or feigned:
            yield "stop", _("Stop the game for me"), stop
        if public_abilities(game, self.player):
            yield "habit", _("Always or never use an ability"), composer.habit

        yield "battle", _("Battle orders"), composer.battle_orders
        if is_under_fire(game, self.player) and not BattleOrders.given_by(game, self.player):
            yield "battle/now", _("Fight on without me"), partial(BattleOrders, player=self.player, turn=game.turns)
        if any(sheet_of(game, unit).barrage for unit in game.units_of(self.player)):
            holding = partial(HoldBarrage, player=self.player, round=game.round)
            yield "hold_barrage", _("Hold back my anti-fighter barrage"), holding
        if not AskFinePoints.given_by(game, self.player):
            yield "fine_points", _("Ask me the fine points"), partial(AskFinePoints, player=self.player)

    def _countermand(self, game: Game) -> Order:
        options = [Option(order.key, order.key, order.describe(game)) for order in game.orders[self.player]]
        question = Choose(
            seat=self.player,
            topic=CoreTopic.ORDER,
            about=("cancel",),
            prompt=_("Take back which orders?"),
            rule=Rule.ABILITIES,
            options=options,
            most=len(options),
            secret=True,
        )
        return Countermand(player=self.player, keys=list(self.ask(question)))


class Briefing(OrderDialogue):
    """An ambush is played while others act, at a moment when the game would not stop otherwise.

    Its holder says here what is to happen. After that, its window stays shut unless someone has asked for a stop.
    An objective that they have fulfilled is settled here too.
    """

    @step
    def brief(self, game: Game) -> Next:
        claims = ask_claims(self, game, self.player)
        if self.player in game.briefed:
            self.orders = claims
            return None

        composer = Composer(self, game, self.player)
        settled = {order.card for order in AboutCard.given_by(game, self.player) if order.copies}
        orders: list[Order] = [*claims]

        for card in [
            card for card in reactions_held(game, self.player) if is_ambush(game.box, card) and card not in settled
        ]:
            choice = self.pick_or_decline(
                Choose(
                    seat=self.player,
                    topic=CoreTopic.BRIEFING,
                    about=(card,),
                    prompt=_("You hold {card}. The game will not wait for it unless you say so", card=card),
                    rule=Rule.ABILITIES,
                    options=[
                        Option(f"{card}/stop", "stop", _("Stop the game and ask me"), _("The others see the stop")),
                        Option(f"{card}/play", "play", _("Play it when…"), _("Nobody learns of it before")),
                    ],
                    decline=_("Not now"),
                )
            )
            if choice:
                orders.append(composer.stop_for(card) if choice == "stop" else composer.play_when(card))

        self.orders = orders
        return None
