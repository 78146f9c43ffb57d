"""Cards about technology."""

from abc import abstractmethod
from typing import ClassVar

from data.ti3 import Colour, Pool, components
from engine.core.abilities.ability import Advice, MayUse
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti3.abilities import Ability
from engine.ti3.archetypes.action_cards import IN_THE_STRATEGY_PHASE, AtAnOpponent
from engine.ti3.rules.command_counters import lose_counters
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import unexhausted, value_of
from engine.ti3.rules.payment import Currency, available, bill, spend
from engine.ti3.rules.strategic_action import PrimaryAbility, SecondaryAbility, is_card, secondary_of
from engine.ti3.rules.technology import Credit, Research, ResearchTerms, credit_for, missing_prerequisites, prices_for
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game


class Rebate(ActionCard, abstract=True):
    """Makes the technology that its player is about to buy cheaper."""

    window = When(Research)
    lasts = Research
    advice = Advice.ASK

    colour: ClassVar[Colour]

    @abstractmethod
    def saving(self, game: Game) -> int: ...

    def applies(self, game: Game, research: Research) -> bool:
        is_bought = research.player == self.player and research.price > 0 and not research.fixed
        return is_bought and self.saving(game) > 0 and self.suffices(game, research.price)

    def suffices(self, game: Game, price: int) -> bool:
        funds = available(game, self.player, Currency.RESOURCES) + self.saving(game)
        prices = prices_for(game, self.player, price)
        return any(cost <= funds for card, cost in prices.items() if game.box.technologies[card].colour is self.colour)


class CorporateSponsorship(Rebate):
    colour = Colour.GREEN

    def saving(self, game: Game) -> int:
        return 4

    @modifies
    def sponsor(self, game: Game, terms: ResearchTerms) -> None:
        if terms.player == self.player and terms.technology.colour is self.colour:
            terms.discount += self.saving(game)


class OpeningTheBlackBox(Rebate):
    colour = Colour.RED

    def saving(self, game: Game) -> int:
        return sum(value_of(game, planet).specialty is self.colour for planet in unexhausted(game, self.player))

    @modifies
    def double(self, game: Game, credit: Credit) -> None:
        if credit.player == self.player and credit.colour is self.colour is value_of(game, credit.planet).specialty:
            credit.amount += 1


def rebates_that_suffice(game: Game, player: Seat, price: int) -> list[Ability]:
    """Those that the player might hold, and that would bring a technology within their means."""
    rebates = [
        kind.shared(player) for kind in (CorporateSponsorship, OpeningTheBlackBox) if player in kind.holders(game)
    ]
    return [card for card in rebates if card.suffices(game, price) and settle(game, MayUse(card))]


class FocusedResearch(ActionCard):
    """It skips one step of the tree: a technology that the player could have taken itself (FAQ)."""

    window = When(Research)
    lasts = Research
    advice = Advice.ASK

    fee: ClassVar[int] = 6

    def applies(self, game: Game, research: Research) -> bool:
        if research.player != self.player:
            return False

        left = available(game, self.player, Currency.RESOURCES) - self.fee
        near = [card for card in game.box.technologies.values() if self._is_one_step_away(game, card)]
        return any(left >= self._price(game, research, card) for card in near)

    @step
    def take_hold(self, game: Game) -> Next:
        """It is paid for only once nobody has cancelled it."""
        if available(game, self.player, Currency.RESOURCES) < self.fee:
            return None

        spend(game, self.player, self.ask(bill(game, self.player, self.fee, Currency.RESOURCES)))
        return super().take_hold(game)

    @modifies
    def skip(self, game: Game, terms: ResearchTerms) -> None:
        if terms.player == self.player and self._is_one_step_away(game, terms.technology):
            terms.missing -= 1

    def _is_one_step_away(self, game: Game, card: components.Technology) -> bool:
        owned = game.players[self.player].technologies
        if card.id in owned or missing_prerequisites(game, self.player, card) != 1:
            return False

        lacking = [
            game.box.technologies[each] for each in card.needs if each in game.box.technologies and each not in owned
        ]
        return any(not missing_prerequisites(game, self.player, skipped) for skipped in lacking)

    def _price(self, game: Game, research: Research, card: components.Technology) -> int:
        terms = settle(game, ResearchTerms(self.player, card, research.price > 0, missing=0))
        discount = (
            credit_for(game, self.player, card.colour) + terms.discount if card.colour and not research.fixed else 0
        )
        return max(0, research.price + terms.surcharge - discount) if research.price else 0


class ScientistAssassination(AtAnOpponent, ActionCard):
    window = IN_THE_STRATEGY_PHASE
    lasts = GameRound
    advice = Advice.ASK

    @modifies
    def halt(self, game: Game, terms: ResearchTerms) -> None:
        if terms.player == self.target:
            terms.forbidden = True


class TechBubble(ActionCard):
    window = After(PrimaryAbility)
    advice = Advice.ASK

    def applies(self, game: Game, primary: PrimaryAbility) -> bool:
        player = game.players[self.player]
        if primary.player != self.player or primary.card not in player.strategy_cards:
            return False

        if not is_card(game, primary.card, "technology") or not player.counters[Pool.STRATEGY]:
            return False

        secondary = secondary_of(primary.card, self.player)
        return secondary.is_possible(game) or bool(secondary.enablers(game))

    @step
    def resolve(self, game: Game) -> Next:
        lose_counters(game, self.player, Pool.STRATEGY)
        return SecondaryAbility(player=self.player, card=game.within(PrimaryAbility).card)
