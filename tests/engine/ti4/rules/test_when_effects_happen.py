"""An effect happens when its text says, and limits hold in between."""

import pytest

from tests.engine.ti4.council import convene, decide, seat_council

RIFT = 41


@pytest.mark.parametrize("ending", ["vote", "Veto"])
def test_85_3_a_political_secret_goes_back_after_its_agenda_and_cannot_be_sold_again_before(scene, ending):
    sol, hacan, letnev = seat_council(scene, {"notes": ["political_secret/hacan"]}, letnev={"hand": ["Veto"]})
    convene(scene, "Mutiny")

    sol.play("Political Secret")
    letnev.decline()
    assert (sol.sheet.notes_in_play, "political_secret/hacan" in hacan.sheet.notes) == (
        ["political_secret/hacan"],
        False,
    )

    if ending == "Veto":
        letnev.play("Veto")
    else:
        letnev.decline()
        decide(scene, "against")

    assert (sol.sheet.notes_in_play, "political_secret/hacan" in hacan.sheet.notes) == ([], True)
    assert "Political Secret goes back to Hacan." in scene.log()


def test_85_3_war_funding_goes_back_when_its_round_is_over(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, notes=["war_funding/letnev"])
    letnev = scene.seat("letnev", units={"102": "cruiser"})
    scene.dice(1, 10, 1)

    sol.attack("102", with_="cruiser")
    sol.play("War Funding")
    assert (sol.topic, "war_funding/letnev" in letnev.sheet.notes) == ("reroll", False)
    sol.take_suggestion()

    assert "war_funding/letnev" in letnev.sheet.notes


def test_85_3_a_note_that_acts_at_once_goes_back_when_its_last_question_is_answered(scene):
    sol = scene.seat("sol", notes=["creuss_iff/creuss"])
    creuss = scene.seat("creuss")

    sol.play("creuss_iff")
    assert "creuss_iff/creuss" not in creuss.sheet.notes
    scene.play_on()

    assert ("creuss_iff/creuss" in creuss.sheet.notes, sol.sheet.notes_in_play) == (True, [])


@pytest.mark.parametrize(("dice", "wrecks"), [((1, 1, 1, 1, 10), set()), ((10, 1, 1, 10), {"destroyer"})])
def test_salvage_operations_rebuilds_a_ship_that_was_destroyed_but_not_one_that_a_rift_removed(scene, dice, wrecks):
    scene.tiles({"102": RIFT})
    mentak = scene.seat("mentak", units={"101": "carrier"}, technologies=["Salvage Operations"], trade_goods=5)
    hacan = scene.seat("hacan", units={"102": "destroyer, cruiser", "103": "carrier"})
    scene.dice(*dice)

    mentak.attack("102", with_="carrier")
    hacan.choose("retreat")
    if wrecks:
        hacan.lose("destroyer")

    assert sum(hacan.units("103").values()) == 2
    assert (set(mentak.options) if mentak.topic == "produce" else set()) == wrecks


def test_fighters_that_lose_their_capacity_go_before_salvage_operations_and_are_no_wrecks_of_the_combat(scene):
    mentak = scene.seat(
        "mentak", units={"101": "carrier, dreadnought, 3 fighters"}, technologies=["Salvage Operations"], trade_goods=5
    )
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1, 1, 1, 1, 10)

    mentak.attack("102", with_="carrier, dreadnought, 3 fighters")
    mentak.lose("carrier")

    assert mentak.units("102") == {"dreadnought": 1, "fighter": 1}
    assert set(mentak.options) == {"carrier", "cruiser"}


@pytest.mark.parametrize(("guard", "is_offered"), [("", False), (", destroyer", True)])
def test_a_blockaded_floating_factory_is_gone_before_it_could_be_a_battlestation(scene, guard, is_offered):
    sol = scene.seat("sol", units={"101": "cruiser"})
    saar = scene.seat("saar", units={"102": f"space dock{guard}"}, hand=["Experimental Battlestation"])

    sol.attack("102", with_="cruiser")

    assert saar.can_play("Experimental Battlestation") is ("space_dock" in saar.units("102")) is is_offered


def test_a_fleet_is_cut_to_its_pool_before_the_naalu_decide_whether_to_flee(scene):
    sol = scene.seat("sol", units={"101": "dreadnought", "103": "destroyer"}, tokens=(3, 1, 2))
    naalu = scene.seat("naalu", units={"102": "cruiser"})

    sol.attack("102", with_="dreadnought, destroyer")
    assert scene.awaited == {"sol": "trim_fleet"}
    sol.pick_units("destroyer")

    assert naalu.can_play("Foresight")


def test_27_14_the_van_hauge_blows_up_before_anyone_answers_its_loss(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers"}, hand=["Courageous to the End"])
    yin = scene.seat("yin", units={"102": "damaged flagship, carrier"})
    scene.dice(10, 1, 1, 10, 1, 1)

    sol.attack("102", with_="3 cruisers")
    yin.lose("flagship")

    assert (sol.units("102"), yin.units("102"), sol.topic) == ({}, {}, "end_turn")


def test_27_14_the_shard_moves_before_the_winner_may_salvage(scene):
    scene.law("Shard of the Throne", owner="hacan")
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Salvage"])
    hacan = scene.seat("hacan", units={"102": "cruiser"}, commodities=2, points=1)
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert (sol.can_play("Salvage"), sol.sheet.points, hacan.sheet.points) == (True, 1, 0)


@pytest.fixture
def crowned(scene):
    """The Hacan's flagship hits on 7, their cruiser on 7 and their carrier on 9."""
    scene.law("The Crown of Thalnos", owner="hacan")
    hacan = scene.seat("hacan", units={"101": "flagship, cruiser, carrier"}, trade_goods=1)
    scene.seat("sol", units={"102": "3 destroyers", "103": "carrier"})

    def roll(*faces):
        scene.dice(*faces)
        hacan.attack("102", with_="flagship, cruiser, carrier")
        scene.play_on("react")
        return hacan

    return roll


@pytest.mark.parametrize("raised", [True, False])
def test_a_reroll_by_the_crown_that_wrath_of_kenara_raises_to_a_hit_saves_the_ship(scene, crowned, raised):
    hacan = crowned(1, 1, 1, 1, 6, 1, 1, 1)

    hacan.play("The Crown of Thalnos")
    hacan.answer({"cruiser/miss": 1})
    hacan.play("Wrath of Kenara") if raised else hacan.decline()

    assert ("cruiser" in hacan.units("102")) is raised


@pytest.mark.parametrize("saved", ["cruiser", "carrier"])
def test_the_hacan_choose_which_ship_their_last_trade_good_saves(scene, crowned, saved):
    hacan = crowned(6, 1, 1, 1, 6, 8, 1, 1, 1)

    hacan.play("The Crown of Thalnos")
    hacan.answer({"cruiser/miss": 1, "carrier/miss": 1})
    hacan.play("Wrath of Kenara")
    hacan.pick_units(saved, "save_ships")

    assert hacan.units("102") == {"flagship": 1, saved: 1}


def test_wrath_of_kenara_is_offered_again_for_dice_that_have_been_rolled_again_and_for_no_others(scene):
    scene.law("The Crown of Thalnos", owner="hacan")
    hacan = scene.seat("hacan", units={"101": "flagship, cruiser"}, trade_goods=5)
    scene.seat("sol", units={"102": "3 destroyers"})
    scene.dice(6, 6, 1, 6)

    hacan.attack("102", with_="flagship, cruiser")
    hacan.play("Wrath of Kenara")
    hacan.answer({"trade_good": 1})
    assert hacan.options == ["the_crown_of_thalnos"]
    hacan.play("The Crown of Thalnos")
    hacan.answer({"cruiser/miss": 1})

    assert hacan.options == ["wrath_of_kenara"]


def test_a_ship_that_the_crown_destroys_still_counts_while_the_opponent_rolls(scene):
    """The Winnu flagship rolls a die for each ship that it faces."""
    scene.law("The Crown of Thalnos", owner="sol")
    sol = scene.seat("sol", units={"101": "2 cruisers", "103": "carrier"})
    scene.seat("winnu", units={"102": "flagship"})
    scene.dice(1, 1, 1, 1, 1)

    sol.attack("102", with_="2 cruisers")
    sol.decline("announce_retreat")
    sol.play("The Crown of Thalnos")
    sol.answer({"cruiser/miss": 1})

    assert (scene.dice_left, sol.units("102")) == ([], {"cruiser": 1})


def test_the_fleet_pool_applies_to_one_riders_reward_before_the_next_is_given(scene):
    sol, hacan, _letnev = seat_council(
        scene, {"hand": ["Warfare Rider"], "units": {"101": "3 cruisers"}}, {"hand": ["Trade Rider"]}
    )
    convene(scene, "Mutiny")
    sol.play("Warfare Rider")
    hacan.play("Trade Rider")
    sol.choose("against")
    hacan.choose("against")

    decide(scene, "against")

    assert (sol.topic, hacan.sheet.trade_goods) == ("trim_fleet", 0)
