"""Agendas about victory points."""

from engine.core.procedure import Next
from engine.ti3.rules.council import Agenda
from engine.ti3.rules.victory import ChangePoints
from engine.ti3.state import Game
from engine.ti3.timing import order_of_play


class ImperialMandate(Agenda):
    def adopted(self, game: Game) -> Next:
        return [ChangePoints(player=seat, points=2, card=self.card) for seat in order_of_play(game)]

    def rejected(self, game: Game) -> Next:
        return [ChangePoints(player=seat, points=-1, card=self.card) for seat in order_of_play(game)]
