"""Rulings on what one card or ability makes of another."""

import pytest

from data.ti4 import Phase
from engine.ti4.rules.adjacency import are_neighbors
from tests.engine.ti4.base.factions.wellon import invade_wellon
from tests.engine.ti4.council import adjourn, convene, decide, resolve, seat_council
from tests.engine.ti4.rules.landmarks import ALPHA, BETA, HIT, MISS, NEBULA


@pytest.mark.parametrize(("agenda", "playable"), [("Archived Secret", True), ("Compensated Disarmament", False)])
def test_confusing_legal_text_tells_a_player_from_the_planet_of_the_same_name(scene, agenda, playable):
    muaat = scene.seat("muaat", hand=["Confusing Legal Text"])

    resolve(scene, agenda, "muaat" if playable else "muaat_home")

    assert muaat.can_play("Confusing Legal Text") is playable


def test_confusing_legal_text_overrules_the_committee(scene):
    scene.law("Committee Formation", owner="sol")
    sol, hacan, letnev = seat_council(scene, hacan={"hand": ["Confusing Legal Text"]})
    convene(scene, "Archived Secret")

    sol.play("Committee Formation", "hacan")
    hacan.play("Confusing Legal Text", "letnev")

    assert (len(hacan.sheet.secrets), len(letnev.sheet.secrets)) == (0, 1)


@pytest.mark.parametrize("copies", [[], ["Neuroglaive"], ["Neuroglaive", "Yin Spinner"]])
def test_a_rejected_revolution_counts_both_assimilators_whatever_they_copy(scene, copies):
    nekro = scene.seat("nekro", planets=["Mecatol Rex", "Abyz", "Fria"], technologies=["Dacxive Animators", *copies])
    scene.tiles({"102": "Abyz"})
    resolve(scene, "Anti-Intellectual Revolution", "against")
    adjourn(scene)

    nekro.take_suggestion("exhaust_planets")

    assert len(nekro.exhausted_planets) == 3


def test_the_nekro_lose_no_ship_to_the_revolution_and_pay_nothing_as_minister_of_sciences(scene):
    scene.law("Anti-Intellectual Revolution")
    scene.law("Minister of Sciences", owner="nekro")
    nekro = scene.seat("nekro", units={"101": "cruiser"}, strategy_cards=["Technology"])

    nekro.play("Technology")
    nekro.answer({"tactic": 3})
    nekro.answer({"tactic": 3})

    assert (nekro.tokens, nekro.exhausted_planets) == ((9, 3, 2), [])
    assert nekro.units("101") == {"cruiser": 1}


def test_the_revolution_may_take_a_ship_that_wormhole_research_is_about_to_destroy(scene):
    scene.tiles({"102": ALPHA})
    scene.law("Anti-Intellectual Revolution")
    sol, _hacan, _letnev = seat_council(scene, sol={"units": {"102": "cruiser", "301": "carrier"}})
    resolve(scene, "Wormhole Research", "for")

    sol.play("research", "Sarween Tools")
    sol.pick_units("cruiser")

    assert [unit.kind for unit in scene.game.units_of("sol")] == ["carrier"]


def test_wormhole_research_spares_a_floating_factory_and_the_ships_at_a_delta_wormhole(scene):
    scene.tiles({"102": ALPHA})
    saar = scene.seat("saar", units={"102": "space dock, cruiser"})
    creuss = scene.seat("creuss", units={"304": "cruiser"})
    resolve(scene, "Wormhole Research", "for")

    saar.decline("free_research")
    creuss.decline("free_research")

    assert (saar.units("102"), creuss.units("304")) == ({"space_dock": 1}, {"cruiser": 1})


def test_economic_equality_exposes_the_neighbors_of_the_mentak_to_pillage(scene):
    mentak = scene.seat("mentak", units={"102": "cruiser"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan")
    resolve(scene, "Economic Equality", "for")

    mentak.play("Pillage")

    assert [player.sheet.trade_goods for player in (mentak, sol, hacan)] == [6, 4, 5]


def test_a_construction_rider_gives_the_saar_a_dock_in_space_and_the_minister_of_industry_its_use(scene):
    scene.law("Minister of Industry", owner="saar")
    saar = scene.seat("saar", hand=["Construction Rider"])
    convene(scene, "Mutiny")

    saar.play("Construction Rider", "for")
    decide(scene, "for")
    saar.choose("Ragh")
    saar.produce("cruiser")

    assert saar.units("301") == {"space_dock": 1, "cruiser": 1}
    assert saar.exhausted_planets == ["ragh"]


def test_a_dock_taken_over_by_infiltrate_is_placed_for_the_minister_of_industry(scene):
    scene.law("Minister of Industry", owner="sol")
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, hand=["Infiltrate"], trade_goods=4)
    scene.seat("hacan", units={"Wellon": "space dock"})

    invade_wellon(sol)
    sol.play("Infiltrate")
    sol.produce("cruiser")
    sol.produce("cruiser")

    assert sol.units("102") == {"carrier": 1, "cruiser": 2}


def test_a_political_secret_leaves_the_hacan_their_trade_in_action_cards(scene):
    sol, hacan, _letnev = seat_council(scene, sol={"notes": ["political_secret/hacan"]}, hacan={"hand": ["Plague"]})
    convene(scene, "Mutiny")
    sol.play("Political Secret")

    hacan.offer(sol, give={"plague": 1})
    sol.accept(hacan)

    assert sol.hand == ["plague"]


@pytest.mark.parametrize(("die", "left"), [(8, {"infantry": 1}), (9, {})])
def test_bunker_holds_against_harrow(scene, die, left):
    scene.tiles({"102": "Wellon"})
    l1z1x = scene.seat("l1z1x", units={"101": "dreadnought, infantry"})
    hacan = scene.seat("hacan", units={"Wellon": "infantry"}, hand=["Bunker"])
    scene.dice(MISS, HIT, die)

    l1z1x.attack("102", with_="dreadnought, infantry")
    hacan.play("Bunker")
    l1z1x.decline("bombard")
    l1z1x.land("infantry on Wellon")
    l1z1x.play("Harrow")

    assert hacan.units("Wellon") == left


def test_harrow_makes_an_example_and_then_that_combat_yields_nothing_more(scene):
    secrets = ["Make an Example of Their World", "Spark a Rebellion"]
    l1z1x = scene.seat("l1z1x", units={"101": "dreadnought, infantry"}, secrets=secrets)
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(MISS, MISS, HIT)

    invade_wellon(l1z1x, with_="dreadnought, infantry")
    l1z1x.play("Harrow")
    assert "claim/spark_a_rebellion" in l1z1x.asides

    l1z1x.claim("Make an Example of Their World")
    assert "claim/spark_a_rebellion" not in l1z1x.asides


def test_two_combats_at_one_place_in_one_turn_yield_an_objective_each(scene):
    scene.law("Minister of War", owner="sol")
    secrets = ["Destroy Their Greatest Ship", "Spark a Rebellion"]
    sol = scene.seat("sol", units={"101": "2 cruisers"}, secrets=secrets)
    hacan = scene.seat("hacan", units={"102": "damaged flagship, carrier"}, points=5)
    scene.dice(HIT, HIT, MISS, MISS, HIT, MISS)

    sol.attack("102", with_="cruiser")
    sol.decline("announce_retreat")
    hacan.lose("flagship")
    sol.claim("Destroy Their Greatest Ship")
    sol.play("Minister of War")
    sol.attack("102", with_="cruiser")
    sol.claim("Spark a Rebellion")

    assert sol.sheet.points == 2


@pytest.mark.parametrize("disabled", [True, False])
def test_disable_takes_the_magen_defense_grid_down_with_the_shield(scene, disabled):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, hand=["Disable"])
    hacan = scene.seat("hacan", units={"Wellon": "pds, infantry"}, technologies=["Magen Defense Grid"])
    scene.dice(HIT, MISS)

    sol.attack("102", with_="carrier, infantry")
    hacan.decline("space_cannon")
    sol.play("Disable") if disabled else sol.decline()
    sol.land("infantry on Wellon")
    if not disabled:
        hacan.decline("space_cannon")

    assert hacan.can_play("Magen Defense Grid") is not disabled


@pytest.mark.parametrize("played", [True, False])
def test_a_lost_star_chart_makes_neighbors_and_lets_their_cannons_through(scene, played):
    scene.tiles({"201": BETA, "207": "Lodor"})
    sol = scene.seat("sol", units={"101": "carrier"}, hand=["Lost Star Chart"])
    hacan = scene.seat("hacan", units={"Lodor": "pds"}, technologies=["PDS II"])

    sol.activate("201")
    sol.play("Lost Star Chart") if played else sol.decline()
    sol.move("carrier")

    assert (hacan.topic == "space_cannon") is played
    assert are_neighbors(scene.game, "sol", "hacan") is played


def test_maneuvering_jets_can_be_played_against_the_roll_of_each_player(scene):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Maneuvering Jets"] * 2)
    gunners = [scene.seat("hacan", units={"Abyz": "pds"}), scene.seat("letnev", units={"Fria": "pds"})]
    scene.dice(HIT, HIT)

    sol.attack("102", with_="cruiser")
    for gunner in gunners:
        gunner.choose("sol", topic="space_cannon")
    sol.play("Maneuvering Jets")
    sol.play("Maneuvering Jets")

    assert sol.units("102") == {"cruiser": 1}


def test_a_skilled_retreat_avoids_a_nebula_even_under_shared_research(scene):
    scene.tiles({"203": NEBULA})
    scene.law("Shared Research")
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser"}, hand=["Skilled Retreat"])

    sol.attack("102", with_="cruiser")
    hacan.play("Skilled Retreat")

    assert {"203", "204"} & set(hacan.options) == {"204"}


def test_the_loncara_ssodu_does_not_fire_once_the_active_players_cannons_have_destroyed_it(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser", "Wellon": "pds"})
    xxcha = scene.seat("xxcha", units={"102": "damaged flagship"})
    scene.dice(HIT)

    sol.attack("102", with_="cruiser")
    xxcha.choose("sol", topic="space_cannon")
    sol.choose("xxcha", topic="space_cannon")

    assert (sol.units("102"), xxcha.units("102")) == ({"cruiser": 1}, {})


def test_the_van_hauge_spares_a_floating_factory_and_what_that_carries(scene):
    saar = scene.seat("saar", units={"101": "2 cruisers, space dock, infantry"})
    scene.seat("yin", units={"102": "damaged flagship"})
    scene.dice(HIT, MISS, MISS, MISS)

    saar.attack("102", with_="2 cruisers, space dock, infantry")

    assert saar.units("102") == {"space_dock": 1, "infantry": 1}


def test_indoctrination_converts_no_fighter_from_the_matriarch(scene):
    naalu = scene.seat("naalu", units={"101": "flagship, fighter"})
    yin = scene.seat("yin", units={"Wellon": "infantry"})
    scene.dice(MISS, HIT)

    invade_wellon(naalu, with_="flagship, fighter", landing="fighter")

    assert (naalu.topic, yin.units("Wellon")) == ("end_turn", {"infantry": 1})


def test_the_infantry_of_the_genesis_needs_room_aboard(scene):
    sol = scene.seat("sol", units={"101": "flagship, 12 fighters"})
    scene.start(Phase.STATUS)
    scene.play_on(until="give_up_units")

    sol.pick_units("fighter")

    assert sol.units("101") == {"flagship": 1, "fighter": 11, "infantry": 1}


def test_whoever_plays_a_card_is_not_asked_to_sabotage_it(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", hand=["Rise of a Messiah", "Sabotage"])
    scene.seat("hacan", hand=["Plague"])

    sol.play("Rise of a Messiah")

    assert scene.awaited == {"hacan": "react"}


@pytest.mark.parametrize(("briefing", "moves"), [([None], True), (["ceasefire/sol/play", None], False)])
def test_a_ceasefire_is_settled_by_its_holders_briefing_and_keeps_nobody_waiting(scene, briefing, moves):
    hacan = scene.seat("hacan", units={"102": "cruiser"}, notes=["ceasefire/sol"])
    sol = scene.seat("sol", units={"101": "cruiser"})

    hacan.confirm("pass", *briefing)
    sol.activate("102")

    assert scene.awaited == {"sol": "move" if moves else "end_turn"}


def test_another_ship_may_still_sustain_damage_once_a_direct_hit_has_been_played(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "dreadnought, flagship, fighter"})
    scene.dice(HIT, HIT, HIT, HIT, MISS, MISS)

    sol.attack("102", with_="2 cruisers")
    hacan.assign(sustain="dreadnought", lose="fighter")
    sol.play("Direct Hit")
    hacan.sustain("flagship")

    assert (hacan.units("102"), hacan.damaged("102")) == ({"flagship": 1, "fighter": 1}, {"flagship": 1})
