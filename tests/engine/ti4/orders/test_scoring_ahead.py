"""Whoever says on passing what they score is asked once in the status phase."""

import pytest

from engine.simulation.secrecy import Twins
from engine.ti4.game import RULES
from engine.ti4.orders.leads import SCORE
from engine.ti4.orders.scoring import ScoreAhead
from tests.engine.ti4.orders.test_leads import lead_of

MONUMENT, TRADE_ROUTES = "erect_a_monument", "negotiate_trade_routes"


@pytest.fixture
def passing(scene):
    """Sol has passed, with goods for one objective and a secret one in hand. Hacan is the last to act."""
    scene.auto_pass = False
    sol = scene.seat("sol", trade_goods=4, secrets=["Form a Spy Network", "Learn the Secrets of the Cosmos"])
    hacan = scene.seat("hacan")
    scene.start(objectives=[MONUMENT, TRADE_ROUTES])
    sol.pass_()
    return sol, hacan


def test_the_status_phase_is_one_visit_after_the_reveal_and_the_draw(scene, passing):
    sol, hacan = passing
    assert lead_of(sol) is SCORE
    sol.order("scoring", MONUMENT, "whichever")
    assert lead_of(sol) is None

    hacan.pass_()

    assert (sol.sheet.scored, sol.topic) == ([MONUMENT], "arrange_tokens")
    assert (len(scene.game.objectives), len(sol.hand)) == (3, 1)


def test_without_the_order_the_scoring_is_asked(passing):
    sol, hacan = passing

    hacan.pass_()

    assert sol.topic == "score_public"


def test_a_player_who_plans_to_pass_is_led_to_their_scoring(scene):
    scene.seat("sol")
    hacan = scene.seat("hacan")

    hacan.order("plan/turn", "pass")

    assert lead_of(hacan) is SCORE


def test_a_public_objective_that_is_fulfilled_since_is_asked_about(passing):
    sol, hacan = passing
    sol.order("scoring", MONUMENT, "whichever")

    sol.sheet.trade_goods = 5
    hacan.pass_()

    assert (sol.topic, sol.sheet.scored) == ("score_public", [])


@pytest.mark.parametrize(("secret", "scored"), [("whichever", ["form_a_spy_network"]), (None, [])])
def test_a_secret_objective_that_is_fulfilled_since_is_scored_without_a_wait(passing, secret, scored):
    sol, hacan = passing
    sol.order("scoring", None, secret)

    sol.hand.extend(["plague", "uprising", "spy", "veto", "bunker"])
    hacan.pass_()

    assert (sol.sheet.scored, sol.topic) == (scored, "arrange_tokens")


def test_the_order_shows_nothing_of_a_secret_objective_and_ends_with_the_phase(scene, passing):
    sol, hacan = passing
    sol.order("scoring", MONUMENT, "whichever")

    assert all(Twins(RULES, scene.game, "hacan", seed).compare(steps=2) for seed in range(5))

    hacan.pass_()
    scene.play_on(until="strategy_card")
    assert not ScoreAhead.given_by(scene.game, "sol")


def test_mitosis_is_placed_as_said_with_the_scoring(scene):
    scene.tiles({"102": "Wellon"})
    arborec = scene.seat("arborec", planets=["Wellon"])
    hacan = scene.seat("hacan")
    arborec.pass_()
    arborec.order("scoring", "whichever", "wellon")

    hacan.pass_()

    assert (arborec.units("Wellon"), arborec.topic) == ({"infantry": 1}, "arrange_tokens")


@pytest.mark.parametrize(("ahead", "topic"), [(True, "arrange_tokens"), (False, "wormhole")])
def test_the_wormhole_generator_is_aimed_with_the_scoring(scene, ahead, topic):
    creuss = scene.seat("creuss", technologies=["Wormhole Generator"])
    hacan = scene.seat("hacan")
    creuss.pass_()
    if ahead:
        creuss.order("scoring", "whichever", "beta", "102")

    hacan.pass_()

    assert (creuss.topic, scene.game.systems["102"].wormhole_tokens) == (topic, ["beta"] * ahead)
