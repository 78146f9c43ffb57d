"""Rule 32.3: a vote that is paid for as it is about to be cast is binding."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.council import convene, decide, seat_council


@pytest.fixture
def council(scene):
    """Hacan is about to vote on Mutiny, with up to eight votes."""
    players = seat_council(scene, {"trade_goods": 3}, {"planets": ["Mecatol Rex"]}, {"trade_goods": 1})
    convene(scene, "Mutiny")
    return players


def test_a_player_who_is_paid_for_votes_casts_at_least_so_many_for_that_outcome(scene, council):
    sol, hacan, _letnev = council

    sol.offer(hacan, give={"trade_good": 2}, take={"vote/against": 7})
    assert "Sol offers Hacan 2 trade goods for 7 votes (Against)." in scene.log()
    hacan.accept(sol)
    with refused(Rule.DEALS):
        hacan.decline()
    with refused(Rule.DEALS):
        hacan.choose("Mecatol Rex")
    hacan.choose("Mecatol Rex", "Kamdorn")

    assert "Hacan casts 7 votes: Against." in scene.log()
    assert hacan.sheet.trade_goods == 2


def test_a_player_may_sell_their_own_abstention(scene, council):
    sol, hacan, _letnev = council

    hacan.offer(sol, give={"vote/abstain": 1}, take={"trade_good": 1})
    sol.accept(hacan)

    assert (scene.awaited, hacan.exhausted_planets) == ({"letnev": "vote"}, [])


def test_a_deal_overrides_the_outcome_that_the_player_had_picked_but_not_yet_voted_for(scene, council):
    sol, hacan, _letnev = council

    hacan.choose("for")
    sol.offer(hacan, give={"trade_good": 1}, take={"vote/against": 8})
    hacan.accept(sol)

    assert "Hacan casts 8 votes: Against." in scene.log()


def test_an_offer_for_a_later_vote_waits_until_that_vote_is_due(scene, council):
    sol, hacan, letnev = council

    sol.offer(letnev, give={"trade_good": 1}, take={"vote/for": 1})
    with refused(Rule.DEALS):
        letnev.accept(sol)
    hacan.decline()
    letnev.accept(sol)

    assert "Letnev casts 1 vote: For." in scene.log()


def test_a_vote_is_sold_once(council):
    sol, hacan, letnev = council

    sol.offer(hacan, give={"trade_good": 1}, take={"vote/for": 1})
    letnev.offer(hacan, give={"trade_good": 1}, take={"vote/against": 1})
    hacan.accept(sol)

    with refused(Rule.DEALS):
        hacan.accept(letnev)


def test_an_offer_lapses_once_the_vote_is_cast(scene, council):
    sol, hacan, _letnev = council

    sol.offer(hacan, give={"trade_good": 1}, take={"vote/for": 1})
    hacan.decline("vote")

    assert scene.game.offers == []
    with refused(Rule.TRANSACTIONS):
        sol.offer(hacan, take={"vote/for": 1})


def test_an_offer_for_a_vote_does_not_pass_to_the_agenda_that_replaces_it(scene):
    sol, hacan, _letnev = seat_council(scene, {"trade_goods": 1, "hand": ["Veto"]})
    convene(scene, "Mutiny")

    sol.offer(hacan, give={"trade_good": 1}, take={"vote/for": 1})
    sol.play("Veto")

    assert scene.game.offers == []


def test_a_deal_binds_for_one_agenda(scene, council):
    sol, hacan, _letnev = council

    sol.offer(hacan, give={"trade_good": 1}, take={"vote/abstain": 1})
    hacan.accept(sol)
    decide(scene, "for")

    assert (hacan.topic, hacan.options) == ("vote", ["for", "against"])


@pytest.mark.parametrize(
    ("give", "take", "rule"),
    [
        ({}, {"vote/for": 9}, Rule.TRANSACTIONS),
        ({}, {"vote/sol": 1}, Rule.TRANSACTIONS),
        ({}, {"vote/for": 1, "vote/against": 1}, Rule.AGENDA_PHASE),
        ({"vote/for": 1}, {"vote/for": 1}, Rule.DEALS),
    ],
)
def test_a_deal_that_could_not_be_kept_at_once_is_not_offered(council, give, take, rule):
    sol, hacan, _letnev = council

    with refused(rule):
        sol.offer(hacan, give=give, take=take)
