import pytest

from data.ti4 import Rule
from tests.actor import refused

ASTEROIDS, NEBULA, SUPERNOVA = 44, 42, 43


@pytest.mark.parametrize("destination", ["201", "101"])
@pytest.mark.parametrize(
    ("tile", "owner", "arrives"), [(ASTEROIDS, 0, True), (ASTEROIDS, 1, False), (SUPERNOVA, 0, False)]
)
def test_antimass_deflectors_open_asteroid_fields_to_their_owner(scene, destination, tile, owner, arrives):
    scene.tiles({"201": tile})
    decks = [["Antimass Deflectors"] if index == owner else [] for index in range(2)]
    sol = scene.seat("sol", units={"301": "cruiser"}, technologies=decks[0])
    scene.seat("muaat", technologies=decks[1])

    sol.activate(destination)

    assert ("cruiser/301" in sol.options) is arrives


@pytest.mark.parametrize(("technologies", "survives"), [(["Antimass Deflectors"], True), ([], False)])
def test_antimass_deflectors_blunt_space_cannon_in_space_and_on_landing(scene, technologies, survives):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "carrier, fighter, infantry"}, technologies=technologies)
    muaat = scene.seat("muaat", units={"Saudor": "pds"})
    scene.dice(6, 6)

    sol.attack("102", with_="carrier, fighter, infantry")
    muaat.choose("sol")
    scene.play_on("space_cannon")
    muaat.choose("sol")

    assert ("fighter" in sol.units("102")) is survives
    assert ("saudor" in sol.planets) is survives


def test_gravity_drive_speeds_up_one_ship(scene):
    sol = scene.seat("sol", units={"301": "carrier, dreadnought, cruiser, 2 infantry"}, technologies=["Gravity Drive"])
    sol.activate("101")

    with refused(Rule.MOVEMENT):
        sol.move("carrier, dreadnought")
    sol.move("carrier, cruiser, 2 infantry")

    assert sol.units("101") == {"carrier": 1, "cruiser": 1, "infantry": 2}


def test_gravity_drive_does_nothing_for_other_players(scene):
    sol = scene.seat("sol", units={"301": "carrier, cruiser"})
    scene.seat("muaat", technologies=["Gravity Drive"])

    with refused(Rule.MOVEMENT):
        sol.attack("101", with_="carrier")


def test_gravity_drive_adds_to_the_move_out_of_a_nebula(scene):
    scene.tiles({"201": NEBULA})
    sol = scene.seat("sol", units={"201": "2 cruisers"}, technologies=["Gravity Drive"])
    sol.activate("000")

    with refused(Rule.MOVEMENT):
        sol.move("2 cruisers")
    sol.move("cruiser")

    assert sol.units("000") == {"cruiser": 1}


@pytest.mark.parametrize(("technologies", "actions"), [(["Fleet Logistics"], 2), ([], 1)])
def test_fleet_logistics_gives_a_second_action_and_no_third(scene, technologies, actions):
    sol = scene.seat("sol", technologies=technologies)
    for system in ["101", "102"][:actions]:
        sol.activate(system)

    with refused(Rule.ACTION_PHASE):
        sol.activate("103")


def test_fleet_logistics_lets_nobody_act_and_pass_in_one_turn(scene):
    sol = scene.seat("sol", technologies=["Fleet Logistics"])
    muaat = scene.seat("muaat")
    sol.activate("101")

    with refused(Rule.ACTION_PHASE):
        sol.choose("pass")
    sol.end_turn()

    assert muaat.topic == "action"


def test_fleet_logistics_works_in_the_turn_it_is_gained(scene):
    sol = scene.seat("sol", technologies=["Antimass Deflectors", "Gravity Drive"], strategy_cards=["Technology"])

    sol.play("technology", "Fleet Logistics")
    scene.play_on()

    assert "tactical_action" in sol.options


@pytest.mark.parametrize(("technologies", "passes"), [(["Light/Wave Deflector"], True), ([], False)])
def test_light_wave_deflector_passes_through_fleets(scene, technologies, passes):
    sol = scene.seat("sol", units={"301": "cruiser"}, technologies=technologies)
    scene.seat("muaat", units={"201": "dreadnought"})

    sol.activate("101")

    assert ("cruiser/301" in sol.options) is passes
