"""Computer players who come to the table one at a time, and take no time to do so."""

from random import Random
from typing import Any

from engine.core.command import Command
from engine.core.leads import early_calls
from engine.core.question import Seat
from engine.core.rules import Level, Rules
from engine.core.table import Table
from engine.simulation.match import Manner
from engine.simulation.visit import Visit


class Visitors:
    """Whoever has just acted carries on. Otherwise any of those who are awaited or called early turns up.

    Orders are given only on such a visit: nobody looks in on a game that has not called them.
    """

    def __init__(self, rules: Rules[Any], manner: Manner, seed: int) -> None:
        self.manner = manner
        self._rules = rules
        self._chance = Random(f"visits {seed}")
        self._visit: Visit | None = None
        self._heeded: set[tuple[Seat, str]] = set()

    def __call__(self, game: Table) -> Command:
        playtesting = self._rules.playtesting
        for seat in playtesting.called_on(game):
            if deed := playtesting.deed(game, seat):
                return deed

        if self.manner is Manner.ONE_BY_ONE:
            return self._answer_first_question(game)

        self._heeded &= early_calls(game)
        while self._visit is None or (command := self._visit.next_command(game)) is None:
            self._visit = Visit(self._rules, self._next_to_come(game), self.manner)

        return command

    def _next_to_come(self, game: Table) -> Seat:
        calls = sorted(early_calls(game) - self._heeded)
        comer = self._chance.choice([*(question.seat for question in game.questions), *(seat for seat, _lead in calls)])
        self._heeded.update(call for call in calls if call[0] == comer)
        return comer

    def _answer_first_question(self, game: Table) -> Command:
        seat = game.questions[0].seat
        command = self._rules.policies[Level.EASY](game, seat)
        assert command, f"the computer player in {seat} is asked and does nothing"
        return command
