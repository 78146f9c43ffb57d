"""Abilities that exchange strategy cards once all have been chosen."""

from abc import abstractmethod

from data.ti4 import CardId
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Option, Seat
from engine.core.text import _
from engine.ti4.abilities import Ability
from engine.ti4.rules.strategy_phase import StrategyPhase, swap_strategy_cards
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class CardSwap(Ability, abstract=True):
    """Whoever uses the ability chooses both cards."""

    window = After(StrategyPhase)

    @abstractmethod
    def partners(self, game: Game) -> list[Seat]: ...

    def cards_on_offer(self, game: Game) -> list[Option[tuple[Seat, CardId]]]:
        return [
            Option(card, (seat, card), _("{card} from {player}", card=card, player=seat))
            for seat in self.partners(game)
            for card in game.players[seat].strategy_cards
        ]

    def applies(self, game: Game, phase: StrategyPhase) -> bool:
        return bool(game.players[self.player].strategy_cards and self.cards_on_offer(game))

    def compensate(self, partner: Seat) -> Next:
        return None

    @step
    def resolve(self, game: Game) -> Next:
        own = game.players[self.player].strategy_cards
        partner, taken = self.choose_option(
            _("Choose the card you take"), self.cards_on_offer(game), topic=Topic.TAKE_CARD
        )
        given = self.choose(_("Choose the card you give"), own, topic=Topic.GIVE_CARD)

        swap_strategy_cards(game, self.player, given, partner, taken)
        return self.compensate(partner)
