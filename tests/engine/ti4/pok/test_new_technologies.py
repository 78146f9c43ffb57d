import pytest

from data.ti4 import Phase
from engine.hexes import neighbours
from engine.ti4.rules.retreat import retreats
from tests.actor import id_of, ids_of
from tests.engine.ti4.council import convene, decide, resolve, seat_council


@pytest.mark.parametrize(("fleet", "explored"), [("cruiser", True), ("", False)])
def test_dark_energy_tap_explores_where_a_ship_ends_the_action(scene, fleet, explored):
    scene.frontier("101")
    scene.finds("unknown_relic_fragment")
    sol = scene.seat("sol", units={"201": "cruiser"}, technologies=["Dark Energy Tap"])

    sol.attack("101", with_=fleet)

    assert bool(sol.sheet.fragments) is explored


def test_dark_energy_tap_retreats_into_empty_space_but_not_over_a_garrison(scene):
    scene.tiles({"103": "Wellon"})
    scene.seat("sol", units={"102": "cruiser"}, technologies=["Dark Energy Tap"])
    scene.seat("hacan", units={"Wellon": "infantry"})

    assert set(retreats(scene.game, "sol", "102")) == set(neighbours("102")) - {"103"}


def test_sling_relay_has_to_produce_one_ship_and_pay_for_it(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, technologies=["Sling Relay"])

    sol.play("Sling Relay")
    assert (sol.question.decline, "infantry/jord" in sol.options) == (None, False)
    sol.produce("cruiser")

    assert (sol.units("301"), sol.exhausted_planets, sol.tokens) == ({"cruiser": 1}, ["jord"], (3, 3, 2))


def test_sling_relay_needs_the_means(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, exhausted=["Jord"], technologies=["Sling Relay"])

    assert not sol.can_play("Sling Relay")


@pytest.mark.parametrize("exhausted", [[], ["Wellon"]])
def test_psychoarchaeology_uses_a_specialty_once_and_leaves_it_as_it_is(scene, exhausted):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat(
        "sol",
        planets=["Wellon"],
        exhausted=exhausted,
        technologies=["Psychoarchaeology"],
        strategy_cards=["Technology"],
    )

    sol.play("Technology")
    assert "transit_diodes" not in sol.options
    sol.choose("Graviton Laser System")

    assert ("graviton_laser_system" in sol.sheet.technologies, sol.exhausted_planets) == (True, ids_of(exhausted))


def test_psychoarchaeology_sells_only_specialties(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", planets=["Wellon"], technologies=["Psychoarchaeology"])

    sol.aside({"use/psychoarchaeology": 1})

    assert (sol.sheet.trade_goods, sol.exhausted_planets) == (1, ["wellon"])


def test_psychoarchaeology_works_on_anothers_turn_but_not_in_answer_to_a_card(scene):
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", hand=["Uprising"])
    sol = scene.seat("sol", planets=["Wellon"], technologies=["Psychoarchaeology"], hand=["Sabotage"])
    assert "use/psychoarchaeology" in sol.asides

    hacan.play("Uprising")

    assert sol.can_play("Sabotage")
    assert "use/psychoarchaeology" not in sol.asides


def test_psychoarchaeology_sells_nothing_outside_the_action_phase(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", planets=["Wellon"], technologies=["Psychoarchaeology"])
    scene.start(Phase.STRATEGY)

    assert "use/psychoarchaeology" not in sol.asides


@pytest.mark.parametrize("target", ["Wellon", "Sling Relay"])
def test_bio_stims_ready_a_specialty_or_a_technology(scene, target):
    scene.tiles({"101": "Wellon"})
    exhausted = ["Wellon", "Jord", "Sling Relay"]
    sol = scene.seat("sol", planets=["Wellon"], exhausted=exhausted, technologies=["Bio-Stims", "Sling Relay"])
    sol.activate("102")
    sol.end_turn()

    sol.play("Bio-Stims")
    assert sol.options == ["wellon", "sling_relay"]
    sol.choose(target)

    assert id_of(target) not in [*sol.exhausted_planets, *sol.sheet.exhausted]


def test_ai_development_algorithm_alone_reaches_destroyer_ii_but_only_upgrades(scene):
    sol = scene.seat("sol", technologies=["AI Development Algorithm"], strategy_cards=["Technology"])

    sol.play("Technology")
    assert "duranium_armor" not in sol.options
    sol.choose("Destroyer II")

    assert "destroyer_ii" in sol.sheet.technologies
    assert "ai_development_algorithm" in sol.sheet.exhausted


def test_ai_development_algorithm_saves_one_for_each_upgrade(scene):
    technologies = ["AI Development Algorithm", "Cruiser II", "Destroyer II"]
    sol = scene.seat("sol", units={"Jord": "space dock"}, technologies=technologies)

    sol.activate("301")
    sol.play("AI Development Algorithm")
    sol.produce("cruiser")

    assert (sol.units("301"), sol.exhausted_planets) == ({"cruiser": 1}, [])


@pytest.mark.parametrize(("order", "mechs"), [("cruiser", 1), ("", 0)])
def test_self_assembly_routines_add_a_mech_after_a_production(scene, order, mechs):
    sol = scene.seat("sol", units={"Jord": "space dock"}, technologies=["Self-Assembly Routines"])

    sol.activate("301")
    sol.produce(order)
    if sol.topic == "react":
        sol.play("Self-Assembly Routines")

    assert sol.units("Jord").get("mech", 0) == mechs


def test_self_assembly_routines_pay_for_each_mech_even_when_exhausted(scene):
    card = ["Self-Assembly Routines"]
    scene.tiles({"101": "Wellon"})
    sol, _hacan, _letnev = seat_council(
        scene, sol={"units": {"Wellon": "2 mechs, infantry"}, "technologies": card, "exhausted": card}
    )

    resolve(scene, "Colonial Redistribution", "Wellon")

    assert sol.sheet.trade_goods == 2


@pytest.mark.parametrize(("garrison", "explored"), [("infantry", True), ("", False)])
def test_scanlink_explores_a_planet_that_has_units_already(scene, garrison, explored):
    scene.tiles({"101": "Wellon"})
    scene.finds("industrial_relic_fragment")
    sol = scene.seat("sol", units={"Wellon": garrison}, technologies=["Scanlink Drone Network"])

    sol.activate("101")
    scene.play_on()

    assert bool(sol.sheet.fragments) is explored


def test_predictive_intelligence_rearranges_the_pools(scene):
    sol = scene.seat("sol", technologies=["Predictive Intelligence"])
    sol.activate("101")
    sol.end_turn()

    sol.play("Predictive Intelligence")
    sol.answer({"tactic": 7})

    assert (sol.tokens, "predictive_intelligence" in sol.sheet.exhausted) == ((7, 0, 0), True)


@pytest.mark.parametrize(
    ("others", "exhausted"), [({"sol": "against"}, False), ({"sol": "against", "letnev": "against"}, True)]
)
def test_predictive_intelligence_adds_three_votes_and_is_exhausted_by_a_defeat(scene, others, exhausted):
    scene.tiles({"101": "Wellon"})
    _sol, hacan, _letnev = seat_council(
        scene, sol={"planets": ["Wellon"]}, hacan={"technologies": ["Predictive Intelligence"]}
    )
    convene(scene, "Mutiny")

    hacan.vote("for")
    hacan.play("Predictive Intelligence")
    decide(scene, "against", **others)

    assert (hacan.sheet.points, bool(hacan.sheet.exhausted)) == (int(not exhausted), exhausted)
