"""What a run of games adds up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.simulation.match import Match
from engine.simulation.playthrough import Report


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
            turns=sum(report.turns for report in reports),
            answers=sum(report.answers for report in reports),
            waits=waits.total(),
            waits_by_cause=dict(sorted(waits.items(), key=lambda cause: (-cause[1], cause[0]))),
            cards_played=sum(report.cards_played for report in reports),
            secondaries=sum(report.secondaries for report in reports),
            unused=sorted(usable(report.match for report in reports).difference(*(report.used for report in reports))),
        )
