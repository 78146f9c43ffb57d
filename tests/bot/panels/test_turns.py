import pytest

from bot.panels.screen import Tone
from bot.panels.sketch import Sketch
from data.ti4 import Phase
from engine.core.command import ASIDE
from tests.bot.panels.hands_on import HandsOn

HOME_FLEET = {"301": "2 carriers, destroyer, 3 fighters", "Jord": "5 infantry, space dock"}


@pytest.fixture
def expansion(scene):
    """Sol, with two free planets next door."""
    scene.tiles({"201": "Abyz"})
    scene.seat("sol", units=HOME_FLEET)
    return HandsOn(scene, "sol")


def owners(scene):
    return {scene.game.planets[planet].owner for planet in ("abyz", "fria")}


def test_the_suggestions_take_an_empty_two_planet_system_in_three_clicks(scene, expansion):
    assert expansion.items[0] == "201 Abyz"
    expansion.pick("201")
    assert "1 carrier and 2 infantry" in expansion.screen.body
    expansion.press("Confirm all")

    assert owners(scene) == {"sol"}
    assert scene.game.turns == 2
    assert expansion.clicks == 3


def test_taking_it_step_by_step_needs_no_more_than_six_clicks(scene, expansion):
    before = scene.game.save()
    expansion.pick("201")
    expansion.press("Step by step")
    expansion.press("Step by step")
    assert scene.game.save() == before

    expansion.press("Confirm · End turn")
    assert owners(scene) == {"sol"}
    assert expansion.clicks == 5


def test_a_turn_can_be_confirmed_and_kept_open_for_a_deal(scene, expansion):
    expansion.pick("201")
    expansion.press("Step by step")
    expansion.press("Step by step")
    expansion.press("Confirm up to here")

    assert owners(scene) == {"sol"}
    assert scene.awaited == {"sol": "end_turn"}


def test_stepping_back_reopens_the_last_answer_as_it_was(expansion):
    expansion.pick("201")
    expansion.press("Step by step")
    expansion.press("Back")
    assert expansion.sketch.picks == {"carrier/301": 1, "infantry/301/jord": 2}

    expansion.press("Back")
    assert expansion.screen.title == "Choose a system to activate"


def test_cargo_is_offered_only_with_a_ship_and_only_as_far_as_it_fits(expansion):
    expansion.pick("201")
    assert not any("Infantry" in item for item in expansion.items)

    expansion.pick("Carrier")
    expansion.pick("Fighter")
    expansion.press("× 3")
    expansion.pick("Infantry")
    assert [label for label in expansion.buttons if label.startswith("×")] == ["× 0", "× 1", "× 2", "× 3"]


def test_one_click_fills_the_holds_or_takes_all_from_a_system(expansion):
    expansion.pick("201")
    expansion.pick("Carrier")
    expansion.press("Fill the holds")
    assert expansion.sketch.picks == {"carrier/301": 1, "fighter/301": 3, "infantry/301/jord": 3}

    expansion.pick("All that can come from 301")
    assert sum(expansion.sketch.picks.values()) == 11


def test_the_system_menu_says_what_is_there_and_pages_through_all(expansion):
    assert expansion.menus[0].items[0].description == "Abyz 3/0 and Fria 2/0"
    first_page = expansion.menus[0].items
    expansion.press("More choices (1/2)")

    assert len(first_page) == 25
    assert len({item.label for item in (*first_page, *expansion.menus[0].items)}) == 37


def test_the_panel_warns_of_units_left_without_capacity(scene):
    scene.seat("sol", units={"101": "carrier, 2 infantry"})
    sol = HandsOn(scene, "sol")
    sol.pick("102")
    sol.pick("Carrier")

    assert "⚠ 2 left behind without capacity" in sol.screen.body


def test_declining_to_score_is_warned_of_and_has_to_be_confirmed(scene):
    scene.seat("sol", trade_goods=5)
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"])
    sol = HandsOn(scene, "sol")
    sol.press("Score none")

    assert "you pass up Negotiate Trade Routes" in sol.screen.body
    assert scene.awaited["sol"] == "score_public"


def test_passing_is_one_click(scene):
    scene.seat("sol")
    scene.seat("hacan")
    HandsOn(scene, "sol").press("Pass")

    assert scene.game.players["sol"].passed


def test_a_card_is_shown_in_full_and_confirmed_before_it_is_played(scene):
    scene.seat("sol", strategy_cards=["Politics"])
    sol = HandsOn(scene, "sol")

    assert sol.screen.in_full[0].startswith("> **Politics**: Name a new speaker")

    sol.pick("Politics")
    assert "Secondary: Pay 1 strategy token: draw 2 action cards." in sol.screen.body
    assert "Politics" not in scene.log()


@pytest.mark.parametrize(
    "card", ["Leadership", "Diplomacy", "Politics", "Construction", "Trade", "Warfare", "Technology", "Imperial"]
)
def test_following_a_secondary_takes_at_most_three_clicks(scene, card):
    hacan = scene.seat("hacan", strategy_cards=[card])
    scene.tiles({"201": "Abyz"})
    scene.seat("sol", units={"Jord": "space dock"}, planets=["Abyz"], exhausted=["Abyz"], trade_goods=6)
    hacan.choose(card)
    scene.play_on(until="follow")

    sol = HandsOn(scene, "sol")
    while scene.game.question_for("sol") and scene.game.question_for("sol").topic == "follow":
        onward = [label for label, button in sol.buttons.items() if button.tone is not Tone.PLAIN]
        if onward and not onward[0].startswith("Do not"):
            sol.press(onward[0])
        else:
            sol.pick(sol.items[0])

    scene.play_on()
    assert f"Sol follows {card}." in scene.log()
    assert sol.clicks <= 3


def test_a_follower_can_wait_to_see_what_those_before_do(scene):
    hacan = scene.seat("hacan", strategy_cards=["Imperial"])
    sol, _letnev = scene.seat("sol"), scene.seat("letnev")
    hacan.choose("Imperial")

    letnev = HandsOn(scene, "letnev")
    letnev.press("Wait and see")
    letnev.press("Confirm")
    sol.choose("follow")

    assert "Sol follows Imperial." in scene.log()
    assert scene.awaited == {"letnev": "follow"}


def test_another_payment_than_the_suggested_can_be_put_together(scene):
    scene.seat("hacan", strategy_cards=["Leadership"], trade_goods=30)
    hacan = HandsOn(scene, "hacan")
    hacan.pick("Leadership")
    hacan.pick("1 command token")
    hacan.pick("Kamdorn")
    assert "Confirm all" not in hacan.buttons

    hacan.pick("2 × Trade goods")
    hacan.press("Confirm all")
    assert scene.game.players["hacan"].trade_goods == 28
    assert [planet for planet, card in scene.game.planets.items() if card.exhausted] == ["kamdorn"]


def test_a_draft_is_cut_back_to_what_is_still_legal(scene, expansion):
    question = scene.game.question_for("sol").id
    expansion.sketch = Sketch(opening=question, answers=[{"tactical_action": 1}, {"201": 1}, {"war_sun/301": 1}])

    assert expansion.screen.title == "Move into 201 Abyz"
    assert "Part of your draft no longer holds" in expansion.screen.body
    assert "Taken out of it: War Sun (301 Jord)." in expansion.screen.body


def test_an_offer_shows_on_the_partners_panel_and_is_accepted_from_there(scene):
    scene.seat("hacan", commodities=4)
    scene.seat("sol", commodities=3)

    hacan = HandsOn(scene, "hacan", Sketch(opening=ASIDE))
    hacan.press("Offer Sol to swap 3 commodities")
    assert "Hacan offers Sol 3 commodities for 3 commodities" in HandsOn(scene, "sol").screen.body

    sol = HandsOn(scene, "sol", Sketch(opening=ASIDE))
    sol.press("Accept the offer from Hacan")
    assert scene.game.players["sol"].trade_goods == 3
