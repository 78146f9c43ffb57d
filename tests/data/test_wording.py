from pathlib import Path

from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from data.ti4 import CARDS, FACTIONS, PLANETS, STRATEGY_CARDS, TILES, UNITS, Rule
from data.ti4.abbreviations import ABBREVIATIONS

ROOT = Path(__file__).parents[2]


def test_babel_finds_every_name_and_text_in_the_data():
    with (ROOT / "babel.cfg").open(encoding="utf-8") as configuration:
        methods, _ = parse_mapping_cfg(configuration)
    within_data = [(pattern.removeprefix("data/"), method) for pattern, method in methods]

    found = {message for _, _, message, _, _ in extract_from_dir(ROOT / "data", within_data)}

    cards = [*CARDS.values(), *UNITS.values()]
    assert found == {
        *(record.name for record in [*cards, *FACTIONS.values(), *PLANETS.values(), *TILES.values()]),
        *(card.text for card in cards if card.text),
        *(faction.full_name for faction in FACTIONS.values()),
        *(text for card in STRATEGY_CARDS.values() for text in (card.primary, card.secondary)),
        STRATEGY_CARDS["diplomacy"].revised_primary,
        *(rule.heading for rule in Rule),
        *(abbreviation.typed for abbreviation in ABBREVIATIONS),
    }
