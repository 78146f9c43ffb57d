"""Computer players who come to the table one at a time, as people do."""

from random import Random

from engine.core.command import Command
from engine.core.question import Seat
from engine.ti4.computer import command_for, deed_for
from engine.ti4.computer.drafting import drafted
from engine.ti4.computer.keen import keen_orders
from engine.ti4.simulation.match import Manner
from engine.ti4.state import Game


class Visitors:
    """Whoever has just acted carries on. Otherwise any of those who are awaited turns up.

    Orders are given only on such a visit: nobody looks in on a game that does not wait for them.
    """

    def __init__(self, manner: Manner, seed: int) -> None:
        self.manner = manner
        self._chance = Random(f"visits {seed}")
        self._present: Seat | None = None
        self._had_turn = False
        self._parting: list[Command] | None = None

    def __call__(self, game: Game) -> Command:
        for seat in [*(offer.partner for offer in game.offers), *(s for s in game.seats if game.players[s].claims)]:
            if deed := deed_for(game, seat):
                return deed

        if self.manner is Manner.ONE_BY_ONE:
            command = command_for(game, game.questions[0].seat)
            assert command
            return command

        if self._present is None or game.question_for(self._present) is None:
            if order := self._parting_order(game):
                return order

            self._present = self._chance.choice(game.questions).seat
            self._had_turn = False

        self._had_turn |= game.active_player == self._present
        self._parting = None
        return deed_for(game, self._present) or self._answer(game, self._present)

    def _answer(self, game: Game, seat: Seat) -> Command:
        view = game.view(seat)
        return drafted(view, seat, view.questions[0].id, keen=self.manner is Manner.ORDERS).command()

    def _parting_order(self, game: Game) -> Command | None:
        if self.manner is not Manner.ORDERS or self._present not in game.seats:
            return None

        if self._parting is None:
            self._parting = list(keen_orders(game.view(self._present), self._present, after_turn=self._had_turn))

        return self._parting.pop(0) if self._parting else None
