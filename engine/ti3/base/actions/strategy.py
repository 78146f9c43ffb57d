"""Cards about strategy cards."""

from collections.abc import Iterable

from data.ti3 import CardId
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.archetypes.action_cards import AimedTwice, AtAnOpponent
from engine.ti3.rules.status_phase import ReturnStrategyCards, StatusPhase
from engine.ti3.rules.strategic_action import FollowTerms, PrimaryAbility, StrategicAction, is_card
from engine.ti3.rules.strategy_phase import (
    CardsPicked,
    MayPick,
    Pick,
    StrategyPhase,
    TakeStrategyCard,
    cards_each,
    unpicked_cards,
)
from engine.ti3.sources import ActionCard, Aimed
from engine.ti3.state import Game


def strongest_first(game: Game, cards: Iterable[CardId]) -> list[CardId]:
    """By the same plain guess as the suggested pick."""
    return sorted(cards, key=lambda card: -game.bonus_counters.get(card, 0) - game.box.strategy_cards[card].initiative)


def leaves_cards_over(game: Game) -> bool:
    """With 4 or 8 players, every strategy card is picked."""
    return len(game.players) * cards_each(game) < len(game.box.strategy_cards)


class PolicyParalysis(AtAnOpponent, ActionCard):
    window = After(PrimaryAbility)
    lasts = StrategicAction
    ambush = True
    advice = Advice.ASK

    def is_exposed(self, game: Game, opponent: Seat) -> bool:
        action = game.find(StrategicAction)
        if not action or action.exclusive or game.within(PrimaryAbility).player != action.player:
            return False

        return opponent != action.player and bool(game.box.strategy_cards[action.card].secondary)

    @modifies
    def exclude(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.target:
            terms.forbidden = True


class PoliticalStability(Aimed, ActionCard):
    window = When(StatusPhase)
    later = When(ReturnStrategyCards)
    ambush = True
    advice = Advice.ASK
    prompt = _("Choose a strategy card")

    def targets(self, game: Game) -> list[CardId]:
        cards = strongest_first(game, game.players[self.player].strategy_cards)
        return [card for card in cards if not any(is_card(game, card, barred) for barred in ("imperial", "initiative"))]

    def follow_up(self, game: Game) -> None:
        assert self.target
        game.within(ReturnStrategyCards).keeping.append(CardId(self.target))


class PublicDisgrace(ActionCard):
    window = After(Pick)
    ambush = True
    advice = Advice.ASK

    def applies(self, game: Game, pick: Pick) -> bool:
        if pick.player == self.player or pick.card is None:
            return False

        others = [card for card in unpicked_cards(game) if card not in (pick.card, *pick.barred)]
        return any(settle(game, MayPick(pick.player, card)) for card in others)

    @step
    def resolve(self, game: Game) -> None:
        pick = game.within(Pick)
        assert pick.card
        pick.barred, pick.card = [*pick.barred, pick.card], None
        pick.go_to(pick.choose)


class StrategicFlexibility(AimedTwice, ActionCard):
    window = When(CardsPicked)
    advice = Advice.ASK
    prompt = _("Return which strategy card?")
    second_prompt = _("Pick a strategy card")

    @classmethod
    def fits(cls, game: Game) -> bool:
        return leaves_cards_over(game)

    def firsts(self, game: Game) -> list[CardId]:
        return strongest_first(game, game.players[self.player].strategy_cards)[::-1]

    def seconds(self, game: Game, returned: CardId) -> list[CardId]:
        return strongest_first(
            game, [card for card in unpicked_cards(game) if settle(game, MayPick(self.player, card))]
        )

    def affect_both(self, game: Game, returned: CardId, taken: CardId) -> Next:
        game.players[self.player].strategy_cards.remove(returned)
        return TakeStrategyCard(player=self.player, card=taken)


class StrategicShift(Aimed, ActionCard):
    window = When(StrategyPhase)
    lasts = StrategyPhase
    advice = Advice.ASK
    prompt = _("Choose a strategy card")

    @classmethod
    def fits(cls, game: Game) -> bool:
        return leaves_cards_over(game)

    def targets(self, game: Game) -> list[CardId]:
        return strongest_first(game, unpicked_cards(game))

    @modifies
    def bar(self, game: Game, pick: MayPick) -> None:
        if pick.card == self.target:
            pick.forbid()
