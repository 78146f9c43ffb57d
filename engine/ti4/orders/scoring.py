"""Scoring said ahead, on passing. The status phase then asks a player once: after the reveal and the draw."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from data.ti4 import CardId, Phase
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.supposing import skip_to
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import usable
from engine.core.confirmed import Planned, in_a_row, labels_of
from engine.core.draft_parts import DryRun
from engine.core.orders import Order
from engine.core.procedure import Procedure
from engine.core.question import Answer, Option, Question, Seat, named
from engine.core.text import Text, _
from engine.ti4.rules.action_phase import ActionPhase
from engine.ti4.rules.objectives import Score, scorable_public, scorable_secret, which_public, which_secret
from engine.ti4.rules.status_phase import StatusPhase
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
    opening: list[Planned] = Field(default_factory=list)
    """The choices of the abilities that the player has to use as the phase begins."""

    def describe(self, game: Game) -> Text:
        if not self.opening:
            return self._scoring()

        return _("{answers}. {orders}", answers=in_a_row(labels_of(self.opening)), orders=self._scoring())

    def _scoring(self) -> Text:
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

        if (phase := game.find(StatusPhase)) and phase.completed == "when":
            return next((planned.answer for planned in self.opening if planned.key == question.key), None)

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
        opening=[planned for ability in _opening(game, player) for planned in _ask_ahead(asker, game, ability)],
    )


def _opening(game: Game, player: Seat) -> list[BaseAbility]:
    """What the player has to use at the start of the status phase."""
    abilities = usable(game, StatusPhase(), Timing.WHEN)
    return [each for each in abilities if each.player == player and not (each.optional or each.hidden)]


def _ask_ahead(asker: Procedure, game: Game, ability: BaseAbility) -> list[Planned]:
    """Tries an ability out on a copy, and passes its questions on."""
    supposed = game.twin()
    skip_to(supposed, supposed.within(ActionPhase), ability.fresh())
    rehearsal = DryRun(seat=ability.player, view=supposed)
    rehearsal.go_on()

    said: list[Planned] = []
    while (question := rehearsal.question) and not question.reaction:
        asker.ask(question)
        answer = asker.replies[ability.player][question.key]
        said.append(Planned.of(question, answer))
        rehearsal.add(question, answer)

    return said
