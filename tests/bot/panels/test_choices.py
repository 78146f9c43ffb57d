"""Choices that the rules leave to a player come with a suggestion, so that the usual answer costs no click."""

import pytest

from bot.games.ti4.typing.tactical import activate, land, move, produce
from bot.typing.typist import Typist
from engine.ti4.rules.roles import ships_in
from tests.bot.panels.hands_on import HandsOn
from tests.bot.typing.keyboard import Keyboard
from tests.engine.ti4.rules.landmarks import MISS
from tests.engine.ti4.rules.test_deployment import opening
from tests.engine.ti4.rules.test_lifting import on_abyz
from tests.engine.ti4.rules.test_limits import crowded
from tests.engine.ti4.rules.test_rifts import past_the_rift


def at_the_rift(scene):
    past_the_rift(scene, "carrier, dreadnought")
    scene.dice(MISS)
    panel = HandsOn(scene, "hacan")
    panel.pick("000")
    panel.pick("All that can come from 202")
    return panel


def test_one_click_confirms_a_move_with_the_suggested_way_and_says_who_takes_the_rift(scene):
    panel = at_the_rift(scene)
    assert "Through the gravity rift: 1 carrier." in panel.screen.body

    panel.press("Confirm all")

    assert ships_in(scene.game, "000")[0].kind == "dreadnought"


def test_the_other_way_is_a_button(scene):
    panel = at_the_rift(scene)
    panel.press("Step by step")
    assert "At risk: 1 dreadnought" in panel.screen.body

    panel.press("By 101 (gravity rift)")
    panel.press("Confirm")

    assert ships_in(scene.game, "000")[0].kind == "carrier"


@pytest.mark.parametrize(
    ("words", "survivor"),
    [("101", "carrier"), ("rift", "carrier"), ("102", "dreadnought"), ("gravity drive", "dreadnought")],
)
def test_a_way_can_be_typed(scene, words, survivor):
    hacan = past_the_rift(scene, "carrier, dreadnought")
    scene.dice(MISS)

    Keyboard(hacan).type(move, "cv, dn to 000").type(Typist.answer, words).confirm()

    assert hacan.units("000") == {survivor: 1}


def test_the_suggestions_lift_and_land_in_three_clicks(scene):
    hacan = on_abyz(scene)
    panel = HandsOn(scene, "hacan")

    assert panel.items[:2] == ["000 Mecatol Rex", "102 Abyz"]
    panel.pick("102")
    panel.press("Confirm all")

    assert (hacan.units("Fria"), panel.clicks) == ({"infantry": 1}, 3)


def test_the_system_that_was_activated_is_described_once(scene):
    on_abyz(scene)
    panel = HandsOn(scene, "hacan")

    panel.pick("102")

    assert panel.screen.body.count("Abyz 3/0 and Fria 2/0") == 1


def test_lifting_can_be_typed(scene):
    hacan = on_abyz(scene)

    Keyboard(hacan).type(move, "2 gf abyz to 102").type(land, "2 gf fria").confirm()

    assert (hacan.units("Abyz"), hacan.units("Fria")) == ({}, {"infantry": 2})


def test_an_infantry_can_be_given_up_for_a_fighter_on_the_panel(scene):
    hacan = crowded(scene)
    hacan.attack("102", with_="carrier, 2 infantry, 3 fighters")
    panel = HandsOn(scene, "hacan")

    panel.pick("1 × Infantry")
    panel.press("Confirm all")

    assert hacan.units("102") == {"carrier": 1, "fighter": 3, "infantry": 1}


def test_an_infantry_can_be_given_up_for_a_fighter_in_words(scene):
    hacan = crowded(scene)

    Keyboard(hacan).type(move, "cv, 2 gf, 3 ff to 102").type(Typist.answer, "gf").confirm()

    assert hacan.units("102") == {"carrier": 1, "fighter": 3, "infantry": 1}


@pytest.mark.parametrize(("faction", "button"), [("sol", "Confirm"), ("hacan", "Confirm all")])
def test_the_opening_takes_three_clicks_however_many_home_planets_there_are(scene, faction, button):
    player, *_others = opening(scene, faction, "muaat", "yin")
    panel = HandsOn(scene, faction)

    panel.press(scene.words(player.options[0]))
    panel.press(button)

    assert (player.question, panel.clicks) == (None, 3)


def test_starting_units_can_be_placed_on_the_panel(scene):
    hacan, *_others = opening(scene, "hacan", "muaat", "yin")
    panel = HandsOn(scene, "hacan")

    panel.press(scene.words(hacan.options[0]))
    panel.press("Space Dock (Kamdorn)")
    panel.pick("4 × Infantry (Hercant)")
    panel.press("Confirm")
    scene.play_on("strategy_card")

    assert (hacan.units("Kamdorn"), hacan.units("Hercant")) == ({"space_dock": 1}, {"infantry": 4})


def test_starting_units_can_be_placed_in_words(scene):
    hacan, *_others = opening(scene, "hacan", "muaat", "yin")
    keyboard = Keyboard(hacan).type(Typist.answer, scene.words(hacan.options[0]))

    keyboard.type(Typist.answer, "kamdorn").type(Typist.answer, "3 gf hercant, 1 kamdorn").confirm()
    scene.play_on("strategy_card")

    assert (hacan.units("Kamdorn"), hacan.units("Hercant")) == ({"infantry": 1, "space_dock": 1}, {"infantry": 3})


def at_home(scene):
    """Nothing is in range, and all three planets are the Hacan's."""
    return scene.seat("hacan", units={"301": "carrier", "Arretze": "space dock, 2 infantry"})


def test_producing_at_home_costs_no_click_for_the_ground_forces_that_could_be_lifted(scene):
    at_home(scene)
    panel = HandsOn(scene, "hacan")

    panel.pick("301")
    assert panel.screen.title.startswith("Produce in")
    panel.press("Confirm all")

    assert panel.clicks == 3
    assert "produces" in scene.log()
    assert "lifts" not in scene.log()


def test_back_leads_past_the_question_that_was_passed_over(scene):
    at_home(scene)
    panel = HandsOn(scene, "hacan")
    panel.pick("301")

    panel.press("Back")

    assert panel.screen.title == "Choose a system to activate"


def test_ground_forces_can_change_their_planet_at_home_before_the_production(scene):
    hacan = at_home(scene)
    panel = HandsOn(scene, "hacan")

    panel.pick("301")
    panel.press("Lift ground forces in 301 Hercant")
    panel.pick("All that can come")
    panel.press("Step by step")
    panel.pick("2 × Infantry (Kamdorn)")
    panel.press("Confirm all")

    assert hacan.units("Kamdorn") == {"infantry": 2}


@pytest.mark.parametrize("shifts", [True, False])
def test_typed_production_at_home_works_with_and_without_lifting(scene, shifts):
    hacan = at_home(scene)
    keyboard = Keyboard(hacan).type(activate, "home")
    if shifts:
        keyboard.type(move, "gf").type(land, "gf kamdorn")

    keyboard.type(produce, "dd").type(Typist.answer, "auto").confirm()

    assert (hacan.units("Kamdorn"), hacan.units("301")["destroyer"]) == ({"infantry": 1} if shifts else {}, 1)
