"""The panel warns before something is thrown away, and only then."""

import pytest

from bot.panels.sketch import Sketch
from data.ti4 import Phase
from engine.core.command import ASIDE
from engine.ti4.state import Claim
from tests.actor import Actor
from tests.bot.panels.hands_on import HandsOn


def drafted(scene, seat, *answers, picks=None):
    sketch = Sketch(opening=scene.game.question_for(seat).id, answers=list(answers), picks=picks or {})
    return HandsOn(scene, seat, sketch).screen.body


@pytest.mark.parametrize(("goods", "warned"), [(5, True), (6, False)])
def test_paying_with_what_an_objective_needs(scene, goods, warned):
    scene.seat("sol", units={"Jord": "space dock"}, trade_goods=goods)
    scene.game.objectives = ["negotiate_trade_routes"]
    producing = [{"tactical_action": 1}, {"301": 1}, {"destroyer": 1}]

    body = drafted(scene, "sol", *producing, picks={"trade_good": 1})
    assert ("⚠ You fulfil Negotiate Trade Routes now" in body) is warned
    assert "⚠" not in drafted(scene, "sol", *producing, {"jord": 1})


@pytest.mark.parametrize(("asked", "warned"), [(2, True), (1, False)])
def test_a_deal_that_costs_an_objective(scene, asked, warned):
    hacan = scene.seat("hacan", commodities=1)
    scene.seat("sol", trade_goods=5)
    scene.game.objectives = ["negotiate_trade_routes"]
    hacan.aside({"offer/sol": 1}, {"commodity": 1}, {"trade_good": asked})

    assert ("after the deal with Hacan" in HandsOn(scene, "sol", Sketch(opening=ASIDE)).screen.body) is warned


@pytest.mark.parametrize(("cargo", "warned"), [({}, True), ({"infantry/301": 2}, False)])
def test_infantry_left_without_capacity_up_to_the_confirmation(scene, cargo, warned):
    scene.seat("sol", units={"301": "carrier, 2 infantry"})

    body = drafted(scene, "sol", {"tactical_action": 1}, {"201": 1}, {"carrier/301": 1, **cargo})
    assert ("⚠ 2 of your units are left without capacity" in body) is warned


@pytest.mark.parametrize(("system", "warned"), [("201", True), ("302", False)])
def test_an_activation_that_forfeits_support_for_the_throne(scene, system, warned):
    scene.seat("sol", units={"301": "carrier"}, notes_in_play=["support_for_the_throne/hacan"], points=1)
    scene.seat("hacan", units={"201": "cruiser"})

    assert ("⚠ This costs you 1 victory point." in drafted(scene, "sol", {"tactical_action": 1}, {system: 1})) is warned


def test_declining_to_score_in_the_status_phase(scene):
    scene.seat("sol", trade_goods=5, secrets=["Cut Supply Lines"], units={"304": "cruiser"})
    scene.seat("hacan", units={"Arretze": "space dock"})
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"])

    assert "⚠" not in drafted(scene, "sol")
    assert "you pass up Negotiate Trade Routes" in drafted(scene, "sol", {})
    assert "you pass up Cut Supply Lines" in drafted(scene, "sol", {}, {})
    assert "⚠" not in drafted(scene, "sol", {"negotiate_trade_routes": 1}, {"cut_supply_lines": 1})


def test_in_the_agenda_phase_goods_are_thrown_away_but_planets_are_not(scene):
    sol = scene.seat("sol", trade_goods=5, planets=["Mecatol Rex"], hand=["Bribery"])
    scene.start(Phase.AGENDA, agendas=["Mutiny"], objectives=["Negotiate Trade Routes", "Sway the Council"])
    scene.play_on(until="vote")
    while sol.topic != "vote":
        Actor(scene, scene.game.questions[0].seat).take_suggestion()

    assert "You fulfil" not in drafted(scene, "sol", {"for": 1}, {"jord": 1, "mecatol_rex": 1})

    sol.vote("for")
    sol.play("Bribery")
    assert "You fulfil Negotiate Trade Routes" in drafted(scene, "sol", {"trade_good": 1})


def test_ending_a_turn_with_an_unclaimed_secret(scene):
    sol = scene.seat("sol", secrets=["Unveil Flagship"])
    sol.activate("201")
    assert sol.topic == "end_turn"
    assert "⚠" not in drafted(scene, "sol")

    sol.sheet.claims.append(Claim(objective="unveil_flagship", combat=None))
    assert "⚠ You have not scored Unveil Flagship yet" in drafted(scene, "sol")
    assert "**If you confirm**\n- Score Unveil Flagship." in drafted(scene, "sol", {})
