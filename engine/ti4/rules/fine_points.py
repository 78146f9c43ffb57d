"""Choices that nearly everyone makes the same way, and that are put only to a player who has asked for them."""

from collections import Counter
from typing import TypeVar

from data.ti4 import CardId, Rule, UnitKind
from engine.core.abilities.stances import Stance
from engine.core.orders import Order
from engine.core.procedure import Procedure
from engine.core.question import Allocate, Choose, Option, Question, Seat
from engine.core.text import Text, _
from engine.ti4.abilities import Ability
from engine.ti4.state import Game, Unit
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

T = TypeVar("T")


ACCEPT = "accept"


class AskFinePoints(Order):
    def describe(self, game: Game) -> Text:
        return _(
            "Ask you the fine points: whether your barrage and extra dice are rolled, "
            "and how much of a card or an ability is used. Holds until you change it."
        )


def fine_point(asker: Procedure, game: Game, question: Question[T]) -> dict[T, int]:
    """The player's answer, or else the suggestion. A question that is open stays so if the order is taken back."""
    is_open = asker.asking is not None and asker.asking.key == question.key
    if is_open or question.key in asker.replies.get(question.seat, {}) or AskFinePoints.given_by(game, question.seat):
        return asker.ask(question)

    return question.read(question.suggest())


def accepts(asker: Procedure, game: Game, player: Seat, card: CardId, gain: Text) -> bool:
    """Whether a player takes what a card offers them for nothing."""
    question = Choose(
        seat=player,
        topic=Topic.FINE_POINT,
        about=(card,),
        prompt=_("Take what {card} offers", card=card),
        rule=Rule.ABILITIES,
        options=[Option(ACCEPT, card, gain)],
        decline=_("Do without"),
        suggestion={ACCEPT: 1},
    )
    return bool(fine_point(asker, game, question))


def ships_that_roll(ability: Ability, game: Game, best_first: list[Unit], most: int) -> list[Unit]:
    """Which of a player's ships roll for an ability that lets any of them."""
    alike: dict[UnitKind, list[Unit]] = {}
    for ship in best_first:
        alike.setdefault(ship.kind, []).append(ship)

    question = Allocate(
        seat=ability.player,
        topic=Topic.FINE_POINT,
        about=(ability.card,),
        prompt=_("{card}: choose the ships that roll", card=ability.card),
        rule=Rule.ABILITIES,
        options=[Option(kind.value, kind, most=min(most, len(ships))) for kind, ships in alike.items()],
        most=most,
        suggestion=dict(Counter(ship.kind.value for ship in best_first[:most])),
    )
    return [ship for kind, count in fine_point(ability, game, question).items() for ship in alike[kind][:count]]


def is_offered_anyway(game: Game, ability: Ability, event: Event) -> bool:
    """Whether a player is asked about an ability where it seldom helps. No order of theirs is to waste it there."""
    return bool(AskFinePoints.given_by(game, ability.player)) and not any(
        stance.uses(game, ability, event) for stance in Stance.given_by(game, ability.player)
    )
