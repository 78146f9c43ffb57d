"""One stay of a computer player at its panel."""

from typing import Any

from engine.core.command import Command
from engine.core.question import Seat
from engine.core.rules import Level, Rules
from engine.core.table import Table
from engine.simulation.match import Manner


class Visit:
    """It lasts for as long as the player is asked something or led on. One who gives orders does so on leaving."""

    def __init__(self, rules: Rules[Any], seat: Seat, manner: Manner) -> None:
        self.seat = seat
        self._policy = rules.policies[Level.EASY]
        self._playtesting = rules.playtesting
        self._gives_orders = manner is Manner.ORDERS
        self._drafts = manner is not Manner.NO_DRAFTS
        self._rules = rules
        self._followed: set[str] = set()
        self._had_turn = False
        self._parting: list[Command] | None = None

    def next_command(self, game: Table) -> Command | None:
        """None once the player has left."""
        if game.question_for(self.seat) is None and self.seat not in self._playtesting.seats(game):
            return None

        if not self._drafts:
            return self._policy(game, self.seat)

        return (
            self._playtesting.deed(game, self.seat)
            or self._follow_lead(game)
            or self._answer(game)
            or self._parting_order(game)
        )

    def _follow_lead(self, game: Table) -> Command | None:
        """Each is followed once between two answers, whatever comes of it."""
        view = game.view(self.seat)
        lead = self._rules.lead(view, self.seat)
        if lead is None or lead.kind in self._followed:
            return None

        self._followed.add(lead.kind)
        return self._playtesting.follow_lead(view, self.seat, lead)

    def _answer(self, game: Table) -> Command | None:
        if game.question_for(self.seat) is None:
            return None

        self._had_turn |= self._playtesting.is_on_turn(game, self.seat)
        self._parting = None
        self._followed.clear()

        drafted = self._playtesting.draft(game, self.seat, with_orders=self._gives_orders)
        command = drafted or self._policy(game, self.seat)
        assert command, f"the computer player in {self.seat} is asked and does nothing"
        return command

    def _parting_order(self, game: Table) -> Command | None:
        if not self._gives_orders:
            return None

        if self._parting is None:
            self._parting = list(self._playtesting.parting_orders(game, self.seat, after_turn=self._had_turn))

        return self._parting.pop(0) if self._parting else None
