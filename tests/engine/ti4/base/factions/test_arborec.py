import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused


def test_mitosis_places_an_infantry_as_the_status_phase_begins(scene):
    scene.tiles({"101": "Wellon"})
    arborec = scene.seat("arborec", planets=["Wellon"])
    scene.start(Phase.STATUS)

    with refused(Rule.GROUND_FORCES):
        arborec.decline()
    arborec.choose("Wellon", topic="place")

    assert arborec.units("Wellon") == {"infantry": 1}


def test_docks_produce_no_infantry(scene):
    arborec = scene.seat("arborec", units={"Nestphar": "space dock"})

    arborec.activate("301")

    assert "carrier" in arborec.options
    assert "infantry/nestphar" not in arborec.options


@pytest.mark.parametrize(("technologies", "most"), [([], 2), (["Letani Warrior II"], 4)])
def test_letani_warriors_pool_their_production_and_borrow_none_from_a_dock(scene, technologies, most):
    arborec = scene.seat(
        "arborec", units={"Nestphar": "space dock, 2 infantry"}, technologies=technologies, trade_goods=5
    )

    arborec.activate("301")
    with refused(Rule.PRODUCTION):
        arborec.produce(f"{most + 1} infantry")
    arborec.produce(f"{most} infantry, carrier")

    assert arborec.units("Nestphar")["infantry"] == 2 + most


def test_letani_warriors_produce_where_they_have_just_landed(scene):
    scene.tiles({"102": "Wellon"})
    arborec = scene.seat("arborec", units={"101": "carrier, infantry"})

    arborec.attack("102", with_="carrier, infantry")
    arborec.land("infantry on Wellon")
    arborec.produce("destroyer")

    assert arborec.units("102") == {"carrier": 1, "destroyer": 1}


def test_following_warfare_gives_no_infantry(scene):
    sol = scene.seat("sol", strategy_cards=["Warfare"])
    arborec = scene.seat("arborec", units={"Nestphar": "space dock, 2 infantry"})

    sol.play("Warfare")
    sol.take_suggestion("arrange_tokens")
    arborec.choose("follow")

    assert "carrier" in arborec.options
    assert "infantry/nestphar" not in arborec.options


def test_duha_menaimon_produces_five_units_at_full_price(scene):
    arborec = scene.seat("arborec", units={"101": "flagship"}, technologies=["Sarween Tools"], trade_goods=9)

    arborec.activate("101")
    arborec.play("Duha Menaimon")
    with refused(Rule.PRODUCTION):
        arborec.pick_units("4 fighters, 2 destroyers")
    arborec.pick_units("4 fighters, destroyer")
    arborec.pay(trade_goods=3)

    assert arborec.units("101") == {"flagship": 1, "destroyer": 1, "fighter": 4}
    assert arborec.sheet.trade_goods == 6


def test_duha_menaimon_does_not_produce_where_it_arrives(scene):
    arborec = scene.seat("arborec", units={"101": "flagship"})

    arborec.activate("102")
    arborec.move("flagship")

    assert arborec.topic == "end_turn"


def test_bioplasmosis_shifts_infantry_one_system_and_all_at_once(scene):
    scene.tiles({"201": "Wellon", "101": "Saudor"})
    arborec = scene.seat(
        "arborec",
        units={"Nestphar": "infantry", "Wellon": "infantry"},
        planets=["Saudor"],
        technologies=["Bioplasmosis"],
    )
    scene.start(Phase.STATUS)
    arborec.choose("Nestphar")
    scene.play_on(until="react")

    arborec.play("Bioplasmosis")
    for too_far in ({"nestphar/saudor": 1}, {"wellon/saudor": 1, "wellon/nestphar": 1}):
        with refused(Rule.ABILITIES):
            arborec.answer(too_far)
    arborec.answer({"nestphar/wellon": 2, "wellon/saudor": 1})

    assert [arborec.units(planet) for planet in ("Nestphar", "Wellon", "Saudor")] == [
        {},
        {"infantry": 2},
        {"infantry": 1},
    ]


@pytest.mark.parametrize(("place", "stymied"), [("203", True), ("102", False)])
def test_stymie_stops_production_beside_the_holder(scene, place, stymied):
    sol = scene.seat("sol", units={place: "cruiser"}, notes=["stymie/arborec"])
    arborec = scene.seat("arborec", units={"Nestphar": "space dock, infantry"})

    sol.play("stymie/arborec")
    sol.end_turn()
    arborec.activate("304")

    assert arborec.topic == ("end_turn" if stymied else "produce")


def test_stymie_does_not_reach_out_of_a_home_system(scene):
    scene.tiles({"203": "Wellon"})
    arborec = scene.seat("arborec", units={"Wellon": "space dock"})
    scene.seat("sol", units={"304": "cruiser"}, notes_in_play=["stymie/arborec"])

    arborec.activate("203")

    assert arborec.topic == "produce"


@pytest.mark.parametrize(("system", "returned"), [("304", True), ("101", False)])
def test_stymie_goes_back_when_its_holder_activates_arborec_units(scene, system, returned):
    sol = scene.seat("sol", notes_in_play=["stymie/arborec"])
    arborec = scene.seat("arborec", units={"Nestphar": "space dock"})

    sol.activate(system)

    assert ("stymie/arborec" in arborec.sheet.notes) is returned


@pytest.mark.parametrize(("die", "returned"), [(6, {"infantry": 1}), (5, {})])
def test_letani_warrior_ii_comes_home_on_a_six(scene, die, returned):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought"})
    arborec = scene.seat("arborec", units={"Wellon": "infantry"}, technologies=["Letani Warrior II"])
    scene.dice(10, die)

    sol.attack("102", with_="dreadnought")
    sol.take_suggestion("bombard")
    sol.end_turn()

    assert arborec.units("Nestphar") == returned
