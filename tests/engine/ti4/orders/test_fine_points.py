"""What is optional in a battle and nearly always wanted is used unasked, unless its player asks for the choice."""

import pytest

from data.ti4 import Rule
from tests.actor import refused


@pytest.fixture
def barrage(scene):
    """Each side has a destroyer and a fighter."""
    sol = scene.seat("sol", units={"101": "carrier, destroyer, fighter"})
    hacan = scene.seat("hacan", units={"102": "carrier, destroyer, fighter"}, planets=["Wellon"])
    scene.tiles({"103": "Wellon"})
    scene.dice(10, 10, 10, 10)
    return sol, hacan


def test_without_the_order_both_barrages_fire_unasked(scene, barrage):
    sol, hacan = barrage

    sol.attack("102", with_="carrier, destroyer, fighter")

    assert sol.units("102") == hacan.units("102") == {"carrier": 1, "destroyer": 1}


@pytest.mark.parametrize(("answer", "fighters"), [({"fire": 1}, None), ({}, 1)])
def test_a_defender_who_asks_decides_on_the_barrage_having_seen_the_attack(scene, barrage, answer, fighters):
    sol, hacan = barrage
    hacan.order("fine_points")

    sol.attack("102", with_="carrier, destroyer, fighter")
    assert (scene.awaited, hacan.question.suggest()) == ({"hacan": "fine_point"}, {"fire": 1})
    hacan.answer(answer)

    assert (sol.units("102").get("fighter"), hacan.units("102").get("fighter")) == (fighters, None)


def test_an_attacker_holds_the_barrage_in_the_draft_of_the_move(scene, barrage):
    sol, hacan = barrage
    sol.order("fine_points")
    sol.activate("102")

    sol.confirm(["carrier/101", "destroyer/101", "fighter/101"], None)

    assert (sol.units("102").get("fighter"), hacan.units("102").get("fighter")) == (None, 1)
    assert scene.awaited == {"hacan": "announce_retreat"}


def test_a_player_who_has_left_the_battle_is_not_asked(scene, barrage):
    sol, hacan = barrage
    hacan.order("fine_points")
    sol.attack("102", with_="carrier, destroyer, fighter")
    scene.dice(1, 1, 10, 1)

    hacan.order("battle/now")

    assert scene.awaited == {"sol": "assign_hits"}
    assert "fighter" not in sol.units("102")


def test_standing_battle_orders_leave_the_fine_points_to_a_player_who_wants_them(scene, barrage):
    sol, hacan = barrage
    hacan.order("fine_points")
    hacan.order("battle", None, None, None, "fight_on")

    sol.attack("102", with_="carrier, destroyer, fighter")

    assert scene.awaited == {"hacan": "fine_point"}


@pytest.fixture
def harrow(scene):
    """After a round of misses the L1Z1X may harrow two infantry with two dreadnoughts."""

    def staged(*, asks):
        scene.tiles({"102": "Wellon"})
        l1z1x = scene.seat("l1z1x", units={"101": "2 dreadnoughts, infantry"})
        sol = scene.seat("sol", units={"Wellon": "2 infantry"})
        scene.dice(1, 1, 1, 10, 10)
        if asks:
            l1z1x.order("fine_points")

        l1z1x.attack("102", with_="2 dreadnoughts, infantry")
        l1z1x.decline("bombard")
        l1z1x.land("infantry on Wellon")
        return l1z1x, sol

    return staged


@pytest.mark.parametrize(("choices", "dice_left"), [([], []), ([{"dreadnought": 1}], [1])])
def test_any_of_the_ships_may_harrow(scene, harrow, choices, dice_left):
    l1z1x, sol = harrow(asks=bool(choices))
    if choices:
        scene.dice(1, 1)

    l1z1x.confirm("harrow", *choices)

    assert sol.units("Wellon") == {}
    assert scene.dice_left == dice_left


def test_taking_the_order_back_leaves_an_open_question_open(scene, harrow):
    l1z1x, _sol = harrow(asks=True)
    l1z1x.play("Harrow")

    l1z1x.order("cancel", "AskFinePoints")

    assert (l1z1x.orders, l1z1x.topic, scene.dice_left) == ([], "fine_point", [10, 10])


@pytest.mark.parametrize("asks", [True, False])
def test_non_euclidean_shielding_cancels_up_to_two_hits(scene, asks):
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    letnev = scene.seat("letnev", units={"102": "dreadnought, destroyer"}, technologies=["Non-Euclidean Shielding"])
    scene.dice(10, 10, 10, 10)
    if asks:
        letnev.order("fine_points")
    sol.attack("102", with_="2 cruisers")

    if asks:
        letnev.assign(sustain="dreadnought", lose="destroyer")
        assert (letnev.units("102"), letnev.damaged("102")) == ({"dreadnought": 1}, {"dreadnought": 1})
    else:
        with refused(Rule.DESTROYED):
            letnev.assign(sustain="dreadnought", lose="destroyer")


@pytest.mark.parametrize(
    ("orders", "offered"),
    [([], False), ([["fine_points"]], True), ([["fine_points"], ["play", "fire_team", None]], False)],
)
def test_fire_team_can_reroll_a_hit_but_no_order_wastes_it_there(scene, orders, offered):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, hand=["Fire Team"])
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(10, 1)
    for order in orders:
        sol.order(*order)

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry on Wellon")

    assert (sol.can_play("Fire Team"), sol.hand) == (offered, ["fire_team"])


@pytest.mark.parametrize(
    ("choices", "left"), [([], {"destroyer": 2}), (["2"], {"destroyer": 2}), (["1"], {"destroyer": 1})]
)
def test_shields_holding_cancels_up_to_two_hits(scene, choices, left):
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    hacan = scene.seat("hacan", units={"102": "2 destroyers"}, hand=["Shields Holding"])
    scene.dice(10, 10, 10, 10)
    if choices:
        hacan.order("fine_points")
    sol.attack("102", with_="2 cruisers")

    hacan.confirm("shields_holding", *choices)

    assert (hacan.units("102"), sol.topic) == (left, "end_turn")


@pytest.mark.parametrize(
    ("choices", "rolled"),
    [
        ([], "War Sun (3+) 1 1 1 1 and Dreadnought (5+) 1."),
        (["dreadnought"], "War Sun (3+) 1 1 1 and Dreadnought (5+) 1 1."),
        ([None], "War Sun (3+) 1 1 1 and Dreadnought (5+) 1."),
    ],
)
def test_plasma_scorings_die_goes_to_any_unit_or_to_none(scene, choices, rolled):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "war sun, dreadnought"}, technologies=["Plasma Scoring"])
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(*[1] * 5)
    if choices:
        sol.order("fine_points")
    sol.attack("102", with_="war sun, dreadnought")

    sol.confirm(["war_sun/wellon", "dreadnought/wellon"], *choices)

    assert rolled in scene.log()
    assert sol.topic == "end_turn"


@pytest.mark.parametrize(("choice", "dice_left"), [("pds", []), (None, [1])])
def test_a_gunner_settles_the_extra_die_along_with_the_order_to_fire(scene, choice, dice_left):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"Wellon": "pds"}, technologies=["Plasma Scoring"])
    scene.dice(1, 1)
    hacan.order("fine_points")
    sol.attack("102", with_="cruiser")

    hacan.confirm("sol", choice)

    assert (scene.dice_left, scene.awaited) == (dice_left, {"sol": "end_turn"})


@pytest.mark.parametrize(
    ("choices", "rolled"),
    [
        ([], "Cruiser (7+) 10 10."),
        ([{"cruiser": 1, "destroyer": 1}], "Cruiser (7+) 10 and Destroyer (9+) 10."),
        (["destroyer"], "Destroyer (9+) 10."),
    ],
)
def test_up_to_two_ships_of_the_mentaks_choice_ambush(scene, choices, rolled):
    mentak = scene.seat("mentak", units={"101": "2 cruisers, destroyer"})
    scene.seat("sol", units={"102": "carrier"})
    scene.dice(10, 10)
    if choices:
        mentak.order("fine_points")
    mentak.attack("102", with_="2 cruisers, destroyer")

    mentak.confirm("ambush", *choices)

    assert f": {rolled}" in scene.log()
    assert mentak.topic == "end_turn"


@pytest.mark.parametrize("asks", [True, False])
def test_a_roll_without_a_miss_can_be_rolled_again(scene, asks):
    """The Hylarim's 9s and 10s are worth three hits each, so a 7 may be worth another try."""
    jolnar = scene.seat("jolnar", units={"101": "flagship"}, notes=["war_funding/letnev"])
    letnev = scene.seat("letnev", units={"102": "2 destroyers"})
    scene.dice(7, 7, 1, 1, 1)
    if asks:
        jolnar.order("fine_points")

    jolnar.attack("102", with_="flagship")
    jolnar.play("War Funding")

    assert ("flagship/hit" in jolnar.options) is asks
    assert letnev.units("102") == ({"destroyer": 2} if asks else {})


@pytest.mark.parametrize("asks", [True, False])
def test_the_crown_of_thalnos_can_be_used_on_a_roll_without_a_miss(scene, asks):
    scene.law("The Crown of Thalnos", owner="sol")
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1)
    if asks:
        sol.order("fine_points")

    sol.attack("102", with_="cruiser")

    assert sol.can_play("The Crown of Thalnos") is asks
