"""Counting how often a game has to wait."""

from collections import Counter
from typing import Any

from engine.core.command import Command
from engine.core.question import Seat
from engine.core.rules import Rules
from engine.core.table import Table


class Waits:
    """A wait is each time the game cannot go on until someone other than the last person to act answers.

    Questions that are open at the same time count once. Offers and orders hold nothing up, and count for nothing.
    """

    def __init__(self, rules: Rules[Any], *, at_once: bool = True) -> None:
        self._cause_of = rules.playtesting.cause_of_wait
        self.by_cause: Counter[str] = Counter()
        self.last: Seat | None = None
        self._at_once = at_once
        self._counted: set[str] = set()

    def note(self, game: Table, command: Command) -> None:
        """Call before a command is applied."""
        question = game.question_for(command.seat)
        if question is None or question.id != command.question:
            return

        if command.seat != self.last and question.id not in self._counted:
            self.by_cause[self._cause_of(question)] += 1
            self._counted = {other.id for other in game.questions} if self._at_once else set()

        self.last = command.seat
