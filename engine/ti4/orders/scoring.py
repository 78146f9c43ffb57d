"""Scoring said ahead, on passing. The status phase then asks a player once: after the reveal and the draw."""

from dataclasses import replace
from typing import Any

from data.ti4 import CardId, Phase
from engine.core.orders import Order
from engine.core.procedure import Procedure
from engine.core.question import Answer, Option, Question, Seat, named
from engine.core.text import Text, _
from engine.ti4.rules.objectives import Score, scorable_public, scorable_secret, which_public, which_secret
from engine.ti4.state import Game
from engine.ti4.topics import Topic

SCORING = "scoring"
"""The id of this kind of order."""
WHICHEVER = CardId("whichever")


class ScoreAhead(Order):
    """Whether it answers never depends on a secret objective, so the table learns nothing from who is awaited."""

    round: int
    public: CardId | None
    considered: list[CardId]
    """The public objectives that the player chose among. If another is fulfilled by then, they are asked."""
    scores_a_secret: bool
    secret: CardId | None
    """The one to prefer, if several are fulfilled."""

    def describe(self, game: Game) -> Text:
        cards: list[CardId | Text] = [self.public] if self.public else []
        if self.secret:
            cards.append(_("{card} or another secret objective that you fulfil", card=self.secret))
        elif self.scores_a_secret:
            cards.append(_("a secret objective if you fulfil one"))

        if not cards:
            return _("Score nothing in the status phase. Ends with it.")

        return _("In the status phase, score {cards}. Any price is paid as suggested. Ends with it.", cards=cards)

    def has_ended(self, game: Game) -> bool:
        return game.round != self.round or game.phase is Phase.AGENDA

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        if game.phase is not Phase.STATUS:
            return None

        match question.topic:
            case Topic.SCORE_PUBLIC if question.by_id.keys() <= set(self.considered):
                return {self.public: 1} if self.public else {}
            case Topic.SCORE_SECRET if self.secret and self.secret in question.by_id:
                return {self.secret: 1}
            case Topic.SCORE_SECRET:
                return question.suggest() if self.scores_a_secret else {}
            case Topic.CLAIM:
                return question.suggest()
            case Topic.PAY | Topic.PAY_TOKENS if (score := game.find(Score)) and score.objective == self.public:
                return question.suggest()
            case _:
                return None


def ask_scoring(asker: Procedure, game: Game, player: Seat) -> ScoreAhead:
    public = asker.pick_or_decline(which_public(game, player))

    fulfilled = named(scorable_secret(game, player))
    secrets = fulfilled or [Option(WHICHEVER, WHICHEVER, _("One that I fulfil by then, if any"))]
    secret = asker.pick_or_decline(
        replace(which_secret(game, player), options=secrets, suggestion={secrets[0].id: 1}, reaction=False)
    )

    return ScoreAhead(
        player=player,
        round=game.round,
        public=public,
        considered=scorable_public(game, player),
        scores_a_secret=secret is not None,
        secret=secret if fulfilled else None,
    )
