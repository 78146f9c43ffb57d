"""Hits and the fine points of a battle, on the panel and in words."""

import pytest

from bot.typing.typist import Typist
from tests.bot.panels.hands_on import HandsOn
from tests.bot.typing.keyboard import Keyboard


@pytest.fixture
def both_hit(scene):
    """Hacan has two hits to take, and Sol one."""
    sol = scene.seat("sol", units={"101": "dreadnought, cruiser"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "war sun, dreadnought, fighter"})
    scene.dice(10, 10, 10, 1, 1, 1, 1)
    sol.attack("102", with_="dreadnought, cruiser")
    return sol, hacan


def test_one_ship_is_damaged_on_the_panel_and_the_other_hit_waits_for_direct_hit(scene, both_hit):
    sol, hacan = both_hit
    hacan.order("battle/this", "round_by_round")
    panel = HandsOn(scene, "hacan")

    panel.pick("Damage Dreadnought")
    assert "you decide the rest" in panel.screen.body
    panel.press("Confirm")
    sol.sustain("dreadnought")

    assert (scene.awaited, hacan.damaged("102")) == ({"sol": "react"}, {"dreadnought": 1})


def test_damage_alone_can_be_typed(both_hit):
    _sol, hacan = both_hit

    assert Keyboard(hacan).type(Typist.answer, "sustain dn").answers == [{"dreadnought/sustain": 1}]


def test_the_defender_waits_for_the_attackers_damage_on_the_panel(scene, both_hit):
    sol, hacan = both_hit
    hacan.order("battle/this", "round_by_round")
    panel = HandsOn(scene, "hacan")

    panel.press("See their damage first")
    panel.press("Confirm")
    sol.sustain("dreadnought")

    assert sol.damaged("102") == {"dreadnought": 1}
    assert scene.awaited == {"hacan": "assign_hits"}


def test_a_battle_offers_the_fine_points_until_they_are_asked_for(scene, both_hit):
    panel = HandsOn(scene, "hacan")

    panel.press("Ask me the fine points")
    panel.press("Confirm")

    assert "Ask me the fine points" not in panel.buttons
    assert both_hit[1].orders[0].startswith("Ask you the fine points")


@pytest.mark.parametrize(("words", "read"), [("yes", {"fire": 1}), ("hold fire", {}), ("auto", {"fire": 1})])
def test_the_barrage_is_fired_or_held_in_words(scene, words, read):
    sol = scene.seat("sol", units={"101": "carrier, fighter"})
    hacan = scene.seat("hacan", units={"102": "destroyer"})
    hacan.order("fine_points")
    sol.attack("102", with_="carrier, fighter")

    assert Keyboard(hacan).type(Typist.answer, words).answers == [read]


async def test_production_is_typed_after_the_move_into_a_battle(table, scene):
    scene.tiles({"201": "Wellon"})
    scene.seat("sol", units={"301": "2 cruisers", "Wellon": "space dock"})
    scene.seat("hacan", units={"201": "carrier"})
    scene.seat("xxcha")
    await table.put(scene.game)
    scene.dice(10, 10, 1)

    panel = await table.slash(table.alice, "move", units="2 cruisers to 201")
    assert "Wellon 1/2 · Sol: 1 space dock · Hacan: 1 carrier" in panel.embeds[0].description

    panel = await table.slash(table.alice, "produce", units="2 gf")
    await table.alice.click(panel, label="Confirm")

    assert "Sol produces 2 infantry in 201" in "".join(message.content for message in table.public())
    assert (await table.game()).active_player == "hacan"


def test_a_cards_effect_stands_once_on_its_draft(scene):
    scene.seat("sol", hand=["Mining Initiative"], planets=["Mecatol Rex"])
    panel = HandsOn(scene, "sol")

    panel.pick("Mining Initiative")

    assert panel.screen.body.count("> **Mining Initiative**") == 1
