"""A secret objective of the action phase is scored or let go with its holder's next answer."""

import pytest

from engine.core.command import Command
from engine.core.draft import Draft
from tests.engine.ti4.computer.seat import let_play

GREATEST_SHIP, REBELLION = "destroy_their_greatest_ship", "spark_a_rebellion"


def ambushed(scene, *secrets):
    """The Hacan sink Sol's flagship on Sol's turn, and have the next turn."""
    sol = scene.seat("sol", units={"101": "damaged flagship"})
    hacan = scene.seat("hacan", units={"102": "cruiser"}, secrets=list(secrets))
    scene.dice(1, 1, 10)
    sol.attack("102", with_="flagship")
    return sol, hacan


def test_nobody_waits_for_the_holder(scene):
    _sol, hacan = ambushed(scene, GREATEST_SHIP)

    assert (scene.awaited, f"claim/{GREATEST_SHIP}" in hacan.asides) == ({"sol": "end_turn"}, True)
    assert "up to your next answer" in scene.log("hacan")


@pytest.mark.parametrize("scores", [True, False])
def test_it_is_scored_or_let_go_with_the_next_answer(scene, scores):
    sol, hacan = ambushed(scene, GREATEST_SHIP)
    sol.end_turn()

    hacan.confirm("pass", GREATEST_SHIP if scores else None)

    assert (hacan.sheet.points, hacan.sheet.claims, hacan.sheet.secrets) == (scores, [], [GREATEST_SHIP] * (not scores))


def test_an_answer_that_says_nothing_of_it_lets_it_go_and_only_its_holder_is_told(scene):
    sol, hacan = ambushed(scene, GREATEST_SHIP)
    sol.end_turn()

    hacan.activate("103")

    assert f"claim/{GREATEST_SHIP}" not in hacan.asides
    assert "left Destroy Their Greatest Ship unscored" in scene.log("hacan")
    assert "Greatest Ship" not in scene.log()


def test_an_answer_by_a_standing_order_does_not_let_it_go(scene):
    sol, hacan = ambushed(scene, GREATEST_SHIP)
    hacan.order("pass/turn")

    sol.end_turn()

    assert (hacan.sheet.passed, f"claim/{GREATEST_SHIP}" in hacan.asides) == (True, True)


def test_of_two_from_one_combat_the_holder_chooses_one(scene):
    sol, hacan = ambushed(scene, GREATEST_SHIP, REBELLION)
    sol.end_turn()

    assert Draft.of(scene.game, "hacan", hacan.question.id, [{"pass": 1}, {REBELLION: 1}]).question is None
    hacan.confirm("pass", REBELLION)

    assert hacan.sheet.scored == [REBELLION]


def test_on_ones_own_turn_it_can_wait_until_the_turn_ends(scene):
    sol = scene.seat("sol", units={"101": "cruiser", "103": "carrier"}, secrets=[GREATEST_SHIP])
    muaat = scene.seat("muaat", units={"102": "damaged flagship, carrier"})
    scene.dice(10, 1, 1, 1, 10, 1)
    sol.attack("102", with_="cruiser")
    sol.decline("announce_retreat")
    muaat.lose("flagship")

    assert Draft.of(scene.game, "sol", sol.question.id, [{}, {"round_by_round": 1}]).question is None
    sol.decline("announce_retreat")
    sol.confirm(None, GREATEST_SHIP)

    assert (sol.sheet.points, scene.awaited) == (1, {"muaat": "action"})


def test_it_is_scored_with_the_very_answer_that_fulfils_it(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser, destroyer"}, secrets=[REBELLION])
    scene.dice(10, 10, 1)
    sol.attack("102", with_="cruiser")

    hacan.confirm("destroyer/lose", REBELLION)

    assert (hacan.sheet.scored, hacan.orders, scene.awaited) == ([REBELLION], [], {"sol": "end_turn"})


def test_the_computer_scores_it(scene):
    _sol, hacan = ambushed(scene, GREATEST_SHIP)

    let_play(hacan)

    assert hacan.sheet.scored == [GREATEST_SHIP]


def test_a_pass_that_is_made_for_the_holder_does_not_let_it_go(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "damaged flagship"}, commodities=1)
    hacan = scene.seat("hacan", units={"102": "cruiser"}, secrets=[GREATEST_SHIP], hand=["Sabotage"])
    scene.dice(1, 1, 10)
    sol.attack("102", with_="flagship")
    while not hacan.sheet.claims:
        hacan.decline("react")

    scene.submit(Command(seat="hacan", question=hacan.question.id, answer={}, in_person=False))

    assert (sol.topic, f"claim/{GREATEST_SHIP}" in hacan.asides) == ("end_turn", True)
