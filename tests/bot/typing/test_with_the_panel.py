"""Typing where the panel or the rules have done part of the work."""

from bot.games.ti4.module import MODULE
from bot.games.ti4.typing import choices
from bot.typing.errors import Illegal
from bot.typing.typist import Typist
from engine.ti4.rules.technology import Laboratory
from tests.bot.typing.keyboard import Keyboard


def paying(scene, picks):
    scene.seat("sol", units={"Jord": "space dock"}, trade_goods=4)
    return Typist(
        MODULE.dialect, scene.game, "sol", [{"tactical_action": 1}, {"301": 1}, {"dreadnought": 1, "cruiser": 1}], picks
    )


def test_words_that_fall_short_join_the_picks(scene):
    typist = paying(scene, {"jord": 1})

    Typist.answer(typist, "1 tg")
    assert (typist.topic, typist.picks) == ("pay", {"jord": 1, "trade_good": 1})

    Typist.answer(typist, "2 tg")
    assert (typist.draft.answers[-1], typist.picks) == ({"jord": 1, "trade_good": 2}, {})


def test_a_whole_answer_replaces_the_picks(scene):
    typist = paying(scene, {"trade_good": 4})

    Typist.answer(typist, "jord, 2 tg")
    assert typist.draft.answers[-1] == {"jord": 1, "trade_good": 2}


def test_research_follows_technology_where_only_one_card_is_left(scene):
    hacan = scene.seat("hacan", strategy_cards=["Technology"])
    sol = scene.seat("sol")
    while others := set(Laboratory(scene.game, "sol").researchable()) - {"war_sun"}:
        sol.sheet.technologies += sorted(others)
    hacan.choose("Technology")
    scene.play_on(until="follow")

    keyboard = Keyboard(sol)
    assert "not in your technology deck" in keyboard.refused(Illegal, choices.research, "gravity drive")

    keyboard.type(choices.research, "war sun").type(choices.research, "war sun")
    keyboard.typist.pay_as_suggested()
    assert "war_sun" in keyboard.typist.view.players["sol"].technologies
