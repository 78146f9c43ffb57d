"""The frontier deck, the wormholes that change, and the legendary planets."""

import pytest

from data.ti4 import DeckId, Phase, Wormhole
from engine.ti4.rules.adjacency import adjacent, wormholes_in
from tests.actor import Actor
from tests.engine.ti4.exploring import explore_frontier, values

ALPHA, BETA = 39, 40


def test_a_frontier_token_goes_once_it_is_explored(scene):
    sol = explore_frontier(scene, "Lost Crew")

    assert len(sol.hand) == 2
    assert not scene.game.systems["101"].frontier
    assert scene.game.decks[DeckId.FRONTIER].discards == ["lost_crew"]


@pytest.mark.parametrize(
    ("scored", "kept"), [([], 1), (["Form a Spy Network", "Fuel the War Machine", "Cut Supply Lines"], 0)]
)
def test_the_derelict_vessel_gives_a_secret_objective_within_the_limit(scene, scored, kept):
    assert len(explore_frontier(scene, "Derelict Vessel", scored=scored).sheet.secrets) == kept


@pytest.mark.parametrize(("choice", "after"), [("replenish", (4, 0)), ("convert", (0, 3))])
def test_the_merchant_station_replenishes_or_converts(scene, choice, after):
    sol = explore_frontier(scene, "Merchant Station", commodities=3)
    sol.choose(choice)

    assert (sol.sheet.commodities, sol.sheet.trade_goods) == after


def test_the_enigmatic_device_is_kept_until_it_buys_a_technology(scene):
    sol = explore_frontier(scene, "Enigmatic Device", trade_goods=2)
    assert scene.game.decks[DeckId.FRONTIER].discards == []

    sol.play("Enigmatic Device", "Sarween Tools")

    assert (sol.sheet.technologies, sol.sheet.finds, sol.sheet.trade_goods) == (["sarween_tools"], [], 0)
    assert scene.game.decks[DeckId.FRONTIER].purged == ["enigmatic_device"]


def test_the_enigmatic_device_needs_six_resources(scene):
    assert not scene.seat("sol", finds=["Enigmatic Device"], trade_goods=1).can_play("Enigmatic Device")


def test_mirage_arrives_readied_and_is_explored(scene):
    sol = explore_frontier(scene, "Mirage Sighted", "Paradise World")

    assert scene.game.planets_in("101", "sol") == ["mirage"]
    assert (sol.exhausted_planets, values(scene, "Mirage")) == ([], (1, 4))


def test_the_nexus_opens_at_the_end_of_the_movement_that_enters_it(scene):
    scene.tiles({"102": ALPHA})
    sol = explore_frontier(scene, "Gamma Relay", units={"101": "cruiser"})
    assert adjacent(scene.game, "901") == ("101",)

    sol.attack("901", with_="cruiser")

    assert set(adjacent(scene.game, "901")) == {"101", "102"}


def test_the_nexus_stays_shut_if_it_is_only_activated(scene):
    scene.seat("sol").activate("901")

    assert wormholes_in(scene.game, "901") == {"gamma"}


def test_the_nexus_opens_for_whoever_controls_mallice(scene):
    scene.seat("sol", planets=["Mallice"]).activate("101")

    assert wormholes_in(scene.game, "901") == {"alpha", "beta", "gamma"}


def test_the_creuss_have_a_gamma_token(scene):
    creuss = scene.seat("creuss", technologies=["Wormhole Generator"])
    scene.start(Phase.STATUS)
    creuss.choose("gamma")
    creuss.choose("101")

    assert adjacent(scene.game, "901") == ("101",)


def storm(scene, **holdings):
    """An ion storm in 101 leads to 207."""
    scene.tiles({"207": ALPHA})
    sol = explore_frontier(scene, "Ion Storm", **holdings)
    sol.choose("alpha")
    return sol


@pytest.mark.parametrize(("origin", "side"), [("207", "beta"), ("102", "alpha")])
def test_the_ion_storm_turns_once_ships_have_used_it(scene, origin, side):
    storm(scene, units={origin: "2 carriers"}).attack("101", with_="2 carriers")

    assert wormholes_in(scene.game, "101") == {side}


def test_to_use_the_ion_storm_where_there_is_another_way_is_a_fine_point(scene):
    scene.tiles({"102": ALPHA})
    sol = storm(scene, units={"102": "carrier"})
    sol.order("fine_points")

    sol.attack("101", with_="carrier")
    sol.choose("accept")

    assert wormholes_in(scene.game, "101") == {"beta"}


@pytest.mark.parametrize(
    ("origin", "answer", "side"),
    [("203", {"accept": 1}, "alpha"), ("203", {}, "beta"), ("102", {"accept": 1}, "beta"), ("102", {}, "alpha")],
)
def test_to_go_round_the_ion_storm_or_to_seek_it_is_a_fine_point(scene, origin, answer, side):
    scene.tiles({"203": ALPHA})
    sol = scene.seat("sol", units={origin: "cruiser"})
    scene.game.systems["101"].storm = Wormhole.ALPHA
    sol.order("fine_points")

    sol.attack("101", with_="cruiser")
    assert sol.topic == "fine_point"
    sol.answer(answer)

    assert (sol.units("101"), wormholes_in(scene.game, "101")) == ({"cruiser": 1}, {side})


def test_a_ship_with_no_other_way_is_not_asked_about_the_ion_storm(scene):
    sol = storm(scene, units={"207": "carrier"})
    sol.order("fine_points")

    sol.attack("101", with_="carrier")

    assert wormholes_in(scene.game, "101") == {"beta"}


@pytest.mark.parametrize(("hand", "side"), [([], "beta"), (["Skilled Retreat"], "alpha")])
def test_a_retreat_turns_the_ion_storm_and_skilled_retreat_does_not(scene, hand, side):
    scene.tiles({"207": ALPHA})
    sol = scene.seat("sol", units={"102": "cruiser"})
    hacan = scene.seat("hacan", units={"101": "cruiser", "207": "cruiser"}, hand=hand)
    scene.game.systems["101"].storm = Wormhole.ALPHA
    scene.dice(1, 1)

    sol.attack("101", with_="cruiser")
    if hand:
        hacan.play("Skilled Retreat", "207")
    else:
        hacan.choose(hacan.options[0], topic="announce_retreat")

    assert hacan.units("207") == {"cruiser": 2}
    assert wormholes_in(scene.game, "101") == {side}


def ending_a_turn(scene, planet, **holdings):
    scene.tiles({} if planet == "Mallice" else {"101": planet})
    sol = scene.seat("sol", planets=[planet], **holdings)
    scene.seat("hacan", units={"102": "carrier, infantry"})
    sol.pass_()
    return sol


def test_the_atrament_puts_two_infantry_on_one_planet_even_after_passing(scene):
    sol = ending_a_turn(scene, "Primor", exhausted=["Primor"])
    sol.play("The Atrament", "Jord")

    assert (sol.units("Jord"), "the_atrament" in sol.sheet.exhausted) == ({"infantry": 2}, True)


@pytest.mark.parametrize(("choices", "mechs", "cards"), [(["mech", "Jord"], {"mech": 1}, 0), (["action_card"], {}, 1)])
def test_the_imperial_arms_vault_gives_a_mech_or_an_action_card(scene, choices, mechs, cards):
    sol = ending_a_turn(scene, "Hope's End")
    sol.play("Imperial Arms Vault", *choices)

    assert (sol.units("Jord"), len(sol.hand)) == (mechs, cards)


@pytest.mark.parametrize(("choice", "after"), [("trade_good", (4, 2)), ("convert", (0, 4))])
def test_exterrix_headquarters_give_trade_goods_or_convert(scene, choice, after):
    sol = ending_a_turn(scene, "Mallice", commodities=4)
    sol.play("Exterrix Headquarters", choice)

    assert (sol.sheet.commodities, sol.sheet.trade_goods) == after


def test_the_flight_academy_sends_two_fighters_to_a_fleet(scene):
    sol = explore_frontier(scene, "Mirage Sighted", units={"102": "cruiser", "103": "carrier"})
    sol.pass_()
    sol.play("Mirage Flight Academy")
    sol.take_suggestion()

    assert sol.units("103") == {"carrier": 1, "fighter": 2}


@pytest.mark.parametrize(("used", "offered"), [(True, False), (False, True)])
def test_a_legendary_card_changes_hands_as_it_is(scene, used, offered):
    sol = ending_a_turn(scene, "Primor")
    hacan = Actor(scene, "hacan")
    sol.play("The Atrament", "Jord") if used else sol.decline()

    hacan.attack("101", with_="carrier, infantry")
    hacan.take_suggestion("land")
    hacan.end_turn()

    assert hacan.can_play("The Atrament") is offered
    assert sol.topic is None
