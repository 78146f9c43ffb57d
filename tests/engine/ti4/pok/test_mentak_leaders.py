"""The leaders and the mech of the Mentak Coalition."""

import pytest


@pytest.mark.parametrize("pillages", [True, False])
def test_suffi_an_draws_a_card_for_both_after_a_pillage(scene, pillages):
    sol = scene.seat("sol", units={"101": "cruiser"}, strategy_cards=["Trade"])
    mentak = scene.seat("mentak", units={"102": "cruiser"}, leaders=["Suffi An (Mentak)"])

    sol.play("Trade")
    if pillages:
        mentak.play("Pillage", "Suffi An (Mentak)")
    else:
        mentak.decline()

    assert (len(sol.hand), len(mentak.hand), sol.topic) == (pillages, pillages, "invite")


@pytest.mark.parametrize(("dice", "wins"), [((10, 1), True), ((1, 10), False)])
def test_sula_mentarion_takes_a_note_of_the_losers_choice_without_a_transaction(scene, dice, wins):
    mentak = scene.seat("mentak", units={"101": "carrier"}, leaders=["sula_mentarion"])
    hacan = scene.seat("hacan", units={"102": "carrier"})
    scene.dice(*dice)

    mentak.attack("102", with_="carrier")
    if wins:
        hacan.choose("ceasefire/hacan")

    assert ("ceasefire/hacan" in mentak.sheet.notes) is wins
    assert (scene.awaited, scene.game.transactions) == ({"mentak": "end_turn"}, [])


def test_sula_mentarion_is_not_unlocked_in_time_by_a_salvaged_cruiser(scene):
    fleets = {"101": "carrier", "301": "3 cruisers"}
    mentak = scene.seat("mentak", units=fleets, technologies=["Salvage Operations"], locked=["sula_mentarion"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1)

    mentak.attack("102", with_="carrier")
    mentak.produce("cruiser")

    assert (mentak.sheet.leaders, scene.awaited) == (["sula_mentarion"], {"mentak": "end_turn"})


def test_a_cruiser_from_ipswitch_unlocks_sula_mentarion_for_the_same_combat(scene):
    mentak = scene.seat(
        "mentak", units={"101": "carrier", "301": "3 cruisers"}, leaders=["ipswitch"], locked=["sula_mentarion"]
    )
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1)

    mentak.attack("102", with_="carrier")
    mentak.play("ipswitch")

    assert hacan.topic == "give_cards"


def test_ipswitch_fights_on_with_copies_of_the_ships_destroyed(scene):
    mentak = scene.seat("mentak", units={"101": "carrier"}, leaders=["ipswitch"])
    hacan = scene.seat("hacan", units={"102": "2 cruisers"})
    scene.dice(10, 10, 1, 10, 1)

    mentak.attack("102", with_="carrier")
    mentak.play("ipswitch")

    assert (mentak.units("102"), hacan.units("102")) == ({"cruiser": 2}, {})
    assert (mentak.exhausted_planets, mentak.sheet.leaders, scene.game.effects) == ([], [], [])


@pytest.mark.parametrize(("technologies", "gained"), [([], {}), (["War Sun"], {"war_sun": 1})])
def test_ipswitch_copies_a_war_sun_only_with_its_technology(scene, technologies, gained):
    mentak = scene.seat("mentak", units={"101": "carrier"}, technologies=technologies, leaders=["ipswitch"])
    scene.seat("hacan", units={"102": "damaged war sun"})
    scene.dice(10, 1, 1, 1)

    mentak.attack("102", with_="carrier")
    mentak.play("ipswitch")

    assert mentak.units("102") == {"carrier": 1, **gained}


def test_ipswitch_keeps_to_the_fleet_pool(scene):
    mentak = scene.seat("mentak", units={"101": "carrier"}, tokens=(3, 1, 2), leaders=["ipswitch"])
    scene.seat("hacan", units={"102": "2 cruisers"})
    scene.dice(10, 1, 1)

    mentak.attack("102", with_="carrier")
    mentak.play("ipswitch")

    assert mentak.topic == "trim_fleet"


def test_the_moll_terminus_keeps_a_mech_that_lands_from_sustaining_a_space_cannon_hit(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, mech"})
    mentak = scene.seat("mentak", units={"Wellon": "mech, pds"})
    scene.dice(10)

    sol.attack("102", with_="carrier, mech")
    mentak.decline("space_cannon")
    sol.land("mech on Wellon")
    mentak.choose("sol")

    assert (sol.units("Wellon"), sol.topic) == ({}, "end_turn")


def test_the_moll_terminus_does_nothing_before_it_has_landed(scene):
    scene.tiles({"102": "Wellon"})
    mentak = scene.seat("mentak", units={"101": "dreadnought, mech"})
    sol = scene.seat("sol", units={"Wellon": "mech"})
    scene.dice(10)

    mentak.attack("102", with_="dreadnought, mech")
    mentak.take_suggestion("bombard")

    assert "mech/sustain" in sol.options
