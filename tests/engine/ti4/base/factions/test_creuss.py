import pytest

from data.ti4 import Phase, Rule, Wormhole
from engine.ti4.rules.adjacency import are_neighbors
from tests.actor import refused

ALPHA, BETA, RIFT = 39, 40, 41
HOME = "900"


def wormhole_tokens(scene):
    return {token: position for position, system in scene.game.systems.items() for token in system.wormhole_tokens}


@pytest.mark.parametrize(("faction", "reaches"), [("creuss", True), ("sol", False)])
@pytest.mark.parametrize("laws", [[], ["Enforced Travel Ban"]])
def test_quantum_entanglement_joins_alpha_and_beta_whatever_the_law(scene, faction, reaches, laws):
    scene.tiles({"201": ALPHA, "207": BETA})
    for law in laws:
        scene.law(law)
    player = scene.seat(faction, units={"201": "carrier"})

    player.activate("207")

    assert ("carrier/201" in player.options) is reaches


def test_quantum_entanglement_makes_neighbors_both_ways(scene):
    scene.tiles({"201": ALPHA, "207": BETA})
    scene.seat("creuss", units={"201": "carrier"})
    scene.seat("sol", units={"207": "carrier"})

    assert are_neighbors(scene.game, "sol", "creuss")


@pytest.mark.parametrize(
    ("origin", "goal", "reaches"), [(HOME, "201", True), ("205", "102", True), ("301", "101", False)]
)
def test_slipstream_speeds_ships_from_home_and_wormholes_but_not_from_the_gate(scene, origin, goal, reaches):
    scene.tiles({"205": ALPHA})
    creuss = scene.seat("creuss", units={origin: "carrier"})

    creuss.activate(goal)

    assert (f"carrier/{origin}" in creuss.options) is reaches


def test_anyone_can_fly_through_the_gate(scene):
    sol = scene.seat("sol", units={"203": "cruiser"})
    scene.seat("creuss")

    sol.attack(HOME, with_="cruiser")

    assert sol.units(HOME) == {"cruiser": 1}


def test_hil_colish_moves_last_after_others_have_used_its_wormhole(scene):
    creuss = scene.seat("creuss", units={"104": "flagship", HOME: "carrier"})

    creuss.activate("207")
    creuss.decline("move_ahead")
    creuss.move("flagship, carrier")

    assert creuss.units("207") == {"flagship": 1, "carrier": 1}


@pytest.mark.parametrize("ahead", [True, False])
def test_hil_colish_moves_first_to_bring_its_wormhole_closer(scene, ahead):
    creuss = scene.seat("creuss", units={"104": "flagship, infantry", "301": "carrier"})

    creuss.activate("207")
    creuss.pick_units("flagship, infantry" if ahead else "", "move_ahead")

    assert creuss.options == (["carrier/301"] if ahead else ["flagship/104", "infantry/104"])


def test_nothing_follows_a_hil_colish_that_the_rift_has_taken(scene):
    scene.tiles({"104": RIFT})
    creuss = scene.seat("creuss", units={"104": "flagship", "301": "carrier"})
    scene.dice(1)

    creuss.activate("207")
    creuss.pick_units("flagship", "move_ahead")
    creuss.move("carrier")

    assert creuss.topic == "end_turn"
    assert creuss.units("207") == {}


def test_gravity_drive_serves_once_though_hil_colish_moves_ahead(scene):
    creuss = scene.seat("creuss", units={"000": "flagship", "201": "carrier, cruiser"}, technologies=["Gravity Drive"])

    creuss.activate("207")
    creuss.pick_units("flagship", "move_ahead")

    assert creuss.options == ["cruiser/201"]


def test_hil_colish_flies_home_through_its_own_wormhole(scene):
    creuss = scene.seat("creuss", units={"104": "flagship"})

    creuss.attack(HOME, with_="flagship")

    assert creuss.units(HOME) == {"flagship": 1}


def test_hil_colish_cannot_come_back_through_its_own_wormhole(scene):
    scene.tiles({"104": ALPHA})
    creuss = scene.seat("creuss", units={"104": "flagship", "Creuss": "infantry"})

    creuss.activate("104")

    assert creuss.topic == "end_turn"


def test_either_side_may_retreat_through_the_wormhole_of_hil_colish(scene):
    sol = scene.seat("sol", units={"101": "cruiser", "304": "destroyer"})
    creuss = scene.seat("creuss", units={"000": "flagship"})
    scene.dice(1, 1)

    sol.attack("000", with_="cruiser")
    creuss.decline("announce_retreat")
    sol.choose("retreat")

    assert sol.units("304") == {"cruiser": 1, "destroyer": 1}


def test_dimensional_splicer_hits_the_ship_of_the_creuss_choice(scene):
    scene.tiles({"102": ALPHA})
    creuss = scene.seat("creuss", units={"101": "cruiser"}, technologies=["Dimensional Splicer"])
    sol = scene.seat("sol", units={"102": "dreadnought, carrier"})
    scene.dice(10, 1)

    creuss.attack("102", with_="cruiser")
    creuss.play("Dimensional Splicer", "carrier")

    assert sol.units("102") == {"dreadnought": 1}
    assert sol.damaged("102") == {}


def test_dimensional_splicer_works_beside_hil_colish_and_can_be_sustained(scene):
    creuss = scene.seat("creuss", units={"101": "flagship"}, technologies=["Dimensional Splicer"])
    sol = scene.seat("sol", units={"102": "dreadnought"})

    creuss.attack("102", with_="flagship")
    creuss.play("Dimensional Splicer")
    sol.sustain("dreadnought")

    assert sol.damaged("102") == {"dreadnought": 1}


def test_dimensional_splicer_needs_a_wormhole(scene):
    creuss = scene.seat("creuss", units={"101": "cruiser"}, technologies=["Dimensional Splicer"])
    scene.seat("sol", units={"102": "carrier"})
    scene.dice(10, 1)

    creuss.attack("102", with_="cruiser")

    assert creuss.topic == "end_turn"


def test_wormhole_generator_moves_its_token_to_a_free_system_or_an_own_planet(scene):
    scene.tiles({"103": "Wellon"})
    creuss = scene.seat("creuss", planets=["Wellon"], technologies=["Wormhole Generator"])
    scene.seat("sol", units={"102": "cruiser", "103": "cruiser"})
    scene.start(Phase.STATUS, prepare=lambda game: game.systems["101"].wormhole_tokens.append(Wormhole.ALPHA))

    creuss.choose("alpha")
    assert {HOME, "301", "101"} <= set(creuss.options)
    for barred in ("102", "304"):
        with refused(Rule.ABILITIES):
            creuss.choose(barred)
    creuss.choose("103")

    assert wormhole_tokens(scene) == {"alpha": "103"}


def test_creuss_iff_opens_a_way_for_the_same_turn_without_the_generator(scene):
    scene.tiles({"207": BETA})
    sol = scene.seat("sol", units={"301": "carrier"}, notes=["creuss_iff/creuss"])
    creuss = scene.seat("creuss")

    sol.play("creuss_iff/creuss", "beta", "301")
    sol.attack("207", with_="carrier")

    assert sol.units("207") == {"carrier": 1}
    assert "creuss_iff/creuss" in creuss.sheet.notes


def test_creuss_iff_waits_for_its_holders_turn(scene):
    scene.seat("creuss")
    scene.seat("sol", notes=["creuss_iff/creuss"])

    assert scene.awaited == {"creuss": "action"}
