"""Where two cards meet in a space combat. A cruiser in 103 gives the defender a retreat, and so halts the combat."""

import pytest

both = pytest.mark.parametrize("in_force", [True, False])


def waylay(scene, attacker, *faces):
    scene.dice(*faces)
    attacker.attack("102", with_="destroyer")
    attacker.play("Waylay")


def test_a_direct_hit_follows_a_hit_of_waylay(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, hand=["Waylay", "Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "dreadnought"})

    waylay(scene, sol, 9, 1)
    hacan.sustain("dreadnought")
    sol.play("Direct Hit")

    assert hacan.units("102") == {}


def test_non_euclidean_shielding_cancels_two_hits_of_waylay(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, hand=["Waylay"])
    units = {"102": "dreadnought", "103": "cruiser"}
    letnev = scene.seat("letnev", units=units, technologies=["Non-Euclidean Shielding"])

    waylay(scene, sol, 9, 9)
    letnev.sustain("dreadnought")

    assert letnev.damaged("102") == {"dreadnought": 1}


def test_reflective_shielding_answers_waylay_at_once(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, hand=["Waylay"])
    hacan = scene.seat("hacan", units={"102": "dreadnought"}, hand=["Reflective Shielding"])

    waylay(scene, sol, 9, 1)
    hacan.sustain("dreadnought")
    hacan.play("Reflective Shielding")

    assert sol.units("102") == {}


def test_waylay_hits_a_mech_of_the_alastor(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, hand=["Waylay"])
    nekro = scene.seat("nekro", units={"102": "flagship, mech", "103": "cruiser"})
    scene.dice(9, 1)

    sol.attack("102", with_="destroyer")
    nekro.play("The Alastor")
    sol.play("Waylay")
    nekro.lose("mech")

    assert nekro.units("102") == {"flagship": 1}


def test_waylay_hits_a_z_grav_eidolon(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, hand=["Waylay"])
    naaz = scene.seat("naaz_rokha", units={"102": "carrier, mech", "103": "cruiser"})

    waylay(scene, sol, 9, 1)
    naaz.lose("mech")

    assert naaz.units("102") == {"carrier": 1}


def test_the_hits_of_waylay_damage_by_raid_formation_and_are_still_assigned(scene):
    argent = scene.seat("argent", units={"101": "destroyer"}, hand=["Waylay"])
    hacan = scene.seat("hacan", units={"102": "dreadnought, fighter", "103": "cruiser"})

    waylay(scene, argent, 9, 9)

    assert hacan.units("102") == {}


def test_raid_formation_damages_the_mechs_of_the_alastor(scene):
    argent = scene.seat("argent", units={"101": "destroyer"})
    nekro = scene.seat("nekro", units={"102": "flagship, mech", "103": "cruiser"})
    scene.dice(9, 9)

    argent.attack("102", with_="destroyer")
    nekro.play("The Alastor")

    assert nekro.damaged("102") == {"flagship": 1, "mech": 1}


def test_duranium_armor_repairs_in_the_same_round_what_raid_formation_has_damaged(scene):
    argent = scene.seat("argent", units={"101": "destroyer"})
    hacan = scene.seat("hacan", units={"102": "dreadnought"}, technologies=["Duranium Armor"])
    scene.dice(9, 1, 1, 10)

    argent.attack("102", with_="destroyer")

    assert "Duranium Armor" in scene.log()
    assert hacan.damaged("102") == {}


def test_the_dynamo_does_not_repair_what_raid_formation_has_damaged(scene):
    argent = scene.seat("argent", units={"101": "destroyer"})
    empyrean = scene.seat("empyrean", units={"102": "flagship"})
    scene.dice(9, 1, 1, 10, 1)

    argent.attack("102", with_="destroyer")

    assert (empyrean.damaged("102"), argent.topic) == ({"flagship": 1}, "end_turn")


def test_a_direct_hit_destroys_a_ship_that_the_dynamo_has_repaired(scene):
    empyrean = scene.seat("empyrean", units={"101": "flagship"})
    sol = scene.seat("sol", units={"102": "cruiser"}, hand=["Direct Hit"])
    scene.dice(1, 1, 10)

    empyrean.attack("102", with_="flagship")
    empyrean.sustain("flagship")
    empyrean.play("Dynamo")
    sol.play("Direct Hit")

    assert empyrean.units("102") == {}


def test_reflective_shielding_comes_before_a_direct_hit(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "dreadnought"}, hand=["Reflective Shielding"])
    scene.dice(10, 1, 1)

    sol.attack("102", with_="2 cruisers")
    hacan.sustain("dreadnought")
    hacan.play("Reflective Shielding")
    sol.play("Direct Hit")

    assert (sol.units("102"), hacan.units("102")) == ({}, {})


def test_a_quantum_manipulator_shields_a_fighter_from_a_barrage(scene):
    sol = scene.seat("sol", units={"101": "destroyer"})
    nomad = scene.seat("nomad", units={"102": "carrier, fighter, mech", "103": "cruiser"})
    scene.dice(9, 1)

    sol.attack("102", with_="destroyer")
    nomad.sustain("mech")

    assert (nomad.units("102")["fighter"], nomad.damaged("102")) == (1, {"mech": 1})


def test_duranium_armor_does_not_repair_a_quantum_manipulator(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    nomad = scene.seat("nomad", units={"102": "carrier, damaged mech"}, technologies=["Duranium Armor"])
    scene.dice(1, 10)

    sol.attack("102", with_="cruiser")

    assert nomad.damaged("102") == {"mech": 1}


def test_articles_of_war_keep_a_quantum_manipulator_from_taking_a_hit(scene):
    scene.law("Articles of War")
    sol = scene.seat("sol", units={"101": "cruiser"})
    nomad = scene.seat("nomad", units={"102": "carrier, mech"})
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert nomad.units("102") == {}


@both
def test_articles_of_war_keep_an_eidolon_out_of_a_space_combat(scene, in_force):
    if in_force:
        scene.law("Articles of War")
    naaz = scene.seat("naaz_rokha", units={"101": "carrier, mech"})
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(*((10, 1) if in_force else (1, 10, 1, 1)))

    naaz.attack("102", with_="carrier, mech")

    assert (naaz.topic, scene.dice_left) == ("end_turn", [])


def test_a_z_grav_eidolon_counts_for_assault_cannon(scene):
    naaz = scene.seat("naaz_rokha", units={"101": "carrier, 2 mechs"}, technologies=["Assault Cannon"])
    sol = scene.seat("sol", units={"102": "cruiser"})

    naaz.attack("102", with_="carrier, 2 mechs")

    assert sol.units("102") == {}


def test_z_grav_eidolons_count_for_demonstrate_your_power(scene):
    naaz = scene.seat("naaz_rokha", units={"101": "carrier, 2 mechs"}, secrets=["Demonstrate Your Power"])
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(10, 1, 1, 1, 1, 1)

    naaz.attack("102", with_="carrier, 2 mechs")

    assert "claim/demonstrate_your_power" in naaz.asides


def test_ipswitch_copies_no_infantry_of_the_alastor(scene):
    mentak = scene.seat("mentak", units={"101": "dreadnought"}, leaders=["ipswitch"])
    nekro = scene.seat("nekro", units={"102": "flagship, infantry", "103": "cruiser"})
    scene.dice(10, 1, 1, 1)

    mentak.attack("102", with_="dreadnought")
    mentak.play("ipswitch")
    nekro.play("The Alastor")
    nekro.decline("announce_retreat")
    nekro.lose("infantry")

    assert (mentak.units("102"), nekro.topic) == ({"dreadnought": 1}, "announce_retreat")


def test_mordred_has_its_bonus_aboard_the_alastor(scene):
    nekro = scene.seat("nekro", units={"101": "flagship, mech"}, technologies=["Spec Ops II"])
    sol = scene.seat("sol", units={"102": "cruiser"})
    scene.dice(4, 1, 1, 1)

    nekro.attack("102", with_="flagship, mech")
    nekro.play("The Alastor")

    assert sol.units("102") == {}


def test_x_89_does_not_double_the_hits_of_infantry_aboard_the_alastor(scene):
    nekro = scene.seat("nekro", units={"101": "flagship, infantry"}, technologies=["X-89 Bacterial Weapon"])
    sol = scene.seat("sol", units={"102": "3 cruisers", "103": "cruiser"})
    scene.dice(10, 1, 1, 1, 1, 1)

    nekro.attack("102", with_="flagship, infantry")
    nekro.play("The Alastor")
    sol.decline("announce_retreat")

    assert sol.units("102") == {"cruiser": 2}


def test_the_ship_of_the_cavalry_ambushes_with_one_die_at_the_flagships_value(scene):
    mentak = scene.seat("mentak", units={"101": "destroyer"}, notes=["the_cavalry/nomad"])
    sol = scene.seat("sol", units={"102": "cruiser"})
    scene.seat("nomad")
    scene.dice(7)

    mentak.attack("102", with_="destroyer")
    mentak.play("The Cavalry")
    mentak.play("Ambush")

    assert sol.units("102") == {}


def test_emergency_repairs_do_nothing_for_a_ship_that_the_cavalry_has_left_damaged(scene):
    sol = scene.seat("sol", units={"101": "damaged cruiser, damaged dreadnought"}, hand=["Emergency Repairs"])
    scene.seat("hacan", units={"102": "cruiser", "103": "cruiser"})

    sol.attack("102", with_="cruiser, dreadnought")
    sol.play("Emergency Repairs")

    assert sol.damaged("102") == {"cruiser": 1}


def test_tellurian_and_ssruu_cancel_a_hit_each(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    yssaril = scene.seat("yssaril", units={"102": "cruiser", "103": "cruiser"}, leaders=["Ssruu"])
    titans = scene.seat("titans", leaders=["Tellurian"])
    scene.dice(10, 10, 1)

    sol.attack("102", with_="2 cruisers")
    yssaril.decline("announce_retreat")
    yssaril.play("Tellurian")
    titans.play("Tellurian")

    assert yssaril.units("102") == {"cruiser": 1}


def test_brother_milor_and_ssruu_both_answer_one_loss(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    yssaril = scene.seat("yssaril", units={"102": "carrier, fighter", "103": "cruiser"}, leaders=["Ssruu"])
    yin = scene.seat("yin", leaders=["Brother Milor"])
    scene.dice(10, 1, 1)

    sol.attack("102", with_="cruiser")
    yssaril.decline("announce_retreat")
    yssaril.lose("fighter")
    yssaril.play("Brother Milor")
    yin.play("Brother Milor")

    assert yssaril.units("102") == {"carrier": 1, "fighter": 4}


def test_supercharge_serves_the_nekro_in_the_round_after_they_copied_it(scene):
    nekro = scene.seat("nekro", units={"101": "cruiser"})
    naaz = scene.seat(
        "naaz_rokha", units={"102": "2 cruisers"}, technologies=["Supercharge"], exhausted=["Supercharge"]
    )
    scene.dice(10, 1, 1, 6, 1)

    nekro.attack("102", with_="cruiser")
    nekro.play("Technological Singularity")
    nekro.take_suggestion()
    nekro.play("Supercharge")

    assert naaz.units("102") == {}


def test_what_the_crown_of_thalnos_has_destroyed_stays_so_after_the_thundarian(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, relics=["the_crown_of_thalnos"])
    scene.seat("hacan", units={"102": "cruiser"})
    nomad = scene.seat("nomad", leaders=["The Thundarian"])
    scene.dice(10, 1, 1, 1, 10, 1)

    sol.attack("102", with_="2 cruisers")
    sol.play("the_crown_of_thalnos")
    sol.take_suggestion("reroll")
    nomad.play("The Thundarian")

    assert (sol.units("102"), scene.dice_left) == ({"cruiser": 1}, [])


def test_the_terror_between_captures_nothing_once_a_direct_hit_has_destroyed_it(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"])
    cabal = scene.seat("cabal", units={"102": "flagship, cruiser"})
    scene.dice(10, 10, 1, 1, 1)

    sol.attack("102", with_="2 cruisers")
    cabal.sustain("flagship")
    sol.play("Direct Hit")

    assert (cabal.units("102"), [unit.kind for unit in scene.game.kept_units if unit.kind == "cruiser"]) == ({}, [])
