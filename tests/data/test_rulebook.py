import re
from pathlib import Path

import pytest

from data.catalogues import translations
from data.rulebook import Part, cards_named
from data.ti4 import CATALOGUE, Rule
from engine.ti4.glossary import DOMAIN
from tests.bot.lookup.base_game import LIBRARY
from tests.bot.lookup.expansions import WITH_CODICES, WITH_POK

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT.parent / "shared/rulebooks/ti4-rules-reference-1.2.de.md"
REFERENCE_2_0 = ROOT.parent / "shared/reference/ti4/rulings/lrr_2_0.txt"


@pytest.fixture(scope="module")
def parts():
    return [Part.parsed(file.read_text("utf-8")) for file in (ROOT / "data/ti4/rules").glob("*.toml")]


@pytest.fixture(scope="module")
def reference():
    if not REFERENCE.exists():
        pytest.skip("the German rules reference is not beside the project")
    return REFERENCE.read_text("utf-8")


def test_it_has_89_topics_without_gaps_and_69_answers():
    topics = LIBRARY.rulebook.topics.values()

    assert sorted(topic.number for topic in topics if topic.number) == list(range(1, 90))
    assert {topic.id for topic in topics if not topic.number} == {Rule.SETUP, "golden_rules", "timing", "errata"}
    assert all(list(topic.paragraphs) == list(range(len(topic.paragraphs))) for topic in topics)
    assert all(set(topic.terms) <= set(topic.paragraphs) for topic in topics)
    assert len({answer.id for answer in LIBRARY.rulebook.answers.values()}) == 69


def test_rulings_and_names_in_braces_are_of_real_cards(parts):
    ruled = {card for part in parts for ruling in part.rulings for card in ruling.cards}
    named = {card for part in parts for message in part.messages() for card in cards_named(message)}

    assert ruled | named <= CATALOGUE.names.keys()


def test_a_refusal_calls_a_topic_by_its_title():
    assert [WITH_POK.rulebook.topics[rule].title for rule in Rule] == [rule.heading for rule in Rule]


def test_it_has_exactly_the_paragraphs_of_the_reference(reference):
    glossary = reference[reference.index("# GLOSSAR") : reference.index("# INDEX")]
    ours = {
        f"{topic.number}.{n}"
        for topic in LIBRARY.rulebook.topics.values()
        for n in topic.paragraphs
        if topic.number and n
    }

    assert ours == set(re.findall(r"^[-#* ]*(\d+\.\d+)\b", glossary, re.MULTILINE))


def test_german_topics_have_the_names_of_the_reference(reference):
    headings = {int(number): name for number, name in re.findall(r"^## (\d+) ([^(\n]+)", reference, re.MULTILINE)}

    for topic in LIBRARY.rulebook.topics.values():
        name = translations(DOMAIN.rules, "de").gettext(topic.title).partition("(")[0]
        assert not topic.number or name.strip().casefold() == headings[topic.number].strip().casefold()


def test_reference_2_0_has_101_topics_in_the_order_of_their_english_names():
    topics = sorted((topic for topic in WITH_POK.rulebook.topics.values() if topic.number), key=lambda t: t.number)
    initials = [topic.title[0] for topic in topics]

    assert [topic.number for topic in topics] == list(range(1, 102))
    assert initials == sorted(initials)


def test_it_has_exactly_the_paragraphs_of_reference_2_0():
    if not REFERENCE_2_0.exists():
        pytest.skip("the English rules reference is not beside the project")

    printed = set(re.findall(r"(?<![\d.])([1-9]\d{0,2}\.[1-9]\d?)\s", REFERENCE_2_0.read_text("utf-8")))
    topics = [topic for topic in WITH_POK.rulebook.topics.values() if topic.number]
    ours = {f"{topic.number}.{n}" for topic in topics for n in topic.paragraphs if n}

    assert ours == printed | {"36.1"}, "the transcription lacks the number of 36.1"


def test_every_ruling_is_shown_in_some_edition(parts):
    """One on a card of an expansion lapses at once, unless its file names that set."""
    editions = (LIBRARY, WITH_POK, WITH_CODICES)
    shown = {(card, ruling.text) for each in editions for ruling in each.rulebook.rulings for card in ruling.cards}

    assert {(card, ruling.text) for part in parts for ruling in part.rulings for card in ruling.cards} - shown == set()
