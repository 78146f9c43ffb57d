"""The Nekro use each faction technology that they can copy. The other side of each is with its own faction."""

import pytest

from data.ti4 import Phase
from tests.engine.ti4.base.factions.wellon import invade_wellon
from tests.engine.ti4.rules.landmarks import ALPHA, ASTEROIDS, HIT, MISS, SUPERNOVA


@pytest.fixture
def copying(scene):
    def seat(technology, **holdings):
        return scene.seat("nekro", technologies=[technology], **holdings)

    return seat


def test_bioplasmosis(scene, copying):
    scene.tiles({"201": "Wellon"})
    nekro = copying("Bioplasmosis", units={"Mordai II": "2 infantry"}, planets=["Wellon"])
    scene.start(Phase.STATUS)
    scene.play_on(until="react")

    nekro.play("Bioplasmosis", "mordai_ii/wellon")

    assert nekro.units("Wellon") == {"infantry": 1}


def test_letani_warrior_ii_produces_and_leaves_the_dock_its_infantry(copying):
    nekro = copying("Letani Warrior II", units={"Mordai II": "space dock, infantry"})

    nekro.activate("301")
    nekro.produce("8 infantry")

    assert nekro.units("Mordai II")["infantry"] == 9


@pytest.mark.parametrize(("technology", "die"), [("Letani Warrior II", 6), ("Spec Ops II", 5)])
def test_returning_infantry(scene, copying, technology, die):
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", hand=["Plague"])
    nekro = copying(technology, units={"Wellon": "2 infantry"})
    scene.dice(HIT, HIT, die, die - 1)

    hacan.play("Plague", "Wellon")
    hacan.end_turn()

    assert nekro.units("Mordai II") == {"infantry": 1}


def test_wormhole_generator_takes_the_tokens_of_the_creuss(scene, copying):
    nekro = copying("Wormhole Generator")
    scene.seat("creuss", technologies=["Wormhole Generator"])
    scene.start(Phase.STATUS)

    nekro.play("alpha", "101")
    scene.play_on(until="arrange_tokens")

    tokens = [token for system in scene.game.systems.values() for token in system.wormhole_tokens]
    assert (scene.game.systems["101"].wormhole_tokens, sorted(tokens)) == (["alpha"], ["alpha", "beta"])


@pytest.mark.parametrize(("technology", "left"), [("Dimensional Splicer", 2), ("Impulse Core", 1)])
def test_a_hit_as_the_combat_begins(scene, copying, technology, left):
    scene.tiles({"102": ALPHA})
    nekro = copying(technology, units={"101": "2 cruisers"})
    hacan = scene.seat("hacan", units={"102": "carrier"})

    nekro.attack("102", with_="2 cruisers")
    nekro.play(technology)

    assert (nekro.units("102"), hacan.units("102")) == ({"cruiser": left}, {})


def test_production_biomes(scene, copying):
    nekro = copying("Production Biomes")
    hacan = scene.seat("hacan")

    nekro.play("Production Biomes", "hacan")

    assert (nekro.sheet.trade_goods, hacan.sheet.trade_goods, nekro.tokens) == (4, 2, (3, 3, 1))


def test_quantum_datahub_node(scene, copying):
    nekro = copying("Quantum Datahub Node", trade_goods=3)
    sol = scene.seat("sol")
    scene.start(Phase.STRATEGY)
    scene.play_on(until="react")
    wanted = sol.sheet.strategy_cards[0]

    nekro.play("Quantum Datahub Node", wanted, nekro.sheet.strategy_cards[0])

    assert wanted in nekro.sheet.strategy_cards
    assert sol.sheet.trade_goods == 3


def test_spatial_conduit_cylinder(copying):
    nekro = copying("Spatial Conduit Cylinder", units={"201": "carrier", "207": "destroyer"})

    nekro.activate("207")
    nekro.play("Spatial Conduit Cylinder")
    nekro.move("carrier")

    assert nekro.units("207") == {"carrier": 1, "destroyer": 1}


def test_e_res_siphons(scene, copying):
    jolnar = scene.seat("jolnar", technologies=["E-Res Siphons"], units={"103": "cruiser"})
    nekro = copying("E-Res Siphons", units={"102": "cruiser"})

    jolnar.activate("102")

    assert (nekro.sheet.trade_goods, jolnar.sheet.trade_goods) == (4, 0)


def test_inheritance_systems_does_not_get_round_propagation(copying):
    nekro = copying("Inheritance Systems", hand=["Focused Research"], trade_goods=6)

    nekro.play("Focused Research")
    nekro.answer({"tactic": 3}, "gain_tokens")

    assert (nekro.topic, nekro.sheet.technologies) == ("end_turn", ["inheritance_systems"])


@pytest.mark.parametrize("technology", ["super_dreadnought_ii", "Exotrireme II"])
def test_a_dreadnought_that_is_immune_to_direct_hit(scene, copying, technology):
    hacan = scene.seat("hacan", units={"101": "cruiser"}, hand=["Direct Hit"])
    nekro = copying(technology, units={"102": "dreadnought"})
    scene.dice(HIT, HIT)

    hacan.attack("102", with_="cruiser")
    nekro.sustain("dreadnought")

    assert hacan.topic == "end_turn"
    assert nekro.damaged("102") == {"dreadnought": 1}


def test_exotrireme_ii_rams(scene, copying):
    nekro = copying("Exotrireme II", units={"101": "dreadnought"})
    hacan = scene.seat("hacan", units={"102": "2 carriers"})
    scene.dice(MISS, MISS, MISS)

    nekro.attack("102", with_="dreadnought")
    nekro.play("Exotrireme II")
    nekro.take_suggestion("destroy_ships")

    assert nekro.units("102") == hacan.units("102") == {}


@pytest.mark.parametrize(
    ("technology", "ship", "dice"),
    [("Non-Euclidean Shielding", "dreadnought", [HIT, HIT]), ("Advanced Carrier II", "carrier", [HIT, MISS])],
)
def test_sustaining_damage(scene, copying, technology, ship, dice):
    hacan = scene.seat("hacan", units={"101": "2 cruisers"})
    nekro = copying(technology, units={"102": ship})
    scene.dice(*dice, HIT, MISS, HIT)

    hacan.attack("102", with_="2 cruisers")
    nekro.sustain(ship)

    assert nekro.damaged("102") == {ship: 1}


def test_l4_disruptors(scene, copying):
    nekro = copying("L4 Disruptors", units={"101": "carrier, infantry"})
    scene.seat("hacan", units={"Wellon": "pds"})

    invade_wellon(nekro)

    assert "wellon" in nekro.planets


def test_salvage_operations(scene, copying):
    nekro = copying("Salvage Operations", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "destroyer"})
    scene.dice(HIT, MISS)

    nekro.attack("102", with_="cruiser")
    nekro.produce("destroyer")

    assert nekro.units("102") == {"cruiser": 1, "destroyer": 1}


def test_mirror_computing(copying):
    nekro = copying("Mirror Computing", units={"Mordai II": "space dock"}, exhausted=["Mordai II"], trade_goods=2)

    nekro.activate("301")
    nekro.produce("dreadnought")

    assert (nekro.units("301"), nekro.sheet.trade_goods) == ({"dreadnought": 1}, 0)


@pytest.mark.parametrize(("goal", "reaches"), [("101", True), ("000", False)])
def test_magmus_reactor_enters_a_supernova_and_does_not_cross_it(scene, copying, goal, reaches):
    scene.tiles({"101": SUPERNOVA})
    nekro = copying("Magmus Reactor", units={"201": "cruiser"})

    nekro.activate(goal)

    assert ("cruiser/201" in nekro.options) is reaches


def test_prototype_war_sun_ii(copying):
    nekro = copying("Prototype War Sun II", units={"Mordai II": "space dock"}, trade_goods=6)

    nekro.activate("301")
    nekro.produce("war sun")

    assert (nekro.units("301"), nekro.sheet.trade_goods) == ({"war_sun": 1}, 0)


def test_hybrid_crystal_fighter_ii(copying):
    nekro = copying("Hybrid Crystal Fighter II", units={"101": "6 fighters"})

    nekro.attack("103", with_="6 fighters")

    assert (nekro.units("103"), nekro.topic) == ({"fighter": 6}, "end_turn")


def test_chaos_mapping_closes_an_asteroid_field_even_to_the_saar(scene, copying):
    scene.tiles({"102": ASTEROIDS})
    saar = scene.seat("saar")
    copying("Chaos Mapping", units={"102": "destroyer"})

    saar.choose("tactical_action")

    assert {"101", "102"} & set(saar.options) == {"101"}


def test_floating_factory_ii(copying):
    nekro = copying("Floating Factory II", units={"101": "space dock"})

    nekro.attack("103", with_="space dock")
    nekro.produce("dreadnought")

    assert nekro.units("103") == {"space_dock": 1, "dreadnought": 1}


def test_valkyrie_particle_weave(scene, copying):
    nekro = copying("Valkyrie Particle Weave", units={"101": "carrier, 2 infantry"})
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(MISS, MISS, HIT)

    invade_wellon(nekro, with_="carrier, 2 infantry", landing="2 infantry")

    assert "wellon" in nekro.planets


def test_lazax_gate_folding(scene, copying):
    scene.tiles({"302": ALPHA})
    nekro = copying("Lazax Gate Folding", units={"302": "carrier"})

    nekro.attack("000", with_="carrier")

    assert nekro.units("000") == {"carrier": 1}


def test_hegemonic_trade_policy(copying):
    nekro = copying("Hegemonic Trade Policy", units={"Mecatol Rex": "space dock"}, exhausted=["Mordai II"])

    nekro.activate("000")
    nekro.play("Hegemonic Trade Policy")
    nekro.produce("2 carriers")

    assert nekro.units("000") == {"carrier": 2}


def test_instinct_training(scene, copying):
    hacan = scene.seat("hacan", hand=["Rise of a Messiah"])
    nekro = copying("Instinct Training")

    hacan.play("Rise of a Messiah")
    nekro.play("Instinct Training")

    assert (scene.game.units, hacan.topic) == ({}, "action")


def test_nullification_field(scene, copying):
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    nekro = copying("Nullification Field", units={"102": "cruiser"})

    hacan.activate("102")
    nekro.play("Nullification Field")

    assert scene.awaited == {"nekro": "action"}


def test_yin_spinner_is_not_stopped_by_greyfire_mutagen(scene, copying):
    nekro = copying("Yin Spinner", units={"Mordai II": "space dock"}, notes=["greyfire_mutagen/yin"])
    scene.seat("yin", units={"301": "cruiser"})

    nekro.activate("301")
    nekro.play("Greyfire Mutagen")
    nekro.produce("2 infantry")

    assert nekro.units("Mordai II")["infantry"] == 3


def test_transparasteel_plating(scene, copying):
    nekro = copying("Transparasteel Plating", hand=["Rise of a Messiah"])
    scene.seat("yssaril", hand=["Sabotage"], passed=True)

    nekro.play("Rise of a Messiah")

    assert scene.awaited == {"nekro": "end_turn"}


def test_mageon_implants(scene, copying):
    nekro = copying("Mageon Implants")
    scene.seat("yssaril", hand=["Sabotage", "Plague"])

    nekro.play("Mageon Implants", "Plague")

    assert nekro.hand == ["plague"]
