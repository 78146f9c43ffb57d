import re
from pathlib import Path

import pytest

from bot.lookup.pages import page_text, pages_of
from data.catalogues import languages
from data.ti4 import BASE_BOX, Rule
from tests.bot.lookup.base_game import LIBRARY
from tests.bot.lookup.expansions import WITH_CODICES, WITH_POK

ROOT = Path(__file__).parents[3]
ROOM_FOR_THE_CREDIT = 100


def test_every_rule_that_the_code_cites_has_an_entry():
    sources = [file.read_text("utf-8") for package in ("engine", "bot") for file in (ROOT / package).rglob("*.py")]
    own = [source for source in sources if re.search(r"^from data\.ti4\b", source, re.MULTILINE)]
    cited = {Rule[name] for source in own for name in re.findall(r"\bRule\.([A-Z_]+)\b", source)}

    assert Rule.SPACE_COMBAT in cited
    assert {f"rule/{rule}" for rule in Rule} <= set(WITH_POK.entries())
    assert not any(re.search(r"\brule(?::[^=,\n]+= |=)f?[\"']", source) for source in sources), (
        "cite a `Rule`, no string"
    )


def test_every_component_has_an_entry():
    components = {"card": [*BASE_BOX.cards, *BASE_BOX.units], "faction": BASE_BOX.factions, "planet": BASE_BOX.planets}

    assert {f"{category}/{thing}" for category, things in components.items() for thing in things} <= set(
        LIBRARY.entries()
    )


def test_every_link_leads_to_an_entry():
    assert {other for entry in LIBRARY.entries().values() for other in entry.related} <= set(LIBRARY.entries())


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("library", [LIBRARY, WITH_CODICES], ids=["base", "codex"])
def test_every_entry_is_shown_whole_in_pages_that_fit_a_message(library, language):
    for entry in library.entries(language).values():
        pages = [page_text(entry, page) for page in range(len(pages_of(entry)))]

        assert len(entry.passages) == len(library.entries()[entry.id].passages)
        assert all(passage.text and passage.text in "".join(pages) for passage in entry.passages)
        assert max(map(len, pages)) <= 2000 - ROOM_FOR_THE_CREDIT
        assert "{" not in entry.title + entry.text


@pytest.mark.parametrize(
    ("entry", "facts"),
    [
        ("card/dreadnought_i", ["cost 4, combat 5, bombardment 5, move 1, capacity 1, and sustain damage"]),
        ("card/fighter_i", ["cost 1 for 2"]),
        ("card/gravity_drive", ["Prerequisites: 1 propulsion", "Ruling: It adds to the move of 1 out of a nebula"]),
        ("card/direct_hit", ["4 copies", "FAQ: Can I play Direct Hit twice in one combat round? Yes"]),
        ("card/diplomacy", ["Primary:", "revised card", "Secondary:"]),
        ("card/mutiny", ["Vote for or against"]),
        ("card/spark_a_rebellion", ["Action phase: 1 point"]),
        (
            "faction/saar",
            ["Commodities: 3", "Lisis II 1/0 and Ragh 2/1", "2 carriers", "Son of Ragh", "Scavenge: Gain"],
        ),
        ("planet/wellon", ["Resources 1, influence 2", "industrial", "cybernetic"]),
        ("rule/space_combat", ["63.7 Step 5", "German rules reference 1.2"]),
    ],
)
def test_an_entry_gives_the_facts(entry, facts):
    text = LIBRARY.entries()[entry].text

    assert [fact for fact in facts if fact not in text] == []
