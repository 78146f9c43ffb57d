from pathlib import Path

from babel.messages.extract import extract_from_dir

from data.ti4 import CATALOGUE, Rule
from data.ti4.abbreviations import ABBREVIATIONS
from data.wording import extract

ROOT = Path(__file__).parents[2]


def test_babel_finds_every_name_and_text_in_the_data():
    found = {message for _, _, message, _, _ in extract_from_dir(ROOT / "data" / "ti4", [("**.json", extract)])}

    sets = [each for name, each in CATALOGUE.sets.items() if (ROOT / "data" / "ti4" / name).is_dir()]
    places = [place for each in sets for place in (*each.planets, *each.tiles)]
    cards = [card for each in sets for card in each.cards]
    factions = [faction for each in sets for faction in each.factions]
    assert found == {
        *(record.name for record in [*cards, *factions, *places]),
        *(getattr(card, field, "") for card in cards for field in ("text", "primary", "secondary", "unlock")),
        *(faction.full_name for faction in factions),
        *(rule.heading for rule in Rule),
        *(abbreviation.typed for abbreviation in ABBREVIATIONS),
    } - {""}
