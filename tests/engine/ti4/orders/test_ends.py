"""An order does what was asked and no more, and ends when it says."""

import pytest

from data.ti4 import Phase
from engine.core.command import take_back
from engine.core.draft import Draft
from engine.core.question import HOLD, STAND_ASIDE, Refusal
from engine.ti4.state import Game


def undo(scene, saved):
    earlier = take_back(Game.load(saved), scene.game, keep_orders=True)
    told = [scene.words(entry.text) for entry in earlier.now.entries]
    scene.restore(earlier.save())
    return told


def test_an_order_to_pass_does_not_take_the_place_of_a_turn_that_is_undone(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan")
    before = scene.game.save()
    sol.confirm("tactical_action", "101", None)
    sol.order("pass/turn")

    undo(scene, before)
    hacan.order("react/round")

    assert sol.topic == "action"
    assert len(sol.orders) == 1


def test_an_undo_calls_off_an_order_that_would_answer_in_the_players_place(scene):
    sol, hacan, _letnev = scene.seat("sol"), scene.seat("hacan"), scene.seat("letnev")
    scene.start(Phase.STRATEGY)
    before = scene.game.save()
    sol.choose("Trade")
    sol.order("ranking", "warfare", None)

    (told,) = undo(scene, before)
    hacan.order("react/round")

    assert "You have taken back the step" in told
    assert (sol.topic, sol.sheet.strategy_cards) == ("strategy_card", [])


def test_a_card_is_played_once_though_a_second_copy_has_been_drawn(scene):
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    hacan = scene.seat("hacan", hand=["Sabotage"])
    hacan.order("play", "sabotage", None, None)
    hacan.sheet.action_cards.append("sabotage")

    sol.activate("101")
    sol.play("Flank Speed")

    assert (hacan.hand, hacan.orders) == (["sabotage"], [])
    assert "An order is off" not in scene.log("hacan")


def test_a_stop_holds_while_a_copy_of_the_card_is_left(scene):
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    hacan = scene.seat("hacan", hand=["Sabotage", "Sabotage"])
    hacan.order("stop", "sabotage")

    sol.activate("101")
    sol.play("Flank Speed")
    hacan.play("Sabotage")

    assert (hacan.hand, len(hacan.orders)) == (["sabotage"], 1)


def test_whoever_draws_the_card_they_have_bluffed_is_briefed(scene):
    sol = scene.seat("sol", hand=["Plague"])
    scene.seat("hacan")
    scene.seat("letnev")
    scene.start(Phase.STATUS, action_deck=["Public Disgrace"])
    scene.play_on("arrange_tokens")
    sol.sheet.action_cards.remove("public_disgrace")
    sol.order("stop", "public_disgrace")
    sol.sheet.action_cards.append("public_disgrace")

    draft = Draft.of(scene.game, "sol", sol.question.id, [sol.question.suggest()])

    assert draft.question.key == "briefing:public_disgrace"


def test_fighting_on_without_the_player_ends_with_the_turn(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser", "103": "carrier"})
    scene.dice(1, 10)
    sol.attack("102", with_="cruiser")

    hacan.order("battle/now")
    assert "Ends with this turn" in hacan.orders[0]
    scene.play_on()
    sol.end_turn()

    assert (hacan.topic, hacan.orders) == ("action", [])


def test_a_planned_secondary_is_off_with_a_reason_once_the_last_token_is_spent(scene):
    sol = scene.seat("sol", strategy_cards=["Imperial", "Politics"])
    hacan = scene.seat("hacan", tokens=(3, 3, 1))
    hacan.order("plan/follow", "politics", "follow")

    sol.play("Imperial")
    hacan.choose("follow")
    scene.play_on("end_turn")

    assert hacan.orders == []
    assert "no token left in your strategy pool" in scene.log("hacan")


def test_a_ranking_ends_with_its_last_wish(scene):
    sol, hacan, _letnev = scene.seat("sol"), scene.seat("hacan"), scene.seat("letnev")
    scene.start(Phase.STRATEGY)
    hacan.order("ranking", "warfare", None)

    sol.choose("Trade")

    assert (hacan.sheet.strategy_cards, hacan.orders) == (["warfare"], [])


def test_in_mid_draft_a_holder_passes_just_as_an_empty_hand_does(scene):
    scene.seat("sol", units={"101": "cruiser"}, hand=["Morale Boost"])
    scene.seat("hacan", units={"102": "cruiser"}, hand=["Sabotage"])
    answers = [{"tactical_action": 1}, {"102": 1}, {"cruiser/101": 1}]
    draft = Draft.of(scene.game, "sol", scene.game.questions[0].id, answers)
    assert "morale_boost" in draft.question.by_id

    with pytest.raises(Refusal):
        draft.add({STAND_ASIDE: 1})


def test_in_mid_draft_nobody_shows_a_secret_objective_by_waiting(scene):
    scene.seat("sol")
    hacan = scene.seat("hacan", trade_goods=5, hand=["Sabotage"] * 4 + ["Veto"], secrets=["Form a Spy Network"])
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"], speaker="sol")
    draft = Draft.of(scene.game, "hacan", hacan.question.id, [{}])
    assert "form_a_spy_network" in draft.question.by_id

    with pytest.raises(Refusal):
        draft.add({HOLD: 1})


def test_a_bluff_from_the_status_phase_stops_the_next_strategy_phase(scene):
    scene.auto_pass = False
    sol, hacan, letnev = scene.seat("sol"), scene.seat("hacan"), scene.seat("letnev")
    scene.start(Phase.STATUS, action_deck=["Plague", "Uprising", "Spy"])
    scene.play_on("arrange_tokens")
    hacan.order("stop", "public_disgrace")
    for player in (sol, hacan, letnev):
        player.confirm(player.question.suggest())

    sol.choose("Trade")

    assert scene.awaited == {"hacan": "react"}
    assert "Ends with round 2" in hacan.orders[0]


def test_a_planned_secondary_outlasts_an_ability_of_an_earlier_follower(scene):
    scene.tiles({"203": "Wellon"})
    sol = scene.seat("sol", strategy_cards=["Diplomacy"])
    xxcha = scene.seat("xxcha", exhausted=["Archon Ren"])
    hacan = scene.seat("hacan", exhausted=["Arretze", "Hercant", "Kamdorn"])
    hacan.order("plan/follow", "diplomacy", "follow", ["arretze", "hercant"])

    sol.confirm("diplomacy")
    xxcha.confirm("follow", "archon_ren", "peace_accords")

    assert "wellon" in xxcha.planets
    assert hacan.exhausted_planets == ["kamdorn"]


def test_a_pass_in_a_window_that_comes_between_keeps_what_was_confirmed(scene):
    sol = scene.seat("sol", strategy_cards=["Technology"])
    jolnar = scene.seat("jolnar", trade_goods=4)
    hacan = scene.seat("hacan", trade_goods=4, notes=["research_agreement/jolnar"])
    hacan.order("stop", "research_agreement/jolnar")
    sol.confirm("technology", None, None)
    hacan.confirm("follow", "sarween_tools", {"trade_good": 4})
    jolnar.choose("follow")
    scene.play_on("react")

    hacan.confirm(None)

    assert hacan.sheet.technologies == ["sarween_tools"]
