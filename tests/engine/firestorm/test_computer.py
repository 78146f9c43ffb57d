"""The computer builds, attacks, blocks and counters."""

import pytest

from engine.firestorm.computer.advice import computer_player
from engine.firestorm.topics import Topic
from engine.simulation.match import Match
from engine.simulation.playthrough import play


def let_play(scene, actor, is_over):
    def step():
        while not is_over() and (command := computer_player(scene.game, actor.seat)):
            scene.submit(command)
        return is_over()

    scene.until(step)


@pytest.mark.parametrize(("guards", "points"), [([], 2), (["Old Colossus"] * 2, 0)])
def test_it_builds_and_attacks_where_it_can_win(scene, guards, points):
    alpha = scene.seat(hand=["Raumlinse"], tp=3, ships=["Fleet Tender"])
    scene.seat(tp=1, ships=guards)

    let_play(scene, alpha, lambda: scene.game.turn == 2)

    assert (alpha.has("Raumlinse"), alpha.points, "attacks" in scene.log) == (True, points, bool(points))


def test_it_blocks(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"]), scene.seat(ships=["Militia Dart"], tp=1)

    alpha.attack(beta["Foundry World"])
    let_play(scene, beta, lambda: scene.asked == [("alpha", Topic.MAIN)])

    assert alpha.points == 0


@pytest.mark.parametrize("is_its_own", [True, False])
def test_it_counters_what_would_harm_it(scene, is_its_own):
    alpha, beta = scene.seat(hand=["Wreck"], ships=["Raumlinse"]), scene.seat(hand=["Deny"], ships=["Far Seer"])

    alpha.play("Wreck", beta["Far Seer"] if is_its_own else alpha["Raumlinse"])
    let_play(scene, beta, lambda: not scene.game.effects)

    assert beta.holds("Deny") is not is_its_own


def test_a_whole_game_has_no_violation_and_no_leak():
    report = play(Match(seed=6, players=2, redeals=200, game="firestorm"))

    assert (report.violation, report.won_on_points) == (None, True)
