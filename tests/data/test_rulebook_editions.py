"""The rules text of an edition, from files that name their sets and their version of the rules."""

import pytest

from data.rulebook import Rulebook

FILES = {
    "z_first": """
        numbering = "Numbered as in the first rulebook."
        rulings = [{cards = ["ace", "jack"], text = "It is high."}]
        answers = [
            {id = "low", question = "Is {ace} ever low?", text = "No."},
            {id = "cut", question = "Who cuts?", text = "The youngest."},
        ]
        [[topics]]
        id = "dealing"
        title = "Dealing"
        number = 1
        paragraphs = {0 = "Shuffle.", 1 = "Deal five.", 2 = "Cut."}
    """,
    "revision": """
        rules = "2"
        retired = ["cut"]
        numbering = "Numbered as in the second rulebook."
        topics = [{id = "dealing", number = 7, paragraphs = {1 = "Deal six.", 2 = ""}}]
    """,
    "jokers": """
        sets = ["jokers"]
        rulings = [{cards = ["ace", "jack"], text = "A joker beats it."}]
        topics = [
            {id = "dealing", paragraphs = {1 = "Deal seven."}},
            {id = "wild", title = "Wild", paragraphs = {0 = "Any."}},
        ]
    """,
}


@pytest.fixture
def rulebook(tmp_path):
    for name, text in FILES.items():
        (tmp_path / f"{name}.toml").write_text(text)

    def read(sets=("base",), rules="1", ace="base"):
        return Rulebook.read(tmp_path, sets, rules, {"ace": ace, "jack": "base"})

    return read


@pytest.mark.parametrize(
    ("sets", "rules", "number", "paragraphs"),
    [
        (["base"], "1", 1, ["Shuffle.", "Deal five.", "Cut."]),
        (["base"], "2", 7, ["Shuffle.", "Deal six."]),
        (["base", "jokers"], "1", 1, ["Shuffle.", "Deal seven.", "Cut."]),
        (["base", "jokers"], "2", 7, ["Shuffle.", "Deal seven."]),
    ],
)
def test_a_later_version_or_set_amends_a_topic(rulebook, sets, rules, number, paragraphs):
    topics = rulebook(sets, rules).topics
    dealing = topics["dealing"]

    assert (dealing.title, dealing.number, list(dealing.paragraphs.values())) == ("Dealing", number, paragraphs)
    assert ("wild" in topics) is ("jokers" in sets)


def test_a_later_version_retires_an_answer_and_has_its_own_numbering(rulebook):
    first, second = rulebook(), rulebook(rules="2")

    assert (list(first.answers), list(second.answers)) == (["low", "cut"], ["low"])
    assert "first" in first.numbering
    assert "second" in second.numbering


def test_what_was_written_before_a_reprint_does_not_hold_for_it(rulebook):
    reprinted = rulebook(["base", "jokers"], ace="jokers")

    assert [ruling.cards for ruling in rulebook().rulings] == [("ace", "jack")]
    assert [ruling.cards for ruling in reprinted.rulings] == [("jack",), ("ace", "jack")]
    assert "low" not in reprinted.answers
