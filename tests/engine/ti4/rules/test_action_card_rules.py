"""Rules 3 and 51."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused
from tests.engine.ti4.council import seat_council

SEVEN_CARDS = ["Bunker", "Parley", "Plague", "Salvage", "Upgrade", "Intercept", "Disable"]


def test_the_deck_holds_eighty_cards_of_fifty_nine_kinds(scene):
    seat_council(scene)

    deck = scene.game.action_deck.cards

    assert (len(deck), len(set(deck))) == (80, 59)


def test_3_1_and_3_3_everyone_draws_the_top_card_in_the_status_phase(scene):
    players = seat_council(scene)

    scene.start(Phase.STATUS, action_deck=["Bunker", "Parley", "Plague"])

    assert [player.hand for player in players] == [["bunker"], ["parley"], ["plague"]]


def test_3_2_politics_draws_two_cards_for_its_player_and_for_those_who_follow(scene):
    sol, hacan, letnev = seat_council(scene, {"strategy_cards": ["politics"]})

    sol.play("politics", "hacan")
    sol.take_suggestion("arrange_agendas")
    hacan.choose("follow")
    letnev.decline()

    assert [len(player.hand) for player in (sol, hacan, letnev)] == [2, 2, 0]


def test_3_4_a_player_with_more_than_seven_cards_chooses_which_to_discard(scene):
    sol, _hacan, _letnev = seat_council(scene, {"hand": SEVEN_CARDS})
    scene.start(Phase.STATUS, action_deck=["Spy"])

    with refused(Rule.ACTION_CARDS):
        sol.choose("Spy", "Bunker")
    sol.choose("Bunker", topic="discard")

    assert (len(sol.hand), scene.game.action_deck.discards) == (7, ["bunker"])


def test_3_4_the_limit_holds_for_cards_from_a_transaction(scene):
    sol, hacan, _letnev = seat_council(scene, {"hand": SEVEN_CARDS}, {"hand": ["Spy"]})

    hacan.offer(sol, give={"spy": 1})
    sol.accept(hacan)

    assert scene.awaited == {"sol": "discard"}


def test_3_4_an_effect_can_change_the_limit(scene):
    scene.law("Executive Sanctions")
    seat_council(scene, {"hand": SEVEN_CARDS[:3]}, {"hand": SEVEN_CARDS[3:5]})

    scene.start(Phase.STATUS)

    assert scene.awaited == {"sol": "discard"}


def test_3_5_a_hand_is_hidden_from_the_others(scene):
    seat_council(scene)

    scene.start(Phase.STATUS, action_deck=["Bunker"])

    assert "Bunker" in scene.log("sol")
    assert "Bunker" not in scene.log("hacan")
    assert "bunker" not in scene.game.view("hacan").save()


def test_3_6_and_51_1_an_action_card_that_is_an_action_takes_the_turn(scene):
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Mining Initiative", "Frontline Deployment"]})

    sol.play("Mining Initiative")

    with refused(Rule.ACTION_PHASE):
        sol.play("Frontline Deployment")
    assert sol.sheet.trade_goods == 4


def test_3_6_a_card_is_not_played_outside_its_window(scene):
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Flank Speed"]})

    with refused(Rule.COMPONENT_ACTION):
        sol.play("Flank Speed")


def test_3_6_a_card_is_not_doubled_in_one_window_but_may_be_played_again_in_the_next(scene):
    sol, _hacan, _letnev = seat_council(
        scene, {"units": {"101": "cruiser"}, "hand": ["Morale Boost"] * 2}, {"units": {"102": "carrier"}}
    )
    scene.dice(5, 1, 6, 1)

    sol.attack("102", with_="cruiser")
    sol.play("Morale Boost")
    assert "Round 2" in scene.words(sol.question.prompt)
    sol.play("Morale Boost")

    assert sol.topic == "end_turn"


def test_3_6_a_cancelled_card_does_not_count_as_played(scene):
    sol, hacan, _letnev = seat_council(
        scene, {"units": {"301": "carrier"}, "hand": ["Flank Speed"] * 2}, {"hand": ["Sabotage"]}
    )

    sol.activate("101")
    sol.play("Flank Speed")
    hacan.play("Sabotage")
    sol.play("Flank Speed")

    assert sol.options == ["carrier/301"]


def test_3_7_targets_are_named_before_the_sabotage_window_and_dice_are_rolled_after_it(scene):
    sol, hacan, _letnev = seat_council(
        scene, {"hand": ["Plague"]}, {"units": {"Hercant": "infantry"}, "hand": ["Sabotage"]}
    )
    scene.dice(6)

    sol.play("Plague", "Hercant")
    assert "Plague is aimed at Hercant." in scene.log()
    assert (scene.awaited, scene.dice_left) == ({"hacan": "react"}, [6])
    hacan.decline()

    assert (hacan.units("Hercant"), sol.hand, scene.game.action_deck.discards) == ({}, [], ["plague"])


def test_3_8_and_51_4_a_cancelled_action_has_no_effect_and_costs_neither_its_price_nor_the_turn(scene):
    sol, hacan, _letnev = seat_council(scene, {"hand": ["Focused Research"], "trade_goods": 4}, {"hand": ["Sabotage"]})

    sol.play("Focused Research")
    hacan.play("Sabotage")

    assert (sol.sheet.technologies, sol.sheet.trade_goods, sol.hand) == ([], 4, [])
    assert (sol.topic, sol.can_play("tactical_action"), sol.can_play("pass")) == ("action", True, True)


def test_51_4_after_a_cancelled_second_action_the_turn_may_simply_end(scene):
    sol, hacan, _letnev = seat_council(
        scene, {"hand": ["Mining Initiative"], "technologies": ["Fleet Logistics"]}, {"hand": ["Sabotage"]}
    )

    sol.activate("101")
    sol.play("Mining Initiative")
    hacan.play("Sabotage")

    assert (sol.topic, sol.can_play("tactical_action")) == ("end_turn", True)


def test_51_1_and_51_2_a_faction_sheet_offers_component_actions_too(scene):
    sol, _hacan, _letnev = seat_council(scene)

    sol.play("Orbital Drop")

    assert (sol.units("Jord"), sol.topic) == ({"infantry": 2}, "end_turn")


@pytest.mark.parametrize(("cruisers", "is_playable"), [(7, True), (8, False)])
def test_51_3_an_action_that_cannot_be_resolved_in_full_is_not_performed(scene, cruisers, is_playable):
    sol = scene.seat(
        "sol", units={"101": f"{cruisers} cruisers"}, tokens=(1, 9, 1), activated=["101"], hand=["War Effort"]
    )

    assert sol.can_play("War Effort") is is_playable
