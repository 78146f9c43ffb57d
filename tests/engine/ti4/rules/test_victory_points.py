"""Rule 68."""

import pytest

from data.ti4 import Phase
from engine.core.question import Refusal
from engine.ti4.rules.victory import leaders, stragglers

TRADE_ROUTES, CENTRALIZE = "Negotiate Trade Routes", "Centralize Galactic Trade"


@pytest.mark.parametrize(
    ("goal", "before", "after", "winner"),
    [(10, 7, 9, None), (10, 8, 10, "sol"), (10, 9, 10, "sol"), (14, 9, 11, None), (14, 13, 14, "sol")],
)
def test_the_goal_wins_the_game_and_is_never_passed(scene, goal, before, after, winner):
    sol = scene.seat("sol", points=before, trade_goods=10)
    scene.start(Phase.STATUS, objectives=[CENTRALIZE], options={"points": goal})

    sol.choose(CENTRALIZE)

    assert (sol.sheet.points, scene.game.winner) == (after, winner)


def test_the_game_ends_at_once_even_in_the_middle_of_a_turn(scene):
    sol = scene.seat("sol", points=9, units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "cruiser"})

    muaat.offer(sol, give={"support_for_the_throne/muaat": 1})
    sol.accept(muaat)

    assert (scene.game.winner, scene.awaited) == ("sol", {})
    with pytest.raises(Refusal):
        muaat.offer(sol, give={"ceasefire/muaat": 1})


@pytest.mark.parametrize(("cards", "winner"), [(("Trade", "Warfare"), "sol"), (("Warfare", "Trade"), "hacan")])
def test_initiative_decides_between_players_who_score_their_last_point_together(scene, cards, winner):
    sol = scene.seat("sol", points=9, trade_goods=5, strategy_cards=[cards[0]])
    hacan = scene.seat("hacan", points=9, trade_goods=5, strategy_cards=[cards[1]])
    scene.start(Phase.STATUS, objectives=[TRADE_ROUTES])

    hacan.choose(TRADE_ROUTES)
    sol.choose(TRADE_ROUTES)

    assert scene.game.winner == winner
    assert sorted([sol.sheet.points, hacan.sheet.points]) == [9, 10]


@pytest.mark.parametrize(("speaker", "winner"), [("sol", "sol"), ("hacan", "hacan"), ("winnu", "sol")])
def test_without_strategy_cards_the_player_nearest_the_speaker_wins(scene, speaker, winner):
    sol = scene.seat("sol", points=9)
    hacan = scene.seat("hacan", points=9)
    scene.start(Phase.AGENDA, speaker=speaker, agendas=["Fleet Regulations"])

    sol.offer(hacan, give={"support_for_the_throne/sol": 1}, take={"support_for_the_throne/hacan": 1})
    hacan.accept(sol)

    assert scene.game.winner == winner


@pytest.mark.parametrize(("left", "points", "winner"), [(0, 5, "hacan"), (0, 6, "sol"), (1, 6, None)])
def test_when_the_objectives_run_out_the_most_points_win_and_initiative_breaks_a_tie(scene, left, points, winner):
    scene.seat("sol", points=points, strategy_cards=["Warfare"])
    scene.seat("hacan", points=5, strategy_cards=["Trade"])

    def run_low(game):
        del game.unrevealed_objectives[left:]

    scene.start(Phase.STATUS, prepare=run_low)

    assert scene.game.winner == winner


def test_most_and_fewest_mean_all_who_are_tied_and_still_in_the_game(scene):
    for seat, points in {"sol": 4, "hacan": 4, "muaat": 1, "winnu": 1}.items():
        scene.seat(seat, points=points)
    scene.seat("yin", points=5, eliminated=True, passed=True)

    assert (leaders(scene.game), stragglers(scene.game)) == (["sol", "hacan"], ["muaat", "winnu"])


def test_a_point_from_a_law_outlasts_the_law(scene):
    sol = scene.seat("sol", hand=["Repeal Law"])
    hacan = scene.seat("hacan", points=1)
    scene.law("Shard of the Throne", owner="hacan")

    sol.play("Repeal Law")

    assert (scene.game.laws, hacan.sheet.points) == ([], 1)
