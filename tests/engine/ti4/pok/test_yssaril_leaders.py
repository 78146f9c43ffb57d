"""The commander, the hero and the mech of the Yssaril Tribes."""

import pytest

from engine.simulation.secrecy import Twins
from engine.ti4.game import RULES
from engine.ti4.rules.action_cards import DrawActionCards

KYVER = "Kyver, Blade and Key"


def test_so_ata_looks_at_one_part_of_a_visitors_hand(scene):
    sol = scene.seat("sol", hand=["Bunker"], secrets=["Form a Spy Network"])
    yssaril = scene.seat("yssaril", units={"201": "cruiser"}, leaders=["So Ata"])

    sol.activate("201")
    yssaril.play("So Ata", "secrets")

    assert "Form a Spy Network" in scene.log("yssaril")
    assert "Bunker" not in scene.log("yssaril")
    assert "Form a Spy Network" not in scene.log("winnu")


def test_so_ata_needs_units_in_the_activated_system(scene):
    sol = scene.seat("sol")
    scene.seat("yssaril", leaders=["So Ata"])

    sol.activate("304")

    assert scene.awaited == {"sol": "end_turn"}


@pytest.mark.parametrize(("cards", "unlocked"), [(6, True), (5, False)])
def test_so_ata_unlocks_with_seven_cards_once_scheming_is_over(scene, cards, unlocked):
    hand = (["Flank Speed"] * 4 + ["Morale Boost"] * 2)[:cards]
    yssaril = scene.seat("yssaril", locked=["So Ata"], hand=hand)

    scene.interrupt(DrawActionCards(player="yssaril", count=1))
    yssaril.take_suggestion("discard")
    yssaril.activate("201")
    scene.play_on()

    assert ("so_ata" in yssaril.sheet.leaders) is unlocked


def test_kyver_sees_a_card_of_each_and_then_takes_it_or_has_three_discarded(scene):
    yssaril = scene.seat("yssaril", leaders=[KYVER])
    sol = scene.seat("sol", hand=["Bunker", "Veto"])
    hacan = scene.seat("hacan", hand=["Flank Speed", "Parley", "Spy", "Plague"])

    yssaril.play("kyver")
    sol.choose("Veto")
    hacan.choose("Spy")
    assert ("Spy" in scene.log("yssaril"), "Spy" in scene.log("sol")) == (True, False)
    assert "Veto" not in scene.words([wait.occasion for wait in scene.game.awaited])
    yssaril.choose("take")
    yssaril.choose("discard")

    assert (yssaril.hand, sol.hand, len(hacan.hand), yssaril.topic) == (["veto"], ["bunker"], 1, "end_turn")


def test_kyver_needs_someone_with_an_action_card(scene):
    assert not scene.seat("yssaril", leaders=[KYVER], hand=["Bunker"]).can_play("kyver")


def test_the_blackshade_infiltrator_follows_stall_tactics(scene):
    yssaril = scene.seat("yssaril", hand=["Bunker", "Veto"])

    yssaril.play("Stall Tactics", "Bunker")
    yssaril.play("Blackshade Infiltrator", "Shalloq")

    assert yssaril.units("Shalloq") == {"mech": 1}


def test_the_blackshade_infiltrator_follows_no_other_discard(scene):
    yssaril = scene.seat("yssaril", hand=["Bunker"])

    scene.interrupt(DrawActionCards(player="yssaril", count=1))
    yssaril.take_suggestion("discard")

    assert yssaril.topic == "action"


@pytest.mark.parametrize(("observer", "is_shown_a_card"), [("yssaril", True), ("hacan", False), (None, False)])
def test_only_the_yssaril_can_tell_two_deals_apart_after_kyver(scene, observer, is_shown_a_card):
    yssaril = scene.seat("yssaril", leaders=[KYVER])
    scene.seat("sol", hand=["Bunker", "Veto"])
    scene.seat("hacan")
    yssaril.play("kyver")
    twins = Twins(RULES, scene.game, observer, seed=2)

    twins.compare(steps=2)

    assert twins.have_parted is is_shown_a_card
