import pytest

from data.ti3 import Phase, Rule
from engine.core.result import Result
from tests.engine.ti3.scene import refused


def test_bonus_counters_pile_up_and_become_trade_goods_or_command_counters(scene):
    sol = scene.seat("sol")
    scene.start(Phase.STRATEGY, prepare=lambda game: game.bonus_counters.update(trade=2, diplomacy=1))

    sol.choose("Trade")
    sol.choose("trade_good", "fleet_supply")
    for card in ("Imperial", "Technology", "Warfare", "Logistics", "Political"):
        scene.play_on("strategy_card")
        (seat,) = scene.awaited
        type(sol)(scene, seat).choose(card)

    assert (sol.sheet.trade_goods, sol.counters) == (1, (3, 4, 2))
    assert scene.game.bonus_counters == {"initiative": 1, "diplomacy": 2}


def test_nobody_passes_before_their_strategic_action(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])

    with refused(Rule.ACTION_PHASE):
        sol.choose("pass")


def test_the_status_phase_repairs_refreshes_and_hands_out(scene):
    hacan = scene.seat("hacan", units={"101": "damaged dreadnought, cruiser"}, exhausted=["Arretze"], activated=["101"])
    scene.start(Phase.STATUS)

    hacan.answer({"command_pool": 9, "fleet_supply": 1}, "redistribute")
    hacan.decline("scuttle")
    scene.play_on("remove")
    hacan.pick_units("cruiser")

    assert (hacan.units("101"), hacan.damaged("101"), hacan.exhausted_planets) == ({"dreadnought": 1}, {}, [])
    assert (len(hacan.sheet.action_cards), scene.game.systems["101"].counters) == (1, [])


def test_an_agreement_can_be_ended_in_the_status_phase(scene):
    sol, _hacan = scene.seat("sol"), scene.seat("xxcha")
    scene.agreement(sol=2, xxcha=2)
    scene.start(Phase.STATUS)

    sol.take_suggestion("redistribute")
    sol.choose("xxcha", topic="break_agreement")
    scene.play_on("strategy_card")

    assert (scene.game.agreements, sum(sol.counters)) == ([], 8 + 3)


@pytest.fixture
def empire(scene):
    tiles = {"101": "Bereg", "102": "Lodor", "103": "Quann", "104": "Tequ'Ran"}
    scene.tiles(tiles)
    return [*tiles.values(), "Lirta IV", "Torkan"]


def test_a_player_scores_one_public_objective_and_their_secret_one(scene, empire):
    sol = scene.seat("sol", planets=empire, secrets=["Technocrat"])
    scene.start(Phase.STATUS, objectives=["Five Planets", "Ten Resources", "Ten Planets"])

    with refused(Rule.OBJECTIVES):
        sol.choose("Five Planets", "Ten Resources")
    sol.choose("Ten Resources", "Technocrat")
    sol.take_suggestion("pay")

    assert (sol.sheet.points, sol.sheet.scored, sol.sheet.secrets) == (3, ["ten_resources", "technocrat"], [])


def test_nothing_is_scored_without_the_home_planets(scene, empire):
    scene.seat("sol", planets=empire)
    scene.seat("hacan", planets=["Jord"])
    scene.start(Phase.STATUS, objectives=["Five Planets"])

    assert "score" not in scene.awaited.values()


@pytest.mark.parametrize(("options", "result"), [([], Result(("sol",))), (["long_war"], None)])
def test_reaching_the_goal_wins_at_once(scene, options, result):
    scene.options = options
    sol = scene.seat("sol", strategy_cards=["Imperial"], points=8)
    scene.start(next_objectives=["Five Planets"])

    sol.play("Imperial")

    assert scene.game.result == result


@pytest.mark.parametrize(("points", "winner"), [(4, "hacan"), (5, "hacan"), (6, "sol")])
def test_imperium_rex_ends_the_game_before_the_points_of_imperial_and_planets_break_a_tie(scene, points, winner):
    sol = scene.seat("sol", strategy_cards=["Imperial"], points=points)
    scene.seat("hacan", points=5)
    scene.start(next_objectives=["Imperium Rex"])

    sol.play("Imperial")

    assert scene.game.result == Result((winner,), on_points=False)


def test_without_imperium_rex_the_game_ends_with_the_round_of_the_last_objective(scene):
    scene.options = ["long_war", "no_imperium_rex"]
    scene.seat("sol", points=1)
    scene.start(Phase.STATUS, prepare=lambda game: game.objective_deck.clear())

    scene.play_on("strategy_card")

    assert scene.game.result == Result(("sol",), on_points=False)


def test_trade_goods_are_given_at_any_time(scene):
    scene.seat("sol")
    hacan = scene.seat("hacan", trade_goods=3)

    hacan.aside({"give/sol": 1}, {"trade_good": 2})

    assert (hacan.sheet.trade_goods, scene.game.players["sol"].trade_goods, scene.awaited) == (1, 2, {"sol": "action"})
