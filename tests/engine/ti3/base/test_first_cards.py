import pytest

from data.ti3 import Phase
from engine.ti3.rules.council import Council


def test_the_books_example_of_no_second_flank_speed_on_one_fleet(scene):
    sol = scene.seat("sol", units={"301": "carrier", "201": "dreadnought"}, hand=["Flank Speed"] * 2)

    sol.activate("000")
    sol.play("Flank Speed")

    assert (sol.topic, sol.options) == ("move", ["dreadnought/201"])


@pytest.mark.parametrize(("answer", "pool", "next_up"), [(["Sabotage"], 3, "sol"), ([], 2, "hacan")])
def test_sabotage_comes_after_the_target_and_gives_the_action_back(scene, answer, pool, next_up):
    sol = scene.seat("sol", hand=["Insubordination", "Sabotage"])
    hacan = scene.seat("hacan", hand=["Sabotage"])

    sol.play("Insubordination")
    assert "aimed at Hacan" in scene.log()
    hacan.choose(*answer)

    assert (hacan.counters[0], scene.awaited) == (pool, {next_up: "action"})


def test_cards_for_one_moment_are_chosen_unseen_and_hold_for_one_round(scene):
    sol = scene.seat("sol", units={"201": "dreadnought"}, hand=["Morale Boost"])
    hacan = scene.seat("hacan", units={"101": "dreadnought"}, hand=["Morale Boost"])
    scene.dice(4, 4, *(4, 4), *(5, 1))

    sol.attack("101", "dreadnought")
    sol.play("Morale Boost")
    assert "Morale Boost" not in scene.log()
    hacan.play("Morale Boost")

    assert (sol.damaged("101"), hacan.units("101"), list(scene.dice_left)) == ({"dreadnought": 1}, {}, [])


@pytest.mark.parametrize(("technologies", "left"), [(["Hylar V Assault Laser"], {"cruiser": 1}), ([], {})])
def test_hylar_v_strengthens_cruisers(scene, technologies, left):
    sol = scene.seat("sol", units={"201": "cruiser"}, technologies=technologies)
    scene.seat("hacan", units={"101": "cruiser"})
    scene.dice(6, 1, *(1, 7))

    sol.attack("101", "cruiser")

    assert sol.units("101") == left


@pytest.mark.parametrize(("vote", "fleet"), [("for", 5), ("against", 7)])
def test_fleet_regulations(scene, vote, fleet):
    sol, hacan, norr = scene.seat("sol", counters=(3, 6, 2)), scene.seat("hacan"), scene.seat("norr")
    scene.start(agendas=["Fleet Regulations"])
    scene.interrupt(Council(player="sol"))

    for player in (hacan, norr, sol):
        player.decline("vote")
    sol.choose(vote, topic="break_tie")

    assert (sol.counters[1], bool(scene.game.laws)) == (fleet, vote == "for")


@pytest.mark.parametrize(("vote", "points"), [("for", (3, 2)), ("against", (0, 0))])
def test_imperial_mandate_takes_nobody_below_zero(scene, vote, points):
    sol, hacan, norr = scene.seat("sol", points=1), scene.seat("hacan"), scene.seat("norr")
    scene.start(agendas=["Imperial Mandate"])
    scene.interrupt(Council(player="sol"))

    for player in (hacan, norr, sol):
        player.choose(vote)

    assert (sol.sheet.points, hacan.sheet.points) == points


def test_the_minister_of_policy_draws_one_more_and_a_full_hand_is_trimmed_card_by_card(scene):
    sol = scene.seat("sol", hand=["Morale Boost"] * 4 + ["Flank Speed"] * 3)
    scene.law("Minister of Policy", owner="sol")
    scene.start(Phase.STATUS, action_deck=["Sabotage"] * 4)

    sol.choose("Morale Boost", topic="discard")
    sol.choose("Morale Boost", topic="discard")

    assert (sol.sheet.action_cards.count("sabotage"), len(scene.game.players["yssaril"].action_cards)) == (2, 1)


@pytest.mark.parametrize("strategy", [1, 0])
def test_sol_levies_two_ground_forces_for_a_strategy_counter(scene, strategy):
    sol = scene.seat("sol", counters=(3, 3, strategy))

    assert sol.can_play("sol_levy") is bool(strategy)
    if strategy:
        sol.play("sol_levy")
        assert (sol.units("Jord"), sol.counters[2]) == ({"ground_force": 2}, 0)
