import pytest

from data.ti4 import Rule
from tests.actor import refused


@pytest.mark.parametrize("upgraded", [True, False])
@pytest.mark.parametrize(
    ("upgrade", "fleet", "system"),
    [
        ("Carrier II", "carrier, 6 fighters", "101"),
        ("Cruiser II", "cruiser, fighter", "000"),
        ("Dreadnought II", "dreadnought", "101"),
        ("Fighter II", "2 fighters", "101"),
    ],
)
def test_an_upgrade_goes_further_and_carries_more(scene, upgrade, fleet, system, upgraded):
    muaat = scene.seat("muaat", units={"301": fleet}, technologies=[upgrade] if upgraded else [])

    muaat.activate(system)

    assert (muaat.topic == "move") is upgraded
    if upgraded:
        muaat.move(fleet)
        assert muaat.units("301") == {}
        assert "loses" not in scene.log()


@pytest.mark.parametrize("upgraded", [True, False])
@pytest.mark.parametrize(("unit", "face"), [("cruiser", 6), ("destroyer", 8), ("fighter", 8)])
def test_an_upgrade_hits_more_easily(scene, unit, face, upgraded):
    sol = scene.seat("sol", units={"101": "carrier"})
    scene.seat("muaat", units={"102": unit}, technologies=[f"{unit}_ii"] if upgraded else [])
    scene.dice(10, face)

    sol.attack("102", with_="carrier")

    assert (sol.units("102") == {}) is upgraded


def test_destroyer_ii_fires_three_dice_at_fighters(scene):
    sol = scene.seat("sol", units={"101": "destroyer", "103": "cruiser"}, technologies=["Destroyer II"])
    muaat = scene.seat("muaat", units={"102": "carrier, 4 fighters"})
    scene.dice(6, 5, 6)

    sol.attack("102", with_="destroyer")

    assert muaat.units("102") == {"carrier": 1, "fighter": 2}


@pytest.mark.parametrize(
    ("technologies", "ship", "playable"),
    [([], "dreadnought", True), (["Dreadnought II"], "dreadnought", False), (["Dreadnought II"], "flagship", True)],
)
def test_dreadnought_ii_is_immune_to_direct_hit(scene, technologies, ship, playable):
    sol = scene.seat("sol", units={"101": "cruiser", "103": "cruiser"}, hand=["Direct Hit"])
    muaat = scene.seat("muaat", units={"102": "dreadnought, flagship"}, technologies=technologies)
    scene.dice(10, 1, 1, 1)

    sol.attack("102", with_="cruiser from 101")
    sol.decline("announce_retreat")
    muaat.sustain(ship)

    assert sol.can_play("Direct Hit") is playable


def test_fighters_ii_beyond_capacity_count_against_the_fleet_pool(scene):
    sol = scene.seat("sol", units={"101": "dreadnought, 2 fighters", "103": "2 fighters"}, technologies=["Fighter II"])

    sol.attack("102", with_="dreadnought, 4 fighters")
    sol.pick_units("fighter", "trim_fleet")

    assert sol.units("102") == {"dreadnought": 1, "fighter": 3}


def test_fighters_ii_block_the_way(scene):
    sol = scene.seat("sol", units={"301": "cruiser"})
    scene.seat("muaat", units={"201": "fighter"}, technologies=["Fighter II"])

    sol.activate("101")

    assert sol.topic == "end_turn"


@pytest.mark.parametrize(
    ("technologies", "system", "fires"),
    [(["PDS II"], "101", True), (["PDS II"], "212", True), (["PDS II"], "201", False), ([], "101", False)],
)
def test_pds_ii_fires_into_adjacent_systems_and_through_wormholes(scene, technologies, system, fires):
    scene.tiles({"102": "Lodor", "212": 39})
    sol = scene.seat("sol", units={"301": "cruiser"})
    muaat = scene.seat("muaat", units={"Lodor": "pds"}, technologies=technologies)
    scene.dice(5)

    sol.attack(system, with_="cruiser")
    scene.play_on()

    assert (sol.units(system) == {}) is fires
    assert muaat.units("Lodor") == {"pds": 1}


def test_a_third_players_pds_ii_fires_at_the_active_player_alone(scene):
    scene.tiles({"103": "Saudor"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("muaat", units={"102": "cruiser"})
    winnu = scene.seat("winnu", units={"Saudor": "pds"}, technologies=["PDS II"])

    sol.attack("102", with_="cruiser")

    assert winnu.options == ["sol"]


@pytest.mark.parametrize(("technologies", "most"), [(["Space Dock II"], 8), ([], 6)])
def test_space_dock_ii_produces_two_more(scene, technologies, most):
    sol = scene.seat("sol", units={"Jord": "space dock"}, technologies=technologies, trade_goods=9)
    sol.activate("301")

    with refused(Rule.PRODUCTION):
        sol.produce(f"3 fighters, {most - 2} infantry")
    sol.produce(f"3 fighters, {most - 3} infantry")

    assert sol.units("301") == {"fighter": 3}


def test_a_war_sun_needs_its_technology(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, trade_goods=12)
    winnu = scene.seat("winnu", units={"Winnu": "space dock"}, trade_goods=12, technologies=["war_sun"])

    sol.activate("301")
    with refused(Rule.UNIT_UPGRADES):
        sol.produce("war sun")
    sol.decline("produce")
    sol.end_turn()
    winnu.activate("304")
    winnu.produce("war sun")

    assert winnu.units("304") == {"war_sun": 1}


@pytest.mark.parametrize(("fleet", "bombards"), [("war sun, dreadnought", True), ("dreadnought", False)])
def test_a_war_sun_opens_shields_to_the_whole_fleet(scene, fleet, bombards):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": fleet}, technologies=["war_sun"])
    muaat = scene.seat("muaat", units={"Saudor": "pds, infantry"})

    sol.attack("102", with_=fleet)
    muaat.decline("space_cannon")

    assert ("dreadnought/saudor" in sol.options) is bombards


def bombard_infantry(scene, *return_rolls, technologies=("Infantry II",), **holdings):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "3 dreadnoughts"}, **holdings)
    hacan = scene.seat("hacan", units={"Saudor": "3 infantry"}, technologies=list(technologies))
    scene.dice(10, 10, 10, *return_rolls)

    sol.attack("102", with_="3 dreadnoughts")
    sol.take_suggestion("bombard")
    return sol, hacan


def test_infantry_ii_return_on_a_six_to_any_home_planets_as_the_next_turn_begins(scene):
    sol, hacan = bombard_infantry(scene, 6, 5, 10)
    assert scene.game.units_of("hacan") == []

    sol.end_turn()
    with refused(Rule.GROUND_FORCES):
        hacan.answer({"saudor": 2})
    hacan.choose("Arretze", "Kamdorn")
    assert (hacan.units("Arretze"), hacan.units("Kamdorn")) == ({"infantry": 1}, {"infantry": 1})

    hacan.activate("101")
    hacan.end_turn()
    sol.pass_()
    assert hacan.topic == "action"


def test_infantry_stay_dead_without_the_upgrade(scene):
    sol, hacan = bombard_infantry(scene, technologies=())

    sol.end_turn()

    assert (hacan.topic, scene.game.units_of("hacan")) == ("action", [])


def test_infantry_ii_are_lost_without_a_home_planet(scene):
    sol, hacan = bombard_infantry(scene, 10, 10, 10)
    for planet in ("arretze", "hercant", "kamdorn"):
        scene.game.planets[planet].owner = "sol"

    sol.end_turn()

    assert (hacan.topic, scene.game.units_of("hacan"), scene.game.effects) == ("action", [], [])


def test_infantry_ii_that_fall_in_several_rounds_of_their_own_turn_return_together_a_turn_later(scene):
    scene.tiles({"102": "Saudor"})
    winnu = scene.seat("winnu", units={"101": "carrier, 2 infantry"}, technologies=["Infantry II"])
    muaat = scene.seat("muaat", units={"Saudor": "2 infantry"})
    scene.dice(7, 1, 10, 1, 6, 1, 10, 6)

    winnu.attack("102", with_="carrier, 2 infantry")
    winnu.land("2 infantry")
    winnu.end_turn()
    assert (muaat.units("Saudor"), winnu.units("Winnu")) == ({"infantry": 1}, {})

    muaat.pass_()
    assert winnu.units("Winnu") == {"infantry": 2}
