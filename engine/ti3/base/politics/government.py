"""Agendas about laws, strategy cards and action cards."""

from collections import Counter

from pydantic import Field

from data.ti3 import CardId, Rule, UnitKind
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti3.archetypes.action_cards import AtAnOpponent, rivals
from engine.ti3.archetypes.agendas import (
    BindsIfRejected,
    LawForAll,
    Unwelcome,
    at_once,
    discard_one_each,
    everyone,
    ready_influence,
    with_most,
)
from engine.ti3.base.strategy.logistics import LOGISTICS, CounterPrice
from engine.ti3.rules.action_cards import ACTION_CARD, DiscardActionCards, HandLimit, MayDraw, card_options
from engine.ti3.rules.council import Abolition, Agenda, Council, Reconsideration, rules_of
from engine.ti3.rules.exhaustion import ExhaustPlanets
from engine.ti3.rules.status_phase import Allowance, StatusDraw
from engine.ti3.rules.strategic_action import FollowTerms, SecondaryAbility, secondary_of
from engine.ti3.rules.strategy_phase import Pick, TakeStrategyCard, cards_each
from engine.ti3.rules.units import reinforce
from engine.ti3.sources import Law
from engine.ti3.state import MECATOL_REX, Game
from engine.ti3.timing import order_of_play
from engine.ti3.topics import Topic


class AggressiveStrategy(BindsIfRejected):
    def adopted(self, game: Game) -> Next:
        return everyone(game, self.card, lambda seat: FollowOneself(player=seat))

    @modifies
    def ban(self, game: Game, terms: FollowTerms) -> None:
        terms.forbidden = True


class FollowOneself(Procedure):
    player: Seat
    card: Public[CardId | None] = None

    @step
    def choose(self, game: Game) -> None:
        held = [card for card in game.players[self.player].strategy_cards if game.box.strategy_cards[card].secondary]
        cards = [card for card in held if secondary_of(card, self.player).is_possible(game)]
        question = Choose(
            seat=self.player,
            topic=Topic.STRATEGY_CARD,
            prompt=_("Use the secondary ability of your own card?"),
            rule=Rule.COUNCIL,
            options=named(cards),
            decline=_("Do not follow"),
            suggestion=dict.fromkeys(cards[:1], 1),
        )
        self.card = self.pick_or_decline(question)

    @step
    def follow(self, game: Game) -> Next:
        if self.card is None:
            return None

        game.log(_("{player} follows {card}.", player=self.player, card=self.card))
        return SecondaryAbility(player=self.player, card=self.card)


class ChecksAndBalances(Agenda):
    def rejected(self, game: Game) -> None:
        """A card that has been played stays so, and the speaker stays (FAQ)."""
        passed = {game.others(seat)[0]: game.players[seat].strategy_cards for seat in game.seats}
        for seat, cards in passed.items():
            game.players[seat].strategy_cards = cards
            game.log(_("{player} takes {cards}.", player=seat, cards=cards))


class ChecksAndBalancesInForce(AtAnOpponent, LawForAll):
    card = ChecksAndBalances.card
    window = When(TakeStrategyCard)
    prompt = _("Who gets the strategy card?")

    def targets(self, game: Game) -> list[Seat]:
        last_first = rivals(game, self.player)[::-1]
        return [seat for seat in last_first if len(game.players[seat].strategy_cards) < cards_each(game)]

    def applies(self, game: Game, taking: TakeStrategyCard) -> bool:
        pick = game.find(Pick)
        return pick is not None and pick.player == self.player and bool(self.targets(game))

    def affect(self, game: Game, receiver: Seat) -> None:
        game.within(TakeStrategyCard).player = receiver


class CoreStability(BindsIfRejected):
    @modifies
    def ban(self, game: Game, draw: MayDraw) -> None:
        draw.forbid()


class CoreStabilityInForce(Law):
    card = CoreStability.card
    window = After(StatusDraw)
    quiet = True

    offer: Public[list[CardId]] = Field(default_factory=list)
    due: dict[Seat, int] = Field(default_factory=dict)

    @modifies
    def draft(self, game: Game, allowance: Allowance) -> None:
        allowance.drafted = True

    @step
    def resolve(self, game: Game) -> None:
        seats = sorted(order_of_play(game), key=lambda seat: -ready_influence(game, seat))
        self.due = {seat: count for seat in seats if (count := settle(game, Allowance(seat)).action_cards) > 0}
        self.offer = game.action_deck.draw(game.reveal(), sum(self.due.values()))
        game.on_the_table += self.offer
        if self.offer:
            game.log(_("These action cards lie face up: {cards}.", cards=self.offer), cards=self.offer)

    @step
    def take_turns(self, game: Game) -> None:
        if not self.offer:
            return

        seat, count = next(iter(self.due.items()))
        count = min(count, len(self.offer))
        question = Allocate(
            seat=seat,
            topic=CoreTopic.TARGET,
            prompt=_("Take {cards}", cards={ACTION_CARD: count}),
            rule=Rule.ACTION_CARDS,
            options=card_options(self.offer),
            least=count,
            most=count,
        )
        cards = list(Counter(self.ask(question)).elements())
        for card in cards:
            self.offer.remove(card)
            game.on_the_table.remove(card)

        game.players[seat].action_cards += cards
        game.hand_grows(seat)
        game.log(_("{player} takes {cards}.", player=seat, cards=cards))
        del self.due[seat]
        self.go_to(self.take_turns)


class StrikeDown(Procedure):
    """A player may discard a law."""

    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        question = Choose(
            seat=self.player,
            topic=Topic.DISCARD,
            prompt=_("Discard a law?"),
            rule=Rule.COUNCIL,
            options=named(law.card for law in game.laws),
            decline=_("None"),
            suggestion=dict.fromkeys(irksome_laws(game, self.player)[:1], 1),
        )
        return [Abolition(card=card) for card in self.ask(question)]


def irksome_laws(game: Game, seat: Seat) -> list[CardId]:
    """Those that the player would be advised to vote otherwise on."""
    return [law.card for law in game.laws if tuple(sorted(rules_of(law.card).favourite(game, seat))) != law.elected]


class HolderOfMecatolRex(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return game.planets[MECATOL_REX].owner != seat

    def adopted(self, game: Game) -> Next:
        holder = game.planets[MECATOL_REX].owner
        return StrikeDown(player=holder) if holder else None

    def rejected(self, game: Game) -> None:
        if holder := game.planets[MECATOL_REX].owner:
            reinforce(game, holder, UnitKind.GROUND_FORCE, MECATOL_REX, 2)


class ImperialAcademy(Law):
    refers_to = LOGISTICS

    @modifies
    def cheapen(self, game: Game, price: CounterPrice) -> None:
        price.influence = min(price.influence, 2)


class LimitsToIndividualPower(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return len(game.players[seat].action_cards) <= 3

    def adopted(self, game: Game) -> Next:
        return everyone(game, self.card, lambda seat: DiscardActionCards(player=seat))

    def rejected(self, game: Game) -> None:
        discard_one_each(game)


class LimitsToIndividualPowerInForce(Law):
    card = LimitsToIndividualPower.card

    @modifies
    def cap(self, game: Game, limit: HandLimit) -> None:
        limit.cards = 3


class NewConstitution(Unwelcome):
    def adopted(self, game: Game) -> Next:
        abolitions = [Abolition(card=law.card) for law in game.laws]
        return [*abolitions, *everyone(game, self.card, lambda seat: ExhaustPlanets(player=seat, count=2))]

    def rejected(self, game: Game) -> Next:
        return StrikeDown(player=with_most(game, lambda seat: ready_influence(game, seat))[0])


class ElectsALaw(Agenda, abstract=True):
    @classmethod
    def candidates(cls, game: Game) -> list[CardId]:
        return [law.card for law in game.laws]

    @classmethod
    def favourite(cls, game: Game, seat: Seat) -> list[CardId]:
        return irksome_laws(game, seat)[:1]


class Repeal(ElectsALaw):
    def adopted(self, game: Game) -> Next:
        return Abolition(card=CardId(self.result[0]))


class Revote(ElectsALaw):
    def adopted(self, game: Game) -> Next:
        law = CardId(self.result[0])
        return (
            [Reconsideration(card=law), Council(player=game.within(Council).player, card=law)]
            if game.law(law)
            else None
        )


class ResourceManagement(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return len(game.players[seat].action_cards) >= 3

    def rejected(self, game: Game) -> Next:
        hoarders = [seat for seat in order_of_play(game) if len(game.players[seat].action_cards) >= 3]
        return at_once(self.card, [(seat, DiscardActionCards(player=seat, count=2)) for seat in hoarders])


class ResourceManagementInForce(Law):
    card = ResourceManagement.card

    @modifies
    def fix(self, game: Game, allowance: Allowance) -> None:
        allowance.may_redistribute = False
