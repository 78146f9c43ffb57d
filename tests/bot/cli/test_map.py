import json
from dataclasses import replace

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.games.registry import installed

SMALL = "19 20 21 22 23 83A1 0 -1 -1 -1 0 -1 -1 -1 0"


def run(*arguments):
    return CliRunner().invoke(app, ["map", *arguments])


def test_json_has_the_homes_and_the_tiles_as_strings():
    printed = json.loads(run(SMALL, "--players", "3", "--json").stdout)

    assert printed["homes"] == ["201", "205", "209"]
    assert printed["tiles"] == {"000": "18", "101": "19", "102": "20", "103": "21", "104": "22", "105": "23"}
    assert list(printed) == ["homes", "tiles"]
    assert json.loads(run(SMALL, "--players", "3", "--json", "--details").stdout)["hyperlanes"] == {"106": "83A1"}


def test_without_players_a_string_has_its_own_number_and_a_generated_galaxy_six():
    assert [len(json.loads(run(*string, "--json").stdout)["homes"]) for string in ([SMALL], [])] == [3, 6]


@pytest.mark.parametrize("arguments", [(SMALL, "--seed", "1"), ("--homes", "301 307 313")])
def test_an_option_that_would_have_no_effect_is_refused(arguments):
    assert run(*arguments).exit_code == 2


@pytest.mark.parametrize("game", ["ti4", " TI-4 ", "twilight imperium 4"])
def test_the_default_is_the_base_game_of_ti4(game):
    assert run("--seed", "1", "--game", game, "--sets", "Base").stdout == run("--seed", "1").stdout != ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game", "chess"], "There is no game “chess”"),
        (["--sets", "base,moon"], "There is no set “moon”"),
        (["--players", "9"], "one of 3, 4, 5, 6"),
    ],
)
def test_what_there_is_not_is_refused(arguments, cause):
    result = run(*arguments)

    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_game_without_maps_says_so(module):
    with installed(replace(module, maps=None)):
        assert "has no maps" in run().stderr


def test_a_string_may_begin_with_a_hole():
    printed = json.loads(run("-1 19 20 21 22 23 -1 -1 0 -1 0 -1 0", "--players", "3", "--json").stdout)

    assert printed["homes"] == ["203", "205", "207"]


def test_out_writes_the_picture(tmp_path):
    result = run(SMALL, "--players", "3", "--out", str(tmp_path / "map.png"))

    assert "Resources" in result.stdout
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.format == "PNG"


def test_without_a_string_a_galaxy_is_generated_from_the_seed():
    first, again, other = (json.loads(run("--seed", seed, "--json", "--details").stdout) for seed in "112")

    assert first == again != other
    assert json.loads(run(first["string"], "--json", "--details").stdout) == first


@pytest.mark.parametrize(
    ("string", "folder", "message"), [("19 twenty", ".", "`twenty` at 102"), (SMALL, "missing", "cannot be written")]
)
def test_a_failure_prints_its_reason_and_nothing_else(tmp_path, string, folder, message):
    result = run(string, "--players", "3", "--json", "--out", str(tmp_path / folder / "map.png"))

    assert result.exit_code
    assert message in result.stderr
    assert not result.stdout
    assert not list(tmp_path.iterdir())
