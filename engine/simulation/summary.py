"""What a run of games adds up to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import TypeVar

from engine.simulation.match import Match
from engine.simulation.playthrough import Report

N = TypeVar("N", int, float)


def usable(matches: Iterable[Match]) -> set[str]:
    """Every card and ability that could take effect in one of them."""
    editions = {(match.rules, match.played_edition) for match in matches}
    return {card for rules, edition in editions for card in rules.usable(edition)}


@dataclass(frozen=True)
class Summary:
    games: int
    finished: int
    won_on_points: int
    violations: int
    rounds: int
    turns: int
    answers: int
    waits: int
    waits_by_cause: dict[str, int]
    cards_played: int
    secondaries: int
    unused: list[str]

    @classmethod
    def of(cls, reports: Sequence[Report]) -> "Summary":
        waits = sum((report.waits for report in reports), Counter[str]())
        return cls(
            games=len(reports),
            finished=sum(report.finished for report in reports),
            won_on_points=sum(report.won_on_points for report in reports),
            violations=sum(report.violation is not None for report in reports),
            rounds=sum(report.rounds for report in reports),
            turns=sum(report.turns for report in reports),
            answers=sum(report.answers for report in reports),
            waits=waits.total(),
            waits_by_cause=_largest_first(waits),
            cards_played=sum(report.cards_played for report in reports),
            secondaries=sum(report.secondaries for report in reports),
            unused=sorted(usable(report.match for report in reports).difference(*(report.used for report in reports))),
        )


@dataclass(frozen=True)
class Pace:
    """What the games have cost ordinary players."""

    hours: float
    pings: int
    idle_pings: int
    player_rounds: int
    """Each game's rounds times its players."""
    hours_by_cause: dict[str, float]
    pings_by_cause: dict[str, int]
    idle_pings_by_cause: dict[str, int]

    @classmethod
    def of(cls, reports: Sequence[Report]) -> "Pace":
        sheets = [report.timesheet for report in reports if report.timesheet]
        causes = {cause for sheet in sheets for cause in sheet.hours}
        hours = {cause: fsum(sheet.hours.get(cause, 0) for sheet in sheets) for cause in causes}
        pings = sum((sheet.pings for sheet in sheets), Counter[str]())
        idle_pings = sum((sheet.idle_pings for sheet in sheets), Counter[str]())
        return cls(
            hours=round(fsum(hours.values()), 1),
            pings=pings.total(),
            idle_pings=idle_pings.total(),
            player_rounds=sum(report.rounds * report.match.players for report in reports),
            hours_by_cause=_largest_first({cause: round(spent, 1) for cause, spent in hours.items()}),
            pings_by_cause=_largest_first(pings),
            idle_pings_by_cause=_largest_first(idle_pings),
        )


def _largest_first(by_cause: Mapping[str, N]) -> dict[str, N]:
    return dict(sorted(by_cause.items(), key=lambda cause: (-cause[1], cause[0])))
