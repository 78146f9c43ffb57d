"""Typing what exploring asks and brings, and reading about it."""

import pytest

from bot.games.ti4.module import MODULE
from bot.games.ti4.typing.choices import play
from bot.games.ti4.typing.deals import trade
from bot.typing.typist import Typist
from tests.bot.typing.keyboard import Keyboard
from tests.engine.ti4.exploring import HAZARDOUS, INDUSTRIAL, explore

FRAGMENT = "cultural_relic_fragment"


@pytest.fixture
def scene(scene):
    scene.sets = ["pok", "codex"]
    return scene


@pytest.mark.parametrize(
    ("planet", "card", "words", "answer"),
    [
        (INDUSTRIAL, "Abandoned Warehouses", "gain", {"commodity": 1}),
        (INDUSTRIAL, "Abandoned Warehouses", "convert 2", {"convert/2": 1}),
        (INDUSTRIAL, "Abandoned Warehouses", "2 commodities", {"commodity": 1}),
        (INDUSTRIAL, "Local Fabricators", "mech tg", {"mech/trade_good": 1}),
        (INDUSTRIAL, "Local Fabricators", "mech for commodity", {"mech/commodity": 1}),
        (INDUSTRIAL, "Functioning Base", "gain commodity", {"commodity": 1}),
        (HAZARDOUS, "Core Mine", "infantry", {"infantry": 1}),
        (HAZARDOUS, "Core Mine", "yes", {"infantry": 1}),
        (HAZARDOUS, "Core Mine", "no", {}),
    ],
)
def test_an_exploration_card_is_answered_in_words(scene, planet, card, words, answer):
    sol = explore(scene, planet, card, commodities=2, trade_goods=1)

    assert Keyboard(sol).type(Typist.say, words).last == answer


@pytest.mark.parametrize("words", ["cultural fragment", "Cultural Relic Fragment", "fragment"])
def test_fragments_are_played_by_name(scene, words):
    assert Keyboard(scene.seat("sol", fragments=[FRAGMENT] * 3)).type(play, words).last == {FRAGMENT: 1}


@pytest.mark.parametrize("words", ["2 cultural fragments", "2 cultural"])
def test_fragments_are_traded_by_name(scene, words):
    sol = scene.seat("sol", fragments=[FRAGMENT, FRAGMENT, "unknown_relic_fragment"])
    scene.seat("hacan")

    assert {FRAGMENT: 2} in Keyboard(sol).type(trade, "hacan", words).answers


def test_the_hand_lists_what_exploring_has_brought_to_this_player(scene):
    scene.tiles({"101": "Primor"})
    scene.attach("Dyson Sphere", "Primor")
    scene.seat("sol", planets=["Primor"], fragments=[FRAGMENT] * 2, relics=["The Codex"], exhausted=["The Atrament"])
    scene.seat("hacan")

    def hand(seat):
        return "\n".join(scene.words(entry.text) for entry in MODULE.presenter.hand(scene.game.view(seat), seat))

    for shown in ("**The Codex**", "2 × **Cultural Relic", "**The Atrament** (exhausted)", "**Dyson Sphere** (Primor)"):
        assert shown in hand("sol")
        assert shown not in hand("hacan")
