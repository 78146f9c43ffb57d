"""Leadership: command tokens, and more for influence (rule 29)."""

from data.ti4 import CardId, Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.ti4.rules.command_tokens import GainTokens, spare_tokens
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.strategic_action import Primary, Secondary
from engine.ti4.state import Game
from engine.ti4.topics import Topic

LEADERSHIP = CardId("leadership")
FREE_TOKENS = 3
INFLUENCE_PER_TOKEN = 3


def tokens_for_sale(game: Game, player: Seat, free: int) -> int:
    return min(available(game, player, Currency.INFLUENCE) // INFLUENCE_PER_TOKEN, spare_tokens(game, player) - free)


def buy_tokens(asker: Procedure, game: Game, player: Seat, free: int) -> Next:
    options = [
        Option(
            str(count),
            count,
            _(
                "{tokens} for {price}",
                tokens={"command_token": count},
                price={"influence": count * INFLUENCE_PER_TOKEN},
            ),
        )
        for count in range(1, tokens_for_sale(game, player, free) + 1)
    ]
    bought = asker.pick_or_decline(
        Choose(
            seat=player,
            topic=Topic.BUY_TOKENS,
            prompt=_("Buy command tokens with influence"),
            rule=Rule.LEADERSHIP,
            options=options,
            decline=_("Buy none") if free else None,
        )
    )

    spend(game, player, asker.ask(bill(game, player, (bought or 0) * INFLUENCE_PER_TOKEN, Currency.INFLUENCE)))
    return GainTokens(player=player, count=free + (bought or 0))


class LeadershipPrimary(Primary):
    card = LEADERSHIP

    @step
    def gain_tokens(self, game: Game) -> Next:
        return buy_tokens(self, game, self.player, FREE_TOKENS)


class LeadershipSecondary(Secondary):
    card = LEADERSHIP
    tokens = 0

    def is_possible(self, game: Game) -> bool:
        return tokens_for_sale(game, self.player, 0) > 0

    @step
    def gain_tokens(self, game: Game) -> Next:
        return buy_tokens(self, game, self.player, 0)
