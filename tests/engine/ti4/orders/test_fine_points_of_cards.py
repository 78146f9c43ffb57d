"""What a card offers and nearly everyone takes is not asked about, unless its player wants the fine points."""

import pytest

from tests.bot.panels.hands_on import HandsOn


def win_on_saudor(scene, *orders):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, technologies=["Dacxive Animators"])
    scene.seat("muaat", units={"Saudor": "infantry"})
    scene.dice(10, 1)
    for order in orders:
        sol.order(order)

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")
    return sol


def test_dacxive_animators_place_their_infantry_unasked(scene):
    sol = win_on_saudor(scene)

    assert (sol.units("Saudor"), sol.topic) == ({"infantry": 2}, "end_turn")


@pytest.mark.parametrize(("button", "infantry"), [("1 infantry", 2), ("Do without", 1)])
def test_the_infantry_of_dacxive_animators_may_be_declined(scene, button, infantry):
    sol = win_on_saudor(scene, "fine_points")
    panel = HandsOn(scene, "sol")

    panel.press(button)
    panel.press("Confirm · End turn")

    assert sol.units("Saudor") == {"infantry": infantry}


@pytest.mark.parametrize(("choices", "drawn"), [([], 1), (["accept"], 1), ([None], 0)])
def test_the_secret_objective_of_imperial_may_be_declined(scene, choices, drawn):
    """37.2."""
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    if choices:
        sol.order("fine_points")

    sol.confirm("imperial", *choices)

    assert len(sol.sheet.secrets) == drawn


@pytest.mark.parametrize("asks", [True, False])
def test_the_minister_of_peace_may_end_their_own_turn(scene, asks):
    scene.law("Minister of Peace", owner="sol")
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "carrier"})
    if asks:
        sol.order("fine_points")

    sol.activate("102")
    if asks:
        sol.play("Minister of Peace")

    assert scene.awaited == ({"hacan": "action"} if asks else {"sol": "move"})
