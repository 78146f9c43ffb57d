"""Players alternate, each orders their own abilities, and nobody is asked where that cannot matter ("Timing")."""

import re

import pytest

from data.ti4 import Phase
from engine.core.draft import Draft
from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.trials import fight
from tests.engine.ti4.computer.seat import choice_of
from tests.engine.ti4.council import convene, decide, seat_council
from tests.engine.ti4.odds.staged import battle

ALPHA, WELLON = 39, "Wellon"
CANNON = ["Assault Cannon"]


def used(scene):
    return re.findall(r"(\w+) (?:uses|plays|was right with) (.+)\.", scene.log())


@pytest.fixture
def at_a_wormhole(scene):
    scene.tiles({"102": ALPHA})
    creuss = scene.seat("creuss", units={"101": "3 cruisers"}, technologies=[*CANNON, "Dimensional Splicer"])
    hacan = scene.seat("hacan", units={"102": "war sun, destroyer", "103": "carrier"}, technologies=["War Sun"])
    return creuss, hacan


def test_the_splicer_may_clear_the_way_for_the_assault_cannon(scene, at_a_wormhole):
    creuss, hacan = at_a_wormhole

    creuss.attack("102", with_="3 cruisers")
    assert creuss.options == ["assault_cannon", "dimensional_splicer"]
    creuss.play("Dimensional Splicer", "destroyer")

    assert (hacan.units("102"), scene.awaited) == ({}, {"creuss": "end_turn"})


def test_the_assault_cannon_may_as_well_come_first(scene, at_a_wormhole):
    creuss, hacan = at_a_wormhole

    creuss.attack("102", with_="3 cruisers")
    creuss.play("Assault Cannon")
    hacan.pick_units("destroyer")

    assert (hacan.units("102"), creuss.options) == ({"war_sun": 1}, ["dimensional_splicer"])


def test_to_pass_is_to_use_what_is_mandatory_and_nothing_else(scene, at_a_wormhole):
    creuss, hacan = at_a_wormhole

    creuss.attack("102", with_="3 cruisers")
    assert scene.words(creuss.question.decline) == "Use only Assault Cannon"
    creuss.decline()
    hacan.pick_units("destroyer")

    assert (used(scene), scene.awaited) == ([("Creuss", "Assault Cannon")], {"hacan": "announce_retreat"})


def test_an_order_to_use_an_ability_lets_what_is_mandatory_go_first(scene, at_a_wormhole):
    creuss, hacan = at_a_wormhole
    creuss.order("habit", "dimensional_splicer", "always", None)

    creuss.attack("102", with_="3 cruisers")
    hacan.pick_units("destroyer")

    assert used(scene) == [("Creuss", "Assault Cannon"), ("Creuss", "Dimensional Splicer")]


def test_the_computer_uses_both(scene, at_a_wormhole):
    creuss, hacan = at_a_wormhole

    creuss.attack("102", with_="3 cruisers")
    creuss.choose(*choice_of(creuss))
    hacan.pick_units("destroyer")

    assert choice_of(creuss) == ["dimensional_splicer"]


@pytest.mark.parametrize("hand", [[], ["Sabotage"], ["Morale Boost"], ["Skilled Retreat"]])
def test_a_cannon_that_nothing_can_get_ahead_of_fires_unasked_whatever_is_held(scene, hand):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "3 cruisers"}, technologies=CANNON, hand=hand)
    scene.seat("hacan", units={"102": "carrier, destroyer"}, hand=["Direct Hit"])

    sol.attack("102", with_="3 cruisers")

    assert scene.awaited == {"hacan": "give_up_units"}


@pytest.mark.parametrize(
    ("hand", "options"), [("Sabotage", []), ("Skilled Retreat", ["assault_cannon", "skilled_retreat"])]
)
def test_a_defender_may_fire_and_then_slip_away_and_is_asked_along_with_the_attacker_whatever_they_hold(
    scene, hand, options
):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "carrier, destroyer", "103": "cruiser"}, hand=["Direct Hit"])
    hacan = scene.seat("hacan", units={"102": "3 cruisers"}, technologies=CANNON, hand=[hand])

    sol.attack("102", with_="carrier, destroyer")
    assert scene.awaited == {"sol": "react", "hacan": "react"}
    assert hacan.options == [*options, "stand_aside"]

    sol.decline()
    hacan.play("Assault Cannon") if options else hacan.decline()
    sol.pick_units("destroyer")
    sol.decline()  # No Courageous to the End.

    assert scene.awaited == ({"hacan": "react"} if options else {"sol": "announce_retreat"})
    assert hacan.can_play("Skilled Retreat") is bool(options)


@pytest.mark.parametrize(("first", "hacan_fires"), [("Assault Cannon", False), ("Ambush", True)])
def test_a_mandatory_ability_takes_a_turn_like_any_other(scene, first, hacan_fires):
    mentak = scene.seat("mentak", units={"101": "3 cruisers"}, technologies=CANNON)
    scene.seat("hacan", units={"102": "3 destroyers", "103": "carrier"}, technologies=CANNON)
    scene.dice(1, 1)

    mentak.attack("102", with_="3 cruisers")
    mentak.play(first)

    assert used(scene) == [("Mentak", first), *[("Hacan", "Assault Cannon")] * hacan_fires]


def test_the_opponent_has_a_turn_between_a_players_mandatory_and_optional_ability(scene):
    mentak = scene.seat("mentak", units={"101": "3 cruisers"}, technologies=CANNON)
    scene.seat("hacan", units={"102": "4 destroyers", "103": "carrier"}, technologies=CANNON, tokens=(3, 4, 2))
    scene.dice(1, 1)

    mentak.attack("102", with_="3 cruisers")
    mentak.play("Assault Cannon")
    mentak.play("Ambush")

    assert used(scene) == [("Mentak", "Assault Cannon"), ("Hacan", "Assault Cannon"), ("Mentak", "Ambush")]


@pytest.mark.parametrize(("opponent", "is_asked"), [("mentak", True), ("hacan", False)])
def test_two_mandatory_abilities_are_ordered_by_their_player_if_a_hit_can_come_between(scene, opponent, is_asked):
    letnev = scene.seat("letnev", units={"101": "damaged flagship, 2 cruisers"}, technologies=CANNON)
    scene.seat(opponent, units={"102": "2 cruisers", "103": "carrier"})

    letnev.attack("102", with_="flagship, 2 cruisers")
    assert (letnev.options == ["arc_secundus", "assault_cannon"]) is is_asked

    if is_asked:
        letnev.play("Assault Cannon")
    assert letnev.damaged("102") == ({"flagship": 1} if is_asked else {})


def test_a_draft_shows_the_cannon_of_a_defender_who_is_taken_to_pass(scene):
    sol = scene.seat("sol", units={"101": "carrier, destroyer"}, hand=["Morale Boost"])
    scene.seat("hacan", units={"102": "3 cruisers"}, technologies=CANNON, hand=["Direct Hit"])
    scene.auto_pass = False

    sol.attack("102", with_="carrier, destroyer")

    assert Draft.of(scene.game, "sol", sol.question.id, [{}]).question.topic == "give_up_units"


@pytest.mark.parametrize(
    ("neighbor", "its_hand", "options"),
    [
        ("hacan", [], ["integrated_economy"]),
        ("hacan", ["Sabotage"], ["scavenge", "integrated_economy"]),
        ("mentak", [], ["scavenge", "integrated_economy"]),
    ],
)
def test_scavenge_comes_before_integrated_economy_unless_reparations_or_pillage_could_come_between(
    scene, neighbor, its_hand, options
):
    scene.tiles({"102": WELLON})
    saar = scene.seat("saar", units={"101": "carrier, infantry"}, technologies=["Integrated Economy"], trade_goods=2)
    scene.seat(neighbor, units={"103": "cruiser"}, planets=[WELLON], hand=its_hand)

    saar.attack("102", with_="carrier, infantry")
    saar.land("infantry on Wellon")

    assert (saar.options, saar.sheet.trade_goods) == (options, 2 + ("scavenge" not in options))


@pytest.mark.parametrize("ends_turn", [True, False])
def test_siphons_are_not_lost_to_their_owners_minister_of_peace(scene, ends_turn):
    scene.law("Minister of Peace", owner="jolnar")
    sol = scene.seat("sol", units={"101": "cruiser"})
    jolnar = scene.seat("jolnar", units={"102": "cruiser"}, technologies=["e_res_siphons"])

    sol.activate("102")
    jolnar.play("Minister of Peace") if ends_turn else jolnar.decline()

    assert (jolnar.sheet.trade_goods, sol.topic == "move") == (4, not ends_turn)


@pytest.mark.parametrize(("salvages_first", "can_build"), [(True, True), (False, False)])
def test_salvaged_commodities_may_pay_for_the_ship_of_salvage_operations(scene, salvages_first, can_build):
    mentak = scene.seat(
        "mentak",
        units={"101": "cruiser"},
        technologies=["Salvage Operations"],
        hand=["Salvage"],
        exhausted=["Moll Primus"],
    )
    scene.seat("hacan", units={"102": "carrier"}, commodities=2)
    scene.dice(10, 1)

    mentak.attack("102", with_="cruiser")
    mentak.decline()  # No Ambush.
    assert mentak.options == ["salvage", "salvage_operations"]
    mentak.play("Salvage" if salvages_first else "Salvage Operations")

    assert (mentak.topic == "produce" and "carrier" in mentak.options) is can_build


def ride(scene, *riders):
    convene(scene, "Mutiny")
    for player, rider in riders:
        player.play(rider)
        while scene.awaited.get(player.seat) != "predict":
            next(other for other, _rider in riders if other.topic == "react").decline()
        player.choose("against")

    decide(scene, "against")


def test_a_riders_tokens_come_before_its_players_dreadnought(scene):
    sol, _hacan, _letnev = seat_council(
        scene, {"hand": ["Warfare Rider", "Leadership Rider"], "units": {"101": "cruiser"}}
    )

    ride(scene, (sol, "Warfare Rider"), (sol, "Leadership Rider"))

    assert used(scene)[-1] == ("Sol", "Leadership Rider")
    assert sol.units("101") == {"cruiser": 1}


def test_the_rewards_of_riders_alternate_and_are_ordered_by_their_player_where_another_comes_between(scene):
    sol, hacan, _letnev = seat_council(
        scene,
        {"hand": ["Warfare Rider", "Leadership Rider"], "units": {"101": "cruiser"}},
        {"hand": ["Diplomacy Rider"]},
    )
    ride(scene, (sol, "Warfare Rider"), (sol, "Leadership Rider"), (hacan, "Diplomacy Rider"))

    sol.choose("Warfare Rider", topic="first_effect")

    assert used(scene)[3:] == [("Sol", "Warfare Rider"), ("Hacan", "Diplomacy Rider"), ("Sol", "Leadership Rider")]


def test_unrest_is_paid_with_the_planets_that_an_arms_race_would_exhaust_anyway(scene):
    scene.tiles({"101": WELLON})
    sol, _hacan, _letnev = seat_council(scene, {"planets": [WELLON], "technologies": ["Sarween Tools"]})
    scene.start(Phase.AGENDA, agendas=["Arms Reduction", "Anti-Intellectual Revolution"])
    decide(scene, "against")
    decide(scene, "against")

    sol.choose(WELLON, topic="exhaust_planets")

    assert sol.exhausted_planets == ["wellon"]


@pytest.mark.parametrize(
    "sides",
    [
        ("3 ca | mentak | assault cannon", "4 dd | sol | assault cannon"),
        ("3 ca | sol | assault cannon", "4 ca | mentak | assault cannon"),
    ],
)
def test_the_odds_take_turns_as_the_game_does(sides):
    staged, trials = battle(*sides), 200

    won = fight(staged, range(trials))["attacker"] / trials

    assert won == pytest.approx(forecast(staged).attacker, abs=2 / trials**0.5)
