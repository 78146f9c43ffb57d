"""Captured units, and how they come back."""

import pytest

from data.ti4 import Rule, UnitKind
from engine.ti4.rules.capture import captives, capture, capture_spare, count_captives
from tests.actor import refused


def held(scene, keeper="cabal"):
    return count_captives(captives(scene.game, keeper))


@pytest.mark.parametrize(("captured", "can_produce"), [("3 mechs", True), ("4 mechs", False)])
def test_a_captured_piece_cannot_be_produced(scene, captured, can_produce):
    sol = scene.seat("sol", units={"Jord": "space dock"})
    scene.seat("cabal", captured={"sol": captured})

    sol.activate("301")

    assert any(option.startswith("mech") for option in sol.options) is can_produce


def test_a_mech_is_produced_on_the_planet_of_the_dock(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"})

    sol.activate("301")
    sol.produce("mech")

    assert sol.units("Jord") == {"mech": 1, "space_dock": 1}
    assert set(sol.exhausted_planets) == {"jord"}


@pytest.mark.parametrize(
    ("structure", "left"),
    [("space dock", {"infantry": 1, "carrier": 1}), ("pds", {"cruiser": 1, "mech": 1, "infantry": 1, "carrier": 1})],
)
def test_blockading_a_dock_frees_the_blockaders_ships_and_mechs(scene, structure, left):
    sol = scene.seat("sol", units={"203": "cruiser"})
    scene.seat("cabal", units={"Acheron": structure}, captured={"sol": "cruiser, mech, infantry", "hacan": "carrier"})
    scene.seat("hacan")
    scene.dice(1)

    sol.attack("304", with_="cruiser")
    scene.play_on()

    assert held(scene) == left


@pytest.mark.parametrize(("guard", "caught"), [("", {}), ("fighter", {"destroyer": 1, "flagship": 1})])
def test_nothing_is_captured_from_a_blockader_nor_beyond_the_pieces(scene, guard, caught):
    sol = scene.seat("sol", units={"304": "cruiser", "101": "destroyer"})
    scene.seat("cabal", units={"Acheron": "space dock", "304": guard})

    capture(scene.game, "cabal", scene.game.units_in("101"))
    capture_spare(scene.game, "cabal", "sol", [UnitKind.FLAGSHIP] * 2)

    assert held(scene) == caught
    assert bool(sol.units("101")) is not bool(caught)


def test_a_captured_ship_goes_back_in_a_transaction(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, trade_goods=2)
    cabal = scene.seat("cabal", units={"102": "cruiser"}, captured={"hacan": "carrier", "sol": "2 carriers"})
    scene.seat("hacan")

    sol.offer(cabal, give={"trade_good": 2}, take={"carrier": 1})
    cabal.accept(sol)

    assert [unit.owner for unit in scene.game.kept_units] == ["hacan", "sol"]
    assert "Sol offers Vuil'raith 2 trade goods for 1 carrier (captured)." in scene.log()


@pytest.mark.parametrize("kind", ["infantry", "carrier"])
def test_neither_infantry_nor_the_ship_of_a_third_player_can_be_traded(scene, kind):
    sol = scene.seat("sol")
    cabal = scene.seat("cabal", captured={"hacan": "carrier", "sol": "infantry"})
    scene.seat("hacan")

    with refused(Rule.CAPTURE):
        cabal.offer(sol, give={kind: 1})
