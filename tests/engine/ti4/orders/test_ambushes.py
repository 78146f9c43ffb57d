"""Under strict secrecy, Public Disgrace stands for every card whose window the game would not stop for otherwise."""

import pytest

from data.ti4 import Phase
from engine.core.draft import Draft


def seated(scene, hacan_holds):
    """The status phase, up to the last question that everyone answers before the next strategy cards are chosen."""
    scene.auto_pass = False
    players = scene.seat("sol"), scene.seat("hacan"), scene.seat("letnev")
    scene.start(Phase.STATUS, action_deck=["Sabotage", hacan_holds, "Direct Hit"], options={"secrecy": "strict"})
    scene.play_on("arrange_tokens")
    return players


def arrange(player, *briefing):
    player.confirm(player.question.suggest(), *briefing)


def test_only_a_holder_is_briefed(scene):
    sol, hacan, _letnev = seated(scene, "Public Disgrace")

    def after_arranging(player):
        return Draft.of(scene.game, player.seat, player.question.id, [player.question.suggest()]).question

    assert after_arranging(sol) is None
    assert after_arranging(hacan).key == "briefing:public_disgrace"


@pytest.mark.parametrize(("card", "briefing"), [("Public Disgrace", [None]), ("Morale Boost", [])])
def test_the_window_stays_shut_once_all_have_answered_whatever_they_hold(scene, card, briefing):
    sol, hacan, letnev = seated(scene, card)
    arrange(sol)
    arrange(hacan, *briefing)
    arrange(letnev)

    outcome = sol.choose("Trade")

    assert scene.awaited == {"hacan": "strategy_card"}
    assert outcome.irreversible


def test_someone_who_has_not_answered_since_drawing_is_asked(scene):
    sol, hacan, letnev = seated(scene, "Morale Boost")
    arrange(sol)
    arrange(letnev)
    hacan.take_suggestion()
    scene.play_on("strategy_card")

    sol.choose("Trade")

    assert scene.awaited == {"hacan": "react"}


@pytest.mark.parametrize("bluffing", [False, True])
def test_a_stop_opens_the_window_for_all_who_might_hold_the_card(scene, bluffing):
    sol, hacan, letnev = seated(scene, "Public Disgrace")
    letnev.order("react/round")
    arrange(sol)
    arrange(hacan, None if bluffing else "public_disgrace/stop")
    arrange(letnev)
    letnev.order("react/round")
    if bluffing:
        letnev.order("stop", "public_disgrace")

    sol.choose("Trade")

    assert scene.awaited == {"hacan": "react", "letnev": "react"}


@pytest.mark.parametrize(("chosen", "played"), [("Trade", True), ("Warfare", False)])
def test_the_card_is_played_on_the_strategy_card_it_was_meant_for(scene, chosen, played):
    sol, hacan, letnev = seated(scene, "Public Disgrace")
    arrange(sol)
    arrange(hacan, "public_disgrace/play", None, "trade")
    arrange(letnev)

    sol.choose(chosen)

    assert (hacan.hand == []) is played
    assert played or scene.awaited == {"hacan": "strategy_card"}
