"""`mecatol simulate`: whole games played by the machine."""

import gc
import json
import os
import re
import shlex
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import asdict, replace
from enum import StrEnum, auto
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli import app
from bot.cli.game_options import GameName
from engine.core.question import Refusal
from engine.core.rules import Rules
from engine.core.text import Wording
from engine.games import DEFAULT_GAME, UnknownGame, game_ids, rules_of

if TYPE_CHECKING:
    from engine.simulation.match import Match, Selection
    from engine.simulation.playthrough import Report
    from engine.simulation.summary import Pace, Summary

MOST_GAMES = 100_000
MOST_JOBS = 256
OBJECTS_PER_COLLECTION = 100_000
CAUSES_SHOWN = 15
HOURS_A_DAY = 24
USUAL_PLAYERS = 6
BY_LOT = "random"


class Styles(StrEnum):
    COMPUTER = auto()
    RANDOM = auto()
    MIXED = auto()


@app.command()
def simulate(
    *,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 10,
    game: GameName = DEFAULT_GAME,
    sets: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Expansions, even those that players are not offered yet.")
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[=VALUE]", help="May be repeated. `random` leaves the others to each game's seed."),
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="N|mixed", help="Players in each game.", show_default="6, or as near as the game allows"),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The first game's seed. Each further game takes the next.")] = 1,
    style: Annotated[Styles, typer.Option(case_sensitive=False, help="How the seats are played.")] = Styles.COMPUTER,
    orders: Annotated[bool, typer.Option("--orders", help="Computer players give orders and make plans.")] = False,
    one_by_one: Annotated[
        bool, typer.Option("--one-by-one", help="Ask computer players in turn, one question at a time.")
    ] = False,
    people: Annotated[
        bool, typer.Option("--people", help="Computer players come only when pinged, after 2 hours on average.")
    ] = False,
    checks: Annotated[bool, typer.Option(help="Check the invariants after each answer.")] = True,
    drafts: Annotated[
        bool | None,
        typer.Option(
            "--drafts/--no-drafts", help="Computer players try their answers out first.", show_default="as --checks"
        ),
    ] = None,
    redeal: Annotated[
        int, typer.Option(min=0, metavar="N", help="Look for leaks of hidden cards at one position in N. 0 is never.")
    ] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="Games played at once.", show_default="one per core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="End with one line of JSON.")] = False,
) -> None:
    """Play whole games without people, and check the rules' invariants after each answer."""
    from engine.simulation.match import Manner, Match, Style
    from engine.simulation.summary import Pace, Summary, usable

    if orders and one_by_one:
        raise typer.BadParameter("--orders and --one-by-one exclude each other.")

    if people and (one_by_one or style is not Styles.COMPUTER):
        raise typer.BadParameter("--people are computer players at their panels: leave out --one-by-one and --style.")

    if drafts is False and (orders or people):
        raise typer.BadParameter("--orders and --people answer in drafts: leave out --no-drafts.")

    if drafts and one_by_one:
        raise typer.BadParameter("--drafts and --one-by-one exclude each other.")

    started = time.perf_counter()
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    rules = _rules(game)
    with _blaming("--sets", "--option"):
        selection = _selection(rules, sets or [], option or [])
        counts = _seat_counts(players, selection.seat_counts(rules))

    styles = list(Style) if style is Styles.MIXED else [Style(style)]
    in_drafts = (checks or people) if drafts is None else drafts
    usual = Manner.DRAFTS if in_drafts else Manner.NO_DRAFTS
    manner = Manner.ORDERS if orders else Manner.ONE_BY_ONE if one_by_one else usual
    matches = []
    for number in range(seed, seed + games):
        match = Match.of(number, counts, styles)
        edition = selection.edition(rules, match.players, number)
        match = replace(match, game=rules.id, edition=edition, checks=checks, redeals=redeal)
        matches.append(replace(match, manner=manner, people=people))

    reports = []
    for report in reports_of(matches, min(games, jobs or os.cpu_count() or 1)):
        reports.append(report)
        typer.echo(f"[{len(reports)}/{games}] {_told(report)}", err=True)

    summary = Summary.of(reports)
    pace = Pace.of(reports) if people else None
    seconds = round(time.perf_counter() - started, 1)
    if as_json:
        typer.echo(json.dumps({**asdict(summary), **(asdict(pace) if pace else {}), "seconds": seconds}))
    else:
        typer.echo(f"Games: {games}, finished: {summary.finished}, won on points: {summary.won_on_points}")
        typer.echo(f"Turns: {summary.turns}, answers: {summary.answers}, seconds: {seconds}")
        cards = len(usable(matches))
        typer.echo(f"Cards and abilities used: {cards - len(summary.unused)} of {cards}")
        typer.echo(f"Cards played: {summary.cards_played}, secondaries followed: {summary.secondaries}")
        if pace:
            _print_pace(summary, pace)
        else:
            _print_waits(summary)

        typer.echo(f"Violations: {summary.violations}")

    raise typer.Exit(1 if summary.violations else 0)


def _rules(typed: str) -> Rules[Any]:
    """Unlike the other subcommands, this takes a game that players are not offered yet."""
    try:
        return rules_of(typed.strip().casefold())
    except UnknownGame:
        raise typer.BadParameter(f"{typed!r} is none of {', '.join(game_ids())}.", param_hint="--game") from None


def _selection(rules: Rules[Any], sets: list[str], options: list[str]) -> "Selection":
    from engine.simulation.match import Selection

    offering = rules.offering.including_unfinished()
    parts = [part for typed in options for part in re.split(r"[,;\r\n]", typed)]
    given = [part for part in parts if part.strip().casefold() != BY_LOT]
    return Selection(offering.read_sets(",".join(sets)), offering.read_options(given), by_lot=given != parts)


def _seat_counts(typed: str | None, allowed: list[int]) -> list[int]:
    if typed is None:
        return [min(allowed, key=lambda count: abs(count - USUAL_PLAYERS))]

    choices = {**{str(count): [count] for count in allowed}, "mixed": allowed}
    if counts := choices.get(typed.strip().casefold()):
        return counts

    raise typer.BadParameter(f"{typed!r} is none of {', '.join(choices)}.", param_hint="--players")


@contextmanager
def _blaming(*flags: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise typer.BadParameter(Wording()(refusal.reason), param_hint=" or ".join(flags)) from None
    except ValueError as error:
        # A set may be declared before it has any components.
        raise typer.BadParameter(f"{error}.", param_hint=" or ".join(flags)) from None


def _print_waits(summary: "Summary") -> None:
    turns = max(1, summary.turns)
    typer.echo(f"Waits: {summary.waits}, or {summary.waits / turns:.2f} a turn. The largest causes:")
    for cause, waits in list(summary.waits_by_cause.items())[:CAUSES_SHOWN]:
        typer.echo(f"  {waits / turns:.2f}  {cause}")


def _print_pace(summary: "Summary", pace: "Pace") -> None:
    turns = max(1, summary.turns)
    each = f", or {pace.pings / pace.player_rounds:.1f} a player a round" if pace.player_rounds else ""
    typer.echo(f"Pings: {pace.pings}{each}. With nothing to decide: {pace.idle_pings / max(1, pace.pings):.1%}")
    typer.echo(f"Days a game: {pace.hours / HOURS_A_DAY / summary.games:.1f}")
    typer.echo(f"Hours: {pace.hours:.0f}, or {pace.hours / turns:.2f} a turn. The largest causes:")
    for cause, hours in list(pace.hours_by_cause.items())[:CAUSES_SHOWN]:
        typer.echo(f"  {hours / turns:.2f}  {cause}")


def reports_of(matches: Sequence["Match"], jobs: int) -> Iterator["Report"]:
    from engine.simulation.playthrough import play

    # The rules and the cards stay for good, so the garbage collector need not go through them again and again.
    gc.freeze()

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
        edition = match.played_edition
        again = f"mecatol simulate --games 1 --players {match.players} --seed {match.seed} --style {match.style}"
        again += f" --game {match.game} --sets {','.join(edition.sets)}"
        again += "".join(f" --option {shlex.quote(f'{name}={value}')}" for name, value in edition.options.items())
        again += f" --redeal {match.redeals}" if match.redeals else ""
        again += f" --{match.manner.replace('_', '-')}"
        again += " --people" if match.people else ""
        again += "" if match.checks else " --no-checks"
        return f"{game}: VIOLATION\n" + indent(f"{report.violation}\nto see it again: {again}", "    ")

    ending = "won on points" if report.won_on_points else "ended short of the goal"
    when = f" in round {report.rounds}," if report.rounds else ""
    return f"{game}: {ending}{when} after {report.turns} turns"
