"""What a player confirms is what happens, or they are told what has changed and what is dropped."""

import pytest

from data.ti4 import Phase
from engine.core.command import ASIDE, advance, take_back
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.ti4.state import Game
from tests.actor import Actor

TAKE_WELLON = ("tactical_action", "101", {"carrier/102": 1, "infantry/102": 1}, "infantry/wellon", None)
HACANS_HOME = ["Arretze", "Hercant", "Kamdorn"]


def warnings(scene, actor):
    told = [entry for entry in scene.entries if entry.is_warning and entry.audience == actor.seat]
    return "\n".join(scene.words(entry.text) for entry in told)


def undo(scene, saved, by):
    earlier = take_back(Game.load(saved), scene.game, keep_orders=by == "player")
    told = earlier.now.entries if by == "player" else advance(earlier).entries
    scene.restore(earlier.save())
    scene.entries += told


@pytest.fixture
def council(scene):
    """Letnev has played a rider. Sol, and Hacan who votes first, are asked whether they cancel it."""
    sol = scene.seat("sol", hand=["Sabotage"])
    hacan = scene.seat("hacan", hand=["Sabotage"], planets=["Mecatol Rex"])
    letnev = scene.seat("letnev", hand=["Trade Rider"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    letnev.play("Trade Rider", "for")
    return sol, hacan


@pytest.fixture
def wellon(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"106": "destroyer"})
    return sol, scene.seat("hacan", units={"102": "carrier, infantry"}), scene.seat("letnev")


def test_a_vote_by_hand_takes_the_place_of_the_planned_one_even_if_it_is_dropped(scene, council):
    sol, hacan = council
    hacan.order("plan/vote", "against", ["mecatol_rex", "hercant", "kamdorn"])
    sol.play("Sabotage")

    hacan.confirm(None, "for", "hercant")
    scene.play_on("vote")

    assert "This takes the place of your order" in scene.log("hacan")
    assert "Sol has played Sabotage. Not played: Vote on Fleet Regulations" in warnings(scene, hacan)
    assert "→ For" in warnings(scene, hacan)
    assert (hacan.topic, hacan.exhausted_planets) == ("vote", [])


def test_a_vote_that_is_planned_afterwards_takes_the_place_of_the_confirmed_one(scene, council):
    sol, hacan = council
    hacan.confirm(None, "for", "hercant")

    hacan.order("plan/vote", "against", "mecatol_rex")
    sol.decline()
    scene.play_on("vote")

    assert "This takes the place of what you had confirmed" in scene.log("hacan")
    assert "Hacan casts 1 vote" not in scene.log()


def test_a_turn_played_by_hand_is_not_played_again_by_its_plan(scene):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", units={"Arretze": "infantry"})
    hacan.order("plan/turn", "tactical_action", "102", None)
    hacan.sheet.technologies.append("transit_diodes")
    sol.pass_()

    hacan.confirm(None, "tactical_action", "103", None)

    assert [scene.game.systems[system].tokens for system in ("102", "103")] == [[], ["hacan"]]
    assert hacan.orders == []


@pytest.mark.parametrize(("price", "follows"), [(0, True), (2, False)])
def test_a_planned_secondary_that_can_no_longer_be_paid_is_off_with_the_reason(scene, price, follows):
    sol = scene.seat("sol", strategy_cards=["Technology"], commodities=1)
    hacan = scene.seat("hacan", trade_goods=4, exhausted=HACANS_HOME)
    hacan.order("plan/follow", "technology", "follow", "sarween_tools")

    if price:
        sol.offer(hacan, take={"trade_good": price})
        hacan.accept(sol)
        assert "nothing now, with 2 resources and 2 influence to spend" in warnings(scene, hacan)
    sol.confirm("technology", None, None)

    assert ("sarween_tools" in hacan.sheet.technologies) is follows
    assert ("Sarween Tools" in warnings(scene, hacan)) is not follows


def test_a_planned_vote_on_an_agenda_that_is_discarded_is_off_with_the_reason(scene):
    sol, hacan = scene.seat("sol", hand=["Veto"]), scene.seat("hacan")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations", "Regulated Conscription"])
    hacan.order("plan/vote", "against", "hercant")

    sol.play("Veto")

    assert "Fleet Regulations has been settled or discarded before you could vote" in warnings(scene, hacan)
    assert "Hercant" in warnings(scene, hacan)


def test_a_sealed_card_whose_moment_another_takes_away_is_reported(scene):
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    hacan, letnev = scene.seat("hacan", hand=["Sabotage"]), scene.seat("letnev", hand=["Sabotage"])
    sol.activate("101")
    sol.play("Flank Speed")

    letnev.play("Sabotage")
    hacan.play("Sabotage")
    scene.play_on("move")

    first, second = sorted((hacan, letnev), key=lambda actor: len(actor.hand))
    assert (first.hand, second.hand) == ([], ["sabotage"])
    assert "→ Sabotage" in warnings(scene, second)
    assert not warnings(scene, first)


def test_a_dropped_draft_names_its_steps_and_the_question_that_came_between(scene):
    scene.tiles({"101": "Wellon", "106": "Saudor"})
    sol = scene.seat("sol", units={"102": "carrier, cruiser, infantry"})
    hacan = scene.seat("hacan", units={"Saudor": "pds"}, technologies=["PDS II"])
    scene.dice(10)
    sol.confirm("tactical_action", "101", ["carrier/102", "cruiser/102", "infantry/102"], "infantry/wellon", None)

    hacan.choose("sol")

    assert all(words in warnings(scene, sol) for words in ("asked something else now", "1 hit", "Wellon", "End turn"))


def test_the_order_of_the_picks_makes_no_difference_to_what_is_confirmed(scene):
    scene.seat("sol", trade_goods=1, commodities=1)
    scene.seat("hacan")
    drafts = [
        Draft.of(scene.game, "sol", ASIDE, [{"offer/hacan": 1}, dict.fromkeys(picks, 1), {}])
        for picks in (("trade_good", "commodity"), ("commodity", "trade_good"))
    ]

    assert drafts[0].command() == drafts[1].command()


@pytest.mark.parametrize("proposer", ["sol", "hacan"])
def test_a_deal_during_the_secondaries_does_not_cancel_end_turn(scene, proposer):
    sol = scene.seat("sol", strategy_cards=["Leadership"], commodities=2)
    hacan = scene.seat("hacan", commodities=2, trade_goods=3)
    one, other = (sol, hacan) if proposer == "sol" else (hacan, sol)
    one.offer(other, give={"commodity": 2}, take={"commodity": 2})
    sol.confirm("leadership", {"tactic": 3}, None)

    other.accept(one)
    hacan.decline("follow")
    scene.play_on()

    assert (sol.sheet.trade_goods, hacan.topic) == (2, "action")
    assert not warnings(scene, sol)


@pytest.fixture
def bargaining(scene):
    """Sol has played Technology, and has an offer from Hacan to accept."""
    sol = scene.seat("sol", strategy_cards=["Technology"], commodities=2)
    hacan = scene.seat("hacan", trade_goods=3, units={"101": "cruiser"})
    letnev = scene.seat("letnev", trade_goods=4)
    mentak = scene.seat("mentak", trade_goods=4, units={"102": "cruiser"})
    hacan.offer(sol, take={"commodity": 2})
    sol.confirm("technology", None, None)
    return sol, hacan, letnev, mentak


def test_a_deal_in_mid_secondary_asks_nobody_again_who_follows(scene, bargaining):
    sol, hacan, letnev, mentak = bargaining
    hacan.confirm("follow", "sarween_tools", {"arretze": 1, "trade_good": 2})
    letnev.confirm("follow", "neural_motivator", {"trade_good": 4})

    sol.accept(hacan)
    mentak.choose("pillage")
    scene.play_on(until="follow")
    assert scene.awaited == {"mentak": "follow"}
    mentak.decline("follow")

    assert (hacan.sheet.technologies, letnev.sheet.technologies) == (["sarween_tools"], ["neural_motivator"])
    assert not warnings(scene, hacan) + warnings(scene, letnev)


def test_a_party_to_a_deal_who_had_declined_to_follow_is_told_and_asked_again(scene, bargaining):
    sol, hacan, letnev, _mentak = bargaining
    hacan.decline("follow")
    letnev.decline("follow")

    sol.accept(hacan)
    scene.play_on(until="follow")

    assert scene.awaited == {"hacan": "follow", "mentak": "follow"}
    assert all(words in warnings(scene, hacan) for words in ("Sol accepts the offer", "Do not follow"))


def test_a_deal_that_has_changed_under_the_players_hands_is_refused_with_what_changed(scene):
    scene.seat("sol", commodities=2)
    hacan = scene.seat("hacan")
    answers = [{"offer/hacan": 1}, {"commodity": 2}, {}]
    command = Draft.of(scene.game, "sol", ASIDE, answers).command()
    hacan.sheet.notes.clear()

    with pytest.raises(Refusal) as refused:
        scene.submit(command)

    assert "no choice in this any more: What do you ask of Hacan? → Nothing" in scene.words(refused.value.reason)
    assert not scene.game.offers


@pytest.mark.parametrize("by", ["player", "admin"])
def test_a_plan_stands_again_when_the_step_that_spoilt_it_is_undone(scene, wellon, by):
    sol, hacan, _letnev = wellon
    before = scene.game.save()
    hacan.order("plan/turn", *TAKE_WELLON)
    sol.confirm("tactical_action", "101", "destroyer/106")
    assert hacan.orders == []

    undo(scene, before, by)
    assert "An order stands again: your plan" in scene.log("hacan")
    sol.pass_()

    assert "wellon" in hacan.planets


@pytest.mark.parametrize("by", ["player", "admin"])
def test_a_plan_that_its_player_has_replaced_and_taken_back_stays_away(scene, wellon, by):
    sol, hacan, _letnev = wellon
    hacan.order("plan/turn", *TAKE_WELLON)
    before = scene.game.save()
    sol.confirm("tactical_action", "101", "destroyer/106")
    hacan.order("pass/turn")
    hacan.order("cancel", "turn")

    undo(scene, before, by)

    assert hacan.orders == []


@pytest.mark.parametrize("is_made_again", [True, False])
def test_an_undo_tells_a_plan_from_its_like_that_was_called_off_earlier(scene, is_made_again):
    sol, hacan = scene.seat("sol", hand=["Trade Rider"]), scene.seat("hacan", hand=["Leadership Rider"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    hacan.order("plan/vote", "against", "hercant")
    hacan.confirm(None, "for", "hercant")
    before = scene.game.save()
    if is_made_again:
        hacan.order("plan/vote", "against", "hercant")
    sol.play("Trade Rider", "for")
    assert hacan.orders == []

    undo(scene, before, "admin")

    assert bool(hacan.orders) is is_made_again


def test_an_admins_undo_says_which_orders_it_clears_and_plays_no_plan_twice(scene, wellon):
    sol, hacan, letnev = wellon
    hacan.order("plan/turn", *TAKE_WELLON)
    letnev.order("react/round")
    before = scene.game.save()
    sol.pass_()
    assert "wellon" in hacan.planets

    undo(scene, before, "admin")

    assert (hacan.orders, letnev.orders) == ([], [])
    assert "An admin has set the game back. An order is off: Pass on reactions" in warnings(scene, letnev)


def test_a_plan_is_not_moved_up_to_an_earlier_turn_by_an_admins_undo(scene, wellon):
    sol, hacan, _letnev = wellon
    before = scene.game.save()
    sol.pass_()
    hacan.confirm("tactical_action", "304", None)
    hacan.order("plan/turn", *TAKE_WELLON)

    undo(scene, before, "admin")

    assert hacan.orders == []
    assert "gone back to before you could give it" in warnings(scene, hacan)


@pytest.mark.parametrize("by", ["player", "admin"])
def test_a_plan_is_off_when_the_last_pick_of_a_strategy_card_is_undone(scene, by):
    for faction in ("sol", "hacan", "letnev"):
        scene.seat(faction)
    scene.start(Phase.STRATEGY)
    while scene.game.phase is Phase.STRATEGY:
        before = scene.game.save()
        Actor(scene, scene.game.questions[0].seat).take_suggestion()
    planner = Actor(scene, scene.game.others(scene.game.active_player)[0])
    planner.order("plan/turn", "tactical_action", "101", None)

    undo(scene, before, by)

    assert planner.orders == []
    assert "gone back to before you could give it" in warnings(scene, planner)
