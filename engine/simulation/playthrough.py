"""Playing one game from its first question to its end."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

from engine.core.command import Command, Outcome, apply
from engine.core.playtesting import Progress
from engine.core.question import Refusal
from engine.core.standstill import Stale, cross_checking
from engine.core.table import Table
from engine.core.text import Wording
from engine.simulation import checks
from engine.simulation.match import Manner, Match, Style
from engine.simulation.people import People, Timesheet
from engine.simulation.random_player import RandomPlayers
from engine.simulation.secrecy import Leak, Twins
from engine.simulation.visitors import Visitors
from engine.simulation.waits import Waits

MOST_COMMANDS_IN_A_TURN = 2_000
MOST_TURNS = 3_000
STEPS_AFTER_A_REDEAL = 25
COMMANDS_TO_A_CROSS_CHECK = 16
"""To work out all that is remembered afresh at each use takes longer than the game and its other checks together."""


class Violation(Exception):
    """The game has done something that it never should."""


@dataclass
class Report:
    match: Match
    finished: bool = False
    won_on_points: bool = False
    rounds: int = 0
    turns: int = 0
    answers: int = 0
    waits: Counter[str] = field(default_factory=Counter)
    """By cause."""
    timesheet: Timesheet | None = None
    cards_played: int = 0
    secondaries: int = 0
    used: set[str] = field(default_factory=set)
    violation: str | None = None
    """The first thing that went wrong. The game is not played further."""


class Playthrough:
    """Iterating over it plays the game, and stops at each position."""

    def __init__(self, match: Match) -> None:
        self.rules = rules = match.rules
        self.game = match.set_up()
        self.report = Report(match, used=set(rules.playtesting.used_in_set_up(self.game)))
        self.command: Command | None = None

        self._players: Callable[[Table], Command]
        if match.style is Style.RANDOM:
            self._players = RandomPlayers(rules, match.seed)
        elif match.people:
            self._players = people = People(rules, match.manner, match.seed)
            self.report.timesheet = people.timesheet
        else:
            self._players = Visitors(rules, match.manner, match.seed)

        self._waits = Waits(rules, at_once=match.manner is not Manner.ONE_BY_ONE)
        self.report.waits = self._waits.by_cause
        self._invariants = rules.invariants(self.game)
        self._checked: tuple[str, Table] | None = None
        self._commands_in_turn = 0
        self._sampling = Random(f"redeals {match.seed}")

    def __iter__(self) -> Iterator[Any]:
        for position in count(self.report.match.seed):
            if self.report.finished:
                return

            yield self.game

            is_cross_checked = self.report.match.checks and position % COMMANDS_TO_A_CROSS_CHECK == 0
            with cross_checking() if is_cross_checked else nullcontext():
                self._play_one_command()

    def _play_one_command(self) -> None:
        self.command = None
        self.command = self._players(self.game)
        self.game.now.took_effect = self.report.used
        self.game.now.unwatched = self.report.match.is_unwatched
        self._waits.note(self.game, self.command)
        outcome = apply(self.game, self.command, self._check if self.report.match.checks else None)

        self._count(self.command, outcome)
        if self.report.match.checks:
            self._reload(outcome)
        if self.report.match.redeals and not self._sampling.randrange(self.report.match.redeals):
            self._redeal()

    def _count(self, command: Command, outcome: Outcome) -> None:
        report, playtesting = self.report, self.rules.playtesting
        report.answers += 1 + len(command.then)
        report.cards_played += sum(map(playtesting.plays_a_card, outcome.entries))
        report.secondaries += sum(map(playtesting.follows, outcome.entries))

        progress = playtesting.progress(self.game) or Progress(0, report.turns + outcome.milestone)
        report.rounds, report.turns = progress.rounds, progress.turns
        if result := self.game.result:
            report.finished, report.won_on_points = True, result.on_points and bool(result.winners)

        self._commands_in_turn = 0 if outcome.milestone else self._commands_in_turn + 1
        if self._commands_in_turn > MOST_COMMANDS_IN_A_TURN or report.turns > MOST_TURNS:
            raise Violation("stuck: the game goes round in circles")

    def _check(self) -> None:
        saved = self.game.save()
        loaded = self.rules.load(saved)

        found = [*self._invariants(loaded), *checks.saving(self.game, saved, loaded)]
        found += [] if loaded.result else checks.questions(loaded)
        if found:
            raise Violation("; ".join(found))

        self._checked = saved, loaded

    def _reload(self, outcome: Outcome) -> None:
        """Play goes on with a loaded copy, as it does in the bot."""
        saved = self.game.save()
        self.game = self._checked[1] if self._checked and self._checked[0] == saved else self.rules.load(saved)
        checks.word_everything(self.rules, self.game, outcome.entries)

    def _redeal(self) -> None:
        observer = self._sampling.choice([None, *self.rules.playtesting.seats(self.game)])
        Twins(self.rules, self.game, observer, self.report.answers).compare(STEPS_AFTER_A_REDEAL)

    def describe(self, error: Exception) -> str:
        """What went wrong, and where in the game."""
        game, report = self.game, self.report
        if isinstance(error, Violation | Leak | Stale):
            what = str(error)
        elif isinstance(error, Refusal):
            what = f"a legal answer was refused: {Wording(self.rules.glossary(game))(error.reason)}"
        else:
            what = "".join(traceback.format_exception(error, limit=-4)).strip()

        return "\n".join(
            [
                what,
                f"in round {report.rounds}, turn {report.turns}, after {report.answers} answers",
                f"seats: {', '.join(self.rules.playtesting.seats(game))}",
                f"edition: {game.edition.model_dump_json()}",
                f"last command: {self.command.model_dump_json() if self.command else 'not chosen yet'}",
                f"rules under way: {' > '.join(f'{running.procedure}.{running.at}' for running in game.stack)}",
            ]
        )


def play(match: Match) -> Report:
    """Any error counts as a violation, so that one broken game does not end a long run."""
    try:
        playthrough = Playthrough(match)
    except Exception:
        return Report(match, violation=f"the game cannot be set up\n{traceback.format_exc(limit=-4).strip()}")

    try:
        for _position in playthrough:
            pass
    except Exception as error:
        playthrough.report.violation = playthrough.describe(error)

    return playthrough.report
