import re
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from babel.messages.pofile import read_po

from data.ti4 import CARDS, Rule
from data.ti4.rulebook import cards_named, rule_languages, rulebook, translations

ROOT = Path(__file__).parents[2]
RULES = ROOT / "data/ti4/rules"
REFERENCE = ROOT.parent / "shared/rulebooks/ti4-rules-reference-1.2.de.md"
TRANSLATED = sorted(path.parents[1].name for path in ROOT.glob("data/locale/*/LC_MESSAGES/rules.po"))


@pytest.fixture(scope="module")
def english():
    with (RULES / "babel.cfg").open(encoding="utf-8") as configuration:
        methods, _ = parse_mapping_cfg(configuration)
    return {message for _, _, message, _, _ in extract_from_dir(RULES, methods)}


@pytest.fixture(scope="module")
def reference():
    if not REFERENCE.exists():
        pytest.skip("the German rules reference is not beside the project")
    return REFERENCE.read_text("utf-8")


def catalogue_of(language):
    catalogue = read_po(BytesIO((ROOT / f"data/locale/{language}/LC_MESSAGES/rules.po").read_bytes()))
    return {message.id: message for message in catalogue if message.id}


def test_it_has_89_topics_without_gaps_and_69_answers():
    topics = rulebook().topics

    assert sorted(topic.number for topic in topics if topic.number) == list(range(1, 90))
    assert {topic.id for topic in topics if not topic.number} == {Rule.SETUP, "golden_rules", "timing", "errata"}
    assert all(list(topic.paragraphs) == list(range(len(topic.paragraphs))) for topic in topics)
    assert all(set(topic.terms) <= set(topic.paragraphs) for topic in topics)
    assert len({answer.id for answer in rulebook().answers}) == 69


def test_rulings_and_names_in_braces_are_of_real_cards(english):
    assert {card for ruling in rulebook().rulings for card in ruling.cards} <= set(CARDS)
    assert {card for message in english for card in cards_named(message)} <= set(CARDS)


def test_it_has_exactly_the_paragraphs_of_the_reference(reference):
    glossary = reference[reference.index("# GLOSSAR") : reference.index("# INDEX")]
    ours = {f"{topic.number}.{n}" for topic in rulebook().topics for n in topic.paragraphs if topic.number and n}

    assert ours == set(re.findall(r"^[-#* ]*(\d+\.\d+)\b", glossary, re.MULTILINE))


def test_german_topics_have_the_names_of_the_reference(reference):
    headings = {int(number): name for number, name in re.findall(r"^## (\d+) ([^(\n]+)", reference, re.MULTILINE)}

    for topic in rulebook().topics:
        name = translations("de").gettext(topic.heading).partition("(")[0]
        assert not topic.number or name.strip().casefold() == headings[topic.number].strip().casefold()


def test_german_is_there_and_every_catalogue_is_compiled():
    assert "de" in TRANSLATED
    assert list(rule_languages()) == ["en", *TRANSLATED]


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_missing_or_outdated(language, english):
    catalogue = catalogue_of(language)

    assert set(catalogue) == english
    assert [message.id for message in catalogue.values() if message.fuzzy or not message.string] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_are_compiled_as_written_and_name_the_same_cards(language):
    for message in catalogue_of(language).values():
        assert translations(language).gettext(message.id) == message.string
        assert set(cards_named(message.string)) == set(cards_named(message.id))
