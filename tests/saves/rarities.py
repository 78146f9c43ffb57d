"""Scenes that stop at the questions which neither a whole game nor a scene test is sure to reach."""

from bot.host.faults import Drafted
from engine.core.command import ASIDE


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


STAGES = (ship_to_give_up, planet_to_ready, cards_to_give)
