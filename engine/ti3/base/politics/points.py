"""Agendas about victory points."""

from collections.abc import Iterable

from data.ti3 import CardId
from engine.core.procedure import Next, Procedure
from engine.core.question import Seat
from engine.ti3.archetypes.agendas import in_the_lead
from engine.ti3.rules.council import Agenda
from engine.ti3.rules.victory import ChangePoints
from engine.ti3.state import Game
from engine.ti3.timing import order_of_play


def points_for(seats: Iterable[Seat], points: int, card: CardId) -> list[Procedure]:
    return [ChangePoints(player=seat, points=points, card=card) for seat in seats]


class ImperialMandate(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return seat in in_the_lead(game)

    def adopted(self, game: Game) -> Next:
        return points_for(order_of_play(game), 2, self.card)

    def rejected(self, game: Game) -> Next:
        return points_for(order_of_play(game), -1, self.card)
