"""The Argent Flight."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused

RIFT, NEBULA = 41, 42


def test_zeal_votes_first_even_as_speaker_and_adds_a_vote_for_each_player(scene):
    argent = scene.seat("argent")
    scene.seat("sol")
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    argent.vote("for", "Avar", "Ylir")

    assert "adds 3 votes" in scene.log()
    assert scene.awaited == {"sol": "vote"}


def test_zeal_adds_nothing_to_an_abstention(scene):
    argent = scene.seat("argent")
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    argent.decline("vote")

    assert "adds" not in scene.log()


@pytest.mark.parametrize(("fighters", "damaged"), [("", 2), (", fighter", 1), (", 2 fighters", 0)])
def test_raid_formation_damages_a_ship_for_each_hit_beyond_the_fighters(scene, fighters, damaged):
    argent = scene.seat("argent", units={"101": "destroyer"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": f"3 dreadnoughts{fighters}", "103": "cruiser"})
    scene.dice(9, 9)

    argent.attack("102", with_="destroyer")

    assert hacan.damaged("102").get("dreadnought", 0) == damaged
    assert (hacan.units("102"), hacan.topic) == ({"dreadnought": 3}, "announce_retreat")
    assert not argent.can_play("Direct Hit")


def test_raid_formation_lets_the_argent_choose_the_ship(scene):
    argent = scene.seat("argent", units={"101": "destroyer"})
    hacan = scene.seat("hacan", units={"102": "flagship, dreadnought", "103": "cruiser"})
    scene.dice(9, 1)

    argent.attack("102", with_="destroyer")
    assert argent.question.suggest() == {"flagship": 1}
    argent.choose("dreadnought")

    assert hacan.damaged("102") == {"dreadnought": 1}


def test_raid_formation_cannot_damage_a_z_grav_eidolon(scene):
    argent = scene.seat("argent", units={"101": "destroyer"})
    naaz = scene.seat("naaz_rokha", units={"102": "carrier, fighter, mech", "103": "cruiser"})
    scene.dice(9, 9)

    argent.attack("102", with_="destroyer")

    assert (naaz.units("102"), naaz.damaged("102")) == ({"carrier": 1, "mech": 1}, {})


@pytest.mark.parametrize(("faces", "left"), [((9, 10, 8), 1), ((6, 7, 8), 3)])
def test_strike_wing_alpha_ii_kills_infantry_in_space_with_nines_and_tens(scene, faces, left):
    scene.tiles({"102": "Wellon"})
    argent = scene.seat("argent", units={"101": "destroyer"}, technologies=["Strike Wing Alpha II"])
    hacan = scene.seat("hacan", units={"102": "carrier, 3 infantry", "Wellon": "infantry", "103": "cruiser"})
    scene.dice(*faces)

    argent.attack("102", with_="destroyer")

    assert (hacan.units("102")["infantry"], hacan.units("Wellon")) == (left, {"infantry": 1})


@pytest.mark.parametrize(("faces", "is_out"), [((9, 1, 1), True), ((1, 1, 1), False)])
def test_strike_wing_alpha_ii_eliminates_at_once_and_so_wins_the_combat(scene, faces, is_out):
    def take_the_home(game):
        for planet in game.planets_of("hacan"):
            game.planets[planet].owner = "sol"

    argent = scene.seat("argent", units={"101": "destroyer"}, technologies=["Strike Wing Alpha II"])
    hacan = scene.seat("hacan", units={"102": "carrier, infantry", "103": "cruiser"})
    scene.seat("sol")
    scene.start(prepare=take_the_home)
    scene.dice(*faces)

    argent.attack("102", with_="destroyer")

    assert (hacan.sheet.eliminated, hacan.units("102") == {}) == (is_out, is_out)
    assert ("Argent wins the combat" in scene.log()) is is_out


def test_quetzecoatl_silences_cannons_against_ships_but_not_against_troops(scene):
    scene.tiles({"102": "Wellon"})
    argent = scene.seat("argent", units={"101": "flagship, infantry"})
    hacan = scene.seat("hacan", units={"Wellon": "pds"})

    argent.attack("102", with_="flagship, infantry")
    assert scene.awaited == {"argent": "land"}
    argent.land("infantry on Wellon")

    assert hacan.topic == "space_cannon"


def test_aerie_sentinels_ride_in_a_full_hold_but_not_on_a_ship_without_one(scene):
    argent = scene.seat("argent", units={"101": "destroyer, cruiser, infantry, 2 mechs"})

    argent.activate("102")
    with refused(Rule.TRANSPORT):
        argent.move("cruiser, mech")
    argent.move("destroyer, infantry, 2 mechs")

    assert argent.units("102") == {"destroyer": 1, "infantry": 1, "mech": 2}


@pytest.mark.parametrize(("technologies", "passes"), [([], True), (["Aerie Hololattice"], False)])
def test_aerie_hololattice_bars_the_way_even_to_light_wave_deflector(scene, technologies, passes):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"201": "cruiser"}, technologies=["Light/Wave Deflector"])
    scene.seat("argent", units={"Wellon": "space dock"}, technologies=technologies)

    sol.activate("000")

    assert (sol.topic == "move") is passes


@pytest.mark.parametrize(("technologies", "topic"), [([], "end_turn"), (["Aerie Hololattice"], "produce")])
def test_aerie_hololattice_gives_a_planet_with_structures_production_1(scene, technologies, topic):
    scene.tiles({"101": "Wellon"})
    argent = scene.seat("argent", units={"Wellon": "2 pds"}, technologies=technologies)

    argent.activate("101")

    assert argent.topic == topic
    assert not technologies or argent.question.by_id["infantry/wellon"].most == 1


def test_strike_wing_ambuscade_adds_a_die_to_a_barrage_and_goes_back(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, notes=["strike_wing_ambuscade/argent"])
    argent = scene.seat("argent", units={"102": "carrier, fighter", "103": "cruiser"})
    scene.dice(1, 1, 9)

    sol.attack("102", with_="destroyer")
    sol.play("Strike Wing Ambuscade")

    assert argent.units("102") == {"carrier": 1}
    assert "strike_wing_ambuscade/argent" in argent.sheet.notes


def test_strike_wing_ambuscade_and_trrakan_add_nothing_to_a_combat_roll(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, notes=["strike_wing_ambuscade/argent"])
    scene.seat("argent", units={"102": "cruiser"}, leaders=["Trrakan Aun Zulok"])
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert scene.awaited == {"sol": "end_turn"}


def test_trrakan_aun_zulok_adds_one_die_to_a_bombardment_of_two_planets(scene):
    scene.tiles({"102": "Abyz"})
    argent = scene.seat("argent", units={"101": "2 dreadnoughts"}, leaders=["Trrakan Aun Zulok"])
    hacan = scene.seat("hacan", units={"Abyz": "3 infantry", "Fria": "3 infantry"})
    scene.dice(10, 10, 10)

    argent.attack("102", with_="2 dreadnoughts")
    argent.choose("dreadnought/Abyz", "dreadnought/Fria")
    argent.choose("Fria")

    assert (hacan.units("Abyz"), hacan.units("Fria")) == ({"infantry": 2}, {"infantry": 1})


@pytest.mark.parametrize(("ship", "unlocked"), [("dreadnought", True), ("cruiser", False)])
def test_trrakan_aun_zulok_unlocks_with_six_units_that_roll_for_an_ability(scene, ship, unlocked):
    units = {"101": "3 destroyers", "Valk": "2 pds", "102": ship}
    argent = scene.seat("argent", units=units, locked=["Trrakan Aun Zulok"])

    argent.pass_()

    assert ("trrakan_aun_zulok" in argent.sheet.leaders) is unlocked


def test_trilossa_aun_mirik_sends_new_ground_forces_to_adjacent_planets(scene):
    scene.tiles({"201": "Wellon", "101": "Quann"})
    sol = scene.seat("sol", units={"Jord": "space dock, infantry"}, planets=["Wellon", "Quann"])
    argent = scene.seat("argent", leaders=["Trilossa Aun Mirik"])

    sol.activate("301")
    sol.produce("2 infantry")
    argent.play("Trilossa Aun Mirik")
    assert sol.options == ["infantry/jord", "infantry/wellon"]
    sol.pick_units("2 infantry on Wellon")

    assert (sol.units("Wellon"), sol.units("Jord")["infantry"]) == ({"infantry": 2}, 1)


@pytest.mark.parametrize("used", [True, False])
def test_trilossa_aun_mirik_places_ground_forces_before_capacity_is_counted(scene, used):
    scene.tiles({"102": "Wellon"})
    saar = scene.seat("saar", units={"101": "space dock, 4 fighters"}, planets=["Wellon"], trade_goods=1)
    argent = scene.seat("argent", leaders=["Trilossa Aun Mirik"])

    saar.activate("101")
    saar.produce("2 infantry")
    if used:
        argent.play("Trilossa Aun Mirik")
        saar.pick_units("2 infantry on Wellon")
    else:
        argent.decline()

    assert saar.units("Wellon") == ({"infantry": 2} if used else {})
    assert (saar.topic == "end_turn") is used


def test_trilossa_aun_mirik_is_not_offered_for_ships(scene):
    argent = scene.seat("argent", units={"Valk": "space dock"}, leaders=["Trilossa Aun Mirik"])

    argent.activate("301")
    argent.produce("cruiser")

    assert argent.topic == "end_turn"


def test_the_helix_protocol_moves_any_ship_but_loads_only_where_no_token_lies(scene):
    units = {"101": "carrier, infantry, fighter", "210": "carrier, infantry"}
    argent = scene.seat("argent", units=units, activated=["101", "105"], leaders=["Mirik Aun Sissiri"])

    argent.play("Mirik Aun Sissiri", "105")
    assert set(argent.options) == {"carrier/101", "fighter/101", "carrier/210", "infantry/210"}
    with refused(Rule.TRANSPORT):
        argent.pick_units("infantry")
    argent.pick_units("fighter, carrier from 210, infantry")

    assert argent.units("105") == {"carrier": 1, "fighter": 1, "infantry": 1}
    assert (argent.topic, argent.sheet.leaders) == ("end_turn", [])


def test_the_helix_protocol_enters_no_nebula_and_no_foreign_fleet(scene):
    scene.tiles({"102": NEBULA})
    argent = scene.seat("argent", units={"101": "cruiser"}, activated=["102", "103"], leaders=["Mirik Aun Sissiri"])
    scene.seat("sol", units={"103": "cruiser"})

    assert not argent.can_play("Mirik Aun Sissiri")


def test_the_helix_protocol_rolls_for_a_rift_and_counts_as_movement(scene):
    scene.tiles({"101": RIFT})
    argent = scene.seat("argent", units={"101": "2 cruisers"}, activated=["105"], leaders=["Mirik Aun Sissiri"])
    scene.seat("empyrean", activated=["105"], leaders=["Xuange"])
    scene.dice(3, 4)

    argent.play("Mirik Aun Sissiri")
    argent.pick_units("2 cruisers")

    assert (argent.units("105"), scene.game.systems["105"].tokens) == ({"cruiser": 1}, ["argent"])
