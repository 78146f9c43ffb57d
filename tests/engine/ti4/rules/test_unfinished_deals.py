"""A question can come up between the two notes of one transaction."""

import pytest

from data.ti4 import Phase
from engine.core.question import Refusal

FULL_HAND = ["Bunker", "Skilled Retreat", "Shields Holding", "Morale Boost", "Flank Speed", "Direct Hit", "Parley"]


@pytest.fixture
def half_done(scene):
    """Hacan has Sol's Support for the Throne, and Sol must discard before Hacan's Ceasefire follows."""
    hacan = scene.seat("hacan", hand=["Spy"], strategy_cards=["Leadership"])
    sol = scene.seat("sol", hand=FULL_HAND, strategy_cards=["Imperial"])
    letnev = scene.seat("letnev", strategy_cards=["Technology"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    hacan.offer(sol, give={"spy": 1, "ceasefire/hacan": 1}, take={"support_for_the_throne/sol": 1})
    sol.accept(hacan)
    assert (sol.topic, "ceasefire/hacan" in sol.sheet.notes) == ("discard", False)
    return hacan, sol, letnev


def test_the_receiver_of_the_second_note_can_draft_their_answer(half_done):
    _hacan, sol, _letnev = half_done

    sol.confirm("spy")

    assert "ceasefire/hacan" in sol.sheet.notes


def test_a_note_that_is_still_owed_cannot_be_traded_to_another(scene, half_done):
    hacan, sol, letnev = half_done
    hacan.offer(letnev, give={"ceasefire/hacan": 1})

    with pytest.raises(Refusal) as refused:
        letnev.accept(hacan)

    assert "Hacan has yet to hand over the note" in scene.words(refused.value.reason)
    sol.confirm("spy")
    hacan.offer(letnev, give={"trade_agreement/hacan": 1})
    letnev.accept(hacan)
    assert "trade_agreement/hacan" in letnev.sheet.notes
