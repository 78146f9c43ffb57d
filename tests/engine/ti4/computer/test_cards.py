import pytest

from data.ti4 import CATALOGUE, Phase
from engine.ti4.computer import cards, goals, research, voting
from tests.engine.ti4.computer.seat import choice_of, let_play


def test_every_card_that_it_has_an_opinion_on_exists():
    named = {*cards.WISE, *cards.SHORTCUTS, *cards.TRIFLES, *goals.PRICES, *research.FAVOURITES}

    assert named | voting.PUNISHMENTS | voting.HIGH_STAKES <= CATALOGUE.names.keys()


@pytest.mark.parametrize(("victim", "played"), [("hacan", True), ("sol", False)])
def test_it_turns_a_harmful_card_on_others_only(scene, victim, played):
    scene.tiles({"201": "Wellon"})
    docks = {victim: {"Wellon": "space dock"}}
    sol = scene.seat("sol", hand=["Reactor Meltdown"], units=docks.get("sol"), tokens=(0, 3, 0))
    scene.seat("hacan", units=docks.get("hacan"))

    let_play(sol)

    assert (scene.game.units_on("wellon") == []) is played
    assert bool(sol.hand) is not played


@pytest.mark.parametrize(("owner", "repealed"), [("hacan", True), ("sol", False)])
def test_it_repeals_a_law_that_serves_another_player(scene, owner, repealed):
    sol = scene.seat("sol", hand=["Repeal Law"], tokens=(0, 3, 0))
    scene.seat("hacan")
    scene.law("Minister of Policy", owner=owner)

    let_play(sol)

    assert (scene.game.laws == []) is repealed


@pytest.mark.parametrize(("fleet", "boosts"), [("cruiser", True), ("3 dreadnoughts", False)])
def test_it_keeps_morale_boost_for_a_close_fight(scene, fleet, boosts):
    sol = scene.seat("sol", units={"201": fleet}, hand=["Morale Boost"])
    scene.seat("hacan", units={"202": "cruiser"})

    sol.attack("202", with_=fleet)

    assert sol.can_play("Morale Boost")
    assert bool(choice_of(sol)) is boosts


@pytest.mark.parametrize(("origin", "hastens"), [("301", True), ("201", False)])
def test_it_plays_flank_speed_only_to_reach_further(scene, origin, hastens):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={origin: "carrier, 2 infantry"}, hand=["Flank Speed"])

    sol.activate("101")

    assert sol.can_play("Flank Speed")
    assert bool(choice_of(sol)) is hastens


@pytest.mark.parametrize(("fleet", "sabotages"), [("sol", True), ("letnev", False)])
def test_it_sabotages_a_card_in_its_own_fight_only(scene, fleet, sabotages):
    fleets = {fleet: {"202": "cruiser"}}
    hacan = scene.seat("hacan", units={"201": "cruiser"}, hand=["Morale Boost"])
    sol = scene.seat("sol", units=fleets.get("sol"), hand=["Sabotage"])
    scene.seat("letnev", units=fleets.get("letnev"))

    hacan.attack("202", with_="cruiser")
    hacan.play("Morale Boost")

    assert sol.can_play("Sabotage")
    assert bool(choice_of(sol)) is sabotages


@pytest.mark.parametrize(("agenda", "elected"), [("Shard of the Throne", "sol"), ("Public Execution", "letnev")])
def test_it_votes_rewards_to_itself_and_punishments_to_the_leader(scene, agenda, elected):
    scene.seat("hacan", points=2)
    sol = scene.seat("sol")
    scene.seat("letnev", points=7)

    scene.start(Phase.AGENDA, agendas=[agenda])

    assert choice_of(sol) == [elected]


@pytest.mark.parametrize(("price", "accepted"), [(0, False), (4, True)])
def test_its_vote_can_be_bought(scene, price, accepted):
    hacan = scene.seat("hacan", trade_goods=4)
    sol = scene.seat("sol")
    scene.start(Phase.AGENDA, agendas=["Minister of Policy"])

    hacan.offer(sol, give={"trade_good": price}, take={"vote/hacan": 2})

    assert choice_of(sol) == ["accept/hacan/1" if accepted else "decline/hacan/1"]
