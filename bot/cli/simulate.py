"""`mecatol simulate`: whole games played by the machine."""

import gc
import json
import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import asdict, replace
from enum import StrEnum, auto
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import app

if TYPE_CHECKING:
    from engine.ti4.simulation.match import Match
    from engine.ti4.simulation.playthrough import Report
    from engine.ti4.simulation.summary import Summary

MOST_GAMES = 100_000
MOST_JOBS = 256
OBJECTS_PER_COLLECTION = 20_000
CAUSES_SHOWN = 15


class Players(StrEnum):
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    MIXED = auto()


class Styles(StrEnum):
    COMPUTER = auto()
    RANDOM = auto()
    MIXED = auto()


@app.command()
def simulate(
    *,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 10,
    players: Annotated[Players, typer.Option(case_sensitive=False, help="Players in each game.")] = Players.SIX,
    seed: Annotated[int, typer.Option(min=0, help="The first game's seed. Each further game takes the next.")] = 1,
    style: Annotated[Styles, typer.Option(case_sensitive=False, help="How the seats are played.")] = Styles.COMPUTER,
    orders: Annotated[bool, typer.Option("--orders", help="Computer players give orders and make plans.")] = False,
    one_by_one: Annotated[
        bool, typer.Option("--one-by-one", help="Ask computer players in turn, one question at a time.")
    ] = False,
    checks: Annotated[bool, typer.Option(help="Check the invariants after each answer.")] = True,
    redeal: Annotated[
        int, typer.Option(min=0, metavar="N", help="Look for leaks of hidden cards at one position in N. 0 is never.")
    ] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="Games played at once.", show_default="one per core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="End with one line of JSON.")] = False,
) -> None:
    """Play whole games without people, and check the rules' invariants after each answer."""
    from engine.ti4.simulation.match import Manner, Match, Style
    from engine.ti4.simulation.summary import Summary, usable

    if orders and one_by_one:
        raise typer.BadParameter("--orders and --one-by-one exclude each other.")

    started = time.perf_counter()
    count = None if players is Players.MIXED else int(players)
    played = None if style is Styles.MIXED else Style(style)
    manner = Manner.ORDERS if orders else Manner.ONE_BY_ONE if one_by_one else Manner.DRAFTS
    matches = [
        replace(Match.of(number, count, played), checks=checks, redeals=redeal, manner=manner)
        for number in range(seed, seed + games)
    ]

    reports = []
    for report in reports_of(matches, min(games, jobs or os.cpu_count() or 1)):
        reports.append(report)
        typer.echo(f"[{len(reports)}/{games}] {_told(report)}", err=True)

    summary = Summary.of(reports)
    seconds = round(time.perf_counter() - started, 1)
    if as_json:
        typer.echo(json.dumps({**asdict(summary), "seconds": seconds}))
    else:
        typer.echo(f"Games: {games}, finished: {summary.finished}, won on points: {summary.won_on_points}")
        typer.echo(f"Turns: {summary.turns}, answers: {summary.answers}, seconds: {seconds}")
        cards = len(usable(match.box for match in matches))
        typer.echo(f"Cards and abilities used: {cards - len(summary.unused)} of {cards}")
        _print_waits(summary)
        typer.echo(f"Violations: {summary.violations}")

    raise typer.Exit(1 if summary.violations else 0)


def _print_waits(summary: "Summary") -> None:
    turns = max(1, summary.turns)
    typer.echo(f"Cards played: {summary.cards_played}, secondaries followed: {summary.secondaries}")
    typer.echo(f"Waits: {summary.waits}, or {summary.waits / turns:.2f} a turn. The largest causes:")
    for cause, waits in list(summary.waits_by_cause.items())[:CAUSES_SHOWN]:
        typer.echo(f"  {waits / turns:.2f}  {cause}")


def reports_of(matches: Sequence["Match"], jobs: int) -> Iterator["Report"]:
    from engine.ti4.simulation.playthrough import play

    # The rules and the cards stay for good, so the garbage collector need not go through them again and again.
    gc.freeze()
    gc.set_threshold(OBJECTS_PER_COLLECTION)

    if jobs == 1:
        yield from map(play, matches)
        return

    pool = ProcessPoolExecutor(jobs)
    try:
        for finished in as_completed(pool.submit(play, match) for match in matches):
            yield finished.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _told(report: "Report") -> str:
    match = report.match
    game = f"seed {match.seed}, {match.players} players, {match.style}"
    if report.violation:
        again = f"mecatol simulate --games 1 --players {match.players} --seed {match.seed} --style {match.style}"
        again += f" --redeal {match.redeals}" if match.redeals else ""
        again += "" if match.manner == "drafts" else f" --{match.manner.replace('_', '-')}"
        again += "" if match.checks else " --no-checks"
        return f"{game}: VIOLATION\n" + indent(f"{report.violation}\nto see it again: {again}", "    ")

    ending = "won on points" if report.won_on_points else "ended short of the goal"
    return f"{game}: {ending} in round {report.rounds}, after {report.turns} turns"
