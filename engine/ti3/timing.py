"""Events, and the order in which the players come in their windows."""

from dataclasses import dataclass
from typing import ClassVar

from data.ti3 import Phase
from engine.core.abilities.events import BaseEvent
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.ti3.state import Game

WITHOUT_A_CARD = 9


@dataclass
class InitiativeNumber(Query):
    player: Seat
    number: int


def initiative_numbers(game: Game) -> dict[Seat, int]:
    """Of two strategy cards, the lower counts."""
    numbers = {}
    for place, seat in enumerate(game.clockwise_from(game.speaker)):
        printed = [game.box.strategy_cards[card].initiative for card in game.players[seat].strategy_cards]
        numbers[seat] = settle(game, InitiativeNumber(seat, min(printed, default=WITHOUT_A_CARD + place))).number

    return numbers


def order_of_play(game: Game) -> list[Seat]:
    """Clockwise from the speaker, until the strategy cards are dealt."""
    if game.phase in (Phase.SETUP, Phase.STRATEGY):
        return game.clockwise_from(game.speaker)

    numbers = initiative_numbers(game)
    return sorted(numbers, key=numbers.__getitem__)


class Event(BaseEvent):
    concerning = ("player", "attacker", "defender", "system", "planet", "card")
    suspends_limits: ClassVar[bool] = False
    """Capacity and fleet supply are judged only once it is over."""

    def timing_order(self, game: Game) -> list[Seat]:
        return order_of_play(game)

    def limits_to_keep(self, game: Game) -> Next:
        # Looked up by name: the limits are made of events.
        limits: Next = game.registry["KeepLimits"]()
        return limits


def note_use(game: Game, card: str) -> None:
    """For the count of the cards that have made a difference."""
    if game.now.took_effect is not None:
        game.now.took_effect.add(card)
