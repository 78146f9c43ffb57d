"""Computer players who come to the table one at a time, as people do."""

from random import Random
from typing import Any

from engine.core.command import Command
from engine.core.question import Seat
from engine.core.rules import Level, Rules
from engine.core.table import Table
from engine.simulation.match import Manner


class Visitors:
    """Whoever has just acted carries on. Otherwise any of those who are awaited turns up.

    Orders are given only on such a visit: nobody looks in on a game that does not wait for them.
    """

    def __init__(self, rules: Rules[Any], manner: Manner, seed: int) -> None:
        self.manner = manner
        self._policy = rules.policies[Level.EASY]
        self._playtesting = rules.playtesting
        self._chance = Random(f"visits {seed}")
        self._present: Seat | None = None
        self._had_turn = False
        self._parting: list[Command] | None = None

    def __call__(self, game: Table) -> Command:
        playtesting = self._playtesting
        for seat in playtesting.called_on(game):
            if deed := playtesting.deed(game, seat):
                return deed

        if self.manner is Manner.ONE_BY_ONE:
            return self._answer(game, game.questions[0].seat)

        if self._present is None or game.question_for(self._present) is None:
            if order := self._parting_order(game):
                return order

            self._present = self._chance.choice(game.questions).seat
            self._had_turn = False

        self._had_turn |= playtesting.is_on_turn(game, self._present)
        self._parting = None
        return (
            playtesting.deed(game, self._present)
            or playtesting.draft(game, self._present, with_orders=self.manner is Manner.ORDERS)
            or self._answer(game, self._present)
        )

    def _answer(self, game: Table, seat: Seat) -> Command:
        command = self._policy(game, seat)
        assert command, f"the computer player in {seat} is asked and does nothing"
        return command

    def _parting_order(self, game: Table) -> Command | None:
        seat = self._present
        if self.manner is not Manner.ORDERS or seat is None or seat not in self._playtesting.seats(game):
            return None

        if self._parting is None:
            self._parting = list(self._playtesting.parting_orders(game, seat, after_turn=self._had_turn))

        return self._parting.pop(0) if self._parting else None
