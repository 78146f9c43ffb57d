"""Ordinary players are pinged as the host would ping them, and come for nothing else."""

import pytest

from engine.simulation.match import Manner
from engine.simulation.people import People
from engine.ti4.game import RULES


def play_until(scene, people, is_over):
    while not is_over():
        scene.submit(people(scene.game))


@pytest.mark.parametrize(("briefed", "pings", "idle"), [([], 2, 1), (["hacan", "letnev"], 0, 0)])
def test_a_ping_is_idle_if_there_is_nothing_to_play(scene, briefed, pings, idle):
    scene.auto_pass = False
    sol = scene.seat("sol", hand=["Mining Initiative"])
    scene.seat("hacan", hand=["Sabotage"])
    scene.seat("letnev", hand=["Plague"])
    scene.start(prepare=lambda game: game.briefed.extend(briefed))
    sol.choose("Mining Initiative")
    people = People(RULES, Manner.DRAFTS, seed=1)

    play_until(scene, people, lambda: people.timesheet.pings and "react" not in scene.awaited.values())

    window = "when ActionCardPlayed"
    assert (people.timesheet.pings[window], people.timesheet.idle_pings[window]) == (pings, idle)
    assert (people.timesheet.hours[window] > 0) is bool(pings)


def test_an_offer_pings_its_partner_and_waits_for_them_to_come(scene):
    scene.seat("sol", units={"101": "cruiser"}, commodities=2)
    scene.seat("hacan", units={"102": "cruiser"}, commodities=2)
    people = People(RULES, Manner.DRAFTS, seed=1)

    play_until(scene, people, lambda: scene.game.offers)

    assert people(scene.game).seat == "sol"
    assert people.timesheet.pings == {"action": 1, "offer": 1}
