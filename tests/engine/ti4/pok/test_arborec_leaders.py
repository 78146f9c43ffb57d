"""The leaders and the mech of the Arborec."""

import pytest

from data.ti4 import Phase
from tests.engine.ti4.computer.seat import let_play


def test_letani_ospha_replaces_a_ship_with_one_that_costs_up_to_two_more(scene):
    arborec = scene.seat("arborec", units={"101": "cruiser"}, technologies=["Sarween Tools"], leaders=["Letani Ospha"])

    arborec.play("Letani Ospha")
    assert set(arborec.options) == {"dreadnought", "carrier", "destroyer", "fighter"}
    arborec.choose("dreadnought")

    assert arborec.units("101") == {"dreadnought": 1}
    assert "letani_ospha" in arborec.sheet.exhausted


@pytest.mark.parametrize(("answer", "fleet"), [({"carrier": 1}, {"carrier": 1}), ({}, {"destroyer": 1})])
def test_letani_ospha_leaves_the_choice_to_the_owner_of_the_ship(scene, answer, fleet):
    arborec = scene.seat("arborec", units={"101": "cruiser"}, leaders=["Letani Ospha"])
    sol = scene.seat("sol", units={"102": "destroyer"})

    arborec.play("Letani Ospha", "sol")
    sol.answer(answer)

    assert sol.units("102") == fleet


def test_letani_ospha_takes_a_piece_off_the_board_if_none_is_left_and_places_it_undamaged(scene):
    fleets = {"101": "cruiser", "102": "3 damaged dreadnoughts", "103": "2 dreadnoughts"}
    arborec = scene.seat("arborec", units=fleets, activated=["103"], leaders=["Letani Ospha"])

    arborec.play("Letani Ospha", "cruiser", "dreadnought")

    assert (arborec.units("101"), arborec.damaged("101")) == ({"dreadnought": 1}, {})
    assert arborec.units("102") == {"dreadnought": 2}


@pytest.mark.parametrize(("garrison", "offered"), [("space dock", True), ("infantry", True), ("pds", False)])
def test_dirzuga_rophal_needs_a_unit_with_production(scene, garrison, offered):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    arborec = scene.seat("arborec", units={"Wellon": garrison}, leaders=["Dirzuga Rophal"])

    sol.activate("102")

    assert arborec.can_play("Dirzuga Rophal") is offered


@pytest.mark.parametrize(("unit", "place"), [("infantry on Wellon", "Wellon"), ("destroyer", "102")])
def test_dirzuga_rophal_produces_one_unit_at_its_full_price_before_ships_move(scene, unit, place):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    arborec = scene.seat(
        "arborec", units={"Wellon": "space dock"}, technologies=["Sarween Tools"], leaders=["Dirzuga Rophal"]
    )

    sol.activate("102")
    arborec.play("Dirzuga Rophal")
    arborec.produce(unit)

    assert arborec.units(place)[unit.split()[0]] == 1
    assert (arborec.exhausted_planets, sol.topic) == (["wellon"], "move")


@pytest.mark.parametrize(("landed", "unlocked"), [(12, True), (11, False)])
def test_dirzuga_rophal_counts_only_ground_forces_on_planets(scene, landed, unlocked):
    units = {"Nestphar": f"{landed} infantry", "301": "carrier, infantry"}
    arborec = scene.seat("arborec", units=units, locked=["Dirzuga Rophal"])

    arborec.activate("104")

    assert ("dirzuga_rophal" in arborec.sheet.leaders) is unlocked


def test_letani_miasmiala_produces_in_each_system_with_ground_forces_for_one_payment(scene):
    units = {"Nestphar": "infantry", "101": "carrier, infantry", "102": "cruiser"}
    arborec = scene.seat("arborec", units=units, technologies=["Sarween Tools"], leaders=["Letani Miasmiala"])

    arborec.play("Letani Miasmiala")
    assert set(arborec.options) == {"301", "101"}
    arborec.choose("301")
    arborec.produce("cruiser")
    arborec.choose("101")
    assert "cruiser" not in arborec.options
    arborec.produce("2 fighters")

    assert (arborec.units("301"), arborec.units("101")["fighter"]) == ({"cruiser": 1}, 2)
    assert (arborec.topic, arborec.sheet.leaders) == ("end_turn", [])


def test_letani_miasmiala_splits_a_pair_between_two_systems(scene):
    units = {"Nestphar": "infantry", "101": "carrier, infantry"}
    arborec = scene.seat("arborec", units=units, exhausted=["Nestphar"], trade_goods=1, leaders=["Letani Miasmiala"])

    arborec.play("Letani Miasmiala", "301")
    arborec.produce("infantry on Nestphar")
    arborec.choose("101")
    assert [(option.id, option.most) for option in arborec.question.options] == [("infantry", 1)]
    arborec.produce("infantry")

    assert (arborec.units("Nestphar")["infantry"], arborec.units("101")["infantry"]) == (2, 2)
    assert (arborec.topic, arborec.sheet.trade_goods) == ("end_turn", 0)


@pytest.mark.parametrize(("deploys", "garrison"), [(True, {"mech": 1}), (False, {"infantry": 2})])
def test_the_letani_behemoth_takes_the_place_of_mitosis(scene, deploys, garrison):
    arborec = scene.seat("arborec", units={"Nestphar": "infantry"})
    scene.start(Phase.STATUS)

    arborec.answer({"letani_behemoth": 1} if deploys else {})

    assert arborec.units("Nestphar") == garrison


def test_the_letani_behemoth_is_not_deployed_without_an_infantry(scene):
    arborec = scene.seat("arborec")
    scene.start(Phase.STATUS)

    assert arborec.units("Nestphar") == {"infantry": 1}


@pytest.mark.parametrize(("ship", "fleet"), [("cruiser", {"dreadnought": 1}), ("dreadnought", {"dreadnought": 1})])
def test_the_computer_uses_letani_ospha_only_for_a_better_ship_of_its_own(scene, ship, fleet):
    arborec = scene.seat("arborec", units={"101": ship}, tokens=(0, 3, 0), leaders=["Letani Ospha"])
    sol = scene.seat("sol", units={"104": "cruiser"})

    let_play(arborec)

    assert (arborec.units("101"), sol.units("104")) == (fleet, {"cruiser": 1})
    assert ("letani_ospha" in arborec.sheet.exhausted) is (ship == "cruiser")


def test_the_letani_behemoth_produces_but_not_for_the_secondary_of_warfare(scene):
    sol = scene.seat("sol", strategy_cards=["Warfare"])
    arborec = scene.seat("arborec", units={"Nestphar": "mech"})

    sol.play("Warfare")
    sol.take_suggestion("arrange_tokens")
    assert scene.awaited == {"sol": "end_turn"}
    sol.end_turn()
    arborec.activate("304")
    arborec.produce("2 infantry")

    assert arborec.units("Nestphar") == {"mech": 1, "infantry": 2}
