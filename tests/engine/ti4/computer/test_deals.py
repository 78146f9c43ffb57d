import pytest

from engine.ti4.computer import command_for
from tests.engine.ti4.computer.seat import choice_of, let_play

SUPPORTS = {"give": {"support_for_the_throne/hacan": 1}, "take": {"support_for_the_throne/sol": 1}}


def neighbors(scene, **hacan):
    """Hacan is a person whose turn it is, and Sol the computer."""
    person = scene.seat("hacan", units={"201": "carrier"}, commodities=3, trade_goods=3, **hacan)
    return person, scene.seat("sol", units={"202": "carrier"}, commodities=3, trade_goods=3)


@pytest.mark.parametrize(
    ("terms", "accepted"),
    [
        ({"give": {"commodity": 3}, "take": {"commodity": 3}}, True),
        ({"give": {"trade_good": 1}}, True),
        ({"give": {"trade_good": 2}, "take": {"ceasefire/sol": 1}}, True),
        (SUPPORTS, True),
        ({"give": {"commodity": 1}, "take": {"commodity": 3}}, False),
        ({"give": {"commodity": 2}, "take": {"trade_good": 3}}, False),
        ({"give": {"trade_good": 3}, "take": {"support_for_the_throne/sol": 1}}, False),
    ],
)
def test_it_accepts_a_fair_offer_and_declines_another(scene, terms, accepted):
    hacan, sol = neighbors(scene)
    hacan.offer(sol, **terms)

    let_play(sol)

    assert scene.game.offers == []
    assert bool(scene.game.transactions) is accepted


def test_it_gives_no_point_to_a_player_who_is_about_to_win(scene):
    hacan, sol = neighbors(scene, points=8)
    hacan.offer(sol, **SUPPORTS)

    assert choice_of(sol) == ["decline/hacan/1"]


def test_it_keeps_a_fair_offer_open_until_it_may_accept(scene):
    letnev = scene.seat("letnev")
    hacan, sol = neighbors(scene)
    hacan.offer(sol, give={"trade_good": 1})
    assert command_for(scene.game, "sol") is None

    letnev.pass_()

    assert choice_of(sol) == ["accept/hacan/1"]


def test_it_does_not_accept_a_note_that_has_since_gone_elsewhere(scene):
    hacan, sol = neighbors(scene)
    letnev = scene.seat("letnev")
    hacan.offer(sol, give={"ceasefire/hacan": 1})
    hacan.offer(letnev, give={"ceasefire/hacan": 1})
    letnev.accept(hacan)

    assert command_for(scene.game, "sol") is None


@pytest.mark.parametrize("is_declined", [True, False])
def test_it_offers_to_swap_commodities_and_does_not_ask_twice(scene, is_declined):
    sol = scene.seat("sol", units={"202": "carrier"}, commodities=4)
    hacan = scene.seat("hacan", units={"201": "carrier"}, commodities=3)

    scene.submit(command_for(scene.game, "sol"))
    assert "Sol offers Hacan 3 commodities for 3 commodities" in scene.log()

    if is_declined:
        hacan.aside({"decline/sol/1": 1})
    let_play(sol)

    assert scene.game.offers_made == 1
