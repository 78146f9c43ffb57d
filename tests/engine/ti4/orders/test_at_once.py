"""Answers that are asked for at once come out as they would in rule order."""

from itertools import permutations

import pytest

from data.ti4 import Phase
from engine.core.question import HOLD, Refusal


def results_of_every_order(scene, answers):
    start, results = scene.game.save(), set()
    for arrival in permutations(answers):
        scene.restore(start)
        for player in arrival:
            player.confirm(*answers[player])
        results.add((scene.game.save(), *(scene.log(seat) for seat in scene.game.players)))

    return results


def test_followers_draw_their_cards_in_rule_order(scene):
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    followers = [scene.seat(faction) for faction in ("hacan", "letnev", "xxcha")]
    scene.start(secret_deck=["Cut Supply Lines", "Control the Region", "Mine Rare Metals", "Form a Spy Network"])
    sol.play("Imperial")

    assert len(results_of_every_order(scene, {player: ["follow"] for player in followers})) == 1
    assert followers[2].sheet.secrets == ["form_a_spy_network"]


def test_the_first_in_initiative_wins_whoever_scores_first(scene):
    players = [scene.seat(faction, points=9, trade_goods=5) for faction in ("sol", "hacan", "letnev")]
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"])

    assert len(results_of_every_order(scene, {player: ["negotiate_trade_routes"] for player in players})) == 1
    assert scene.game.winner == "sol"


def test_tokens_are_arranged_in_any_order(scene):
    players = [scene.seat(faction) for faction in ("hacan", "letnev", "xxcha")]
    scene.start(Phase.STATUS, action_deck=["Sabotage"] * 3)
    scene.play_on("arrange_tokens")

    assert len(results_of_every_order(scene, {player: [player.question.suggest()] for player in players})) == 1


def test_the_when_and_the_after_of_an_agenda_are_answered_together(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", hand=["Veto"])
    hacan = scene.seat("hacan", hand=["Sabotage"])
    letnev = scene.seat("letnev", hand=["Sabotage"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    assert len(results_of_every_order(scene, {sol: [None], hacan: [], letnev: []})) == 1
    assert scene.awaited == {"hacan": "vote"}


def test_both_sides_decide_on_retreat_and_on_losses_in_any_order(scene):
    sol = scene.seat("sol", units={"101": "cruiser, destroyer, carrier"})
    hacan = scene.seat("hacan", units={"102": "cruiser, destroyer", "103": "carrier"})
    sol.attack("102", with_="cruiser, destroyer")
    scene.dice(*[10, 1, 10, 1] * 2)

    assert len(results_of_every_order(scene, {sol: ["retreat"], hacan: ["retreat"]})) == 1
    assert len(results_of_every_order(scene, {sol: ["destroyer/lose"], hacan: ["cruiser/lose"]})) == 1
    assert (sol.units("102"), hacan.units("103")) == ({"cruiser": 1}, {"carrier": 1, "destroyer": 1})


def test_a_player_holds_their_answer_until_those_before_them_have_shown_theirs(scene):
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    hacan, letnev, xxcha = (scene.seat(faction) for faction in ("hacan", "letnev", "xxcha"))
    sol.play("Imperial")

    with pytest.raises(Refusal):
        hacan.answer({HOLD: 1})

    letnev.confirm({HOLD: 1})
    xxcha.choose("follow")
    hacan.choose("follow")

    assert scene.awaited == {"letnev": "follow"}
    assert "Hacan follows" in scene.log()
    assert "Xxcha follows" not in scene.log()

    letnev.decline()
    assert "Xxcha follows" in scene.log()


def test_whether_a_confirmed_pass_holds_does_not_depend_on_the_hand(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Morale Boost"])
    scene.seat("hacan", units={"102": "cruiser"})
    sol.attack("102", with_="cruiser")
    holding = sol.question

    sol.sheet.action_cards = ["sabotage"]
    scene.restore(scene.game.save())

    assert (holding.is_idle, sol.question.is_idle) == (False, True)
    assert sol.question.fingerprint == holding.fingerprint
