"""No hopeless move is suggested, and whoever drafts one all the same is warned."""

import pytest

from bot.panels.sketch import Sketch
from tests.bot.panels.hands_on import HandsOn


def moving_into(scene, system, *answers):
    path = [{"tactical_action": 1}, {system: 1}, *answers]
    return HandsOn(scene, "sol", Sketch(opening=scene.game.question_for("sol").id, answers=path))


@pytest.mark.parametrize(("defenders", "hopeless"), [("3 dreadnoughts", True), ("destroyer", False)])
def test_an_attack_at_under_one_percent_is_not_suggested_and_gets_a_warning(scene, defenders, hopeless):
    scene.seat("sol", units={"301": "destroyer"})
    scene.seat("hacan", units={"201": defenders})

    panel = moving_into(scene, "201")
    assert ("**Suggested**" in panel.screen.body) is not hopeless
    assert ("⚠ No move is suggested" in panel.screen.body) is hopeless
    assert ("you pass up" in moving_into(scene, "201", {}).screen.body) is not hopeless

    panel.pick("Destroyer", "1 × Destroyer")
    assert ("⚠ This attack is hopeless" in panel.screen.body) is hopeless
    assert any(label.startswith(("Confirm", "Next")) for label in panel.buttons)


@pytest.mark.parametrize(("fleet", "suggested"), [({}, False), ({"201": "destroyer"}, True)])
def test_a_hopeless_landing_is_suggested_only_with_a_fleet_to_beat(scene, fleet, suggested):
    scene.tiles({"201": 19})
    scene.seat("sol", units={"301": "carrier, infantry"})
    scene.seat("hacan", units={"Wellon": "8 infantry", **fleet})

    assert ("**Suggested**" in moving_into(scene, "201").screen.body) is suggested

    drafted = moving_into(scene, "201", {"carrier/301": 1, "infantry/301": 1}).screen.body
    assert "⚠ This invasion is hopeless: your chance of taking Wellon" in drafted


def test_the_defender_is_not_warned_of_a_hopeless_attack(scene):
    sol = scene.seat("sol", units={"301": "destroyer", "302": "carrier"})
    scene.seat("hacan", units={"201": "3 dreadnoughts", "202": "cruiser"})
    sol.attack("201", with_="destroyer")

    body = HandsOn(scene, "hacan").screen.body
    assert "Sol wins in space" in body
    assert "hopeless" not in body


@pytest.mark.parametrize(("goods", "warned"), [(3, True), (4, False)])
def test_a_flight_to_mecatol_rex_without_the_influence(scene, goods, warned):
    scene.seat("sol", units={"101": "carrier, infantry"}, trade_goods=goods)
    warning = "⚠ You cannot land on Mecatol Rex: the custodians take 6 influence, and you can pay 5."

    assert (warning in moving_into(scene, "000").screen.body) is warned
    assert (warning in moving_into(scene, "000", {"carrier/101": 1, "infantry/101": 1}).screen.body) is warned
    assert "You cannot land" not in moving_into(scene, "102").screen.body

    scene.game.custodians_taken_by = "sol"
    assert "You cannot land" not in moving_into(scene, "000").screen.body
