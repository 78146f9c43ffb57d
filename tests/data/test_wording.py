from pathlib import Path

from babel.messages.extract import extract_from_dir

from data.ti4 import BASE_BOX, Rule
from data.ti4.abbreviations import ABBREVIATIONS
from data.wording import extract

ROOT = Path(__file__).parents[2]


def test_babel_finds_every_name_and_text_in_the_data():
    found = {message for _, _, message, _, _ in extract_from_dir(ROOT / "data", [("**.json", extract)])}

    cards = [*BASE_BOX.cards.values(), *BASE_BOX.units.values()]
    assert found == {
        *(
            record.name
            for record in [*cards, *BASE_BOX.factions.values(), *BASE_BOX.planets.values(), *BASE_BOX.tiles.values()]
        ),
        *(card.text for card in cards if card.text),
        *(faction.full_name for faction in BASE_BOX.factions.values()),
        *(text for card in BASE_BOX.strategy_cards.values() for text in (card.primary, card.secondary)),
        BASE_BOX.spare_printings["diplomacy"].primary,
        *(rule.heading for rule in Rule),
        *(abbreviation.typed for abbreviation in ABBREVIATIONS),
    }
