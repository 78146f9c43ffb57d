"""The Titans of Ul."""

import pytest

from data.ti4 import PlanetId
from engine.ti4.rules.exploration import Explore
from engine.ti4.rules.placement import Place
from engine.ti4.rules.planets import value_of


def sleepers(scene):
    return [planet for planet, card in scene.game.planets.items() if card.sleeper]


def start_asleep(scene, *planets):
    def prepare(game):
        for planet in planets:
            game.planets[planet].sleeper = "titans"

    scene.start(prepare=prepare)


@pytest.mark.parametrize(("faction", "placed"), [("titans", ["wellon"]), ("sol", [])])
def test_terragenesis_puts_a_sleeper_on_a_planet_that_the_titans_explore(scene, faction, placed):
    scene.tiles({"101": "Wellon"})
    explorer = scene.seat(faction, units={"201": "carrier, infantry"})
    scene.seat("sol" if placed else "titans")

    explorer.attack("101", with_="carrier, infantry")
    explorer.land("infantry")

    assert sleepers(scene) == placed


def test_the_sixth_sleeper_has_to_be_moved(scene):
    scene.tiles({"101": "Wellon", "102": "Abyz", "103": "Arinam", "104": "Saudor"})
    titans = scene.seat("titans", planets=["Wellon"])
    start_asleep(scene, "abyz", "fria", "arinam", "meer", "saudor")

    scene.interrupt(Explore(player="titans", planet="wellon"))
    titans.choose("Saudor")

    assert set(sleepers(scene)) == {"abyz", "fria", "arinam", "meer", "wellon"}


def test_awaken_turns_a_sleeper_into_a_pds_that_cannot_become_the_ouranos(scene):
    scene.tiles({"101": "Wellon"})
    titans = scene.seat("titans", planets=["Wellon"], exhausted=["Wellon", "Elysium"])
    start_asleep(scene, "wellon")

    titans.activate("101")
    titans.play("Awaken")
    titans.decline("react")

    assert (titans.units("Wellon"), sleepers(scene), titans.topic) == ({"pds": 1}, [], "end_turn")


def test_a_sleeper_from_scanlink_does_not_wake_in_the_same_activation(scene):
    scene.tiles({"101": "Wellon"})
    titans = scene.seat("titans", units={"Wellon": "infantry"}, technologies=["Scanlink Drone Network"])

    titans.activate("101")
    titans.choose("Wellon")

    assert (sleepers(scene), titans.topic) == (["wellon"], "end_turn")


def test_awaken_takes_a_planet_without_ground_forces_at_once(scene):
    scene.tiles({"101": "Wellon"})
    titans = scene.seat("titans")
    sol = scene.seat("sol", units={"Wellon": "space dock, pds"})
    start_asleep(scene, "wellon")

    titans.activate("101")
    titans.play("Awaken")
    titans.decline("react")

    assert ("wellon" in titans.planets, sol.units("Wellon")) == (True, {})


def test_a_woken_titan_fights_for_the_planet_without_being_fired_at(scene):
    scene.tiles({"101": "Wellon"})
    titans = scene.seat("titans")
    scene.seat("sol", units={"Wellon": "infantry, pds"})
    start_asleep(scene, "wellon")
    scene.dice(7, 1)

    titans.activate("101")
    titans.play("Awaken")
    titans.decline("react")

    assert ("wellon" in titans.planets, scene.dice_left) == (True, [])


def test_coalescence_has_the_combats_fought_although_the_turn_is_ended(scene):
    scene.tiles({"101": "Abyz"})
    titans = scene.seat("titans", units={"Fria": "pds"})
    xxcha = scene.seat("xxcha", units={"101": "cruiser", "Abyz": "infantry"}, technologies=["Nullification Field"])
    start_asleep(scene, "abyz")
    scene.dice(10, 1, 1, 10, 1)

    titans.activate("101")
    titans.play("Ouranos")
    xxcha.decline("react")
    titans.play("Awaken")
    xxcha.play("Nullification Field")
    titans.decline("react")

    assert (scene.game.units_of("xxcha"), "abyz" in titans.planets, xxcha.topic) == ([], True, "action")


def test_the_ouranos_replaces_a_pds_and_fights_the_fleet_above_it(scene):
    titans = scene.seat("titans", units={"Elysium": "pds"})
    sol = scene.seat("sol", units={"301": "cruiser"})
    scene.dice(10, 1, 1)

    titans.activate("301")
    titans.play("Ouranos")

    assert (titans.units("301"), titans.units("Elysium"), sol.units("301")) == ({"flagship": 1}, {}, {})


def test_the_ouranos_is_not_deployed_from_the_board(scene):
    titans = scene.seat("titans", units={"Elysium": "pds", "104": "flagship"})

    titans.activate("301")

    assert titans.topic == "produce"


def test_hecatoncheires_replace_any_of_several_pds(scene):
    titans = scene.seat("titans")

    scene.interrupt(Place.on(scene.game, "titans", "pds", PlanetId("elysium"), 2))
    titans.play("Hecatoncheires")
    titans.decline("react")

    assert titans.units("Elysium") == {"infantry": 1, "mech": 1, "pds": 1}


@pytest.mark.parametrize("units", ["2 pds", "4 mechs"])
def test_hecatoncheires_need_room_for_the_pds_and_a_spare_mech(scene, units):
    titans = scene.seat("titans", units={"Elysium": units})

    scene.interrupt(Place.on(scene.game, "titans", "pds", PlanetId("elysium")))

    assert titans.topic == "action"


def test_hel_titans_pool_their_production_and_are_no_cargo(scene):
    titans = scene.seat("titans", units={"Elysium": "2 pds", "301": "flagship"})

    titans.activate("301")
    titans.produce("2 infantry")
    titans.end_turn()
    scene.game.systems["301"].tokens.clear()
    titans.activate("201")

    assert titans.options == ["flagship/301", "infantry/301/elysium"]


@pytest.mark.parametrize(("technologies", "fires"), [(["Hel-Titan II"], True), ([], False)])
def test_a_hel_titan_ii_fires_into_adjacent_systems(scene, technologies, fires):
    sol = scene.seat("sol", units={"102": "cruiser"})
    titans = scene.seat("titans", units={"Elysium": "pds"}, technologies=technologies)

    sol.attack("203", with_="cruiser")

    assert (titans.topic == "space_cannon") is fires


@pytest.mark.parametrize(("technologies", "cargo"), [([], "infantry"), (["Saturn Engine II"], "2 infantry")])
def test_a_saturn_engine_carries_troops(scene, technologies, cargo):
    titans = scene.seat("titans", units={"301": "cruiser", "Elysium": "3 infantry"}, technologies=technologies)

    titans.attack("101", with_=f"cruiser, {cargo}")

    assert titans.units("101")["infantry"] == 1 + len(technologies)


def test_terraform_stays_on_its_planet_with_all_traits(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", planets=["Wellon"], notes=["terraform/titans"])
    titans = scene.seat("titans")

    sol.play("Terraform")

    value = value_of(scene.game, "wellon")
    assert (value.resources, value.influence, len(value.traits)) == (2, 3, 3)
    assert "terraform/titans" not in [*titans.sheet.notes, *sol.sheet.notes, *sol.sheet.notes_in_play]


def test_terraform_is_for_neither_a_home_planet_nor_mecatol_rex(scene):
    sol = scene.seat("sol", planets=["Mecatol Rex"], notes=["terraform/titans"])
    scene.seat("titans")

    assert not sol.can_play("Terraform")


def test_tellurian_cancels_a_hit_in_the_combat_of_others(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    titans = scene.seat("titans", leaders=["Tellurian"])
    scene.dice(10, 10)

    sol.attack("102", with_="cruiser")
    titans.play("Tellurian", "hacan")

    assert (sol.units("102"), hacan.units("102")) == ({}, {"cruiser": 1})


def test_tellurian_is_not_offered_against_his_own_hits(scene):
    titans = scene.seat("titans", units={"101": "cruiser"}, leaders=["Tellurian"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1)

    titans.attack("102", with_="cruiser")

    assert titans.topic == "end_turn"


@pytest.mark.parametrize(("exhausted", "goods"), [(["Elysium"], 0), ([], 1)])
def test_tungstantus_brings_a_trade_good_in_time_to_be_spent(scene, exhausted, goods):
    titans = scene.seat("titans", units={"Elysium": "space dock"}, exhausted=exhausted, leaders=["Tungstantus"])

    titans.activate("301")
    titans.pick_units("destroyer")
    if goods:
        titans.pay("Elysium")

    assert (titans.units("301"), titans.sheet.trade_goods) == ({"destroyer": 1}, goods)


def test_tungstantus_brings_nothing_if_nothing_is_produced(scene):
    titans = scene.seat("titans", units={"Elysium": "space dock"}, leaders=["Tungstantus"])

    titans.activate("301")
    titans.decline("produce")

    assert titans.sheet.trade_goods == 0


def test_tungstantus_brings_nothing_without_production(scene):
    own = {"leaders": ["Tungstantus"], "technologies": ["Sling Relay"]}
    titans = scene.seat("titans", units={"Elysium": "space dock"}, **own)

    titans.play("Sling Relay")
    titans.produce("destroyer")

    assert titans.sheet.trade_goods == 0


@pytest.mark.parametrize(("second", "unlocked"), [("2 pds", True), ("pds", False)])
def test_tungstantus_unlocks_with_five_structures(scene, second, unlocked):
    titans = scene.seat("titans", units={"Elysium": "space dock, 2 pds", "Mecatol Rex": second}, locked=["Tungstantus"])

    titans.activate("101")

    assert bool(titans.sheet.leaders) is unlocked


def test_ul_the_progenitor_readies_and_enriches_elysium_and_is_not_purged(scene):
    titans = scene.seat("titans", exhausted=["Elysium"], leaders=["Ul the Progenitor"])

    titans.play("Ul the Progenitor")

    value = value_of(scene.game, "elysium")
    assert (value.resources, value.influence, titans.exhausted_planets) == (7, 4, [])
    assert (titans.sheet.leaders, scene.game.purged) == ([], [])


@pytest.mark.parametrize("holder", ["titans", "hacan"])
def test_elysium_fires_for_whoever_controls_it(scene, holder):
    sol = scene.seat("sol", units={"203": "cruiser"})
    seats = {seat: scene.seat(seat, planets=["Elysium"] * (seat == holder)) for seat in ("titans", "hacan")}
    scene.tiles({"104": "Wellon"})
    scene.attach("Ul the Progenitor", "Elysium")
    scene.start(prepare=lambda game: setattr(game.planets["wellon"], "owner", "titans"))
    scene.dice(1, 1, 5)

    sol.attack("304", with_="cruiser")
    seats[holder].take_suggestion("space_cannon")

    assert sol.units("304") == {}
