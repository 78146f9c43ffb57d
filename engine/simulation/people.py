"""Ordinary players, who come to the table only when they are pinged, and take their time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from typing import Any

from engine.core.calls import called_already, newly_awaited, newly_offered, standing_calls, timed_id
from engine.core.command import Command
from engine.core.draft import Draft
from engine.core.leads import early_calls
from engine.core.question import Seat
from engine.core.rules import Rules
from engine.core.table import Awaited, Dialogue, Table
from engine.simulation.match import Manner
from engine.simulation.visit import Visit

MEAN_HOURS = 2
OFFER, EARLY = "offer", "early call"


@dataclass
class Timesheet:
    """What a game has cost its players, by the question that they were called for."""

    hours: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    pings: Counter[str] = field(default_factory=Counter)
    idle_pings: Counter[str] = field(default_factory=Counter)
    """Those that have led to nothing to decide."""


@dataclass
class Summons:
    """A player is on their way."""

    arrival: float
    causes: list[str] = field(default_factory=list)
    """One for each ping since their last visit."""


class People:
    """Each ping is the host's. A player comes after an exponential delay, which a further ping does not shorten."""

    def __init__(self, rules: Rules[Any], manner: Manner, seed: int) -> None:
        self.timesheet = Timesheet()
        self._rules = rules
        self._manner = manner
        self._chance = Random(f"people {seed}")
        self._now = 0.0
        self._summoned: dict[Seat, Summons] = {}
        self._visit: Visit | None = None

        self._awaited: list[Awaited] = []
        self._waits: dict[Seat, str | None] = {}
        self._standing: dict[Seat, str] = {}
        self._offers: list[int] = []
        self._early_calls: set[tuple[Seat, str]] = set()

    def __call__(self, game: Table) -> Command:
        self._ping(game)

        while self._visit is None or (command := self._visit.next_command(game)) is None:
            self._visit = Visit(self._rules, self._next_to_arrive(game), self._manner)

        return command

    def _ping(self, game: Table) -> None:
        """For the step that has led to this position. Whoever has made it is looking at their panel."""
        present = {self._visit.seat} if self._visit else set()
        awaited = newly_awaited(game, self._awaited, self._waits) - present - called_already(game, self._standing)
        on_their_way = {seat: asked for seat, asked in self._waits.items() if seat in self._summoned}
        self._standing = standing_calls(game, {**on_their_way, **self._standing}, present=None)

        causes = {seat: EARLY for seat, _lead in early_calls(game) - self._early_calls if seat not in present}
        causes |= dict.fromkeys(newly_offered(game, self._offers), OFFER)
        for question in game.questions:
            if question.seat in awaited:
                causes[question.seat] = self._rules.playtesting.cause_of_wait(question)

        for seat, cause in sorted(causes.items()):
            if seat not in self._summoned:
                self._summoned[seat] = Summons(self._now + self._chance.expovariate(1 / MEAN_HOURS))

            self._summoned[seat].causes.append(cause)
            self.timesheet.pings[cause] += 1

        self._awaited = list(game.awaited)
        self._waits = {question.seat: timed_id(question) for question in game.questions}
        self._offers = list(game.open_offers())
        self._early_calls = early_calls(game)

    def _next_to_arrive(self, game: Table) -> Seat:
        assert self._summoned, f"nobody has been pinged, though the game waits for {list(self._waits)}"
        seat = min(self._summoned, key=lambda seat: self._summoned[seat].arrival)
        summons = self._summoned.pop(seat)
        self._standing.pop(seat, None)

        self.timesheet.hours[self._rules.playtesting.cause_of_wait(game.questions[0])] += summons.arrival - self._now
        self._now = summons.arrival

        is_asked, has_offer = _has_a_decision(game, seat), seat in game.open_offers().values()
        is_worth_it = {OFFER: has_offer, EARLY: is_asked or seat in dict(early_calls(game))}
        self.timesheet.idle_pings.update(cause for cause in summons.causes if not is_worth_it.get(cause, is_asked))
        return seat


def _has_a_decision(game: Table, seat: Seat) -> bool:
    """Whether the panel has a choice for a seat in the game itself. What to do about a card later is none."""
    question = game.question_for(seat)
    if question is None:
        return False

    if question.options and not question.is_idle:
        return True

    draft = Draft.of(game, seat, question.id)
    while draft.question and not draft.question.options:
        draft.add({})

    return draft.question is not None and draft.question.id != Dialogue.BRIEFING
