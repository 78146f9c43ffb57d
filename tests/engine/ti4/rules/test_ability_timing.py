"""Rule 27, "Timing" before the glossary, and 3.9 and 3.10, which refer to it."""

import re

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused
from tests.engine.ti4.council import convene, decide, resolve, seat_council


def plays(scene):
    return re.findall(r"(\w+) plays (.+)\.", scene.log())


def test_in_the_action_phase_the_active_player_goes_first_and_then_initiative_decides(scene):
    sol, hacan, letnev = seat_council(
        scene,
        {"strategy_cards": ["trade"], "hand": ["Mining Initiative"]},
        {"strategy_cards": ["leadership"], "hand": ["Sabotage"]},
        {"strategy_cards": ["imperial"], "hand": ["Sabotage"]},
    )

    sol.play("Mining Initiative")
    hacan.play("Sabotage")
    letnev.play("Sabotage")

    assert plays(scene) == [("Sol", "Mining Initiative"), ("Letnev", "Sabotage")]


def test_players_take_turns_of_one_ability_each_until_nobody_wants_another(scene):
    sol, hacan, _letnev = seat_council(
        scene,
        {
            "strategy_cards": ["imperial"],
            "units": {"101": "carrier, fighter"},
            "hand": ["Morale Boost", "Fighter Prototype"],
        },
        {"strategy_cards": ["leadership"], "units": {"102": "cruiser"}, "hand": ["Morale Boost"]},
    )
    scene.dice(10, 1, 1)

    sol.attack("102", with_="carrier, fighter")
    hacan.play("Morale Boost")
    sol.play("Morale Boost")
    sol.play("Fighter Prototype")

    assert plays(scene) == [("Sol", "Morale Boost"), ("Hacan", "Morale Boost"), ("Sol", "Fighter Prototype")]


def test_a_player_who_has_passed_in_a_window_is_asked_again_once_another_has_played(scene):
    sol, hacan, _letnev = seat_council(scene, {"hand": ["Trade Rider"]}, {"hand": ["Imperial Rider"]})
    convene(scene, "Mutiny")

    sol.decline()
    hacan.play("Imperial Rider", "for")

    assert sol.can_play("Trade Rider")


def test_in_the_agenda_phase_the_speaker_goes_first_and_then_the_others_clockwise(scene):
    players = seat_council(scene, {"hand": ["Trade Rider"]}, {"hand": ["Imperial Rider"]}, {"hand": ["Warfare Rider"]})
    convene(scene, "Mutiny", speaker="hacan")

    for player in players:
        player.play(player.hand[0])
    for _prediction in players:
        next(player for player in players if player.topic == "predict").choose("for")

    assert [name for name, _card in plays(scene)] == ["Hacan", "Letnev", "Sol"]


def test_in_the_strategy_phase_the_speaker_goes_first_too(scene):
    sol, hacan, letnev = seat_council(scene, {"hand": ["Sabotage"]}, {"hand": ["Summit"]}, {"hand": ["Sabotage"]})
    scene.start(Phase.STRATEGY, speaker="letnev")

    hacan.play("Summit")
    sol.play("Sabotage")
    letnev.play("Sabotage")

    assert plays(scene) == [("Hacan", "Summit"), ("Letnev", "Sabotage")]


def test_27_1_and_27_18_an_effect_lasts_as_long_as_it_says_though_its_card_is_discarded(scene):
    sol = scene.seat("sol", units={"301": "2 carriers"}, technologies=["Fleet Logistics"], hand=["Flank Speed"])

    sol.activate("101")
    sol.play("Flank Speed")
    assert scene.game.action_deck.discards == ["flank_speed"]
    sol.move("carrier")
    sol.activate("202")

    assert (sol.units("101"), sol.topic) == ({"carrier": 1}, "end_turn")


def test_27_3_an_action_is_only_for_the_active_player(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Mining Initiative"]})

    with refused(Rule.ACTIVE_PLAYER):
        hacan.play("Mining Initiative")


def test_27_4_cannot_beats_an_ability_that_says_otherwise(scene):
    scene.tiles({"101": "Lodor"})
    scene.law("Demilitarized Zone", planet="Lodor")
    sol, _hacan, _letnev = seat_council(scene, {"planets": ["Lodor"]})

    resolve(scene, "Swords to Plowshares", "against")

    assert (sol.units("Jord"), sol.units("Lodor")) == ({"infantry": 1}, {})


def test_27_5_an_ability_is_resolved_in_full_once_it_is_begun(scene):
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Focused Research"], "trade_goods": 4})

    sol.play("Focused Research")

    with refused(Rule.TECHNOLOGY):
        sol.decline()


def test_27_5_the_part_of_an_ability_that_says_may_can_be_left_out(scene):
    scene.law("Minister of War", owner="sol")
    sol, _hacan, _letnev = seat_council(scene)

    sol.activate("101")
    sol.play("Minister of War")
    sol.end_turn()

    assert (scene.game.systems["101"].tokens, scene.awaited) == ([], {"hacan": "action"})


def test_27_6_the_abilities_of_what_stays_in_play_are_mandatory(scene):
    scene.law("Anti-Intellectual Revolution")
    sol, _hacan, _letnev = seat_council(scene, {"units": {"101": "cruiser"}, "strategy_cards": ["technology"]})

    sol.play("technology", "Sarween Tools")

    assert sol.units("101") == {}


def test_27_7_of_effects_joined_by_and_as_many_as_possible_are_resolved(scene):
    scene.tiles({"101": "Abyz"})
    sol, hacan, _letnev = seat_council(
        scene, {"hand": ["Unstable Planet"]}, {"units": {"Abyz": "infantry"}, "exhausted": ["Abyz"]}
    )

    sol.play("Unstable Planet")

    assert hacan.units("Abyz") == {}


@pytest.mark.parametrize("can_pay", [True, False])
def test_27_9_and_27_10_an_ability_needs_its_cost_be_it_trade_goods_or_tokens(scene, can_pay):
    sol = scene.seat("sol", hand=["Focused Research"], trade_goods=3 + can_pay, tokens=(3, 3, int(can_pay)))

    assert sol.can_play("Focused Research") is sol.can_play("Orbital Drop") is can_pay


def test_27_12_an_after_ability_is_used_at_once_or_not_at_all(scene):
    sol, hacan, _letnev = seat_council(
        scene, {"units": {"101": "cruiser"}, "hand": ["Direct Hit"]}, {"units": {"102": "dreadnought"}}
    )
    scene.dice(10, 1, 1, 10)

    sol.attack("102", with_="cruiser")
    hacan.sustain("dreadnought")
    sol.decline("react")

    assert (sol.topic, sol.options, hacan.damaged("102")) == ("end_turn", [], {"dreadnought": 1})


def test_27_12_the_start_of_a_combat_and_of_its_first_round_are_one_window(scene):
    mentak = scene.seat("mentak", units={"101": "cruiser"}, hand=["Morale Boost"])
    scene.seat("hacan", units={"102": "carrier"})

    mentak.attack("102", with_="cruiser")

    assert {"ambush", "morale_boost"} <= set(mentak.options)


def test_27_13_and_27_14_a_when_ability_replaces_the_event_before_any_after_ability_answers_it(scene):
    sol, hacan, _letnev = seat_council(scene, {"hand": ["Trade Rider"]}, {"hand": ["Veto"]})
    convene(scene, "Mutiny", "Fleet Regulations")

    assert scene.awaited == {"hacan": "react"}
    hacan.play("Veto")

    assert scene.words(sol.question.prompt) == "After Fleet Regulations is revealed"


def test_27_15_what_follows_then_needs_what_comes_before_it(scene):
    scene.tiles({"101": "Abyz"})
    sol, _hacan, _letnev = seat_council(scene, {"hand": ["Uprising"]}, {"planets": ["Abyz"], "exhausted": ["Abyz"]})

    assert not sol.can_play("Uprising")


def test_27_16_an_ability_is_used_once_each_time_its_event_occurs(scene):
    letnev = scene.seat("letnev", units={"101": "cruiser"}, trade_goods=6)
    scene.seat("hacan", units={"102": "carrier"})
    scene.dice(1, 1, 1, 1, 1, 1)

    letnev.attack("102", with_="cruiser")
    letnev.play("Munitions Reserves")
    while letnev.topic == "reroll":
        letnev.decline()

    assert (letnev.sheet.trade_goods, letnev.can_play("Munitions Reserves")) == (4, True)
    assert "Round 2" in scene.words(letnev.question.prompt)


def test_27_19_some_promissory_notes_take_effect_as_they_are_received(scene):
    sol, hacan, _letnev = seat_council(scene)

    hacan.offer(sol, give={"support_for_the_throne/hacan": 1})
    sol.accept(hacan)

    assert sol.sheet.points == 1


def test_27_20_an_agenda_does_nothing_until_its_outcome_is_chosen(scene):
    sol, _hacan, _letnev = seat_council(scene, {"tokens": (1, 6, 1)})

    convene(scene, "Fleet Regulations")
    assert sol.tokens == (1, 6, 1)
    decide(scene, "for")

    assert sol.tokens == (1, 4, 1)


def test_27_21_some_faction_abilities_hold_all_the_time(scene):
    sardakk = scene.seat("sardakk", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(6, 6)

    sardakk.attack("102", with_="cruiser")

    assert (sardakk.units("102"), hacan.units("102")) == ({"cruiser": 1}, {})


@pytest.mark.parametrize(("system", "fighters_land"), [("102", True), ("103", False)])
def test_27_23_this_system_is_the_one_that_the_unit_is_in(scene, system, fighters_land):
    """The Matriarch lets fighters invade."""
    scene.tiles({"102": "Wellon"})
    naalu = scene.seat("naalu", units={"101": "carrier, infantry, fighter", system: "flagship"})
    scene.seat("hacan", units={"Wellon": "infantry"})

    naalu.attack("102", with_="carrier, infantry, fighter")

    assert ("fighter/wellon" in naalu.options) is fighters_land
