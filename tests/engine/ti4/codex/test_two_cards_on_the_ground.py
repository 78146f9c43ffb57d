"""Where two cards meet in an invasion of Wellon."""

import pytest

X_89 = "X-89 Bacterial Weapon"
both = pytest.mark.parametrize("in_force", [True, False])


@pytest.fixture
def scene(scene):
    scene.tiles({"102": "Wellon"})
    return scene


def invade(attacker, troops):
    attacker.attack("102", with_=f"carrier, {troops}")
    attacker.land(troops)


def test_x_89_doubles_the_dice_and_not_the_hit_of_an_exoskeleton(scene):
    sardakk = scene.seat("sardakk", units={"101": "carrier, mech"}, technologies=[X_89])
    sol = scene.seat("sol", units={"Wellon": "4 infantry"})
    scene.dice(10, 10, 1, 1, 1, 1, 10)

    invade(sardakk, "mech")
    sardakk.sustain("mech")

    assert (sol.units("Wellon"), scene.dice_left) == ({"infantry": 1}, [])


def test_x_89_does_not_double_the_hit_of_the_particle_weave(scene):
    technologies = [X_89, "Valkyrie Particle Weave"]
    sardakk = scene.seat("sardakk", units={"101": "carrier, infantry"}, technologies=technologies)
    sol = scene.seat("sol", units={"Wellon": "4 infantry"})
    scene.dice(10, 10, 1, 1, 1)

    invade(sardakk, "infantry")

    assert sol.units("Wellon") == {"infantry": 1}


def test_x_89_doubles_the_hits_of_fighters_that_the_matriarch_lands(scene):
    naalu = scene.seat("naalu", units={"101": "flagship, fighter"}, technologies=[X_89])
    sol = scene.seat("sol", units={"Wellon": "2 infantry"})
    scene.dice(10, 1, 1)

    naalu.attack("102", with_="flagship, fighter")
    naalu.land("fighter")

    assert sol.units("Wellon") == {}


def test_non_euclidean_shielding_cancels_both_halves_of_a_doubled_hit(scene):
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, technologies=[X_89])
    letnev = scene.seat("letnev", units={"Wellon": "mech"}, technologies=["Non-Euclidean Shielding"])
    scene.dice(10, 10)

    invade(sol, "infantry")
    letnev.sustain("mech")

    assert letnev.units("Wellon") == {"mech": 1}


def test_non_euclidean_shielding_cancels_a_die_and_the_hit_of_an_exoskeleton_together(scene):
    sardakk = scene.seat("sardakk", units={"101": "carrier, mech"})
    letnev = scene.seat("letnev", units={"Wellon": "mech"}, technologies=["Non-Euclidean Shielding"])
    scene.dice(10, 10, 1, 10)

    invade(sardakk, "mech")
    letnev.decline("assign_hits")
    sardakk.sustain("mech")
    letnev.sustain("mech")

    assert letnev.units("Wellon") == {"mech": 1}


def test_the_hit_of_magen_ends_the_combat_before_the_particle_weave(scene):
    sardakk = scene.seat("sardakk", units={"101": "carrier, infantry"}, technologies=["Valkyrie Particle Weave"])
    sol = scene.seat("sol", units={"Wellon": "space dock"}, technologies=["Magen Defense Grid"])

    invade(sardakk, "infantry")

    assert (sardakk.units("Wellon"), sol.units("Wellon")) == ({}, {"infantry": 1, "space_dock": 1})


def test_magen_mans_a_floating_factory_in_space(scene):
    saar = scene.seat("saar", units={"102": "space dock"}, technologies=["Magen Defense Grid"])

    saar.activate("102")

    assert saar.units("102") == {"space_dock": 1, "infantry": 1}


def test_the_thundarian_takes_back_the_hit_of_the_particle_weave(scene):
    sardakk = scene.seat("sardakk", units={"101": "carrier, infantry"}, technologies=["Valkyrie Particle Weave"])
    sol = scene.seat("sol", units={"Wellon": "3 infantry"})
    nomad = scene.seat("nomad", leaders=["The Thundarian"])
    scene.dice(1, 10, 1, 1, 1, 10, 1, 1)

    invade(sardakk, "infantry")
    nomad.play("The Thundarian")

    assert sol.units("Wellon") == {"infantry": 2}


def test_articles_of_war_take_the_hit_from_an_exoskeleton(scene):
    scene.law("Articles of War")
    sardakk = scene.seat("sardakk", units={"101": "carrier, mech"})
    sol = scene.seat("sol", units={"Wellon": "infantry"})
    scene.dice(1, 10, 1, 10)

    invade(sardakk, "mech")
    sardakk.sustain("mech")

    assert sol.units("Wellon") == {"infantry": 1}


@both
def test_articles_of_war_let_a_mech_sustain_damage_beside_the_moll_terminus(scene, in_force):
    if in_force:
        scene.law("Articles of War")
    sol = scene.seat("sol", units={"101": "carrier, mech"})
    scene.seat("mentak", units={"Wellon": "mech"})
    scene.dice(1, 10)

    invade(sol, "mech")

    assert ("mech/sustain" in " ".join(sol.options).replace("/wellon", "")) is in_force


@both
def test_articles_of_war_keep_the_dunlain_reaper_in_the_reinforcements(scene, in_force):
    if in_force:
        scene.law("Articles of War")
    letnev = scene.seat("letnev", units={"101": "carrier, infantry"})
    scene.seat("sol", units={"Wellon": "infantry"})
    scene.dice(1, 10)

    invade(letnev, "infantry")

    assert letnev.can_play("Dunlain Reaper") is not in_force


@both
def test_articles_of_war_silence_indomitus(scene, in_force):
    if in_force:
        scene.law("Articles of War")
    sol = scene.seat("sol", units={"101": "cruiser"})
    xxcha = scene.seat("xxcha", units={"Wellon": "mech"})

    sol.attack("102", with_="cruiser")

    assert (xxcha.topic == "space_cannon") is not in_force


def test_the_moll_terminus_guards_only_while_it_stands(scene):
    sol = scene.seat("sol", units={"101": "carrier, mech"})
    mentak = scene.seat("mentak", units={"Wellon": "damaged mech, infantry"})
    scene.dice(10, 1, 1, 1, 10)

    invade(sol, "mech")
    mentak.lose("mech")

    assert any("sustain" in option for option in sol.options)


def hel_titan(scene, units="pds", **holdings):
    return scene.seat("titans", units={"Wellon": units}, **holdings)


def invade_past_the_cannon(attacker, titans, troops):
    attacker.attack("102", with_=f"carrier, {troops}")
    titans.decline("space_cannon")
    attacker.land(troops)
    titans.decline("space_cannon")


def test_duranium_armor_repairs_a_hel_titan(scene):
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    titans = hel_titan(scene, "damaged pds", technologies=["Duranium Armor"])
    scene.dice(1, 10)

    invade_past_the_cannon(sol, titans, "infantry")

    assert (titans.units("Wellon"), titans.damaged("102")) == ({"pds": 1}, {})


def test_evelyn_delouis_gives_a_hel_titan_another_die(scene):
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"})
    titans = hel_titan(scene)
    sol = scene.seat("sol", leaders=["Evelyn DeLouis"])
    scene.dice(1, 1, 10)

    invade_past_the_cannon(hacan, titans, "infantry")
    sol.play("Evelyn DeLouis", "pds")

    assert (hacan.units("Wellon"), scene.dice_left) == ({}, [])


def test_a_hel_titan_is_one_of_the_two_ground_forces_for_greyfire_mutagen(scene):
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, notes=["greyfire_mutagen/yin"])
    titans = hel_titan(scene, "pds, infantry")
    scene.seat("yin")

    invade_past_the_cannon(sol, titans, "infantry")

    assert sol.can_play("Greyfire Mutagen")


def test_a_disabled_hel_titan_is_bombarded_and_still_fights(scene):
    sol = scene.seat("sol", units={"101": "dreadnought, infantry"}, hand=["Disable"])
    titans = hel_titan(scene)
    scene.dice(10, 1, 10)

    sol.attack("102", with_="dreadnought, infantry")
    titans.decline("space_cannon")
    sol.play("Disable")
    sol.take_suggestion("bombard")
    titans.sustain("pds")
    sol.land("infantry")

    assert (sol.units("Wellon"), titans.damaged("102")) == ({}, {"pds": 1})


def test_rear_admiral_farran_pays_an_ally_for_a_hel_titan(scene):
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    titans = hel_titan(scene, notes_in_play=["alliance/letnev"])
    scene.seat("letnev", leaders=["Rear Admiral Farran"])
    scene.dice(10, 10)

    invade_past_the_cannon(sol, titans, "infantry")
    titans.sustain("pds")

    assert titans.sheet.trade_goods == 1


def test_ghost_squad_moves_no_hel_titan(scene):
    scene.tiles({"102": "Arnor"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    titans = scene.seat("titans", units={"Arnor": "pds, infantry"}, planets=["Lor"], hand=["Ghost Squad"])

    sol.attack("102", with_="carrier, infantry")
    titans.decline("space_cannon")
    sol.land("infantry on Lor")
    titans.play("Ghost Squad")

    assert any("infantry" in option for option in titans.options)
    assert not any("pds" in option for option in titans.options)


def test_ghom_sekkus_lands_no_hel_titan(scene):
    scene.tiles({"101": "Arnor"})
    titans = scene.seat("titans", units={"Arnor": "pds", "Lor": "infantry"}, notes_in_play=["alliance/sardakk"])
    scene.seat("sardakk", leaders=["ghom_sekkus"])

    titans.activate("102")

    assert any("infantry" in option for option in titans.options)
    assert not any("pds" in option for option in titans.options)


def test_blitz_lets_a_carrier_join_in_harrow(scene):
    l1z1x = scene.seat("l1z1x", units={"101": "carrier, infantry"}, hand=["Blitz"])
    sol = scene.seat("sol", units={"Wellon": "infantry"})
    scene.dice(1, 1, 1, 6)

    l1z1x.attack("102", with_="carrier, infantry")
    l1z1x.play("Blitz")
    l1z1x.take_suggestion("bombard")
    l1z1x.land("infantry")
    l1z1x.play("Harrow")

    assert (sol.units("Wellon"), scene.dice_left) == ({}, [])


def test_blitz_unlocks_trrakan_aun_zulok(scene):
    units = {"101": "3 carriers", "301": "3 destroyers"}
    argent = scene.seat("argent", units=units, hand=["Blitz"], locked=["Trrakan Aun Zulok"])
    scene.seat("sol", units={"Wellon": "infantry"})

    argent.attack("102", with_="3 carriers")
    argent.play("Blitz")

    assert argent.sheet.leaders == ["trrakan_aun_zulok"]


def test_devour_captures_an_infantry_ii_that_comes_back_as_well(scene):
    cabal = scene.seat("cabal", units={"101": "carrier, infantry"})
    hacan = scene.seat("hacan", units={"Wellon": "infantry"}, technologies=["Infantry II"])
    scene.dice(10, 1, 10)

    invade(cabal, "infantry")
    cabal.end_turn()

    assert ([unit.keeper for unit in scene.game.kept_units], scene.dice_left) == (["cabal"], [])
    scene.play_on()
    assert sum(unit.kind == "infantry" for unit in scene.game.units_of(hacan.seat)) == 1
