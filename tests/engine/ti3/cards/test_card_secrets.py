"""Cards that look at hidden cards, or move them, show nobody more than they say."""

import pytest

from data.ti3 import SE, Phase
from engine.simulation.secrecy import Twins
from engine.ti3.game import RULES
from engine.ti3.rules.council import Council


def assert_no_leak(scene, steps=3):
    for observer in ("sol", "hacan", None):
        Twins(RULES, scene.game, observer, 1).compare(steps)


@pytest.mark.parametrize(
    ("card", "phase", "topic"),
    [
        ("Synchronicity", Phase.STRATEGY, "target"),
        ("Master of Fate", Phase.STATUS, "give"),
        ("Determine Policy", Phase.ACTION, "next_agenda"),
        ("Successful Spy", Phase.ACTION, "target"),
        ("Disclosure", Phase.ACTION, "target"),
    ],
)
def test_a_card_that_handles_hidden_cards_leaks_none(scene, card, phase, topic):
    scene.sets = [SE]
    sol = scene.seat("sol", hand=[card])
    scene.seat("hacan", hand=["Plague", "Uprising", "Patrol"])
    scene.seat("norr", hand=["Good Year", "Lucky Shot"])
    scene.start(phase)

    if card == "Determine Policy":
        scene.interrupt(Council(player="sol"))
    if card == "Disclosure":
        sol.aside({"use/disclosure": 1})
    else:
        sol.play(card)

    assert sol.topic == topic
    assert_no_leak(scene)


@pytest.mark.parametrize("hand", [["Corporate Sponsorship"], ["Plague"]])
def test_following_technology_does_not_show_who_holds_a_discount(scene, hand):
    hacan = scene.seat("hacan", strategy_cards=["Technology"])
    sol = scene.seat("sol", technologies=["Enviro Compensator"], hand=hand)

    hacan.play("Technology", "Antimass Deflectors")

    assert sol.topic == "follow"
    assert_no_leak(scene)
