"""Rules 6, 7, 15, 16, 79 and 88."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import ALPHA, BETA, EMPTY, HIT, MISS, RIFT


def test_activating_moves_a_tactic_token_into_the_system_that_stays_active_for_the_action(scene):
    """6.1, 6.4, 46.4 and 79.1."""
    hacan = scene.seat("hacan", units={"101": "carrier"})

    hacan.activate("102")
    assert (hacan.tokens, scene.game.systems["102"].tokens) == ((2, 3, 2), ["hacan"])
    assert scene.game.active_system == "102"

    hacan.move("")
    assert (scene.game.active_system, hacan.units("101")) == (None, {"carrier": 1})


def test_only_a_players_own_token_bars_a_system(scene):
    """6.2 and 6.3."""
    hacan = scene.seat("hacan", activated=["101"])
    scene.seat("muaat", activated=["102"])

    with refused(Rule.ACTIVE_SYSTEM):
        hacan.activate("101")
    hacan.choose("102")

    assert scene.game.systems["102"].tokens == ["muaat", "hacan"]


def test_ships_come_from_any_systems_within_their_move(scene):
    """15.2, 15.3, 16.1 and 79.2."""
    hacan = scene.seat("hacan", units={"101": "carrier", "201": "cruiser, dreadnought", "301": "destroyer"})
    hacan.activate("000")

    for too_slow in ("dreadnought", "destroyer"):
        with refused(Rule.MOVEMENT):
            hacan.move(too_slow)
    hacan.move("carrier, cruiser")

    assert hacan.units("000") == {"carrier": 1, "cruiser": 1}
    assert hacan.units("201") == {"dreadnought": 1}


@pytest.mark.parametrize(
    ("units", "blocks"),
    [
        ({"101": "destroyer"}, True),
        ({"101": "fighter", "Wellon": "space dock"}, True),
        ({"Wellon": "infantry, space dock, pds"}, False),
    ],
)
def test_only_ships_of_others_block_the_way(scene, units, blocks):
    """15.3."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"201": "cruiser"})
    scene.seat("muaat", units=units)

    hacan.activate("000")

    assert hacan.options == ([] if blocks else ["cruiser/201"])


def test_a_ship_flies_round_a_fleet_if_there_is_another_way(scene):
    """15.3."""
    hacan = scene.seat("hacan", units={"201": "cruiser"})
    scene.seat("muaat", units={"101": "destroyer"})

    hacan.attack("102", with_="cruiser")

    assert hacan.units("102") == {"cruiser": 1}


def test_a_token_pins_the_ships_in_its_system_but_not_those_that_pass(scene):
    """15.3."""
    hacan = scene.seat("hacan", units={"201": "cruiser", "101": "destroyer"}, activated=["101"])
    hacan.activate("000")

    with refused(Rule.MOVEMENT):
        hacan.move("destroyer")
    hacan.move("cruiser")

    assert hacan.units("000") == {"cruiser": 1}


@pytest.mark.parametrize("technologies", [[], ["Carrier II"]])
def test_a_ship_with_the_move_for_it_leaves_the_active_system_and_returns(scene, technologies):
    """15.3."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"102": "carrier", "Wellon": "infantry"}, technologies=technologies)

    hacan.activate("102")
    if technologies:
        hacan.move("carrier, infantry")

    assert hacan.topic == "end_turn"
    assert hacan.units("Wellon") == ({} if technologies else {"infantry": 1})


@pytest.mark.parametrize(("far_end", "adjacent"), [(26, True), (BETA, False), (EMPTY, False)])
def test_only_wormholes_of_one_type_are_adjacent(scene, far_end, adjacent):
    """7.1 and 88.1."""
    scene.tiles({"201": ALPHA, "207": far_end})
    hacan = scene.seat("hacan", units={"201": "carrier", "301": "cruiser, dreadnought"})

    hacan.activate("207")

    assert hacan.options == (["carrier/201", "cruiser/301"] if adjacent else [])


def test_a_system_is_not_adjacent_to_itself(scene):
    """7.2: there is nowhere to retreat to, though the system has a wormhole and a planet."""
    scene.tiles({"102": "Lodor"})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "cruiser"}, planets=["Lodor"])
    scene.dice(HIT, MISS)

    hacan.attack("102", with_="cruiser")

    assert (hacan.topic, muaat.units("102")) == ("end_turn", {})


def test_a_planet_is_adjacent_to_its_own_system_and_to_those_next_to_it(scene):
    """7.2 and 7.3."""
    scene.tiles({"101": "Arnor", "102": "Wellon", "104": "Saudor"})
    xxcha = scene.seat("xxcha", planets=["Arnor"], strategy_cards=["Diplomacy"])

    xxcha.play("Diplomacy", "301", "Peace Accords")

    assert set(xxcha.options) == {"lor", "wellon"}


def test_the_steps_of_a_tactical_action_come_in_order(scene):
    """79.1 to 79.5."""
    scene.tiles({"102": "Arnor"})
    hacan = scene.seat("hacan", units={"101": "dreadnought, infantry", "Arnor": "space dock, pds"})
    scene.seat("muaat", units={"102": "carrier", "Lor": "2 infantry"})
    scene.dice(MISS, HIT, MISS, HIT, HIT, MISS)
    hacan.activate("102")

    topics = []
    while hacan.topic != "end_turn":
        topics.append(hacan.topic)
        hacan.take_suggestion()

    assert topics == ["move", "space_cannon", "bombard", "land", "produce", "pay"]
    assert "lor" in hacan.planets
    assert scene.dice_left == []


@pytest.mark.parametrize(
    ("face", "arrived"),
    [(4, {"flagship": 1, "carrier": 1, "cruiser": 1, "infantry": 2}), (3, {"cruiser": 1})],
)
def test_every_ship_is_declared_before_the_first_one_rolls_for_a_rift(scene, face, arrived):
    """15.5. Without the flagship's wormhole, the carrier and its troops stay where they are."""
    scene.tiles({"104": RIFT})
    creuss = scene.seat("creuss", units={"104": "flagship", "301": "carrier, 2 infantry", "208": "2 cruisers"})
    scene.dice(face)

    creuss.activate("207")
    creuss.pick_units("flagship", "move_ahead")
    assert scene.dice_left == [face]
    creuss.move("carrier, 2 infantry, cruiser")

    assert creuss.units("207") == arrived
    assert creuss.units("301") == ({} if face == 4 else {"carrier": 1, "infantry": 2})
    assert creuss.topic == "end_turn"


def test_an_ability_moves_ships_whatever_token_pins_them(scene):
    """15.8."""
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "carrier"}, activated=["102"], hand=["Skilled Retreat"])

    hacan.attack("102", with_="cruiser")
    muaat.play("Skilled Retreat", "103")

    assert muaat.units("103") == {"carrier": 1}
