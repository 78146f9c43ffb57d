import pytest

from data.ti4 import Rule
from tests.actor import refused

GRAVITON = "Graviton Laser System"
ECONOMY = "Integrated Economy"


@pytest.mark.parametrize(("technologies", "goods_left"), [(["Sarween Tools"], 1), ([], 0)])
def test_sarween_tools_take_one_off_the_whole_bill(scene, technologies, goods_left):
    sol = scene.seat("sol", units={"Jord": "space dock"}, technologies=technologies, trade_goods=4, exhausted=["Jord"])

    sol.activate("301")
    sol.produce("2 cruisers")

    assert (sol.units("301"), sol.sheet.trade_goods) == ({"cruiser": 2}, goods_left)


def test_sarween_tools_build_a_destroyer_from_nothing(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, technologies=["Sarween Tools"], exhausted=["Jord"])

    sol.activate("301")
    sol.produce("destroyer")

    assert sol.units("301") == {"destroyer": 1}


def fly_into_cannons(scene, fleet):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": fleet})
    muaat = scene.seat("muaat", units={"Saudor": "2 pds"}, technologies=[GRAVITON])
    sol.attack("102", with_=fleet)
    muaat.choose("sol", topic="space_cannon")
    return sol, muaat


@pytest.mark.parametrize(
    ("used", "left"), [(True, {"carrier": 1, "fighter": 2}), (False, {"carrier": 2, "fighter": 1})]
)
def test_graviton_laser_system_keeps_hits_off_fighters(scene, used, left):
    sol, muaat = fly_into_cannons(scene, "2 carriers, 2 fighters")
    scene.dice(10, 1)

    muaat.play(GRAVITON) if used else muaat.decline()
    scene.play_on()

    assert sol.units("102") == left
    assert ("graviton_laser_system" in muaat.sheet.exhausted) is used


def test_graviton_laser_system_lets_a_ship_sustain_damage_but_not_hide_behind_a_fighter(scene):
    sol, muaat = fly_into_cannons(scene, "dreadnought, fighter")
    scene.dice(10, 1)
    muaat.play(GRAVITON)

    with refused(Rule.SUSTAIN_DAMAGE):
        sol.lose("fighter")
    sol.sustain("dreadnought")

    assert sol.units("102") == {"dreadnought": 1, "fighter": 1}


def test_graviton_laser_system_is_not_offered_against_a_fleet_without_fighters(scene):
    scene.dice(1, 1)

    fly_into_cannons(scene, "2 cruisers")

    assert scene.awaited == {"sol": "end_turn"}


def test_transit_diodes_bring_four_ground_forces_from_anywhere_to_any_planets(scene):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat(
        "sol",
        units={"Jord": "4 infantry", "201": "carrier, infantry"},
        planets=["Abyz", "Fria"],
        activated=["301", "102"],
        technologies=["Transit Diodes"],
    )
    sol.play("Transit Diodes")

    with refused(Rule.GROUND_FORCES):
        sol.pick_units("4 infantry from Jord, infantry from 201")
    sol.pick_units("3 infantry from Jord, infantry from 201")
    with refused(Rule.GROUND_FORCES):
        sol.answer({"mecatol_rex": 4})
    sol.answer({"abyz": 3, "fria": 1})

    assert [sol.units(place).get("infantry") for place in ("Jord", "201", "Abyz", "Fria")] == [1, None, 3, 1]
    assert "transit_diodes" in sol.sheet.exhausted
    assert sol.topic == "action"


def test_transit_diodes_keep_out_of_a_demilitarized_zone(scene):
    scene.tiles({"102": "Corneeq"})
    sol = scene.seat(
        "sol", units={"Jord": "infantry"}, planets=["Corneeq", "Resculon"], technologies=["Transit Diodes"]
    )
    scene.law("Demilitarized Zone", planet="Corneeq")

    sol.play("Transit Diodes")

    assert sorted(sol.options) == ["jord", "resculon"]


@pytest.mark.parametrize("holdings", [{}, {"planets": ["Saudor"], "exhausted": ["Transit Diodes"]}])
def test_transit_diodes_need_somewhere_to_go_and_must_be_readied(scene, holdings):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"Jord": "2 infantry"}, technologies=["Transit Diodes"], **holdings)

    assert sol.topic == "action"


def test_transit_diodes_wait_for_their_owners_turn(scene):
    scene.tiles({"102": "Saudor"})
    muaat = scene.seat("muaat")
    sol = scene.seat("sol", units={"Saudor": "2 infantry"}, technologies=["Transit Diodes"])
    assert scene.awaited == {"muaat": "action"}

    muaat.pass_()

    assert sol.can_play("Transit Diodes")


def take(scene, planet, **holdings):
    scene.tiles({"102": planet})
    technologies = [ECONOMY, "Sarween Tools"]
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, technologies=technologies, **holdings)
    sol.attack("102", with_="carrier, infantry")
    sol.land(f"infantry on {planet}")
    return sol


def test_integrated_economy_produces_up_to_the_planets_resources_at_the_full_price(scene):
    sol = take(scene, "Abyz", trade_goods=5, exhausted=["Jord"])
    sol.play(ECONOMY)

    with refused(Rule.PRODUCING_UNITS):
        sol.produce("cruiser, 2 destroyers")
    sol.produce("destroyer, 4 infantry on Abyz")

    assert (sol.units("102"), sol.units("Abyz")) == ({"carrier": 1, "destroyer": 1}, {"infantry": 5})
    assert sol.sheet.trade_goods == 2


@pytest.mark.parametrize(("planet", "exhausted"), [("Torkan", []), ("Abyz", ["Jord"])])
def test_integrated_economy_needs_resources_on_the_planet_and_the_means_to_pay(scene, planet, exhausted):
    sol = take(scene, planet, exhausted=exhausted)

    assert sol.topic == "end_turn"
