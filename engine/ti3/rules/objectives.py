"""The objective deck, and scoring."""

from dataclasses import dataclass
from math import inf

from pydantic import Field

from data.ti3 import CardId, Rule, Stage
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Refusal, Seat, named
from engine.core.text import _
from engine.core.visibility import Private
from engine.ti3.abilities import Ability, class_of
from engine.ti3.rules.geography import holds_home
from engine.ti3.rules.victory import ChangePoints, end_on_points
from engine.ti3.state import IMPERIUM_REX, Feat, FeatKind, Game
from engine.ti3.timing import Event, note_use
from engine.ti3.topics import Topic


class Objective(Ability, abstract=True):
    """One that asks for a payment has a `price`, `trade_goods`, or its own `is_affordable` and `pay`."""

    def is_met(self, game: Game) -> bool:
        return True

    def feats(self, game: Game, *kinds: FeatKind) -> list[Feat]:
        return [feat for feat in game.feats if feat.player == self.player and feat.kind in kinds]

    def show(self, game: Game) -> None:
        player = game.players[self.player]
        player.scored.append(self.card)
        if self.card in player.secrets:
            player.secrets.remove(self.card)
            game.now.irreversible = True

        game.log(_("{player} fulfils {card}.", player=self.player, card=self.card), cards=[self.card])

    @step
    def resolve(self, game: Game) -> Next:
        return ChangePoints(player=self.player, points=game.box.objectives[self.card].points, card=self.card)


@dataclass
class ObjectiveDeck(Query):
    stage_one: int = 6
    stage_two: int = 3
    imperium_rex: bool = True
    """It is shuffled among those of stage II."""


@dataclass
class Scoring(Query):
    """What a player may qualify for."""

    player: Seat
    public: list[CardId]
    most_public: int = 1
    needs_home: bool = True


def deal_objectives(game: Game) -> None:
    """The public deck, and a secret objective each. The rest go back into the box unseen."""

    def shuffled(stage: Stage) -> list[CardId]:
        cards = [card.id for card in game.box.objectives.values() if card.stage is stage and card.id != IMPERIUM_REX]
        return game.shuffle(f"objectives {stage}", cards)

    plan = settle(game, ObjectiveDeck())
    first, second, secrets = shuffled(Stage.ONE), shuffled(Stage.TWO), shuffled(Stage.SECRET)
    last = game.shuffle("last objectives", [*second[: plan.stage_two], *([IMPERIUM_REX] if plan.imperium_rex else [])])

    game.objective_deck = [*first[: plan.stage_one], *last]
    game.set_aside = [*first[plan.stage_one :], *second[plan.stage_two :], *secrets[len(game.seats) :]]
    for seat, secret in zip(game.seats, secrets, strict=False):
        game.players[seat].secrets = [secret]
        game.tell(seat, _("Your secret objective is {card}.", card=secret), cards=[secret])


def lay_open(game: Game, card: CardId) -> None:
    """Imperium Rex ends the game at once."""
    game.objectives.append(card)
    game.log(_("A public objective is revealed: {card}.", card=card), cards=[card])
    if card == IMPERIUM_REX:
        note_use(game, card)
        end_on_points(game)


class RevealObjective(Event):
    @step
    def reveal(self, game: Game) -> None:
        if game.objective_deck:
            game.reveal()
            lay_open(game, game.objective_deck.pop(0))


def objective_for(card: CardId, player: Seat) -> Objective | None:
    kind = class_of(card, Objective)
    return kind.shared(player) if kind else None


def qualifies(game: Game, player: Seat, card: CardId) -> bool:
    objective = objective_for(card, player)
    return objective is not None and objective.is_met(game) and objective.is_affordable(game)


class Claim(Procedure):
    """A player's one public objective, and their secret one. Both take all the planets of their home system."""

    player: Seat
    with_secret: bool = True
    chosen: Private[list[CardId]] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> None:
        player = game.players[self.player]
        terms = settle(game, Scoring(self.player, [card for card in game.objectives if card not in player.scored]))
        if terms.needs_home and not holds_home(game, self.player):
            return

        hidden = player.secrets if self.with_secret else []
        public = [card for card in terms.public if qualifies(game, self.player, card)]
        public.sort(key=lambda card: -(game.box.objectives[card].points or inf))  # One without points wins the game.
        secrets = [card for card in hidden if card in game.box.objectives and qualifies(game, self.player, card)]

        def too_many(chosen: dict[CardId, int]) -> Refusal | None:
            reason = _("You can score only one public objective in a round.")
            return Refusal(reason, Rule.OBJECTIVES) if len(chosen.keys() & public) > terms.most_public else None

        question = Allocate(
            seat=self.player,
            topic=Topic.SCORE,
            prompt=_("Score objectives"),
            rule=Rule.OBJECTIVES,
            options=named([*secrets, *public]),
            too_much=too_many,
            decline=_("Score nothing"),
            suggestion=dict.fromkeys([*secrets, *public[: terms.most_public]], 1),
            secret=bool(hidden),
            conceivable=public,
        )
        self.chosen = list(self.ask(question))

    @step
    def score(self, game: Game) -> Next:
        """One at a time, since paying for one may put another out of reach."""
        if not self.chosen:
            return None

        card, *self.chosen = self.chosen
        objective = objective_for(card, self.player)
        self.go_to(self.score)
        return objective.fresh() if objective and qualifies(game, self.player, card) else None
