"""The next voter's panel, deals for votes, and `/vote`."""

import pytest

from bot.games.ti4.typing import choices, deals
from bot.panels.screen import Tone
from bot.panels.sketch import Sketch
from bot.typing.errors import Illegal
from bot.typing.typist import Typist
from engine.ti4.orders.leads import VOTE, lead_for
from tests.bot.panels.hands_on import HandsOn
from tests.bot.typing.keyboard import Keyboard
from tests.engine.ti4.council import convene, seat_council


def revealing(scene, card="Plague"):
    """Everyone is asked to react to Mutiny. Hacan votes first, and Sol bids for seven of their eight votes."""
    scene.auto_pass = False
    sol, hacan, letnev = seat_council(
        scene, {"trade_goods": 3, "hand": ["Spy"]}, {"planets": ["Mecatol Rex"], "hand": [card]}, {"trade_goods": 1}
    )
    convene(scene, "Mutiny")
    sol.offer(hacan, give={"trade_good": 2}, take={"vote/against": 7})
    return sol, hacan, letnev


def everyone_passes(scene, *players):
    while reacting := [player for player in players if player.topic == "react"]:
        reacting[0].decline()


@pytest.fixture
def bound(scene):
    sol, hacan, letnev = revealing(scene)
    everyone_passes(scene, sol, hacan, letnev)
    hacan.accept(sol)
    return hacan


@pytest.mark.parametrize("card", ["Plague", "Veto", "Imperial Rider"])
def test_the_next_voter_passes_without_voting_and_can_then_accept_a_deal(scene, card):
    sol, hacan, letnev = revealing(scene, card)
    panel = HandsOn(scene, "hacan")
    assert not {"For", "Against", "Abstain"} & panel.buttons.keys()
    assert "A deal on a vote is struck when it is Hacan's turn to vote." in panel.screen.body
    assert panel.buttons["Pass"].tone is Tone.FINAL

    panel.press("Pass")
    assert "Vote now" in panel.buttons
    everyone_passes(scene, sol, letnev)

    assert scene.awaited == {"hacan": "vote"}
    assert list(panel.buttons) == ["For", "Against", "Abstain", "Deals", "Orders", "Hand", "Undo", "Map"]
    Keyboard(hacan).type(deals.trade, "accept").confirm()
    assert "Hacan is bound to 7 votes (Against)." in scene.log()


@pytest.mark.parametrize("typed", [(choices.pass_,), (Typist.answer, "pass")])
def test_a_typed_pass_on_a_reaction_is_no_abstention(scene, typed):
    sol, hacan, letnev = revealing(scene)

    Keyboard(hacan).type(*typed).confirm()
    everyone_passes(scene, sol, letnev)

    assert scene.awaited == {"hacan": "vote"}


def test_the_next_voter_may_still_vote_along_with_the_pass_and_is_warned_of_the_offer(scene):
    sol, hacan, letnev = revealing(scene)

    keyboard = Keyboard(hacan).type(choices.vote, "for")
    panel = HandsOn(scene, "hacan", Sketch(opening=hacan.question.id, answers=keyboard.answers))
    assert "⚠ Once you have voted or abstained, this lapses: Sol offers Hacan" in panel.screen.body
    assert list(panel.buttons) == ["Confirm", "Back", "Deals", "Orders", "Hand", "Map"]

    panel.press("Confirm")
    everyone_passes(scene, sol, letnev)
    assert "Hacan casts 6 votes: For." in scene.log()


@pytest.mark.parametrize("planned", [True, False])
def test_whoever_has_planned_their_vote_is_told_that_it_forestalls_a_deal(scene, planned):
    sol, _hacan, letnev = revealing(scene)
    if planned:
        letnev.order("plan/vote", "for")
    sol.offer(letnev, take={"vote/against": 1})

    assert ("Your planned vote" in HandsOn(scene, "letnev", Sketch(opening="aside")).screen.body) is planned


@pytest.mark.parametrize(("planets", "votes"), [("all", 8), ("7", 7), ("mecatol, kamdorn", 7)])
def test_a_bound_voter_types_the_vote(scene, bound, planets, votes):
    Keyboard(bound).type(choices.vote, "against").type(choices.vote, "against", "all").type(
        choices.vote, "Against", planets
    ).confirm()

    assert f"Hacan casts {votes} votes: Against." in scene.log()


@pytest.mark.parametrize("outcome", ["for", "abstain"])
def test_a_bound_voter_is_told_of_the_deal_that_forbids_another_vote(scene, bound, outcome):
    assert Keyboard(bound).refused(Illegal, choices.vote, outcome) == "You are bound to vote: Against."
    assert "Hacan is bound to 7 votes (Against)" in HandsOn(scene, "hacan").screen.body


def test_a_second_bid_for_a_sold_vote_says_why_it_cannot_be_accepted(scene):
    sol, hacan, letnev = revealing(scene)
    everyone_passes(scene, sol, hacan, letnev)
    letnev.offer(hacan, give={"trade_good": 1}, take={"vote/for": 1})
    hacan.accept(sol)

    for seat in ("hacan", "letnev"):
        assert "cannot be accepted now: Hacan is already bound" in HandsOn(scene, seat).screen.body


def test_both_parties_are_told_when_a_bid_lapses_with_the_vote(scene):
    sol, hacan, letnev = revealing(scene, "Imperial Rider")
    for player in (sol, hacan):
        player.decline()
    hacan.play("Imperial Rider")
    everyone_passes(scene, sol, letnev)
    scene.play_on(until="vote")

    told = [seat for seat in scene.game.seats if "The offer from Sol to Hacan lapses" in scene.log(seat)]
    assert told == ["sol", "hacan"]


def test_a_bid_for_votes_that_have_gone_says_so(scene):
    sol, _hacan, letnev = revealing(scene)
    sol.offer(letnev, take={"vote/for": 1})
    for planet in letnev.planets:
        scene.game.planets[planet].exhausted = True

    assert "Letnev has no votes to cast on this agenda." in HandsOn(scene, "letnev").screen.body


def test_the_panel_has_one_tally_and_it_counts_what_the_draft_has_cast(scene):
    _sol, hacan, letnev = seat_council(scene)
    convene(scene, "Mutiny")
    hacan.vote("for")
    letnev.decline()

    panel = HandsOn(scene, "sol")
    assert [line for line in panel.screen.body.splitlines() if "For" in line and "Mutiny" not in line] == [
        "- For: **2**, from Hacan (2)"
    ]

    panel.press("Against")
    assert "tied" in panel.screen.title
    assert "- Against: **2**, from Sol (2)" in panel.screen.body


@pytest.mark.parametrize(
    ("confirmed", "is_led"),
    [([None], True), ([None, "for", "hercant"], False), ([None, None], False), (["trade_rider", "for"], False)],
    ids=["pass", "vote", "abstention", "rider"],
)
def test_nobody_is_invited_to_a_vote_that_they_have_just_cast_or_given_up(scene, confirmed, is_led):
    _sol, hacan, _letnev = revealing(scene, "Trade Rider")

    hacan.confirm(*confirmed)

    assert scene.awaited == {"sol": "react"}
    assert (lead_for(scene.game.view("hacan"), "hacan") is VOTE) is is_led
