"""Answers 30 to 43 of the FAQ in the rules reference."""

import pytest

from tests.engine.ti4.council import convene, decide, seat_council
from tests.engine.ti4.rules.landmarks import ALPHA, HIT, MISS

STRIKES = [("mentak", "Ambush"), ("creuss", "Dimensional Splicer"), ("yin", "Devotion")]


def strike_a_dreadnought(scene, faction, ability, *, hand=(), defenders_hand=()):
    """One hit by an ability, after which both sides still have a ship."""
    scene.tiles({"102": ALPHA})
    technologies = [ability] if faction == "creuss" else []
    striker = scene.seat(faction, units={"101": "cruiser, carrier"}, technologies=technologies, hand=list(hand))
    hacan = scene.seat("hacan", units={"102": "dreadnought"}, hand=list(defenders_hand))
    scene.dice(*{"mentak": [HIT], "creuss": [], "yin": [MISS] * 3}[faction])

    striker.attack("102", with_="cruiser, carrier")
    striker.play(ability)
    return striker, hacan


@pytest.mark.parametrize("is_skilled", [True, False])
def test_faq_30_a_skilled_retreat_cannot_be_intercepted(scene, is_skilled):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Intercept"])
    hacan = scene.seat("hacan", units={"102": "cruiser", "203": "destroyer"}, hand=["Skilled Retreat"])
    sol.attack("102", with_="cruiser")

    if is_skilled:
        hacan.play("Skilled Retreat", "203")
    else:
        hacan.decline("react")
        hacan.choose("retreat")

    assert sol.can_play("Intercept") is not is_skilled
    assert (hacan.units("102") == {}) is is_skilled


@pytest.mark.parametrize(("die", "left"), [(7, {"dreadnought": 1}), (6, {"dreadnought": 2})])
def test_faq_31_no_ship_sustains_damage_against_courageous_to_the_end(scene, die, left):
    sol = scene.seat("sol", units={"101": "2 dreadnoughts"})
    hacan = scene.seat("hacan", units={"102": "cruiser"}, hand=["Courageous to the End"])
    scene.dice(HIT, MISS, MISS, die, MISS)

    sol.attack("102", with_="2 dreadnoughts")
    hacan.play("Courageous to the End")

    assert (sol.units("102"), sol.damaged("102")) == (left, {})
    assert sol.topic == "end_turn"


def test_faq_32_two_direct_hits_take_two_ships_in_one_round(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"] * 3)
    hacan = scene.seat("hacan", units={"102": "2 dreadnoughts"})
    scene.dice(HIT, HIT, MISS, MISS)

    sol.attack("102", with_="2 cruisers")
    hacan.sustain("2 dreadnoughts")
    sol.play("Direct Hit")
    sol.play("Direct Hit")

    assert hacan.units("102") == {}
    assert not sol.can_play("Direct Hit")


def test_faq_33_both_sides_play_shields_holding_in_one_window_and_neither_twice(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers"}, hand=["Shields Holding"] * 2)
    hacan = scene.seat("hacan", units={"102": "3 cruisers"}, hand=["Shields Holding"])
    scene.dice(*[HIT] * 6, HIT, HIT, MISS, MISS)

    sol.attack("102", with_="3 cruisers")
    sol.play("Shields Holding")
    hacan.play("Shields Holding")

    assert (sol.units("102"), hacan.units("102")) == ({"cruiser": 2}, {})
    assert sol.hand == ["shields_holding"]


@pytest.mark.parametrize(("faction", "ability"), STRIKES)
def test_faq_34_shields_holding_cancels_the_hit_of_an_ability(scene, faction, ability):
    _striker, hacan = strike_a_dreadnought(scene, faction, ability, defenders_hand=["Shields Holding"])
    scene.dice(*([HIT, MISS] if faction == "yin" else [HIT, MISS, MISS]))

    hacan.play("Shields Holding")

    assert scene.dice_left == []
    assert (hacan.units("102"), hacan.damaged("102")) == ({"dreadnought": 1}, {})


@pytest.mark.parametrize(("faction", "ability"), STRIKES)
def test_faq_35_a_direct_hit_follows_the_hit_of_an_ability(scene, faction, ability):
    striker, hacan = strike_a_dreadnought(scene, faction, ability, hand=["Direct Hit"])

    hacan.sustain("dreadnought")
    striker.play("Direct Hit")

    assert hacan.units("102") == {}


def test_faq_36_additional_votes_give_no_new_chance_for_a_distinguished_councilor(scene):
    holdings = {"hand": ["Bribery", "Distinguished Councilor"], "trade_goods": 1}
    sol, hacan, letnev = seat_council(scene, hacan=holdings)
    convene(scene, "Mutiny")

    hacan.vote("for")
    assert hacan.can_play("Distinguished Councilor")
    hacan.decline()
    letnev.decline("vote")
    sol.decline("vote")
    hacan.play("Bribery", "trade_good")

    assert "Hacan adds 1 vote" in scene.log()
    assert (hacan.sheet.points, hacan.hand) == (1, ["distinguished_councilor"])


@pytest.mark.parametrize(("sabotaged", "unrolled"), [(True, [HIT]), (False, [])])
def test_faq_37_sabotage_comes_after_the_targets_and_before_the_dice(scene, sabotaged, unrolled):
    sol = scene.seat("sol", hand=["Plague"])
    hacan = scene.seat("hacan", units={"Hercant": "infantry"}, hand=["Sabotage"])
    scene.dice(HIT)

    sol.play("Plague")
    assert scene.awaited == {"sol": "target"}

    sol.choose("Hercant")
    assert "aimed at Hercant" in scene.log()

    hacan.play("Sabotage") if sabotaged else hacan.decline()
    assert scene.dice_left == unrolled
    assert bool(hacan.units("Hercant")) is sabotaged


@pytest.mark.parametrize("card", ["Lucky Shot", "Reactor Meltdown", "Unstable Planet", "Cripple Defenses", "Plague"])
@pytest.mark.parametrize("owner", ["sol", "hacan"])
def test_faq_38_what_destroys_is_aimed_at_other_players_only(scene, card, owner):
    scene.tiles({"102": "Abyz"})
    units = {owner: {"102": "cruiser", "Abyz": "space dock, pds, infantry"}}
    sol = scene.seat("sol", units=units.get("sol"), planets=["Fria"], hand=[card])
    scene.seat("hacan", units=units.get("hacan"))
    scene.dice(HIT)

    if sol.can_play(card):
        sol.play(card)
    scene.play_on()

    assert len(scene.game.units) == (4 if owner == "sol" else 3)


@pytest.mark.parametrize(("outcome", "gains"), [("for", (1, 0)), ("against", (0, 5))])
def test_faq_39_one_player_may_put_riders_on_different_outcomes(scene, outcome, gains):
    sol, _hacan, _letnev = seat_council(scene, sol={"hand": ["Imperial Rider", "Trade Rider"]})
    convene(scene, "Mutiny")

    sol.play("Imperial Rider", "for")
    sol.play("Trade Rider", "against")
    decide(scene, outcome)

    assert (sol.sheet.points, sol.sheet.trade_goods) == gains


@pytest.mark.parametrize(("system", "playable"), [("102", True), ("101", False)])
def test_faq_40_upgrade_needs_a_cruiser_that_is_in_the_active_system_already(scene, system, playable):
    sol = scene.seat("sol", units={"102": "carrier"} | {system: "cruiser"}, hand=["Upgrade"])

    sol.activate("102")
    assert sol.can_play("Upgrade") is playable

    sol.play("Upgrade") if playable else sol.move("cruiser")
    assert ("dreadnought" in sol.units("102"), sol.topic) == (playable, "end_turn")


@pytest.mark.parametrize(("moving", "playable"), [("cruiser from 101", True), ("", False)])
def test_faq_41_the_battlestation_needs_a_ship_that_moves_in(scene, moving, playable):
    scene.tiles({"103": "Saudor"})
    sol = scene.seat("sol", units={"101": "cruiser", "102": "carrier"})
    hacan = scene.seat("hacan", units={"Saudor": "space dock"}, hand=["Experimental Battlestation"])

    sol.attack("102", with_=moving)

    assert hacan.can_play("Experimental Battlestation") is playable


def test_faq_41_the_battlestation_fires_at_the_active_player_alone(scene):
    scene.tiles({"103": "Saudor"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"Saudor": "space dock"}, hand=["Experimental Battlestation"])
    letnev = scene.seat("letnev", units={"102": "cruiser"})
    scene.dice(HIT, HIT, HIT)

    sol.attack("102", with_="cruiser")
    hacan.play("Experimental Battlestation")
    assert hacan.options == ["sol"]

    hacan.choose("sol", topic="space_cannon")
    assert (sol.units("102"), letnev.units("102")) == ({}, {"cruiser": 1})


@pytest.mark.parametrize("faction", ["nekro", "hacan"])
def test_faq_42_a_player_who_cannot_vote_may_play_a_rider(scene, faction):
    sol = scene.seat("sol", hand=["Assassinate Representative"] if faction == "hacan" else [])
    rider = scene.seat(faction, hand=["Imperial Rider"])
    convene(scene, "Mutiny")

    if sol.hand:
        rider.decline()
        sol.play("Assassinate Representative", faction)
    rider.play("Imperial Rider", "for")
    decide(scene, "for")

    assert rider.sheet.points == 1


@pytest.mark.parametrize("speaker", ["nekro", "sol"], ids=["cannot vote", "abstains"])
def test_faq_43_bribery_does_not_need_the_speaker_to_vote(scene, speaker):
    scene.seat(speaker)
    hacan = scene.seat("hacan", hand=["Bribery"], trade_goods=2)
    scene.seat("letnev")
    convene(scene, "Mutiny")

    decide(scene, "for", hacan="for")
    hacan.play("Bribery")
    hacan.answer({"trade_good": 2}, "bribe")

    assert "Hacan adds 2 votes" in scene.log()
