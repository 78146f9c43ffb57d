"""Typing the names of leaders, and what they ask."""

import pytest

from bot.games.ti4.typing.choices import play
from bot.typing.typist import Typist
from tests.bot.typing.keyboard import Keyboard

POSITION = {
    "arborec": {"units": {"101": "cruiser"}, "leaders": ["letani_ospha"]},
    "creuss": {"units": {"101": "cruiser", "102": "cruiser", "103": "cruiser"}, "leaders": ["riftwalker_meian"]},
    "hacan": {"leaders": ["carth_of_golden_sands"]},
    "jolnar": {"technologies": ["Sarween Tools", "Plasma Scoring"], "leaders": ["rin"]},
    "l1z1x": {"units": {"101": "2 dreadnoughts, infantry"}, "leaders": ["the_helmsman"]},
}


@pytest.mark.parametrize(
    ("faction", "leader", "replies", "answer"),
    [
        ("arborec", "ospha", ["dread"], {"dreadnought": 1}),
        ("creuss", "Riftwalker", ["101", "103"], {"103": 1}),
        ("hacan", "carth", ["2 commodities"], {"commodity": 1}),
        ("hacan", "carth", ["winnu"], {"winnu": 1}),
        ("jolnar", "rin", ["assault cannon, integrated economy"], {"assault_cannon": 1, "integrated_economy": 1}),
        ("l1z1x", "helmsman", ["207", "2 dn, 1 inf"], {"dreadnought/101": 2, "infantry/101": 1}),
    ],
)
def test_a_leader_is_played_in_words(scene, faction, leader, replies, answer):
    scene.sets = ["pok", "codex"]
    keyboard = Keyboard(scene.seat(faction, **POSITION[faction]))

    typed = keyboard.type(play, leader)
    for words in replies:
        typed = keyboard.type(Typist.say, words)

    assert typed.last == answer
