import json
import os
import shlex
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.ti4.rules.strategy_phase import TakeStrategyCard


def simulate(arguments):
    return CliRunner().invoke(app, ["simulate", *shlex.split(arguments)])


def in_own_process(arguments, hash_seed):
    command = [sys.executable, "-m", "bot", "simulate", *shlex.split(arguments)]
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


def test_a_run_ends_with_one_json_line_that_does_not_depend_on_the_process():
    arguments = "--games 2 --players 3 --seed 4 --no-checks --json"
    runs = [in_own_process(f"{arguments} --jobs {jobs}", hash_seed=jobs) for jobs in "12"]
    alone, shared = (json.loads(run.stdout) for run in runs)

    assert alone.keys() >= {"games", "finished", "won_on_points", "violations", "turns", "answers", "seconds", "unused"}
    assert (alone["games"], alone["finished"], alone["violations"]) == (2, 2, 0)
    assert alone | {"seconds": 0} == shared | {"seconds": 0}
    assert "[2/2]" in runs[0].stderr


def test_a_violation_fails_the_run_and_can_be_repeated(monkeypatch):
    monkeypatch.setattr(TakeStrategyCard, "take", lambda taking, game: game.action_deck.cards.clear())

    run = simulate("--games 2 --players mixed --style MIXED --seed 3 --jobs 1 --json")
    last = run.stderr.partition("[2/2]")[2]
    again = simulate(last.partition("to see it again: mecatol simulate")[2])

    assert run.exit_code == again.exit_code == 1
    assert json.loads(run.stdout)["violations"] == 2
    assert "has vanished" in last
    assert again.stderr == f"[1/1]{last}"
    assert "Violations: 1" in again.stdout


@pytest.mark.parametrize(
    "arguments", ["--games 0", "--games many", "--players 2", "--players 7", "--style wise", "--jobs 0", "--seed -1"]
)
def test_a_bad_argument_is_named(arguments):
    run = simulate(arguments)

    assert run.exit_code == 2
    assert arguments.split()[0].strip("-") in run.stderr
    assert not run.stdout
