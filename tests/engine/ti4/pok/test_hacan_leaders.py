"""The leaders and the mech of the Emirates of Hacan."""

import pytest

from data.ti4 import Phase, Rule
from engine.core.question import Refusal
from tests.actor import refused
from tests.engine.ti4.computer.seat import let_play
from tests.engine.ti4.council import convene, seat_council

CARTH = "use/carth_of_golden_sands"


@pytest.mark.parametrize(("before", "after"), [(0, 2), (5, 6)])
def test_carth_gains_two_commodities_in_the_turn_of_another_player(scene, before, after):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", commodities=before, leaders=["Carth of Golden Sands"])

    hacan.aside({CARTH: 1})
    hacan.choose("commodity")

    assert (hacan.sheet.commodities, sol.topic) == (after, "action")
    assert CARTH not in hacan.asides


def test_carth_is_offered_as_the_own_turn_begins(scene):
    hacan = scene.seat("hacan", leaders=["Carth of Golden Sands"])
    sol = scene.seat("sol")

    hacan.play("Carth of Golden Sands", "sol")

    assert (sol.sheet.commodities, hacan.topic) == (4, "action")


def test_carth_sets_off_a_trade_agreement_even_with_nothing_to_replenish(scene):
    scene.seat("sol", commodities=4)
    hacan = scene.seat("hacan", notes=["trade_agreement/sol"], leaders=["Carth of Golden Sands"])

    hacan.aside({CARTH: 1})
    hacan.choose("sol")
    hacan.play("Trade Agreement")

    assert hacan.sheet.trade_goods == 4


def test_carth_waits_for_the_action_phase(scene):
    hacan = scene.seat("hacan", leaders=["Carth of Golden Sands"])
    scene.start(Phase.STRATEGY)

    assert CARTH not in hacan.asides


def test_carth_waits_until_an_ability_is_resolved(scene):
    sol = scene.seat("sol", planets=["Mecatol Rex"])
    hacan = scene.seat("hacan", leaders=["Carth of Golden Sands"])

    sol.play("Orbital Drop")

    assert CARTH not in hacan.asides


@pytest.mark.parametrize(("before", "used"), [(0, True), (6, False)])
def test_the_computer_uses_carth_only_for_itself(scene, before, used):
    hacan = scene.seat("hacan", commodities=before, tokens=(0, 3, 0), leaders=["Carth of Golden Sands"])

    let_play(hacan)

    assert ("Carth" in scene.log()) is used


def test_gila_adds_two_votes_for_each_trade_good(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"trade_goods": 3, "leaders": ["Gila the Silvertongue"]})
    convene(scene, "Mutiny")

    hacan.vote("for")
    hacan.play("Gila the Silvertongue")
    hacan.answer({"trade_good": 2})

    debate = next(running for running in scene.game.stack if running.procedure == "Debate")
    assert (debate.tally, hacan.sheet.trade_goods) == ({"for": 6}, 1)


def test_gila_adds_nothing_to_an_abstention(scene):
    _sol, hacan, _letnev = seat_council(scene, hacan={"trade_goods": 3, "leaders": ["Gila the Silvertongue"]})
    convene(scene, "Mutiny")

    hacan.decline("vote")

    assert scene.awaited == {"letnev": "vote"}


@pytest.mark.parametrize(("goods", "unlocked"), [(7, True), (6, False)])
def test_gila_unlocks_with_ten_trade_goods(scene, goods, unlocked):
    hacan = scene.seat("hacan", trade_goods=goods, strategy_cards=["Trade"], locked=["Gila the Silvertongue"])

    hacan.play("Trade")
    hacan.decline()

    assert bool(hacan.sheet.leaders) is unlocked


def test_harrugh_gefhara_makes_one_production_free_within_its_limit(scene):
    hacan = scene.seat("hacan", units={"Hercant": "space dock"}, leaders=["Harrugh Gefhara"])

    hacan.activate("301")
    hacan.play("Harrugh Gefhara")
    with refused(Rule.PRODUCTION):
        hacan.produce("flagship, 2 dreadnoughts, fighter")
    hacan.produce("flagship, 2 dreadnoughts")

    assert hacan.units("301") == {"flagship": 1, "dreadnought": 2}
    assert (hacan.exhausted_planets, hacan.sheet.leaders, scene.game.effects) == ([], [], [])


def test_harrugh_gefhara_is_not_for_an_ability_that_produces(scene):
    hacan = scene.seat(
        "hacan", units={"Hercant": "space dock"}, technologies=["Sling Relay"], leaders=["Harrugh Gefhara"]
    )

    hacan.play("Sling Relay")

    assert hacan.topic == "produce"


def test_the_pride_of_kenara_sells_its_planet_and_takes_the_structures_along(scene):
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"Wellon": "mech, infantry, pds"})
    sol = scene.seat("sol", trade_goods=3)

    hacan.offer(sol, give={"wellon": 1}, take={"trade_good": 3})
    sol.accept(hacan)
    hacan.choose("Arretze")

    assert ("wellon" in sol.planets, hacan.sheet.trade_goods) == (True, 3)
    assert hacan.units("Arretze") == {"mech": 1, "infantry": 1, "pds": 1}


def test_a_planet_without_the_pride_of_kenara_is_not_for_sale(scene):
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"Wellon": "infantry", "Arretze": "mech"})
    sol = scene.seat("sol")

    with pytest.raises(Refusal):
        hacan.offer(sol, give={"wellon": 1})


def test_the_pride_of_kenara_sells_nothing_during_a_combat(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    hacan = scene.seat("hacan", units={"Wellon": "mech", "102": "dreadnought"})
    scene.dice(10, 1, 1)

    sol.attack("102", with_="2 cruisers")

    with pytest.raises(Refusal):
        hacan.offer(sol, give={"wellon": 1})


def test_units_that_leave_a_sold_planet_roll_for_its_gravity_rift(scene):
    scene.tiles({"102": "Cormund"})
    hacan = scene.seat("hacan", units={"Cormund": "mech, infantry"})
    sol = scene.seat("sol")
    scene.dice(3, 4)

    hacan.offer(sol, give={"cormund": 1})
    sol.accept(hacan)
    hacan.choose("Arretze")

    assert (hacan.units("Arretze"), hacan.units("Cormund")) == ({"infantry": 1}, {})
