import json
from pathlib import Path

import pytest

from bot.games.ti4.lookup.library import is_technology
from bot.lookup.entry import anything, is_component
from bot.lookup.index import Hit
from bot.lookup.search import complete, search
from bot.typing.errors import Unreadable
from data.catalogues import languages
from tests.bench.lookup import share_found
from tests.bot.lookup.base_game import LIBRARY


def found(query, among=anything):
    return [hit.id for hit in search(LIBRARY, query, among)]


def test_nine_in_ten_questions_have_their_answer_among_the_first_three():
    assert share_found("tuning") >= 0.9


def test_the_questions_are_labelled_with_entries_that_exist():
    lines = [line for file in Path(__file__).parent.glob("*.jsonl") for line in file.read_text("utf-8").splitlines()]

    assert {entry for line in lines for entry in json.loads(line)["right"]} <= set(LIBRARY.entries())


@pytest.mark.parametrize(
    ("query", "entry"),
    [
        ("can fighters block movement", "faq/fighters_block"),
        ("how many action cards can I hold", "rule/action_cards"),
        ("can I use PDS on my own turn", "rule/space_cannon"),
        ("can I build in a system with enemy ships", "rule/producing_units"),
        ("what happens when I lose my home system", "rule/objective_cards"),
        ("what can I do on my turn", "rule/action_phase"),
        ("turn their fleets", "card/turn_their_fleets_to_dust"),
        ("Rückzug ohne Kommandomarker", "rule/space_combat"),
        ("  SPACE   combat\n", "rule/space_combat"),
        ("raumkampf", "rule/space_combat"),
        ("produktoin", "rule/production"),
        ("Kapazitaet", "rule/capacity"),
        ("nebula xyzzy plugh", "rule/nebula"),
        ("afb", "rule/anti_fighter_barrage"),
        ("what does sftt do", "card/support_for_the_throne"),
        ("dn2", "card/dreadnought_ii"),
        ("gravty drive", "card/gravity_drive"),
        ("sarween", "card/sarween_tools"),
        ("carrier", "card/carrier_i"),
        ("0.0.1", "card/zero_zero_one"),
        ("jol nar", "faction/jolnar"),
        ("tarmann", "planet/tarmann"),
        ("63", "rule/space_combat"),
    ],
)
def test_the_first_result(query, entry):
    assert found(query)[0] == entry


@pytest.mark.parametrize("query", ["63.7", "§ 63,7", "rule 63.7.", "Regel 63.7", "retreat", "Rueckzug"])
def test_a_paragraph_is_found_by_its_number_or_its_term(query):
    assert search(LIBRARY, query)[0] == Hit("rule/space_combat", 7)


def test_every_paragraph_is_found_by_its_number():
    for topic in LIBRARY.rulebook.topics.values():
        for paragraph in topic.paragraphs if topic.number else ():
            assert search(LIBRARY, f"{topic.number}.{paragraph}", most=1) == [Hit(f"rule/{topic.id}", paragraph)]


@pytest.mark.parametrize("language", languages())
def test_every_entry_is_found_by_its_title(language):
    """A title may be shared, as by the strategy card Trade and its rule, or the faction Winnu and its planet."""
    missed = [
        entry.id
        for entry in LIBRARY.entries(language).values()
        if Hit(entry.id) not in search(LIBRARY, entry.title, most=3)
    ]

    assert not missed


@pytest.mark.parametrize(
    "query",
    [
        *("", "  ", "?!", "the", "xyzzy plugh", "asdfghjkl", "hello world", "purple monkey dishwasher", "🙂"),
        *("how do I bake a chocolate cake", "wie wird das Wetter morgen", "63.99", "90.1", "rule/nowhere#x"),
    ],
)
def test_nonsense_finds_nothing(query):
    assert search(LIBRARY, query) == []


@pytest.mark.parametrize(
    "query", ['"nebula', "nebula*", "(nebula", "^nebula:", "-nebula", "NOT nebula", "nebula\0';--"]
)
def test_the_syntax_of_the_index_is_plain_text(query):
    assert found(query)[0] == "rule/nebula"


def test_a_query_past_the_limit_is_refused():
    assert found("nebula".ljust(300))[0] == "rule/nebula"

    with pytest.raises(Unreadable):
        search(LIBRARY, "nebula".ljust(301))


def test_a_search_keeps_to_its_scope():
    assert found("trade")[0] == "rule/trade"
    assert found("trade", is_component)[0] == "card/trade"
    assert found("gravity", is_technology)[0] == "card/gravity_drive"


@pytest.mark.parametrize(
    ("begun", "entry"),
    [("raumk", "rule/space_combat"), ("sabo", "card/sabotage"), ("deflec", "card/antimass_deflectors")],
)
def test_a_begun_name_is_completed(begun, entry):
    assert entry in [hit.id for hit in complete(LIBRARY, begun, anything, 3)]


def test_a_suggestion_finds_exactly_what_it_offered():
    for hit in [*complete(LIBRARY, "", anything, 25), *complete(LIBRARY, "how many pds", anything, 25)]:
        assert search(LIBRARY, hit.query) == [hit]
