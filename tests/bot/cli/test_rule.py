import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


def rule(*arguments):
    return CliRunner().invoke(app, ["rule", *arguments])


def results(*arguments):
    result = rule(*arguments, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_it_prints_up_to_five_results_from_rules_and_cards():
    found = results("retreat")

    assert len(found) == 5
    assert all(list(result) == ["title", "text"] and all(result.values()) for result in found)
    assert found[0]["title"] == "Space Combat"
    assert results("retreat", "--details")[0]["match"].startswith("63.7 ")
    assert "Skilled Retreat" in [result["title"] for result in found]


@pytest.mark.parametrize(("language", "title"), [("en", "Fleet Pool"), ("de", "Flottenpool"), ("DE", "Flottenpool")])
@pytest.mark.parametrize("query", ["fleet pool", "Flottenpool"])
def test_it_answers_in_the_language_asked_for(query, language, title):
    assert results(query, "--lang", language)[0]["title"] == title


def test_a_question_needs_no_quotes_and_may_begin_with_a_minus():
    assert results("gravity", "rift")[0]["title"] == "Gravity Rift"
    assert "Fragile" in [result["title"] for result in results("-1 to combat rolls fragile")]


def test_nonsense_is_an_empty_list_or_a_sentence():
    assert results("xyzzy plugh") == []
    assert "Nothing" in rule("xyzzy plugh").stdout


def test_without_json_it_prints_the_best_entry_whole():
    assert rule("nebula").stdout.startswith("Nebula (Rule)\nA nebula is")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["x" * 301], "301 characters"),
        (["nebula", "--lang", "xx"], "en, de"),
        (["nebula", "--jsno"], "--jsno"),
        (["nebula", "--game", "chess"], "no game"),
        (["nebula", "--sets", "moon"], "no set"),
    ],
)
def test_bad_input_is_an_error_that_names_its_cause(arguments, cause):
    result = rule(*arguments)

    assert result.exit_code == 2
    assert cause in result.stderr
