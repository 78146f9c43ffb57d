"""Spending a strategy token, for which a card may stand in."""

from dataclasses import dataclass, field

from data.ti4 import CardId, Pool
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import usable
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.abilities import can_change
from engine.ti4.rules.command_tokens import LoseToken, spare_tokens, spend_token
from engine.ti4.rules.fine_points import accepts
from engine.ti4.state import Game
from engine.ti4.timing import Event


@dataclass
class TokenStandIns(Query):
    """The cards that a player can exhaust in place of spending a token from their strategy pool."""

    player: Seat
    cards: list[CardId] = field(default_factory=list)


def stand_ins(game: Game, player: Seat) -> list[CardId]:
    return settle(game, TokenStandIns(player)).cards if can_change(game.box, TokenStandIns) else []


def spendable_strategy_tokens(game: Game, player: Seat) -> int:
    return game.players[player].tokens[Pool.STRATEGY] + len(stand_ins(game, player))


def ask_stand_in(asker: Procedure, game: Game, player: Seat, *, must: bool) -> CardId | None:
    """To pay from the pool although a card could stand in is a fine point. With no reinforcements it saves no token."""
    if not must and can_change(game.box, TokenStandIns) and not spare_tokens(game, player):
        return None

    gain = _("Keep your strategy token")
    return next((card for card in stand_ins(game, player) if must or accepts(asker, game, player, card, gain)), None)


def use_stand_in(game: Game, player: Seat, card: CardId) -> None:
    game.players[player].exhausted.append(card)
    game.log(_("{player} uses {card}.", player=player, card=card), cards=[card])


class StrategyTokenSpent(Event):
    player: Seat

    @classmethod
    def due(cls, game: Game, player: Seat) -> list[Procedure]:
        """Nothing, unless an ability could answer it as the token is spent."""
        spent = cls(player=player)
        return [spent] if any(usable(game, spent, Timing.AFTER)) else []

    def occasion(self, timing: Timing) -> Text:
        return _("{player} has spent a strategy token", player=self.player)


def spend_strategy_token(asker: Procedure, game: Game, player: Seat) -> list[Procedure]:
    """It may ask, so it comes before all else that a step changes. Returns what has to follow."""
    if card := ask_stand_in(asker, game, player, must=not game.players[player].tokens[Pool.STRATEGY]):
        use_stand_in(game, player, card)
        return [] if spare_tokens(game, player) else [LoseToken(player=player)]

    spend_token(game, player, Pool.STRATEGY)
    return StrategyTokenSpent.due(game, player)
