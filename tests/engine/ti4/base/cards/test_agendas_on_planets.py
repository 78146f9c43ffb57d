import pytest

from data.ti4 import Rule
from engine.ti4.rules.planets import value_of
from tests.actor import refused
from tests.engine.ti4.council import convene, laws, resolve, seat_council

COLONIES = ["Torkan", "Tequ'ran", "Wellon", "Mecatol Rex"]


@pytest.fixture
def colonies(scene):
    scene.tiles({"101": "Torkan", "102": "Wellon", "103": "Lodor"})


pytestmark = pytest.mark.usefixtures("colonies")


@pytest.mark.parametrize(
    ("agenda", "candidates"),
    [
        ("Senate Sanctuary", {"torkan"}),
        ("Demilitarized Zone", {"torkan"}),
        ("Holy Planet of Ixth", {"torkan"}),
        ("Core Mining", {"tequran"}),
        ("Terraforming Initiative", {"tequran"}),
        ("research_team_warfare", {"tequran"}),
        ("research_team_biotic", {"wellon"}),
        ("Colonial Redistribution", {"torkan", "tequran", "wellon"}),
    ],
)
def test_an_election_is_among_the_controlled_planets_of_its_kind(scene, agenda, candidates):
    _sol, hacan, _letnev = seat_council(scene, {"planets": COLONIES})

    convene(scene, agenda)

    assert set(hacan.options) == candidates


@pytest.mark.parametrize(
    ("agenda", "planet", "values", "infantry"),
    [
        ("Core Mining", "tequran", (4, 0), 1),
        ("Terraforming Initiative", "tequran", (3, 1), 2),
        ("Senate Sanctuary", "torkan", (0, 5), 2),
    ],
)
def test_an_attachment_raises_the_values_of_its_planet_alone(scene, agenda, planet, values, infantry):
    sol, _hacan, _letnev = seat_council(scene, {"units": {planet: "2 infantry"}})

    resolve(scene, agenda, planet)

    elected, other = value_of(scene.game, planet), value_of(scene.game, "jord")
    assert ((elected.resources, elected.influence), (other.resources, other.influence)) == (values, (4, 2))
    assert sol.units(planet) == {"infantry": infantry}


def test_a_demilitarized_zone_is_cleared_and_keeps_its_controller(scene):
    sol, _hacan, _letnev = seat_council(scene, {"units": {"Torkan": "infantry, pds, space dock", "101": "cruiser"}})

    resolve(scene, "Demilitarized Zone", "Torkan")

    assert (sol.units("Torkan"), sol.units("101")) == ({}, {"cruiser": 1})
    assert "torkan" in sol.planets


def test_nothing_lands_in_a_demilitarized_zone(scene):
    scene.law("Demilitarized Zone", planet="Torkan")
    sol = scene.seat("sol", units={"201": "carrier, infantry"})
    scene.seat("hacan", planets=["Torkan"])

    sol.attack("101", with_="carrier, infantry")

    with refused(Rule.INVASION):
        sol.land("infantry on Torkan")
    assert sol.options == ["infantry/tequran"]


def test_the_holy_planet_brings_its_controller_a_point(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"planets": ["Torkan"]})

    resolve(scene, "Holy Planet of Ixth", "Torkan")

    assert hacan.sheet.points == 1


@pytest.mark.parametrize(("invaded", "points"), [("Torkan", (1, 0)), ("Tequ'ran", (0, 1))])
def test_the_point_of_the_holy_planet_goes_with_the_planet(scene, invaded, points):
    scene.law("Holy Planet of Ixth", planet="Torkan")
    sol = scene.seat("sol", units={"201": "carrier, infantry"})
    hacan = scene.seat("hacan", planets=["Torkan", "Tequ'ran"], points=1)

    sol.attack("101", with_="carrier, infantry")
    sol.land(f"infantry on {invaded}")

    assert (sol.sheet.points, hacan.sheet.points) == points


@pytest.mark.parametrize(("dock", "topic"), [("Torkan", "end_turn"), ("Tequ'ran", "produce")])
def test_nothing_produces_on_the_holy_planet(scene, dock, topic):
    scene.law("Holy Planet of Ixth", planet="Torkan")
    sol = scene.seat("sol", planets=["Torkan"], units={dock: "space dock"})

    sol.activate("101")

    assert sol.topic == topic


@pytest.mark.parametrize(
    ("team", "planet", "technology"),
    [
        ("research_team_biotic", "Wellon", "dacxive_animators"),
        ("research_team_cybernetic", "Wellon", "graviton_laser_system"),
        ("research_team_propulsion", "Wellon", "gravity_drive"),
        ("research_team_warfare", "Tequ'ran", "magen_defense_grid"),
    ],
)
def test_a_research_team_is_exhausted_in_place_of_its_planet_for_one_prerequisite(scene, team, planet, technology):
    scene.law(team, planet=planet)
    sol = scene.seat("sol", planets=[planet], exhausted=[planet], trade_goods=6, strategy_cards=["technology"])

    sol.play("technology", technology)

    assert sol.sheet.technologies == [technology]
    assert scene.game.law(team).exhausted


def test_a_research_team_leaves_its_planet_ready_and_serves_only_its_controller(scene):
    scene.law("research_team_propulsion", planet="Wellon")
    sol = scene.seat("sol", strategy_cards=["technology"])
    hacan = scene.seat("hacan", planets=["Wellon"], trade_goods=4)
    scene.seat("letnev", tokens=(3, 3, 0))

    sol.play("technology")
    assert "gravity_drive" not in sol.options
    sol.decline()
    hacan.choose("follow")
    hacan.choose("gravity_drive")
    hacan.pay(trade_goods=4)

    assert (hacan.sheet.technologies, hacan.exhausted_planets) == (["gravity_drive"], [])


def test_compensated_disarmament_buys_out_the_ground_forces_and_leaves_the_structures(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"units": {"Hercant": "3 infantry, pds"}})

    resolve(scene, "Compensated Disarmament", "Hercant")

    assert (hacan.units("Hercant"), hacan.sheet.trade_goods) == ({"pds": 1}, 3)


@pytest.mark.parametrize("settles", [True, False])
def test_colonial_redistribution_offers_the_planet_to_a_player_with_the_fewest_points(scene, settles):
    sol, hacan, letnev = seat_council(scene, {"units": {"Wellon": "2 infantry, space dock"}, "points": 1})

    resolve(scene, "Colonial Redistribution", "Wellon")
    assert set(sol.options) == {hacan.seat, letnev.seat}
    sol.choose("letnev")
    letnev.choose("Wellon") if settles else letnev.decline()

    assert sol.units("Wellon") == {}
    assert letnev.units("Wellon") == ({"infantry": 1} if settles else {})
    assert scene.game.planets["wellon"].owner == ("letnev" if settles else "sol")


def test_a_controller_with_the_fewest_points_may_resettle_the_planet(scene):
    sol, _hacan, _letnev = seat_council(scene, {"units": {"Wellon": "pds"}})

    resolve(scene, "Colonial Redistribution", "Wellon")
    sol.take_suggestion("settler")
    sol.take_suggestion("settle")

    assert (sol.units("Wellon"), sol.exhausted_planets) == ({"infantry": 1}, [])


def test_a_demilitarized_zone_is_not_redistributed(scene):
    scene.law("Demilitarized Zone", planet="Torkan")
    sol, _hacan, _letnev = seat_council(scene, {"planets": ["Torkan"], "points": 1})

    resolve(scene, "Colonial Redistribution", "Torkan")

    assert ("torkan" in sol.planets, laws(scene)) == (True, ["demilitarized_zone"])
    assert scene.awaited == {"hacan": "vote"}
