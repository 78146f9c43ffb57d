"""Cards about the course of a round."""

from pydantic import Field

from data.ti3 import CardId, Rule
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.drawing import draw_cards
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Choose, Seat, named
from engine.core.text import _
from engine.ti3.abilities import Ability
from engine.ti3.archetypes.action_cards import StrategyPhaseCard
from engine.ti3.base.actions.espionage import hand_over
from engine.ti3.base.actions.strategy import leaves_cards_over, strongest_first
from engine.ti3.rules.action_cards import DiscardActionCards, MayDraw
from engine.ti3.rules.action_phase import ActionPhase, NextTurn, Turn
from engine.ti3.rules.aside import ANY_TIME
from engine.ti3.rules.council import AgendaVote
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.payment import bill_in_goods, spend, spendable_goods
from engine.ti3.rules.status_phase import Allowance, StatusDraw, StatusPhase
from engine.ti3.rules.strategic_action import FollowTerms, StrategicAction
from engine.ti3.rules.strategy_phase import StrategyPhase, unpicked_cards
from engine.ti3.rules.technology import Research, affordable
from engine.ti3.rules.trade_goods import TRADE_GOOD
from engine.ti3.se.actions.combat import Hush
from engine.ti3.sources import ActionCard, Aimed
from engine.ti3.state import Game
from engine.ti3.topics import Topic


class AlienTechnology(ActionCard):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(affordable(game, self.player, 4, fixed=True))

    @step
    def resolve(self, game: Game) -> Next:
        return Research(player=self.player, price=4, fixed=True)


class Bribery(ActionCard):
    window = After(AgendaVote)
    ambush = True
    advice = Advice.ASK

    def applies(self, game: Game, vote: AgendaVote) -> bool:
        return self.player in vote.ballots and spendable_goods(game, self.player) > 0

    @step
    def resolve(self, game: Game) -> None:
        """It suggests just enough to win."""
        vote = game.within(AgendaVote)
        ballot, totals = vote.ballots[self.player], vote.totals()
        own = totals.pop(ballot.choice)
        question = Allocate(
            seat=self.player,
            topic=Topic.PAY,
            prompt=_("Buy votes with trade goods"),
            rule=Rule.COUNCIL,
            options=bill_in_goods(game, self.player, 1).options,
            decline=_("None"),
            suggestion={TRADE_GOOD: max(totals.values(), default=0) + 1 - own},
        )
        payment = self.ask(question)
        if votes := sum(payment.values()):
            spend(game, self.player, payment)
            ballot.votes += votes
            game.log(
                _("{player} casts {votes}: {choice}.", player=self.player, votes={"vote": votes}, choice=ballot.choice)
            )


class FirstStrike(ActionCard):
    window = When(ActionPhase)
    ambush = True
    advice = Advice.PLAY

    @step
    def resolve(self, game: Game) -> Next:
        return NextTurn(player=self.player)


class FlawlessStrategy(Aimed, ActionCard):
    prompt = _("Choose a strategy card")

    @classmethod
    def fits(cls, game: Game) -> bool:
        return leaves_cards_over(game)

    def targets(self, game: Game) -> list[CardId]:
        return [card for card in strongest_first(game, unpicked_cards(game)) if game.box.strategy_cards[card].primary]

    def affect(self, game: Game, card: CardId) -> Next:
        return StrategicAction(player=self.player, card=card)


class MasterOfFate(ActionCard):
    window = When(StatusDraw)
    lasts = StatusDraw
    ambush = True
    advice = Advice.PLAY

    waiting_for_a_card: list[Seat] = Field(default_factory=list)

    def applies(self, game: Game, draw: StatusDraw) -> bool:
        return bool(settle(game, MayDraw(self.player)))

    @step
    def resolve(self, game: Game) -> None:
        cards = draw_cards(game, self.player, game.action_deck, len(game.seats))
        game.players[self.player].looking_at = cards
        self.waiting_for_a_card = game.clockwise_from(self.player)[: len(cards)]

    @step
    def deal(self, game: Game) -> None:
        if not self.waiting_for_a_card:
            return

        cards, seat = game.players[self.player].looking_at, self.waiting_for_a_card[0]
        question = Choose(
            seat=self.player,
            topic=Topic.GIVE,
            about=(seat,),
            prompt=_("Which card does {player} get?", player=seat),
            rule=Rule.ACTION_CARDS,
            options=named(cards),
            secret=len(cards) > 1,
        )
        card = self.pick(question)
        cards.remove(card)
        hand_over(game, self.waiting_for_a_card.pop(0), [card])
        self.go_to(self.deal)

    @modifies
    def draw_less(self, game: Game, allowance: Allowance) -> None:
        allowance.action_cards -= 1


class StrategicPlanning(StrategyPhaseCard):
    lasts = GameRound
    advice = Advice.PLAY

    @modifies
    def follow_for_free(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player:
            terms.counters = 0


class TemporaryStability(Hush):
    window = When(StrategyPhase)
    later = When(StatusPhase)
    advice = Advice.ASK

    @step
    def resolve(self, game: Game) -> None:
        self.lay_out(game)

    def follow_up(self, game: Game) -> None:
        self.put_away(game)
        game.log(_("{card} is no longer in force.", card=self.card))


class EndOfStability(Ability):
    """Any player can end it for three cards."""

    card = TemporaryStability.card
    window = ANY_TIME
    quiet = True

    @classmethod
    def holders(cls, game: Game) -> list[Seat]:
        seats = game.seats if TemporaryStability.in_force(game) else []
        return [seat for seat in seats if len(game.players[seat].action_cards) >= 3]

    @step
    def resolve(self, game: Game) -> Next:
        for stability in TemporaryStability.in_force(game):
            stability.follow_up(game)
        game.effects = [effect for effect in game.effects if not isinstance(effect.ability, TemporaryStability)]
        return DiscardActionCards(player=self.player, count=3)
