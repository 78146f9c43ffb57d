"""A counter-offer changes what its maker changes, and nothing else."""

import pytest

from bot.games.ti4.typing import deals
from bot.panels.sketch import Sketch
from bot.typing.errors import Illegal
from engine.core.command import ASIDE
from engine.ti4.deals import Goods
from engine.ti4.state import HIDDEN
from tests.bot.panels.hands_on import HandsOn
from tests.bot.typing.keyboard import Keyboard


@pytest.fixture
def traders(scene):
    """Hacan offers Plague for two trade goods."""
    hacan = scene.seat("hacan", hand=["Spy", "Plague", "Uprising"], trade_goods=2)
    sol = scene.seat("sol", hand=["Veto", "Bunker"], trade_goods=2)
    scene.seat("letnev")
    hacan.offer(sol, give={"plague": 1}, take={"trade_good": 2})
    return hacan, sol


def countering(scene, seat, proposer):
    panel = HandsOn(scene, seat, Sketch(opening=ASIDE))
    panel.press(f"Counter the offer from {proposer}")
    return panel


def test_the_named_card_is_the_one_that_changes_hands(scene, traders):
    hacan, sol = traders

    Keyboard(sol).type(deals.trade, "counter", "1 tg").confirm()
    assert "Sol offers Hacan 1 trade good for Plague." in scene.log("hacan")
    hacan.accept(sol)

    assert (hacan.hand, sol.hand) == (["spy", "uprising"], ["veto", "bunker", "plague"])
    assert "Plague" not in scene.log("letnev")


def test_the_panel_keeps_the_named_card_and_hides_it_from_the_table(scene, traders):
    countering(scene, "sol", "Hacan").press("Confirm all")

    assert scene.game.offers[0].takes == Goods(action_cards=["plague"])
    assert "plague" not in scene.game.view("letnev").save()


def test_the_card_stays_named_through_a_second_counter(scene, traders):
    hacan, sol = traders

    Keyboard(sol).type(deals.trade, "counter", "1 tg").confirm()
    Keyboard(hacan).type(deals.trade, "counter", "", "2 tg").confirm()

    assert scene.game.offers[0].gives == Goods(action_cards=["plague"])


def test_the_giver_picks_only_the_cards_that_are_not_named(scene, traders):
    hacan, sol = traders

    Keyboard(sol).type(deals.trade, "counter", "", "plague, action card").confirm()
    assert scene.game.offers[0].takes.action_cards == ["plague", HIDDEN]
    hacan.accept(sol, "Spy")

    assert hacan.hand == ["uprising"]


@pytest.mark.parametrize("get", ["spy", "veto", "plague, 3 action cards"])
def test_only_an_offered_card_can_be_named_and_no_more_than_a_hand_be_asked_for(traders, get):
    Keyboard(traders[1]).refused(Illegal, deals.trade, "counter", "", get)


def test_a_named_card_that_has_gone_is_not_replaced_by_another(scene, traders):
    hacan, sol = traders
    Keyboard(sol).type(deals.trade, "counter", "1 tg").confirm()
    hacan.sheet.action_cards.remove("plague")

    assert "Hacan does not have Plague." in Keyboard(hacan).refused(Illegal, deals.trade, "accept")
    assert "It cannot be accepted now: Hacan does not have Plague." in HandsOn(scene, "hacan").screen.body
    assert "cannot" not in HandsOn(scene, "sol").screen.body


@pytest.mark.parametrize(
    ("asked", "left", "reason", "picked"),
    [
        ({"trade_good": 2}, 1, "you can take up to 1", "1 × Trade goods"),
        ({"trade_good": 2}, 0, "Sol does not have 2 trade goods.", None),
        ({"trade_good": 2, "action_card": 1}, 2, "You have to name the action cards", "2 × Trade goods"),
    ],
)
def test_a_side_that_cannot_stay_as_it_was_is_not_changed_in_silence(scene, traders, asked, left, reason, picked):
    hacan, sol = traders
    hacan.offer(sol, give={"trade_good": 1}, take=asked)
    sol.sheet.trade_goods = left

    assert reason in Keyboard(sol).refused(Illegal, deals.trade, "counter", "", "2 tg")

    panel = countering(scene, "sol", "Hacan")
    assert "⚠ This side cannot stay as it was" in panel.screen.body
    assert reason in panel.screen.body
    assert [item for item in panel.items if item.startswith("✓")] == ([f"✓ {picked}"] if picked else [])


def test_one_click_does_not_confirm_past_a_side_that_has_changed(scene, traders):
    hacan, sol = traders
    hacan.offer(sol, give={"trade_good": 2}, take={"trade_good": 1})
    assert "Confirm all" in countering(scene, "sol", "Hacan").buttons

    hacan.sheet.trade_goods = 1
    assert "Confirm all" not in countering(scene, "sol", "Hacan").buttons


def test_both_parties_are_told_just_what_is_lacking(scene, traders):
    hacan, sol = traders
    hacan.offer(sol, take={"trade_good": 2, "ceasefire/sol": 1})
    assert "cannot" not in HandsOn(scene, "sol").screen.body

    sol.sheet.trade_goods = 1
    for seat in ("sol", "hacan"):
        assert "It cannot be accepted now: Sol does not have 2 trade goods." in HandsOn(scene, seat).screen.body


@pytest.mark.parametrize(("typed", "is_struck"), [("yes", True), (" Ja ", True), ("no", False), ("nein", False)])
def test_yes_and_no_answer_the_offer_that_waits(scene, traders, typed, is_struck):
    _hacan, sol = traders

    Keyboard(sol).type(deals.trade, typed).confirm()

    assert (scene.game.offers, "plague" in sol.hand) == ([], is_struck)
