import pytest

from tests.engine.ti4.base.factions.wellon import invade_wellon


@pytest.mark.parametrize(("face", "left"), [(5, {"cruiser": 1}), (6, {})])
def test_unrelenting_adds_one_to_combat_rolls(scene, face, left):
    norr = scene.seat("sardakk", units={"101": "cruiser"})
    sol = scene.seat("sol", units={"102": "cruiser"})
    scene.dice(face, 7)

    norr.attack("102", with_="cruiser")

    assert sol.units("102") == left


def test_an_exotrireme_bombards_with_two_dice_that_get_no_bonus(scene):
    scene.tiles({"102": "Wellon"})
    norr = scene.seat("sardakk", units={"101": "dreadnought"})
    sol = scene.seat("sol", units={"Wellon": "2 infantry"})
    scene.dice(4, 3)

    norr.attack("102", with_="dreadnought")
    norr.take_suggestion("bombard")

    assert sol.units("Wellon") == {"infantry": 1}


def test_the_cmorran_norr_spurs_on_the_other_ships_but_not_itself(scene):
    norr = scene.seat("sardakk", units={"101": "damaged flagship, cruiser"})
    sol = scene.seat("sol", units={"102": "3 cruisers"})
    scene.dice(4, 4, 5, 7, 7, 7)

    norr.attack("102", with_="damaged flagship, cruiser")

    assert sol.units("102") == {"cruiser": 2}


def test_the_tekklar_legion_helps_for_a_whole_combat_and_hinders_the_norr(scene):
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"}, notes=["tekklar_legion/sardakk"])
    norr = scene.seat("sardakk", units={"Wellon": "infantry"})
    scene.dice(6, 7, 7, 7)

    invade_wellon(hacan)
    hacan.play("Tekklar Legion")

    assert "wellon" in hacan.planets
    assert "tekklar_legion/sardakk" in norr.sheet.notes


def test_the_tekklar_legion_hinders_no_other_opponent(scene):
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"}, notes=["tekklar_legion/sardakk"])
    letnev = scene.seat("letnev", units={"Wellon": "infantry"})
    scene.seat("sardakk")
    scene.dice(7, 8)

    invade_wellon(hacan)
    hacan.play("Tekklar Legion")

    assert hacan.units("Wellon") == letnev.units("Wellon") == {}


@pytest.mark.parametrize(("dice", "left"), [((1, 8, 1, 1), 2), ((7, 8, 1, 1), 1), ((7, 1, 1, 1, 1, 8, 1), 1)])
def test_valkyrie_particle_weave_adds_a_hit_in_a_round_in_which_the_opponent_hits(scene, dice, left):
    norr = scene.seat("sardakk", units={"101": "carrier, infantry"}, technologies=["Valkyrie Particle Weave"])
    hacan = scene.seat("hacan", units={"Wellon": "3 infantry"})
    scene.dice(*dice)

    invade_wellon(norr)

    assert hacan.units("Wellon") == {"infantry": left}


def test_valkyrie_particle_weave_does_not_answer_bombardment(scene):
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "dreadnought"})
    scene.seat("sardakk", units={"Wellon": "2 infantry"}, technologies=["Valkyrie Particle Weave"])
    scene.dice(5)

    hacan.attack("102", with_="dreadnought")
    hacan.take_suggestion("bombard")

    assert "Valkyrie" not in scene.log()


def test_each_exotrireme_can_take_two_ships_with_it_and_none_sustains_damage(scene):
    norr = scene.seat("sardakk", units={"101": "2 dreadnoughts, cruiser"}, technologies=["Exotrireme II"])
    sol = scene.seat("sol", units={"102": "2 dreadnoughts, carrier"})
    scene.dice(*[1] * 6)

    norr.attack("102", with_="2 dreadnoughts, cruiser")
    norr.play("exotrireme_ii")
    norr.pick_units("2 dreadnoughts", "destroy_ships")
    norr.play("exotrireme_ii")

    assert (norr.units("102"), sol.units("102")) == ({"cruiser": 1}, {})


def test_courageous_to_the_end_takes_another_ship_than_those_that_were_rammed(scene):
    norr = scene.seat(
        "sardakk", units={"101": "dreadnought"}, technologies=["Exotrireme II"], hand=["Courageous to the End"]
    )
    sol = scene.seat("sol", units={"102": "3 cruisers"})
    scene.dice(1, 1, 1, 1, 5, 1)

    norr.attack("102", with_="dreadnought")
    norr.play("exotrireme_ii")
    norr.pick_units("2 cruisers", "destroy_ships")
    norr.play("Courageous to the End")

    assert sol.units("102") == {}


def test_an_exotrireme_cannot_ram_before_its_upgrade(scene):
    norr = scene.seat("sardakk", units={"101": "dreadnought"})
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(1, 1, 4, 1)

    norr.attack("102", with_="dreadnought")

    assert norr.topic == "end_turn"


def test_an_exotrireme_cannot_ram_ships_that_have_retreated(scene):
    norr = scene.seat("sardakk", units={"101": "dreadnought"}, technologies=["Exotrireme II"])
    sol = scene.seat("sol", units={"102": "cruiser", "103": "cruiser"})
    scene.dice(1, 1)

    norr.attack("102", with_="dreadnought")
    sol.choose("retreat")

    assert norr.topic == "end_turn"
