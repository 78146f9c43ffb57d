"""Scenes that stop at the questions which neither a whole game nor a scene test is sure to reach."""

from bot.host.faults import Drafted
from engine.core.command import ASIDE
from engine.core.draft import Draft
from engine.ti4.topics import Topic


def ship_to_give_up(scene):
    yin = scene.seat("yin", units={"101": "destroyer, cruiser"}, technologies=["Impulse Core"])
    scene.seat("sol", units={"102": "carrier"})
    yin.attack("102", with_="destroyer, cruiser")
    yin.play("Impulse Core")


def planet_to_ready(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    hacan = scene.seat("hacan", planets=["Wellon"], exhausted=["Arretze", "Hercant"], hand=["Reparations"])
    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")
    hacan.play("Reparations")


def cards_to_give(scene):
    hacan = scene.seat("hacan", trade_goods=1)
    sol = scene.seat("sol", hand=["Sabotage", "Direct Hit"])
    hacan.offer(sol, give={"trade_good": 1}, take={"action_card": 1})
    return Drafted(seat="sol", opening=ASIDE, answers=[{"accept/hacan/1": 1}])


def battle_to_fight(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "carrier"})
    answers = [{"tactical_action": 1}, {"102": 1}, {"cruiser/101": 1}]
    return _as_far_as(Topic.BATTLE, scene, sol, answers)


def cards_for_a_battle(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Morale Boost"])
    scene.seat("hacan", units={"102": "carrier"})
    answers = [{"tactical_action": 1}, {"102": 1}, {"cruiser/101": 1}]
    return _as_far_as(Topic.BATTLE_CARDS, scene, sol, answers)


def _as_far_as(topic, scene, actor, answers):
    draft = Draft.of(scene.game, actor.seat, actor.question.id, answers)
    while draft.question.topic != topic:
        draft.add({} if draft.question.decline else draft.question.suggest())

    return Drafted(seat=actor.seat, opening=actor.question.id, answers=draft.answers)


STAGES = (ship_to_give_up, planet_to_ready, cards_to_give, battle_to_fight, cards_for_a_battle)
