"""An objective fulfilled in the action phase is scored or let go with its holder's next answer (rule 12.5).

Nobody waits for that, and nobody else can tell. On a player's own turn the answer that ends it is soon enough.
"""

from data.ti4 import CardId, Phase, Rule
from engine.core.orders import Order
from engine.core.procedure import Interruption, Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import Text, _
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.objectives import ScoreClaim, open_claims
from engine.ti4.state import Claim, Game
from engine.ti4.topics import Topic


def due_claims(game: Game, player: Seat) -> list[Claim]:
    """Those that cannot wait any longer. In the status phase they are part of the scoring."""
    if game.phase is Phase.STATUS:
        return []

    return [claim for claim in open_claims(game, player) if claim.turn != game.turns or not game.find(Turn)]


class ScoreNow(Order):
    """It waits only if the deed itself is still part of what the player confirms."""

    claim: Claim
    turn: int

    @property
    def key(self) -> str:
        return f"claim/{self.claim.objective}"

    def describe(self, game: Game) -> Text:
        if self.claim in open_claims(game, self.player):
            return _("Score {card}.", card=self.claim.objective)

        return _("Score {card} as soon as you have fulfilled it. Ends with this turn.", card=self.claim.objective)

    def has_ended(self, game: Game) -> bool:
        return game.turns != self.turn or game.phase is not Phase.ACTION

    def file(self, game: Game) -> None:
        if self.claim in open_claims(game, self.player):
            game.stack.append(Interruption(queue=[self._redeem(game)]))
        else:
            super().file(game)

    @classmethod
    def awaited(cls, game: Game, player: Seat) -> Next:
        """The scoring of what has just been fulfilled, if the player has said so beforehand."""
        orders = [order for order in cls.given_by(game, player) if order.claim in open_claims(game, player)]
        for order in orders:
            order.discharge(game)

        return [order._redeem(game) for order in orders]

    def _redeem(self, game: Game) -> Procedure:
        game.players[self.player].claims.remove(self.claim)
        return ScoreClaim(player=self.player, claim=self.claim)


class LetGo(Order):
    objectives: list[CardId]

    def describe(self, game: Game) -> Text:
        return _("Leave {cards} unscored.", cards=self.objectives)

    def file(self, game: Game) -> None:
        sheet = game.players[self.player]
        sheet.claims = [claim for claim in sheet.claims if claim.objective not in self.objectives]


def ask_claims(asker: Procedure, game: Game, player: Seat) -> list[Order]:
    """One at a time, since a combat yields one objective at most (12.7)."""
    due = due_claims(game, player)
    orders: list[Order] = []

    while due:
        claims = {claim.objective: claim for claim in reversed(due)}
        objective = asker.pick_or_decline(
            Choose(
                seat=player,
                topic=Topic.CLAIM,
                about=tuple(sorted(claims)),
                prompt=_("Score what you have fulfilled? Later you would have to fulfil it again"),
                rule=Rule.OBJECTIVE_CARDS,
                options=[Option(card, card, _("Score {card}", card=card)) for card in sorted(claims)],
                decline=_("Score none"),
                suggestion={due[0].objective: 1},
            )
        )
        if objective is None:
            return [*orders, LetGo(player=player, objectives=sorted(claims))]

        claim = claims[objective]
        orders.append(ScoreNow(player=player, claim=claim, turn=game.turns))
        due = [other for other in due if other.objective != claim.objective]
        due = [other for other in due if not claim.combat or other.combat != claim.combat]

    return orders


class LapseClaims(Procedure):
    """A player has answered without scoring."""

    player: Seat

    @step
    def lapse(self, game: Game) -> Next:
        if due := due_claims(game, self.player):
            objectives = list(dict.fromkeys(claim.objective for claim in due))
            sheet = game.players[self.player]
            sheet.claims = [claim for claim in sheet.claims if claim not in due]
            news = _("You have left {cards} unscored, and would have to fulfil it again.", cards=objectives)
            game.tell(self.player, news)
        return None
