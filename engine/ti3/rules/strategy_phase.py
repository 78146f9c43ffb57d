"""Picking strategy cards, and the bonus counters on those that are left."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from data.ti3 import CardId, Rule
from engine.core.abilities.queries import Permission, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat
from engine.core.text import Text, _, _n
from engine.core.visibility import Public
from engine.ti3.rules.command_counters import add_counters, pool_options, spare_counters, usual_spread
from engine.ti3.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic

MOST_WITH_TWO_CARDS = 4
"""Players, at the start of the game."""


@dataclass
class MayPick(Permission):
    player: Seat
    card: CardId


def cards_each(game: Game) -> int:
    return 2 if len(game.players) <= MOST_WITH_TWO_CARDS else 1


def unpicked_cards(game: Game) -> list[CardId]:
    held = {card for player in game.players.values() for card in player.strategy_cards}
    return [card for card in game.box.strategy_cards if card not in held]


class StrategyPhase(Event):
    pickers: list[Seat] = Field(default_factory=list)

    @step
    def line_up(self, game: Game) -> None:
        """The order stands even if the speaker changes meanwhile. A card kept from the last round takes a pick."""
        seats = game.clockwise_from(game.speaker)
        picks = range(cards_each(game))
        self.pickers = [seat for pick in picks for seat in seats if len(game.players[seat].strategy_cards) <= pick]

    @step
    def pick_cards(self, game: Game) -> Next:
        if not self.pickers:
            return CardsPicked()

        self.go_to(self.pick_cards)
        return Pick(player=self.pickers.pop(0))

    @step
    def place_bonus_counters(self, game: Game) -> None:
        if left := unpicked_cards(game):
            game.bonus_counters |= {card: game.bonus_counters.get(card, 0) + 1 for card in left}
            game.log(_("A bonus counter goes on each card that is left: {cards}.", cards=left))

    def occasion(self, timing: Timing) -> Text:
        return _("The strategy phase begins") if timing is Timing.WHEN else _("The strategy phase ends")


class CardsPicked(Event):
    """Everyone has picked, and the bonus counters are not placed yet."""

    def occasion(self, timing: Timing) -> Text:
        return _("All strategy cards are picked")


class Pick(Event):
    """In the window after it, the card is named and not yet taken."""

    closing_steps: ClassVar[tuple[str, ...]] = ("after", "take")

    player: Seat
    barred: Public[list[CardId]] = Field(default_factory=list)
    card: Public[CardId | None] = None

    @step
    def choose(self, game: Game) -> None:
        """Whoever is allowed none of the cards has the choice of all."""
        left = unpicked_cards(game)
        allowed = [card for card in left if card not in self.barred and settle(game, MayPick(self.player, card))]
        bonuses = {card: game.bonus_counters.get(card, 0) for card in allowed or left}
        self.card = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.STRATEGY_CARD,
                prompt=_("Pick a strategy card"),
                rule=Rule.STRATEGY_PHASE,
                options=[
                    Option(card, card, detail=_bonus(count) if count else None) for card, count in bonuses.items()
                ],
                suggestion={max(bonuses, key=lambda card: bonuses[card] + game.box.strategy_cards[card].initiative): 1},
            )
        )
        game.log(_("{player} picks {card}.", player=self.player, card=self.card))

    @step
    def take(self, game: Game) -> Next:
        assert self.card
        return TakeStrategyCard(player=self.player, card=self.card)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} picks a strategy card", player=self.player)


def _bonus(count: int) -> Text:
    return _n("{count} bonus counter", "{count} bonus counters", count)


class TakeStrategyCard(Event):
    player: Seat
    card: Public[CardId]
    bonus: int = 0

    @step
    def take(self, game: Game) -> None:
        game.players[self.player].strategy_cards.append(self.card)
        self.bonus = game.bonus_counters.pop(self.card, 0)

    @step
    def cash_in(self, game: Game) -> Next:
        if not self.bonus:
            return None

        pools, spare = pool_options(game, self.player, self.bonus), spare_counters(game, self.player)
        counters = usual_spread(game.players[self.player].counters, min(self.bonus, spare), pools)

        def too_many(chosen: dict[str, int]) -> Refusal | None:
            reason = _("You have only {units} left.", units={"command_counter": spare})
            is_over = sum(chosen.values()) - chosen.get(TRADE_GOOD, 0) > spare
            return Refusal(reason, Rule.COMMAND_COUNTERS) if is_over else None

        chosen = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.BONUS,
                prompt=_("Exchange {bonus}", bonus=_bonus(self.bonus)),
                rule=Rule.STRATEGY_PHASE,
                options=[Option(TRADE_GOOD, TRADE_GOOD, most=self.bonus), *pools],
                least=self.bonus,
                most=self.bonus,
                too_much=too_many,
                suggestion=counters,
            )
        )
        goods = chosen.pop(TRADE_GOOD, 0)
        add_counters(game, self.player, chosen)
        return GainTradeGoods(player=self.player, count=goods) if goods else None
