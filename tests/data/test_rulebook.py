import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir

from data.catalogues import translations
from data.ti4 import BASE_BOX, Rule
from data.ti4.rulebook import cards_named, extract, rulebook
from engine.ti4.glossary import DOMAIN

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT.parent / "shared/rulebooks/ti4-rules-reference-1.2.de.md"


@pytest.fixture(scope="module")
def english():
    return {message for _, _, message, _, _ in extract_from_dir(ROOT / "data/ti4/rules", [("*.toml", extract)])}


@pytest.fixture(scope="module")
def reference():
    if not REFERENCE.exists():
        pytest.skip("the German rules reference is not beside the project")
    return REFERENCE.read_text("utf-8")


def test_it_has_89_topics_without_gaps_and_69_answers():
    topics = rulebook().topics

    assert sorted(topic.number for topic in topics if topic.number) == list(range(1, 90))
    assert {topic.id for topic in topics if not topic.number} == {Rule.SETUP, "golden_rules", "timing", "errata"}
    assert all(list(topic.paragraphs) == list(range(len(topic.paragraphs))) for topic in topics)
    assert all(set(topic.terms) <= set(topic.paragraphs) for topic in topics)
    assert len({answer.id for answer in rulebook().answers}) == 69


def test_rulings_and_names_in_braces_are_of_real_cards(english):
    assert {card for ruling in rulebook().rulings for card in ruling.cards} <= set(BASE_BOX.cards)
    assert {card for message in english for card in cards_named(message)} <= set(BASE_BOX.cards)


def test_it_has_exactly_the_paragraphs_of_the_reference(reference):
    glossary = reference[reference.index("# GLOSSAR") : reference.index("# INDEX")]
    ours = {f"{topic.number}.{n}" for topic in rulebook().topics for n in topic.paragraphs if topic.number and n}

    assert ours == set(re.findall(r"^[-#* ]*(\d+\.\d+)\b", glossary, re.MULTILINE))


def test_german_topics_have_the_names_of_the_reference(reference):
    headings = {int(number): name for number, name in re.findall(r"^## (\d+) ([^(\n]+)", reference, re.MULTILINE)}

    for topic in rulebook().topics:
        name = translations(DOMAIN.rules, "de").gettext(topic.heading).partition("(")[0]
        assert not topic.number or name.strip().casefold() == headings[topic.number].strip().casefold()
