"""A look-up follows the sets, the printings and the rules version of its game."""

import pytest

from bot.lookup.search import search
from data.ti4 import CATALOGUE
from tests.bot.lookup.base_game import LIBRARY
from tests.bot.lookup.expansions import WITH_CODICES, WITH_POK


@pytest.mark.parametrize(
    ("query", "entry"),
    [
        ("78.7", "rule/space_combat"),
        ("100.2", "rule/wormhole_nexus"),
        ("leader", "rule/leaders"),
        ("how do I unlock my hero", "rule/leaders"),
        ("capture", "rule/capture"),
        ("deploy", "rule/deploy"),
        ("purge", "rule/purge"),
        ("how many mechs can I have", "rule/mechs"),
        ("can I trade relics", "rule/relics"),
        ("attachments", "rule/exploration"),
        ("frontier token", "rule/frontier_tokens"),
        ("hyperlane", "rule/hyperlanes"),
        ("nexus", "rule/wormhole_nexus"),
        ("legendäre Planeten", "rule/legendary_planets"),
        ("wann wird mein Kommandant freigeschaltet", "rule/leaders"),
        ("erbeutete Einheiten", "rule/capture"),
        ("alliance", "card/alliance"),
        ("sol hero", "card/jace_x"),
        ("Sol Held", "card/jace_x"),
        ("letnev agent", "card/viscount_unlenn"),
        ("letnev mech", "card/dunlain_reaper"),
        ("cabal mech", "card/reanimator"),
        ("ghosts agent", "card/emissary_taivra"),
        ("dominus orb", "card/dominus_orb"),
        ("dyson sphere", "card/dyson_sphere"),
        ("total war", "card/total_war"),
        ("primor", "planet/primor"),
        ("keleres", "faction/keleres"),
    ],
)
def test_what_the_expansions_bring_is_found(query, entry):
    assert search(WITH_CODICES, query)[0].id == entry


def test_every_component_has_an_entry_with_something_to_read():
    box = CATALOGUE.box(["base", "pok", "codex"])
    entries = WITH_CODICES.entries()

    assert [card for card in box.cards if not entries[f"card/{card}"].passages] == []


def test_the_base_game_has_none_of_it():
    assert {"rule/leaders", "rule/capture", "card/jace_x", "card/total_war"}.isdisjoint(LIBRARY.entries())


@pytest.mark.parametrize(
    ("entry", "earlier", "later"),
    [
        ("rule/capacity", "43.3 With too many fighters and ground forces in space, destroy", "16.3 With too many"),
        ("rule/space_combat", "carried are destroyed", "carried are removed"),
        ("rule/diplomacy", "ready your planets in it", "ready any 2"),
        ("rule/movement", "German rules reference 1.2", "English rules reference 2.0"),
        ("card/demilitarized_zone", "Elect", "Ruling: You keep the planet"),
    ],
)
def test_an_entry_follows_the_rules_version(entry, earlier, later):
    base, expanded = LIBRARY.entries()[entry].text, WITH_POK.entries()[entry].text

    assert (earlier in base, later in base) == (True, False)
    assert (earlier in expanded, later in expanded) == (False, True)


def test_a_reprinted_card_is_shown_as_the_game_plays_it():
    first, omega = (library.entries()["card/x_89_bacterial_weapon"].text for library in (WITH_POK, WITH_CODICES))

    assert ("count twice" in first, "later printing" in first, "FAQ" in first) == (False, False, True)
    assert ("count twice" in omega, "later printing" in omega, "FAQ" in omega) == (True, True, False)
