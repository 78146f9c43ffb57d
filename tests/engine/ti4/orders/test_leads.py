"""What a visit leads on to, and what has been said ahead outlasting changes that do not matter to it."""

import pytest

from data.ti4 import Phase, UnitKind
from engine.core.command import ORDERS
from engine.core.draft import Draft
from engine.simulation.match import Manner
from engine.simulation.visit import Visit
from engine.ti4.game import RULES
from engine.ti4.orders.leads import NEW_TURN, PICK, SCORE, TURN, VOTE
from engine.ti4.rules.units import create

TO_102 = ("plan/turn", "tactical_action", "102", "cruiser/101", None)


def lead_of(actor):
    return RULES.lead(actor.scene.game.view(actor.seat), actor.seat)


def test_a_waiting_player_is_led_to_their_next_turn_until_it_is_planned(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", units={"101": "cruiser"})
    letnev = scene.seat("letnev", passed=True)
    assert [lead_of(each) for each in (sol, hacan, letnev)] == [None, TURN, SCORE]

    hacan.order(*TO_102)

    assert lead_of(hacan) is None


def test_a_waiting_player_is_led_to_their_vote(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    assert (lead_of(hacan), lead_of(sol)) == (None, VOTE)

    sol.order("plan/vote", "against")

    assert lead_of(sol) is PICK


def test_a_waiting_player_is_led_to_their_strategy_card_until_they_have_it(scene):
    players = [scene.seat(faction) for faction in ("sol", "hacan", "letnev", "xxcha", "jolnar")]
    scene.start(Phase.STRATEGY)

    players[0].choose("Imperial")

    assert list(map(lead_of, players)) == [None, None, PICK, PICK, PICK]
    assert "imperial" not in Draft.of(scene.game, "letnev", ORDERS, PICK.path).question.by_id


def test_a_simulated_visitor_follows_the_same_lead_and_then_leaves(scene):
    scene.seat("sol")
    hacan = scene.seat("hacan", strategy_cards=["Trade"])
    visit = Visit(RULES, "hacan", Manner.DRAFTS)

    scene.submit(visit.next_command(scene.game))

    assert hacan.orders == ["Play your planned turn. Ends when your turn comes."]
    assert visit.next_command(scene.game) is None


@pytest.mark.parametrize(("owner", "system", "is_played"), [("hacan", "101", True), ("sol", "102", False)])
def test_a_planned_turn_outlasts_own_reinforcements_but_not_an_enemys(scene, owner, system, is_played):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", units={"101": "cruiser"})
    hacan.order(*TO_102)

    create(scene.game, owner, UnitKind.DESTROYER, system)
    sol.pass_()

    assert bool(hacan.units("102")) is is_played


@pytest.mark.parametrize(("planet", "owner", "is_played"), [("mecatol_rex", "hacan", True), ("hercant", "sol", False)])
def test_a_planned_turn_outlasts_a_planet_gained_but_not_one_lost(scene, planet, owner, is_played):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", units={"101": "cruiser"})
    hacan.order(*TO_102)

    scene.game.planets[planet].owner = owner
    sol.pass_()

    assert bool(hacan.units("102")) is is_played


def test_a_card_gained_since_does_not_call_a_plan_off(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", units={"101": "cruiser"}, hand=["Uprising"])
    hacan.order(*TO_102)

    hacan.hand[0] = "flank_speed"
    sol.pass_()

    assert (hacan.units("102"), hacan.hand) == ({"cruiser": 1}, ["flank_speed"])


@pytest.mark.parametrize("secrecy", ["quick", "strict"])
def test_a_planned_vote_shows_nothing_of_a_card_gained_since(scene, secrecy):
    scene.auto_pass = False
    sol, hacan, winnu = scene.seat("sol", hand=["Uprising"]), scene.seat("hacan"), scene.seat("winnu")
    scene.start(
        Phase.AGENDA,
        agendas=["Fleet Regulations"],
        options={"secrecy": secrecy},
        prepare=lambda game: game.briefed.append("sol"),
    )
    scene.play_on(until="vote")
    sol.order("plan/vote", "against")
    planned, seen = scene.game.save(), []

    for card in ("uprising", "distinguished_councilor"):
        scene.restore(planned)
        sol.hand[0] = card
        hacan.decline("vote")
        winnu.decline("vote")
        seen.append((scene.awaited, scene.log()))

    assert seen[0] == seen[1]
    assert "The outcome of Fleet Regulations" in seen[0][1]


def test_whoever_has_spent_what_their_plan_needs_is_led_to_plan_anew(scene):
    scene.seat("sol")
    letnev = scene.seat("letnev", units={"Arc Prime": "space dock"})
    letnev.order("plan/turn", "tactical_action", "304", {"cruiser": 1}, "wren_terra")

    scene.game.planets["wren_terra"].exhausted = True

    assert lead_of(letnev) is NEW_TURN


CALL = "you can plan your next turn. `/turn` opens your panel."


@pytest.mark.parametrize("asked_for", [True, False])
def test_a_player_who_asks_for_it_is_called_once_when_their_planned_turn_has_been_played(scene, asked_for):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", units={"101": "cruiser"})
    letnev = scene.seat("letnev")
    if asked_for:
        hacan.order("call_early")
    hacan.order(*TO_102)
    assert CALL not in scene.log("hacan")

    sol.choose("pass")
    letnev.order("call_early")

    assert scene.log("hacan").count(CALL) == asked_for
    assert CALL not in scene.log("letnev") + scene.log()
