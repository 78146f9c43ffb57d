"""The timers of one game: pings, reminders and the clock. Only `idle_seat` ever depends on a hidden card."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Any

from bot.language.markup import from_now
from bot.store import timers
from bot.store.database import Statement
from bot.store.games import GameRecord
from bot.store.history import Step
from bot.store.preferences import Preferences
from bot.store.timers import Wait, Waited
from bot.timers.waking_hours import DAY, HOUR, MINUTE, after, is_awake
from engine.core.calls import called_already, newly_awaited, standing_calls, timed_id
from engine.core.question import Question, Seat
from engine.core.table import Awaited, Entry, Table
from engine.core.text import _
from engine.core.topics import CoreTopic

REACTION = CoreTopic.REACT
SECONDARY = CoreTopic.FOLLOW
"""These two topics are all that is ever decided for a player."""

LONGEST_WARNING = 2 * HOUR
SHORTEST_DELAY, LONGEST_DELAY = 2 * MINUTE, 45 * MINUTE
ABANDONED_AFTER = 30 * DAY
BETWEEN_ACCESS_CHECKS = HOUR


@dataclass(frozen=True)
class Pings:
    in_channel: tuple[Seat, ...] = ()
    in_private: Sequence[Entry] = ()
    """For those who have stopped the game. The channel must show no sign of these."""


@dataclass
class GameTimers:
    record: GameRecord
    people: Mapping[Seat, Preferences]
    """The seats that no computer plays."""
    now: int
    waits: dict[Seat, Wait]
    calls: set[Seat]
    """The seats that are owed a ping."""
    standing: dict[Seat, str]
    """The seats that have been pinged for a question which is set aside for now, each with its id."""
    _ended: list[Waited] = field(default_factory=list)

    def follow(
        self, step: Step, game: Table, before: Sequence[Awaited], present: Seat | None, *, answers: bool
    ) -> bool:
        """Take note of a step, and say whether a named wait has begun. Whoever is `present` needs no ping.

        Only a step that `answers` starts its player's wait anew: an offer, a debt or taking one back wins no time.
        """
        pinged = {seat: self.waits[seat].question for seat in self.named if seat not in self.calls}
        on_their_way = called_already(game, self.standing)
        self.standing = standing_calls(game, {**pinged, **self.standing}, present)

        earlier, self.waits = self.waits, {}
        begun = newly_awaited(game, before, {seat: wait.question for seat, wait in earlier.items()})

        for question in game.questions:
            seat, fresh = question.seat, self._wait_for(question)
            if seat == step.seat and step.public and answers:
                begun.add(seat)

            self.waits[seat] = fresh if seat in begun else earlier.pop(seat)
            self.waits[seat].idle, self.waits[seat].unnamed = fresh.idle, fresh.unnamed

        named = [wait for wait in earlier.values() if not wait.unnamed]
        self._ended += [Waited(step.number, wait.seat, self._length(wait)) for wait in named]
        self.calls |= begun - on_their_way
        self.calls -= {present}
        return not begun.isdisjoint(self.named)

    def restart(self, seats: Collection[Seat]) -> None:
        """Give these seats their whole time again, and a ping if they are awaited."""
        self.standing = {seat: asked for seat, asked in self.standing.items() if seat not in seats}
        for seat in self.waits.keys() & seats:
            wait = self.waits[seat]
            wait.paused_for += self._paused(wait)
            wait.counted_from, wait.reminded, wait.warned = self.now, self.now, None
            wait.shut_out = False
            self.calls.add(seat)

    @property
    def named(self) -> list[Seat]:
        """The seats that the table knows to be awaited."""
        return [seat for seat, wait in self.waits.items() if not wait.unnamed]

    @property
    def stopped_since(self) -> int | None:
        return min((wait.since for wait in self.waits.values() if wait.unnamed), default=None)

    @property
    def on_the_clock(self) -> list[Seat]:
        """The seats for which a clock runs, or would if they were not shut out."""
        topics = (REACTION, SECONDARY) if self.record.times_secondaries else (REACTION,)
        is_running = self._limit > 0 and self.record.paused_since is None
        return [
            seat for seat, wait in self.waits.items() if is_running and wait.topic in topics and seat in self.people
        ]

    def note_access(self, access: Mapping[Seat, bool]) -> list[Seat]:
        """Stop the clock for those who are shut out, and start it afresh once they are back. Returns the changed."""
        changed = [seat for seat in self.on_the_clock if seat in access and access[seat] == self.waits[seat].shut_out]
        for seat in changed:
            if access[seat]:
                self.restart([seat])
            else:
                self.waits[seat].shut_out = True

        return changed

    def ring(self) -> Pings:
        """Whom to ping now. It counts as done."""
        if self.record.paused_since is not None:
            return Pings()

        self.calls &= self.people.keys()
        awake = {seat for seat, person in self.people.items() if is_awake(person, self.now)}
        pings = self.calls & awake
        self.calls -= pings

        for seat in awake & self.waits.keys():
            wait = self.waits[seat]
            if self._has_come(self._warning(wait)):
                wait.warned = self.now
                pings.add(seat)

            if seat in pings or self._has_come(self._reminder(wait)):
                wait.reminded = self.now
                pings.add(seat)

        stoppers = sorted(seat for seat in pings if seat in self.waits and self.waits[seat].unnamed)
        return Pings(tuple(sorted(pings.difference(stoppers))), [self._private_call(seat) for seat in stoppers])

    def deadline(self, seat: Seat) -> int | None:
        """When the clock passes for a seat. That is never sooner than a warning and the time to act on it."""
        wait = self.waits.get(seat)
        if wait is None or not self._is_timed(wait):
            return None

        warned = self.now if wait.warned is None else wait.warned
        person = self.people[seat]
        return max(after(person, wait.counted_from, self._limit), after(person, warned, self._notice))

    def late_seat(self) -> Seat | None:
        return next((seat for seat in self.record.seated if self._has_come(self.deadline(seat))), None)

    def idle_seat(self) -> Seat | None:
        return next((seat for seat, wait in self.waits.items() if self._has_come(self._own_pass(wait))), None)

    def statements(self) -> list[Statement]:
        due = min((moment for moment in self._moments() if moment is not None), default=None)
        ended = [timers.note(self.record.id, waited) for waited in self._ended]
        return [*timers.keep(self.record.id, self.waits.values(), self.calls, self.standing, due), *ended]

    def _private_call(self, seat: Seat) -> Entry:
        call = _("✋ The game has stopped for you, as you asked. Open your panel in its channel.")
        if deadline := self.deadline(seat):
            call = _("{call} The clock passes for you {when}.", call=call, when=from_now(deadline))

        return Entry(call, seat)

    def _wait_for(self, question: Question[Any]) -> Wait:
        wait = Wait(question.seat, since=self.now, counted_from=self.now, reminded=self.now)
        if timed_id(question):
            wait.topic = REACTION if question.topic.is_a_chance_to_react else question.topic
            wait.question, wait.idle = question.id, question.is_idle
            wait.unnamed = question.unnamed
            wait.delay = SystemRandom().randint(SHORTEST_DELAY, LONGEST_DELAY)

        return wait

    def _moments(self) -> Iterator[int | None]:
        if self.record.paused_since is not None:
            return

        for seat, person in self.people.items():
            if seat in self.calls:
                yield after(person, self.now)

            if wait := self.waits.get(seat):
                pings = (moment for moment in (self._reminder(wait), self._warning(wait)) if moment is not None)
                yield from (after(person, max(moment, self.now)) for moment in pings)
                yield from (self.deadline(seat), self._own_pass(wait))

        for seat in self.on_the_clock:
            yield self.now + BETWEEN_ACCESS_CHECKS - (self.now - self.waits[seat].counted_from) % BETWEEN_ACCESS_CHECKS

    def _reminder(self, wait: Wait) -> int | None:
        moment = wait.reminded + self.record.reminder_hours * HOUR
        waited = moment - max(wait.counted_from, self.people[wait.seat].away_until)
        return moment if self.record.reminder_hours and waited <= ABANDONED_AFTER else None

    def _warning(self, wait: Wait) -> int | None:
        if wait.warned is not None or not self._is_timed(wait):
            return None

        return after(self.people[wait.seat], wait.counted_from, self._limit - self._notice)

    def _own_pass(self, wait: Wait) -> int | None:
        """The delay is waking time, since a pass in the dead of night could only be an empty hand's."""
        person = self.people.get(wait.seat)
        if person is None or not (person.passes_when_idle and wait.idle) or self.record.paused_since is not None:
            return None

        return after(person, wait.counted_from, wait.delay)

    def _is_timed(self, wait: Wait) -> bool:
        return wait.seat in self.on_the_clock and not wait.shut_out

    @property
    def _limit(self) -> int:
        return self.record.reaction_hours * HOUR

    @property
    def _notice(self) -> int:
        """How long before the end a player is warned."""
        return min(LONGEST_WARNING, self._limit // 4)

    def _has_come(self, moment: int | None) -> bool:
        return moment is not None and moment <= self.now

    def _paused(self, wait: Wait) -> int:
        """For how much of the present pause this wait has lasted."""
        paused_since = self.record.paused_since
        return 0 if paused_since is None else self.now - max(paused_since, wait.counted_from)

    def _length(self, wait: Wait) -> int:
        return self.now - wait.since - wait.paused_for - self._paused(wait)
