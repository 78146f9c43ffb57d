"""`mecatol simulate --game tug`."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.games import installed
from tests.tug.cards import Trip
from tests.tug.game import RULES


@pytest.fixture
def simulate():
    with installed(RULES):
        yield lambda flags: CliRunner().invoke(app, f"simulate --game tug --jobs 1 --json {flags}")


@pytest.mark.parametrize("flags", ["", "--people", "--style random", "--sets rain --option random"])
def test_games_are_played_to_their_end_and_pass_the_redeal_test(simulate, flags):
    run = simulate(f"--games 2 --players mixed --redeal 8 {flags}")
    summary = json.loads(run.stdout)

    assert (summary["finished"], summary["violations"], summary["unused"]) == (2, 0, []), run.stderr


def test_the_redeal_test_catches_a_window_that_opens_only_for_whoever_holds_the_card(simulate, monkeypatch):
    monkeypatch.setattr(Trip, "applies", lambda trip, game, pull: trip.is_held(game))

    run = simulate("--games 2 --redeal 1")

    assert run.exit_code == 1
    assert "can tell two deals apart" in run.stderr
