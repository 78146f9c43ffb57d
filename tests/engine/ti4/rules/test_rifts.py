"""What a player decides before ships roll for a gravity rift: rules 15.5, 33 and 83."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.computer.seat import let_play
from tests.engine.ti4.rules.landmarks import HIT, MISS, RIFT

THROUGH, AROUND = "101/gravity_rift", "102/gravity_drive"


def past_the_rift(scene, fleet, technologies=("Gravity Drive",)):
    """From 202 to the centre, the short way leads through a rift in 101, and the long one by 102."""
    scene.tiles({"101": RIFT})
    return scene.seat("hacan", units={"202": fleet}, technologies=list(technologies))


@pytest.mark.parametrize(("way", "survivor"), [(AROUND, "dreadnought"), (THROUGH, "carrier")])
def test_the_player_says_which_ship_goes_round_the_rift_with_gravity_drive(scene, way, survivor):
    hacan = past_the_rift(scene, "carrier, dreadnought")
    scene.dice(MISS)
    hacan.attack("000", with_="carrier, dreadnought")

    assert hacan.options == [AROUND, THROUGH]
    hacan.choose(way, topic="route")

    assert hacan.units("000") == {survivor: 1}


@pytest.mark.parametrize(("cargo", "way"), [("", AROUND), (", 4 infantry", THROUGH)])
def test_the_way_with_less_at_stake_is_suggested(scene, cargo, way):
    hacan = past_the_rift(scene, f"carrier, dreadnought{cargo}")

    hacan.attack("000", with_=f"carrier, dreadnought{cargo}")

    assert hacan.question.suggest() == {way: 1}


@pytest.mark.parametrize(
    ("fleet", "technologies", "arriving"),
    [
        ("carrier, cruiser", ["Gravity Drive"], {"carrier": 1, "cruiser": 1}),
        ("2 carriers", ["Gravity Drive"], {"carrier": 1}),
        ("carrier, dreadnought", [], {}),
    ],
    ids=["all go round", "the ships are alike", "none can go round"],
)
def test_nobody_is_asked_for_a_way_where_one_is_never_worse(scene, fleet, technologies, arriving):
    hacan = past_the_rift(scene, fleet, technologies)
    scene.dice(MISS, MISS)

    hacan.attack("000", with_=fleet)

    assert (hacan.topic, hacan.units("000")) == ("end_turn", arriving)


def test_of_two_like_ships_the_damaged_one_takes_the_rift(scene):
    hacan = past_the_rift(scene, "damaged dreadnought, dreadnought")
    scene.dice(MISS)

    hacan.attack("000", with_="damaged dreadnought, dreadnought")

    assert (hacan.units("000"), hacan.damaged("000")) == ({"dreadnought": 1}, {})


@pytest.mark.parametrize("spared", ["war_sun", "dreadnought", "carrier"])
def test_any_of_three_ships_may_be_the_one_that_goes_round(scene, spared):
    scene.tiles({"101": RIFT})
    muaat = scene.seat("muaat", units={"202": "war sun, dreadnought, carrier"}, technologies=["Gravity Drive"])
    scene.dice(MISS, MISS)
    muaat.attack("000", with_="war sun, dreadnought, carrier")

    for ship in ("war_sun", "dreadnought"):
        if muaat.topic == "route":
            muaat.choose(AROUND if ship == spared else THROUGH)

    assert muaat.units("000") == {spared: 1}


@pytest.mark.parametrize(("way", "lost"), [("gravity_rift", "dreadnought"), ("102", "carrier")])
def test_the_player_says_which_ship_fetches_cargo_from_a_rift(scene, way, lost):
    scene.tiles({"101": RIFT})
    units = {"202": "carrier, dreadnought", "101": "flagship, fighter"}
    hacan = scene.seat("hacan", units=units, technologies=["Carrier II", "Dreadnought II"])
    scene.dice(MISS)
    hacan.attack("000", with_="carrier, dreadnought, fighter")

    hacan.choose(way, topic="route")

    assert set(hacan.units("000")) == {"carrier", "dreadnought"} - {lost}


@pytest.mark.parametrize(("aboard", "arriving"), [("2 fighters", {}), ("fighter", {"fighter": 1})])
def test_upgraded_fighters_may_roll_for_themselves_though_there_is_room_aboard(scene, aboard, arriving):
    scene.tiles({"101": RIFT})
    hacan = scene.seat("hacan", units={"101": "carrier, 2 fighters"}, technologies=["Fighter II"])
    scene.dice(MISS, HIT)
    hacan.attack("102", with_="carrier, 2 fighters")

    assert hacan.question.suggest() == {"fighter/101": 2}
    hacan.pick_units(aboard, "load")

    assert hacan.units("102") == arriving


def test_the_table_is_told_what_goes_through_the_rift(scene):
    hacan = past_the_rift(scene, "carrier, 2 dreadnoughts, 2 infantry", [])
    scene.dice(HIT, HIT, HIT)
    hacan.attack("000", with_="carrier, 2 dreadnoughts, 2 infantry")

    hacan.take_suggestion("load")

    assert "Through the gravity rift: 1 carrier (carrying 2 infantry) and 2 dreadnoughts." in scene.log()


@pytest.mark.parametrize(("way", "survivor"), [(AROUND, "dreadnought"), (THROUGH, "carrier")])
def test_a_planned_turn_takes_the_way_that_was_chosen(scene, way, survivor):
    sol = scene.seat("sol")
    hacan = past_the_rift(scene, "carrier, dreadnought")
    scene.dice(MISS)
    hacan.order("plan/turn", "tactical_action", "000", ["carrier/202", "dreadnought/202"], way)

    sol.pass_()

    assert hacan.units("000") == {survivor: 1}


def test_a_computer_player_sends_the_cheaper_ship_through(scene):
    hacan = past_the_rift(scene, "carrier, dreadnought")
    scene.dice(MISS)
    hacan.attack("000", with_="carrier, dreadnought")

    let_play(hacan, until="end_turn")

    assert hacan.units("000") == {"dreadnought": 1}


@pytest.mark.parametrize(("way", "followers"), [("gravity_rift", ["carrier/206"]), ("gravity_drive", [])])
def test_a_ship_that_moves_ahead_may_leave_gravity_drive_to_the_others(scene, way, followers):
    scene.tiles({"101": RIFT})
    creuss = scene.seat(
        "creuss", units={"202": "flagship", "206": "carrier", "301": "destroyer"}, technologies=["Gravity Drive"]
    )
    creuss.activate("000")
    creuss.pick_units("flagship", "move_ahead")

    creuss.choose(way, topic="route")

    assert [option for option in creuss.options if option.startswith("carrier")] == followers


@pytest.mark.parametrize("going", ["carrier", "dreadnought"])
def test_if_not_all_the_declared_ships_can_still_arrive_the_player_says_which_do(scene, going):
    """The two were to follow through the flagship's wormhole. The long way takes Gravity Drive."""
    scene.tiles({"104": RIFT})
    units = {"104": "flagship", "301": "carrier, dreadnought"}
    creuss = scene.seat("creuss", units=units, technologies=["Gravity Drive"])
    scene.dice(MISS)
    creuss.activate("101")
    creuss.pick_units("flagship", "move_ahead")
    creuss.move("carrier, dreadnought")

    for wrong in ("", "carrier, dreadnought"):
        with refused(Rule.MOVEMENT):
            creuss.move(wrong)
    creuss.move(going)

    assert creuss.units("101") == {going: 1}
