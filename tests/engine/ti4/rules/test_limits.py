"""Rules 28, 38, 42, 52, 56, 67 and 89.2."""

import pytest

from data.ti4 import Rule, UnitKind
from engine.ti4.rules.units import create
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import HIT, MISS

OUTPOSTS = [f"2{index:02}" for index in range(1, 13)]


def test_ships_beyond_the_fleet_pool_may_move_in_and_are_removed_before_the_combat(scene):
    """28.1, 28.3 and 67.2."""
    hacan = scene.seat("hacan", units={"101": "carrier, cruiser, 4 fighters", "103": "2 destroyers"})
    scene.seat("muaat", units={"102": "carrier"})
    hacan.attack("102", with_="carrier, cruiser, 4 fighters, 2 destroyers")

    for wrong in ("", "fighter", "cruiser, destroyer"):
        with refused(Rule.FLEET_POOL):
            hacan.pick_units(wrong, "trim_fleet")
    scene.dice(HIT, *[MISS] * 7)
    hacan.pick_units("cruiser", "trim_fleet")

    assert hacan.units("102") == {"carrier": 1, "destroyer": 2, "fighter": 4}
    assert (hacan.tokens, scene.dice_left) == ((2, 3, 2), [])


def test_ships_that_only_pass_through_do_not_count(scene):
    """28.1."""
    hacan = scene.seat("hacan", units={"201": "3 cruisers", "101": "3 destroyers"})

    hacan.attack("000", with_="3 cruisers")

    assert (hacan.units("000"), hacan.units("101")) == ({"cruiser": 3}, {"destroyer": 3})


def test_ships_produced_beyond_the_fleet_pool_displace_others(scene):
    """28.3 and 89.2."""
    hacan = scene.seat("hacan", units={"301": "3 destroyers", "Arretze": "space dock"})

    hacan.activate("301")
    hacan.produce("cruiser")
    hacan.pick_units("destroyer", "trim_fleet")

    assert hacan.units("301") == {"cruiser": 1, "destroyer": 2}
    assert "loses" not in scene.log()


def test_upgraded_fighters_count_only_beyond_capacity_and_no_more_go_than_have_to(scene):
    """28.1, 28.3 and 67.2."""
    units = {"101": "carrier, 5 fighters", "102": "3 destroyers"}
    hacan = scene.seat("hacan", units=units, technologies=["Fighter II"])
    hacan.attack("102", with_="carrier, 5 fighters")

    for wrong in ("2 fighters", "carrier", "2 fighters, destroyer"):
        with refused(Rule.FLEET_POOL):
            hacan.pick_units(wrong, "trim_fleet")
    hacan.take_suggestion("trim_fleet")

    assert hacan.units("102") == {"carrier": 1, "destroyer": 2, "fighter": 4}


def crowded(scene, *technologies):
    """Once all are in 102, one fighter has no berth, and the fleet pool no room for it."""
    units = {"101": "carrier, 2 infantry, 2 fighters", "103": "fighter"}
    return scene.seat("hacan", units=units, technologies=["Fighter II", *technologies], tokens=(3, 1, 2))


@pytest.mark.parametrize(("given_up", "infantry", "fighters"), [("infantry", 1, 3), ("fighter", 2, 2)])
def test_where_upgraded_fighters_and_infantry_compete_for_capacity_either_may_go(scene, given_up, infantry, fighters):
    """28.3 and 43.3."""
    hacan = crowded(scene)
    hacan.attack("102", with_="carrier, 2 infantry, 3 fighters")
    assert hacan.question.suggest() == {"fighter/102": 1}

    for wrong in ("2 infantry", "infantry, fighter"):
        with refused(Rule.FLEET_POOL):
            hacan.pick_units(wrong, "trim_fleet")
    hacan.pick_units(given_up, "trim_fleet")

    assert hacan.units("102") == {"carrier": 1, "fighter": fighters, "infantry": infantry}


def test_an_infantry_that_makes_room_for_a_fighter_is_destroyed(scene):
    """43.3: upgraded, it rolls to come back."""
    hacan = crowded(scene, "Infantry II")
    scene.dice(HIT)
    hacan.attack("102", with_="carrier, 2 infantry, 3 fighters")

    hacan.pick_units("infantry", "trim_fleet")

    assert "1 will return" in scene.log()


def test_a_planned_turn_gives_up_what_was_chosen(scene):
    sol = scene.seat("sol")
    hacan = crowded(scene)
    fleet = {"carrier/101": 1, "infantry/101": 2, "fighter/101": 2, "fighter/103": 1}
    hacan.order("plan/turn", "tactical_action", "102", fleet, "infantry/102", None)

    sol.pass_()

    assert hacan.units("102") == {"carrier": 1, "fighter": 3, "infantry": 1}


@pytest.mark.parametrize(("activated", "offered"), [([], True), (["101"], False)])
def test_a_piece_is_produced_again_only_from_a_system_without_a_token(scene, activated, offered):
    """23.3, 24.5, 52.4 and 56.1."""
    units = {"101": "3 carriers", "301": "carrier", "Arretze": "space dock"}
    hacan = scene.seat("hacan", units=units, activated=activated)
    hacan.activate("301")

    if offered:
        hacan.produce("carrier")
    else:
        with refused(Rule.COMPONENT_LIMITATIONS):
            hacan.produce("carrier")

    assert (hacan.units("101"), hacan.units("301")) == ({"carrier": 3 - offered}, {"carrier": 1 + offered})


def test_a_piece_that_is_produced_again_comes_undamaged(scene):
    """24.5."""
    hacan = scene.seat("hacan", units={"104": "damaged flagship", "Arretze": "space dock"}, trade_goods=8)

    hacan.activate("301")
    hacan.produce("flagship")

    assert (hacan.units("104"), hacan.units("301"), hacan.damaged("301")) == ({}, {"flagship": 1}, {})


@pytest.mark.parametrize("recalled", ["", "cruiser from 104"])
def test_an_ability_cannot_force_a_piece_off_the_board(scene, recalled):
    """52.4."""
    units = {"104": "3 cruisers", "105": "3 cruisers", "106": "2 cruisers", "101": "carrier"}
    hacan = scene.seat("hacan", units=units, hand=["War Effort"])

    hacan.play("War Effort", "101")
    hacan.pick_units(recalled, "recall")

    assert ("cruiser" in hacan.units("101")) is bool(recalled)
    assert len(scene.game.units_of("hacan")) == 9


def test_tokens_stand_in_for_fighters_and_infantry(scene):
    """24.5, 38.1, 42.1 and 52.4."""
    hacan = scene.seat("hacan", units={"301": "3 carriers, 10 fighters", "Arretze": "space dock, 12 infantry"})

    hacan.activate("301")
    hacan.produce("2 fighters, 2 infantry")

    assert (hacan.units("301")["fighter"], hacan.units("Arretze")["infantry"]) == (12, 14)


@pytest.mark.parametrize("places", [9, 10])
def test_each_system_with_fighters_needs_a_plastic_piece(scene, places):
    """42.3."""
    units = dict.fromkeys(OUTPOSTS[:places], "fighter") | {"Arretze": "space dock"}
    hacan = scene.seat("hacan", units=units, technologies=["Fighter II"])
    hacan.activate("301")
    hacan.move("")

    hacan.produce("2 fighters")
    if places == 10:
        hacan.choose("205", topic="give_up_place")

    assert hacan.topic == "end_turn"
    assert hacan.units("205") == ({} if places == 10 else {"fighter": 1})


@pytest.mark.parametrize("garrisons", [10, 11])
def test_each_planet_that_infantry_land_on_needs_a_plastic_piece_at_once(scene, garrisons):
    """38.3."""
    scene.tiles(dict(zip(OUTPOSTS, range(27, 33), strict=False)) | {"104": "Arnor"})
    hacan = scene.seat("hacan", units={"104": "carrier, 2 infantry"})

    def spread_out(game):
        planets = [planet for system in OUTPOSTS for planet in game.planets_in(system)]
        for planet in planets[:garrisons]:
            game.planets[planet].owner = "hacan"
            create(game, "hacan", UnitKind.INFANTRY, game.planets[planet].system, planet)

    scene.start(prepare=spread_out)
    hacan.activate("104")
    hacan.land("infantry on Arnor, infantry on Lor")
    if garrisons == 11:
        hacan.choose("Lor", topic="give_up_place")

    assert "arnor" in hacan.planets
    assert ("lor" in hacan.planets) is (garrisons == 10)


def test_an_empty_deck_is_made_anew_from_its_discards(scene):
    """52.5."""
    hacan = scene.seat("hacan", strategy_cards=["Politics"])

    def run_low(game):
        game.action_deck.cards, game.action_deck.discards = ["sabotage"], ["spy", "plague"]

    scene.start(prepare=run_low)
    hacan.play("Politics", "winnu")

    deck = scene.game.action_deck
    assert hacan.hand[0] == "sabotage"
    assert (sorted(hacan.hand[1:] + deck.cards), deck.discards) == (["plague", "spy"], [])
