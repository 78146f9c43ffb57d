from itertools import islice

import pytest

from engine.core.command import Command
from engine.simulation.match import Manner, Match
from engine.simulation.playthrough import Playthrough
from engine.simulation.waits import Waits
from engine.ti4.game import RULES


@pytest.mark.parametrize(("at_once", "following"), [(True, 1), (False, 3)])
def test_questions_that_are_open_together_are_one_wait(scene, at_once, following):
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    others = [scene.seat(faction) for faction in ("hacan", "letnev", "xxcha")]
    waits = Waits(RULES, at_once=at_once)

    def answer(player, answer):
        command = Command(seat=player.seat, question=player.question.id, answer=answer)
        waits.note(scene.game, command)
        scene.submit(command)

    answer(sol, {"imperial": 1})
    for player in others:
        answer(player, {})
    answer(sol, {})

    assert waits.by_cause == {"action": 1, "follow": following, "end_turn": 1}


def test_a_player_who_is_asked_again_at_once_is_not_waited_for(scene):
    sol = scene.seat("sol")
    waits = Waits(RULES)

    for answer in ({"tactical_action": 1}, {"101": 1}, {}):
        command = Command(seat="sol", question=sol.question.id, answer=answer)
        waits.note(scene.game, command)
        scene.submit(command)

    assert waits.by_cause.total() == 1


def test_drafts_save_waits_and_orders_save_more():
    def first_rounds(manner):
        playthrough = Playthrough(Match(seed=2, players=6, checks=False, manner=manner))
        next(islice((game for game in playthrough if game.round == 3), 1))
        return playthrough.report

    one_by_one, no_drafts, drafts, orders = reports = [first_rounds(manner) for manner in Manner]

    assert one_by_one.waits.total() > no_drafts.waits.total() > drafts.waits.total() > orders.waits.total()
    assert all(report.cards_played and report.secondaries for report in reports)
