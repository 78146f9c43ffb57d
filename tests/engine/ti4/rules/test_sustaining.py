"""Sustaining damage and losing ships are separate decisions, and what happens between them counts (63.6, 66)."""

import pytest

from data.ti4 import Rule
from engine.core.question import HOLD
from tests.actor import refused


@pytest.fixture
def two_hits(scene):
    """Two hits land on a war sun, a dreadnought and a fighter, whose own dice have missed."""

    def staged(hand=()):
        sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"])
        hacan = scene.seat("hacan", units={"102": "war sun, dreadnought, fighter"}, hand=list(hand))
        scene.dice(10, 10, *[1] * 5)
        sol.attack("102", with_="2 cruisers")
        if hand:
            hacan.decline("react")
        return sol, hacan

    return staged


@pytest.mark.parametrize(
    ("played", "then", "left"),
    [
        (True, {"lose": "fighter"}, {"war_sun": 1}),
        (False, {"sustain": "war sun"}, {"war_sun": 1, "dreadnought": 1, "fighter": 1}),
    ],
)
def test_the_owner_may_sustain_one_ship_and_see_whether_direct_hit_comes(scene, two_hits, played, then, left):
    sol, hacan = two_hits()
    scene.dice(*[10] * 2, *[10] * 5)

    hacan.sustain("dreadnought")
    assert (scene.awaited, hacan.damaged("102")) == ({"sol": "react"}, {"dreadnought": 1})
    sol.play("Direct Hit") if played else sol.decline()

    assert scene.words(hacan.question.prompt) == "Assign 1 hit at 102"
    hacan.assign(**then)
    assert hacan.units("102") == left


def test_one_answer_does_when_nothing_comes_between(scene, two_hits):
    sol, hacan = two_hits()
    scene.dice(*[1] * 2, *[10] * 4)

    hacan.assign(sustain="dreadnought", lose="fighter")
    sol.decline()

    assert (hacan.units("102"), sol.units("102")) == ({"war_sun": 1, "dreadnought": 1}, {})
    assert sol.topic == "end_turn"


def test_losses_have_to_take_all_the_hits(two_hits):
    _sol, hacan = two_hits()

    with refused(Rule.DESTROYED):
        hacan.lose("fighter")
    with refused(Rule.SUSTAIN_DAMAGE):
        hacan.decline()


@pytest.mark.parametrize("played", [True, False])
def test_the_second_decision_can_be_drafted_and_holds_unless_direct_hit_comes(scene, two_hits, played):
    sol, hacan = two_hits()
    scene.dice(*[1] * 2, *[10] * 5)

    hacan.confirm("dreadnought/sustain", "war_sun/sustain")
    sol.play("Direct Hit") if played else sol.decline()

    assert hacan.damaged("102") == ({} if played else {"war_sun": 1, "dreadnought": 1})
    assert (hacan.topic == "assign_hits") is played


def test_shields_holding_can_be_kept_until_direct_hit_has_come(scene, two_hits):
    sol, hacan = two_hits(hand=["Shields Holding"])
    scene.dice(*[1] * 2, *[10] * 4)

    hacan.assign(sustain="dreadnought", lose="fighter")
    sol.play("Direct Hit")
    hacan.play("Shields Holding")

    assert (hacan.units("102"), hacan.damaged("102")) == ({"war_sun": 1, "fighter": 1}, {})


def test_a_second_shields_holding_is_not_played_on_the_same_hits(scene):
    sol = scene.seat("sol", units={"101": "war sun, cruiser"})
    hacan = scene.seat("hacan", units={"102": "dreadnought, 2 cruisers"}, hand=["Shields Holding"] * 2)
    scene.dice(*[10] * 4, *[1] * 3)

    sol.attack("102", with_="war sun, cruiser")
    hacan.play("Shields Holding")
    hacan.sustain("dreadnought")

    assert hacan.topic == "assign_hits"


@pytest.mark.parametrize(("played", "left"), [(True, {"dreadnought": 1}), (False, {})])
def test_once_direct_hit_has_destroyed_the_fourth_moon_the_pending_hit_can_be_sustained(scene, played, left):
    sol = scene.seat("sol", units={"101": "dreadnought"}, hand=["Direct Hit"])
    mentak = scene.seat("mentak", units={"102": "flagship"})
    scene.dice(10, 10, 1)

    sol.attack("102", with_="dreadnought")
    mentak.sustain("flagship")
    if played:
        sol.play("Direct Hit")
        sol.sustain("dreadnought")
    else:
        sol.decline()

    assert sol.units("102") == left


def test_a_ship_that_courage_takes_in_between_does_not_take_the_pending_hit_as_well(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers, destroyer"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "dreadnought"}, hand=["Courageous to the End"])
    scene.dice(10, 1, 1, 10, 10, 1)

    sol.attack("102", with_="2 cruisers, destroyer")
    sol.lose("destroyer")
    hacan.sustain("dreadnought")
    sol.play("Direct Hit")
    hacan.play("Courageous to the End")
    sol.pick_units("destroyer")

    assert sol.units("102") == {"cruiser": 1}


@pytest.fixture
def one_hit_each(scene):
    sol = scene.seat("sol", units={"101": "dreadnought, cruiser"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "dreadnought, cruiser"})
    scene.dice(10, 1, 10, 1)
    sol.attack("102", with_="dreadnought, cruiser")
    return sol, hacan


def test_whoever_plays_direct_hit_assigns_their_own_hits_afresh_in_the_same_draft(scene, one_hit_each):
    sol, hacan = one_hit_each
    scene.dice(10, 1, 1)
    sol.lose("cruiser")
    hacan.sustain("dreadnought")

    sol.confirm("direct_hit", "dreadnought/sustain")

    assert (sol.units("102"), sol.damaged("102")) == ({"dreadnought": 1, "cruiser": 1}, {"dreadnought": 1})


def test_the_attacker_may_wait_to_see_the_defenders_damage(scene, one_hit_each):
    sol, hacan = one_hit_each

    sol.answer({HOLD: 1})
    hacan.sustain("dreadnought")
    sol.decline("react")

    assert (scene.awaited, hacan.damaged("102")) == ({"sol": "assign_hits"}, {"dreadnought": 1})


def test_the_defender_may_wait_to_see_the_attackers_damage_but_only_once(scene, one_hit_each):
    sol, hacan = one_hit_each

    hacan.decline("assign_hits")
    sol.sustain("dreadnought")

    assert (scene.awaited, sol.damaged("102")) == ({"hacan": "assign_hits"}, {"dreadnought": 1})
    assert hacan.question.decline is None


def test_when_both_wait_the_attacker_goes_first(scene, one_hit_each):
    sol, hacan = one_hit_each

    hacan.decline("assign_hits")
    sol.answer({HOLD: 1})

    assert scene.awaited == {"sol": "assign_hits"}
    assert sol.question.refusal({})
    assert sol.question.refusal({HOLD: 1})


def test_battle_orders_sustain_once_the_fourth_moon_is_gone(scene):
    sol = scene.seat("sol", units={"101": "dreadnought"}, hand=["Direct Hit"])
    mentak = scene.seat("mentak", units={"102": "flagship"})
    scene.dice(10, 10, 1)
    sol.order("battle", None, None, ["direct_hit"], "fight_on")

    sol.attack("102", with_="dreadnought")
    mentak.sustain("flagship")

    assert (sol.damaged("102"), sol.topic) == ({"dreadnought": 1}, "end_turn")


def test_the_tally_says_that_damage_alone_is_an_answer(scene, two_hits):
    _sol, hacan = two_hits()
    question = hacan.question

    assert "you decide the rest" in scene.words(question.tally({"dreadnought/sustain": 1}))
    assert scene.words(question.tally({"fighter/lose": 1})) == "1 of 2 hits taken"


def test_of_like_ships_a_repaired_one_is_not_lost_before_a_damaged_one(scene):
    mentak = scene.seat("mentak", units={"101": "2 cruisers"})
    sol = scene.seat("sol", units={"102": "2 dreadnoughts"}, hand=["Emergency Repairs"])
    scene.dice(10, 10, 10, 10, 10, 10)

    mentak.attack("102", with_="2 cruisers")
    mentak.play("Ambush")
    scene.play_on(until="assign_hits")
    sol.sustain("2 dreadnoughts")
    sol.play("Emergency Repairs")
    scene.play_on(until="assign_hits")
    sol.assign(sustain="dreadnought", lose="dreadnought")

    assert (sol.units("102"), sol.damaged("102")) == ({"dreadnought": 1}, {})
