"""The one erratum of the rules reference: Hegemonic Trade Policy lasts for a single use of Production."""

import pytest

from engine.ti4.rules.planets import value_of


@pytest.mark.parametrize(("used", "affordable"), [(True, 2), (False, 1)])
def test_hegemonic_trade_policy_swaps_a_planets_values_for_that_production_alone(scene, used, affordable):
    winnu = scene.seat("winnu", units={"Winnu": "space dock"}, technologies=["Hegemonic Trade Policy"])

    winnu.activate("301")
    winnu.play("Hegemonic Trade Policy") if used else winnu.decline()
    assert winnu.question.by_id["cruiser"].most == affordable

    winnu.produce("cruiser")
    assert value_of(scene.game, "winnu_home").resources == 3
    assert ("hegemonic_trade_policy" in winnu.sheet.exhausted) is used


def test_hegemonic_trade_policy_is_not_for_units_that_an_ability_produces(scene):
    technologies = ["Hegemonic Trade Policy", "Chaos Mapping"]
    nekro = scene.seat("nekro", units={"Mecatol Rex": "space dock"}, technologies=technologies)

    nekro.play("Chaos Mapping")

    assert nekro.topic == "produce"
