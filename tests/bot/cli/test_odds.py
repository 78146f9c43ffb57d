import json
import shlex
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.registry import installed, module_of
from engine.ti4.odds.trials import Allowance
from tests.engine.ti4.odds.skirmish.cards import WITH_SKIRMISH

DUEL = {"attacker": 0.615385, "draw": 0.153846, "defender": 0.230769}
WRITTEN = {"attacker": {"units": {"cruiser": 1}}, "defender": {"units": {"destroyer": 1}}}
LINE = json.dumps(WRITTEN)


def odds(arguments, content=None):
    return CliRunner().invoke(app, ["odds", *shlex.split(arguments)], input=content)


def printed(arguments, content=None):
    result = odds(f"{arguments} --json", content)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_two_typed_fleets():
    assert printed("ca dd") == [DUEL]
    assert printed("ca dd --details") == [{**DUEL, "method": "exact"}]
    assert odds("ca dd").stdout == "attacker 62% · draw 15% · defender 23% (exact)\n"
    assert "attacker over 99%" in odds("'2 dn, cv, 3 ff' '3 ca'").stdout


def test_the_command_line_takes_all_that_a_file_does():
    written = {
        "place": "ground",
        "nebula": False,
        "attacker": {"faction": "sol", "units": {"dreadnought": 1, "infantry": 2}, "technologies": ["Spec Ops II"]},
        "defender": {"faction": "sardakk", "units": {"infantry": 3, "pds": 1}, "technologies": ["PDS II", "magen"]},
        "odds": {"attacker": 1, "draw": 0, "defender": 0},
    }
    typed = "'dn, 2 gf2' '3 gf, pds' --attacker-faction sol --defender-faction norr --defender-tech 'pds2, magen'"

    assert printed(typed) == printed("--file -", json.dumps(written))
    assert printed(typed)[0]["attacker"] < 0.5
    assert printed("ca ca --nebula")[0]["defender"] > printed("ca ca")[0]["defender"]


@pytest.mark.parametrize("attacker", ["ca", {"units": "ca"}])
@pytest.mark.parametrize("faction", ["attacker_faction", "Attacker-Faction", "attackerFaction"])
def test_a_file_takes_the_names_of_the_command_line(attacker, faction):
    written = {"attacker": attacker, faction: "sardakk", "defender": "dd", "defender_tech": ["Destroyer II"]}

    typed = printed("ca dd --attacker-faction sardakk --defender-tech dd2")
    assert printed("--file -", json.dumps(written)) == typed != [DUEL]


def test_a_field_that_is_passed_over_is_named_unless_it_is_a_usual_remark():
    result = odds("--file -", json.dumps({**WRITTEN, "note": "a duel", "terrain": "rocks"}))

    assert result.exit_code == 0
    assert result.stderr == 'These fields have no bearing on the odds: "terrain".\n'


def test_a_simulation_does_not_depend_on_the_number_of_processes():
    alone, shared = (printed(f"ca dd --simulate 300 --jobs {jobs} --details")[0] for jobs in (1, 2))

    assert alone == shared
    assert (alone["method"], alone["trials"]) == ("simulated", 300)
    assert alone["attacker"] == pytest.approx(DUEL["attacker"], abs=0.115)


def test_a_game_without_odds_says_so():
    assert printed("ca dd --game TI4") == [DUEL]

    with installed(replace(module_of("ti4"), odds=None)):
        result = odds("ca dd")

    assert result.exit_code == 2
    assert "Twilight Imperium 4 has no odds" in result.stderr


def test_a_card_of_an_expansion_needs_its_set_and_is_simulated_if_it_has_no_model(monkeypatch):
    monkeypatch.setattr(module_of("ti4").rules, "offering", WITH_SKIRMISH)
    monkeypatch.setattr("bot.games.ti4.odds.calculator.AT_LEISURE", Allowance(trials=25))
    typed, written = "ca dd --attacker-tech minefield,ram", {**WRITTEN, "attacker": "ca", "attacker_tech": "ram"}
    rammed = {"attacker": 1, "draw": 0, "defender": 0, "method": "simulated", "trials": 25, "because": ["ram"]}

    assert odds(typed).exit_code == 2
    assert "(simulated 25 times, ±20.0 points, because of Ram)" in odds(f"{typed} --sets Skirmish").stdout
    assert printed("--file - --details --sets skirmish", json.dumps(written)) == [rammed]
    assert printed("--file - --details", json.dumps({**written, "sets": ["skirmish"]})) == [rammed]
    assert odds("--file - --sets skirmish", json.dumps({**written, "sets": []})).exit_code == 2


SAVED = {
    "Windows": f"\ufeff{LINE}\r\n\r\n{LINE}".encode(),
    "with remarks": json.dumps([{**WRITTEN, "id": 1, "note": "a duel"}] * 2).encode(),
    "UTF-16": f"{LINE}\r\n{LINE}\r\n".encode("utf-16"),
    "an indented array": json.dumps([WRITTEN, WRITTEN], indent=2).encode(),
    "typed": b'{"Place": " Space", "name": null, "attacker": {"units": "1 CA"}, "defender": {"units": {"dd": "1"}}}\n'
    * 2,
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_files_as_people_save_them(content):
    assert printed("--file -", content) == [DUEL, DUEL]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (LINE[:-1], "not valid JSON"),
        ('{"a":' * 5000, "not valid JSON"),
        ("7", "A battle is a JSON object"),
        (LINE.replace("defender", "defendr"), "defender: Field required"),
        (LINE.replace('"units"', '"tech": [], "units"'), "attacker.tech: Extra"),
        (json.dumps({**WRITTEN, "nebulla": True}), "nebulla: Extra"),
        (json.dumps({"in_nebula": True, **WRITTEN}), "in_nebula: Extra"),
        (json.dumps({"faction": "sol", **WRITTEN}), "faction: Extra"),
        (json.dumps({"attacker_race": "sol", **WRITTEN}), "attacker.race: Extra"),
        (json.dumps({"attacker_units": "dn", **WRITTEN}), "“units” is given twice"),
        (json.dumps({"Place": "ground", "place": "space", **WRITTEN}), "“place” is given twice"),
        (json.dumps({**WRITTEN, "sets": ["te"]}), "There is no set “te”"),
        (LINE.replace("cruiser", "mech"), "“mech” is not"),
        (LINE.replace("1", "-1"), "greater than or equal to 0"),
        (LINE.replace("1", "true"), "valid integer"),
        (LINE.replace("1", "9"), "9 cruisers are too many"),
        (LINE.replace("1}", '1, "cruiser": 2}'), "given twice"),
        (LINE.replace("cruiser", "croiseur é"), "not Unicode text"),
    ],
    ids=lambda text: text[:24],
)
def test_a_faulty_file_is_refused_whole_by_naming_the_line(line, cause):
    result = odds("--file -", f"{LINE}\n\n{line}\n".encode("cp1252"))

    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("Line 3")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        ("ca", None, "give two fleets"),
        ("ca --file -", LINE, "describes its battles"),
        ("--file -", "\n", "holds 0 battles"),
        ("--file -", "{}" * 1001, "holds 1001 battles"),
        ("--file -", " " * 1_000_001, "larger than"),
        ("ca dd --sets te", None, "There is no set “te”"),
        ("ca dd --game chess", None, "chess"),
        ("fs ca", None, "Name the faction"),
        ("gf ca", None, "no ships"),
        ("dn gf", None, "no infantry"),
        ("gf gf --nebula", None, "no planet"),
        ("'damaged ca' ca", None, "never damaged"),
        ("'51 ff' ca", None, "up to 50"),
        ("ca ca --attacker-faction sol --defender-faction sol", None, "cannot fight itself"),
        ("ca ca --attacker-faction sol --attacker-tech valkyrie", None, "does not belong"),
    ],
    ids=lambda text: str(text)[:24],
)
def test_an_impossible_request_is_refused(arguments, content, cause):
    result = odds(arguments, content)

    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_set_that_the_game_lacks_is_named_before_its_fields_and_cards():
    attacker = {"units": "ca", "breakthrough": "Resonance"}
    result = odds("--file -", json.dumps({**WRITTEN, "sets": ["te"], "attacker": attacker, "entropic_scar": True}))

    assert result.exit_code == 2
    assert "“te”" in result.stderr
