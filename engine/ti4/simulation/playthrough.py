"""Playing one game from its first question to its end."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random

from engine.core.command import Command, Outcome, apply
from engine.core.question import Refusal
from engine.core.text import Wording, _
from engine.ti4.glossary import Names
from engine.ti4.setup import BEYOND_THE_GATE
from engine.ti4.simulation import invariants
from engine.ti4.simulation.match import Manner, Match, Style
from engine.ti4.simulation.random_player import RandomPlayers
from engine.ti4.simulation.secrecy import Leak, Twins
from engine.ti4.simulation.visitors import Visitors
from engine.ti4.simulation.waits import Waits
from engine.ti4.state import Game

MOST_COMMANDS_IN_A_TURN = 2_000
MOST_TURNS = 3_000
STEPS_AFTER_A_REDEAL = 25

PLAYS = _("{player} plays {card}.").message
FOLLOWS = _("{player} follows {card}.").message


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
    cards_played: int = 0
    """Action cards and promissory notes."""
    secondaries: int = 0
    used: set[str] = field(default_factory=set)
    violation: str | None = None
    """The first thing that went wrong. The game is not played further."""


class Playthrough:
    """Iterating over it plays the game, and stops at each position."""

    def __init__(self, match: Match) -> None:
        self.report = Report(match)
        self.game = match.set_up()
        self.command: Command | None = None
        if BEYOND_THE_GATE in self.game.systems:
            # The one ability that has had its whole effect once the game is set up.
            self.report.used.add("creuss_gate")

        self._players: Callable[[Game], Command]
        self._players = RandomPlayers(match.seed) if match.style is Style.RANDOM else Visitors(match.manner, match.seed)
        self._waits = Waits(at_once=match.manner is not Manner.ONE_BY_ONE)
        self.report.waits = self._waits.by_cause
        self._dealt = invariants.census(self.game)
        self._checked: tuple[str, Game] | None = None
        self._commands_in_turn = 0
        self._sampling = Random(f"redeals {match.seed}")

    def __iter__(self) -> Iterator[Game]:
        while self.game.winner is None:
            yield self.game

            self.command = None
            self.command = self._players(self.game)
            self.game.now.took_effect = self.report.used
            self._waits.note(self.game, self.command)
            outcome = apply(self.game, self.command, self._check if self.report.match.checks else None)

            self._count(self.command, outcome)
            if self.report.match.checks:
                self._reload(outcome)
            if self.report.match.redeals and not self._sampling.randrange(self.report.match.redeals):
                self._redeal()

    def _count(self, command: Command, outcome: Outcome) -> None:
        game, report = self.game, self.report
        report.answers += 1 + len(command.then)
        report.cards_played += sum(entry.text.message == PLAYS and bool(entry.cards) for entry in outcome.entries)
        report.secondaries += sum(entry.text.message == FOLLOWS for entry in outcome.entries)
        report.rounds, report.turns = game.round, game.turns
        report.finished = game.winner is not None
        report.won_on_points = game.winner is not None and game.players[game.winner].points >= game.goal

        self._commands_in_turn = 0 if outcome.milestone else self._commands_in_turn + 1
        if self._commands_in_turn > MOST_COMMANDS_IN_A_TURN or game.turns > MOST_TURNS:
            raise Violation("stuck: the game goes round in circles")

    def _check(self) -> None:
        saved = self.game.save()
        loaded = Game.load(saved)

        found = [*invariants.violations(loaded, self._dealt), *invariants.saving(self.game, saved, loaded)]
        if found:
            raise Violation("; ".join(found))

        self._checked = saved, loaded

    def _reload(self, outcome: Outcome) -> None:
        """Play goes on with a loaded copy, as it does in the bot."""
        saved = self.game.save()
        self.game = self._checked[1] if self._checked and self._checked[0] == saved else Game.load(saved)
        invariants.word_everything(self.game, outcome.entries)

    def _redeal(self) -> None:
        observer = self._sampling.choice([None, *self.game.seats])
        Twins(self.game, observer, self.report.answers).compare(STEPS_AFTER_A_REDEAL)

    def describe(self, error: Exception) -> str:
        """What went wrong, and where in the game."""
        game = self.game
        if isinstance(error, Violation | Leak):
            what = str(error)
        elif isinstance(error, Refusal):
            what = f"a legal answer was refused: {Wording(Names(game))(error.reason)}"
        else:
            what = "".join(traceback.format_exception(error, limit=-4)).strip()

        return "\n".join(
            [
                what,
                f"in round {game.round}, turn {game.turns}, after {self.report.answers} answers",
                f"factions: {', '.join(game.players)}",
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
