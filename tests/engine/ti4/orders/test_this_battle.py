"""One answer from each side settles a battle."""

import pytest

from engine.core.command import ORDERS
from engine.core.draft import Draft
from engine.ti4.orders.leads import BATTLE
from tests.engine.ti4.orders.test_leads import lead_of

MISS, HIT = 1, 10
TWO_CRUISERS = ("tactical_action", "102", {"cruiser/101": 2})


def drafted(actor, *choices, opening=None):
    """The choices, and from there all that is suggested."""
    draft = actor._drafted(opening or actor.question.id, choices)
    while draft.question:
        draft.add(draft.question.suggest())
    return draft


def as_suggested(actor, *choices, opening=None):
    actor.scene.submit(drafted(actor, *choices, opening=opening).command())


@pytest.fixture(params=["quick", "strict"])
def skirmish(scene, request):
    """Both have a card in hand and somewhere to retreat to, so every question of a battle could come up."""
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "2 cruisers, carrier"}, hand=["Mining Initiative"])
    hacan = scene.seat("hacan", units={"102": "carrier, fighter", "103": "destroyer"}, hand=["Uprising"])
    scene.start(options={"secrecy": request.param})
    return sol, hacan


def test_two_cruisers_against_a_carrier_and_a_fighter_wait_once(scene, skirmish):
    sol, hacan = skirmish
    scene.dice(*[MISS] * 4, HIT, MISS, MISS, HIT, HIT, MISS)

    as_suggested(sol, *TWO_CRUISERS)
    assert list(scene.awaited) == ["hacan"]
    as_suggested(hacan)

    assert (sol.units("102"), hacan.units("102")) == ({"cruiser": 1}, {})
    assert scene.awaited == {"hacan": "action"}


def test_the_defender_is_led_to_fight_it_out_before_any_other_question(scene, skirmish):
    sol, hacan = skirmish
    scene.dice(HIT, HIT, MISS, MISS)
    as_suggested(sol, *TWO_CRUISERS)

    assert lead_of(hacan) is BATTLE
    assert Draft.of(scene.game, "hacan", ORDERS, BATTLE.path).question.suggest() == {"fight_it_out": 1}
    as_suggested(hacan, *BATTLE.path, opening=ORDERS)

    assert (hacan.units("102"), scene.awaited, sol.orders, hacan.orders) == ({}, {"hacan": "action"}, [], [])


def test_round_by_round_asks_in_each_round_and_not_for_orders_again(scene, skirmish):
    sol, hacan = skirmish
    scene.dice(*[MISS] * 4)
    as_suggested(sol, *TWO_CRUISERS)

    hacan.order(*BATTLE.path, "round_by_round")
    assert lead_of(hacan) is None
    as_suggested(hacan)

    assert (list(scene.awaited), scene.dice_left, len(hacan.orders)) == (["hacan"], [], 1)


def test_an_outgunned_defender_retreats_as_ordered(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    hacan = scene.seat("hacan", units={"102": "carrier", "103": "destroyer"})
    scene.dice(*[MISS] * 3)

    as_suggested(sol, *TWO_CRUISERS)
    hacan.order(*BATTLE.path, "retreat_if_outgunned")

    assert hacan.units("103") == {"destroyer": 1, "carrier": 1}


@pytest.mark.parametrize(
    ("conduct", "awaited"), [("fight_it_out", {"hacan": "action"}), ("fight_then_ask", {"sol": "land"})]
)
def test_space_cannon_combat_and_invasion_wait_once_together(scene, conduct, awaited):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser, carrier, fighter, 2 infantry"})
    hacan = scene.seat("hacan", units={"102": "cruiser", "Wellon": "PDS, infantry"})
    fleet = {"cruiser/101": 1, "carrier/101": 1, "fighter/101": 1, "infantry/101": 2}
    scene.dice(HIT, HIT, MISS, MISS, MISS, HIT, MISS, MISS)

    sol.confirm("tactical_action", "102", fleet, conduct)
    assert scene.awaited == {"hacan": "space_cannon"}
    as_suggested(hacan)

    assert scene.awaited == awaited
    assert ("wellon" in sol.planets) is (conduct == "fight_it_out")


def test_a_move_that_meets_nobody_asks_for_no_orders(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"})

    assert drafted(sol, *TWO_CRUISERS).orders == []


def test_a_second_action_is_not_given_up_by_fighting_it_out(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, technologies=["Fleet Logistics"])
    scene.seat("hacan", units={"102": "carrier"})
    scene.dice(HIT, HIT, MISS)

    as_suggested(sol, *TWO_CRUISERS)

    assert scene.awaited == {"sol": "end_turn"}


def test_the_custodians_are_not_paid_by_a_suggestion(scene):
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, trade_goods=6)
    scene.seat("hacan", units={"000": "carrier"})
    scene.dice(HIT, MISS)

    as_suggested(sol, "tactical_action", "000", {"carrier/101": 1, "infantry/101": 1})

    assert scene.awaited == {"sol": "land"}


@pytest.mark.parametrize(("named", "hand"), [("shields_holding", []), (None, ["shields_holding"])])
def test_a_combat_card_is_played_without_a_stop_and_unseen_until_then(scene, named, hand):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    hacan = scene.seat("hacan", units={"102": "carrier, fighter", "103": "destroyer"}, hand=["Shields Holding"])
    scene.dice(HIT, HIT, HIT, HIT)
    as_suggested(sol, *TWO_CRUISERS)

    assert Draft.of(scene.game, "hacan", ORDERS, [*BATTLE.path, {"fight_it_out": 1}]).question.suggestion is None
    hacan.order(*BATTLE.path, "fight_it_out", named)

    assert (hacan.hand, scene.awaited) == (hand, {"hacan": "action"})
    assert ("Shields Holding" in scene.log("sol")) is bool(named)


def test_a_holder_who_has_asked_for_a_stop_gets_it_and_is_not_named(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    hacan = scene.seat("hacan", units={"102": "carrier, fighter", "103": "destroyer"}, hand=["Shields Holding"])
    scene.dice(HIT, HIT, MISS, MISS)
    hacan.order("stop", "shields_holding")
    as_suggested(sol, *TWO_CRUISERS)

    as_suggested(hacan)

    assert hacan.can_play("Shields Holding")
    assert scene.game.awaited == []


@pytest.mark.parametrize(
    ("faction", "suggested"),
    [("mentak", {"ambush": 1}), ("nekro", {"technological_singularity": 1}), ("letnev", {}), ("yin", {})],
)
def test_only_abilities_that_cost_nothing_are_suggested(scene, faction, suggested):
    attacker = scene.seat(faction, units={"101": "2 cruisers"})
    scene.seat("hacan", units={"102": "carrier"})

    orders = drafted(attacker, *TWO_CRUISERS).orders[-1]

    assert orders.cards == list(suggested)


def test_a_planned_attack_brings_its_orders_along(scene):
    hacan = scene.seat("hacan", units={"102": "carrier, fighter"})
    sol = scene.seat("sol", units={"101": "2 cruisers, carrier"})
    scene.dice(*[MISS] * 4, HIT, HIT, MISS, MISS)

    as_suggested(sol, "plan/turn", *TWO_CRUISERS, opening=ORDERS)
    assert len(sol.orders) == 1
    hacan.pass_()

    assert (hacan.units("102"), scene.awaited) == ({}, {"sol": "action"})


@pytest.fixture
def breaking_a_blockade(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "2 cruisers", "Wellon": "space dock"}, trade_goods=3)
    hacan = scene.seat("hacan", units={"102": "carrier"})
    return sol, hacan


@pytest.mark.parametrize(
    ("dice", "awaited", "fleet"),
    [
        ((HIT, HIT, MISS), {"hacan": "action"}, {"cruiser": 2, "destroyer": 1}),
        ((MISS, MISS, HIT, MISS, HIT), {"sol": "produce"}, {}),
    ],
)
def test_production_is_said_with_the_attack_and_asked_again_if_the_blockade_holds(
    scene, breaking_a_blockade, dice, awaited, fleet
):
    sol, _hacan = breaking_a_blockade
    scene.dice(*dice)

    sol.confirm(*TWO_CRUISERS, "fight_it_out", "destroyer", {"trade_good": 1})

    assert (scene.awaited, sol.units("102")) == (awaited, fleet)
    assert sol.sheet.trade_goods == (2 if fleet else 3)


@pytest.mark.parametrize(("die", "awaited"), [(MISS, {"hacan": "action"}), (HIT, {"sol": "produce"})])
def test_fighters_are_not_produced_for_a_carrier_that_is_lost(scene, die, awaited):
    scene.tiles({"102": "Lodor"})
    sol = scene.seat("sol", units={"101": "carrier", "Lodor": "space dock"}, trade_goods=3)
    scene.seat("hacan", units={"102": "carrier"})
    scene.dice(HIT, die)

    sol.confirm("tactical_action", "102", {"carrier/101": 1}, "fight_it_out", {"fighter": 4}, {"trade_good": 2})

    assert scene.awaited == awaited


def test_whoever_wants_to_be_asked_after_the_fight_produces_then(scene, breaking_a_blockade):
    sol, _hacan = breaking_a_blockade
    scene.dice(HIT, HIT, MISS)

    as_suggested(sol, *TWO_CRUISERS, "fight_then_ask")

    assert scene.awaited == {"sol": "produce"}


@pytest.mark.parametrize(
    ("targets", "awaited"), [(["sol", "hacan"], ["hacan"]), (["hacan"], ["xxcha"]), (None, ["xxcha"])]
)
def test_a_third_player_says_once_whom_their_far_cannons_fire_at(scene, targets, awaited):
    scene.tiles({"103": "Wellon"})
    xxcha = scene.seat("xxcha", units={"Wellon": "PDS"}, technologies=["PDS II"])
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    scene.seat("hacan", units={"102": "carrier", "202": "destroyer"})
    scene.dice(MISS)

    xxcha.confirm("pass", targets)
    as_suggested(sol, *TWO_CRUISERS)

    assert list(scene.awaited) == awaited


def test_cannons_that_reach_no_further_bring_no_such_question(scene):
    scene.tiles({"103": "Wellon"})
    xxcha = scene.seat("xxcha", units={"Wellon": "PDS"})
    scene.seat("sol")

    assert drafted(xxcha, "pass").orders == []


def test_an_ability_that_is_named_for_the_battle_is_paid_for_unasked(scene):
    scene.tiles({"102": "Wellon"})
    yin = scene.seat("yin", units={"101": "carrier, infantry"}, trade_goods=3)
    scene.seat("hacan", units={"102": "carrier", "Wellon": "infantry"})
    scene.dice(HIT, MISS)

    yin.confirm("tactical_action", "102", {"carrier/101": 1, "infantry/101": 1}, "fight_it_out", "indoctrination")

    assert (scene.awaited, "wellon" in yin.planets) == ({"hacan": "action"}, True)
