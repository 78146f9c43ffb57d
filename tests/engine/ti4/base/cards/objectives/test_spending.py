"""The objectives that have a price."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import id_of, refused

HAND = ["Sabotage", "Sabotage", "Direct Hit", "Morale Boost", "Flank Speed", "Trade Rider"]


@pytest.mark.parametrize("enough", [True, False])
@pytest.mark.parametrize(
    ("objective", "goods", "exhausted"),
    [
        ("Erect a Monument", 4, ["jord"]),
        ("Found a Golden Age", 12, ["jord"]),
        ("Sway the Council", 6, ["jord"]),
        ("Manipulate Galactic Law", 14, ["jord"]),
        ("Negotiate Trade Routes", 5, []),
        ("Centralize Galactic Trade", 10, []),
    ],
)
def test_a_price_is_paid_in_full_and_never_with_commodities(scene, objective, goods, exhausted, enough):
    sol = scene.seat("sol", trade_goods=goods if enough else goods - 1, commodities=4)
    scene.start(Phase.STATUS, objectives=[objective])

    assert sol.can_play(objective) is enough
    if enough:
        sol.choose(objective)
        assert (sol.sheet.scored, sol.sheet.trade_goods) == ([id_of(objective)], 0)
        assert sol.exhausted_planets == exhausted


def test_the_player_chooses_what_to_pay_with(scene):
    sol = scene.seat("sol", trade_goods=9)
    scene.start(Phase.STATUS, objectives=["Erect a Monument"])
    sol.choose("Erect a Monument")

    with refused(Rule.RESOURCES):
        sol.pay("Jord", trade_goods=3)
    assert sol.sheet.points == 0

    sol.pay(trade_goods=8)
    assert (sol.sheet.points, sol.sheet.trade_goods, sol.exhausted_planets) == (1, 1, [])


def test_planets_spent_in_the_action_phase_pay_nothing(scene):
    sol = scene.seat("sol", trade_goods=7, exhausted=["Jord"])
    scene.start(Phase.STATUS, objectives=["Erect a Monument"])

    assert not sol.can_play("Erect a Monument")


def test_trade_goods_that_are_worth_more_are_still_counted_one_by_one(scene):
    mentak = scene.seat("mentak", trade_goods=4, technologies=["Mirror Computing"], exhausted=["Moll Primus"])
    scene.start(Phase.STATUS, objectives=["Erect a Monument", "Negotiate Trade Routes"])

    assert mentak.options == ["erect_a_monument"]


@pytest.mark.parametrize(
    ("objective", "tokens", "left"),
    [
        ("Lead from the Front", (2, 3, 2), (0, 3, 1)),
        ("Lead from the Front", (1, 8, 1), None),
        ("Galvanize the People", (2, 3, 4), (0, 3, 0)),
        ("Galvanize the People", (3, 8, 2), None),
    ],
)
def test_tokens_come_from_the_tactic_and_strategy_pools(scene, objective, tokens, left):
    sol = scene.seat("sol", tokens=tokens)
    scene.start(Phase.STATUS, objectives=[objective])

    assert sol.can_play(objective) is bool(left)
    if left:
        sol.choose(objective)
        scene.play_on("arrange_tokens")
        assert (sol.sheet.scored, sol.tokens) == ([id_of(objective)], left)


def test_in_the_action_phase_the_player_chooses_the_pools(scene):
    sol = scene.seat("sol", tokens=(3, 3, 2), strategy_cards=["Imperial"])
    scene.start(objectives=["Lead from the Front"])
    sol.play("Imperial", "Lead from the Front")

    with refused(Rule.COMMAND_TOKENS):
        sol.answer({"fleet": 3})
    sol.answer({"tactic": 1, "strategy": 2})

    assert (sol.sheet.points, sol.tokens) == (1, (2, 3, 0))


def test_a_spy_network_costs_five_action_cards_of_the_players_choice(scene):
    sol = scene.seat("sol", hand=HAND, secrets=["Form a Spy Network"])
    scene.start(Phase.STATUS)

    sol.choose("Form a Spy Network")
    sol.choose(*HAND[1:], topic="discard")

    assert sol.sheet.points == 1
    assert sol.hand[0] == "sabotage"
    assert len(scene.game.action_deck.discards) == 5


def test_four_action_cards_make_no_spy_network(scene):
    sol = scene.seat("sol", hand=HAND[:4], secrets=["Form a Spy Network"])
    scene.start(Phase.STATUS)

    assert not sol.can_play("Form a Spy Network")
