"""Rules 17, 24, 26, 48, 59, 62, 64, 65 and 69."""

import pytest

from data.ti4 import Rule
from tests.actor import refused


def at_the_dock(scene, units=None, rival=None, **holdings):
    """The Hacan activate their home, where the dock on Arretze produces four units and three resources are ready."""
    hacan = scene.seat("hacan", units={"Arretze": "space dock", **(units or {})}, **holdings)
    scene.seat("muaat", units=rival)

    hacan.activate("301")
    return hacan


def test_a_dock_produces_its_planets_resources_plus_two_and_each_fighter_counts(scene):
    """24.2, 62.1 to 62.3, 64.1, 67.1 and 79.5."""
    hacan = at_the_dock(scene, trade_goods=20, exhausted=["Arretze"])

    with refused(Rule.PRODUCTION):
        hacan.produce("carrier, 2 fighters, 2 infantry")
    hacan.produce("carrier, 2 fighters, infantry")

    assert (hacan.units("301"), hacan.units("Arretze")) == (
        {"carrier": 1, "fighter": 2},
        {"space_dock": 1, "infantry": 1},
    )


def test_docks_add_up_and_ground_forces_go_to_any_planet_that_has_one(scene):
    """62.1 and 62.3."""
    hacan = at_the_dock(scene, {"Kamdorn": "space dock", "Muaat": "space dock"}, trade_goods=9)

    for wrong in ("4 infantry on Arretze, 3 infantry on Kamdorn", "infantry on Hercant", "infantry on Muaat"):
        with refused(Rule.PRODUCTION):
            hacan.produce(wrong)
    hacan.produce("6 infantry on Kamdorn")

    assert hacan.units("Kamdorn")["infantry"] == 6


@pytest.mark.parametrize(
    ("order", "cost"),
    [("fighter", 1), ("2 fighters", 1), ("3 fighters", 2), ("fighter, infantry", 2), ("dreadnought, cruiser", 6)],
)
def test_costs_add_up_and_half_a_pair_costs_as_much_as_a_whole(scene, order, cost):
    """24.1, 24.2, 48.1, 48.2 and 65.3."""
    hacan = at_the_dock(scene, trade_goods=9, exhausted=["Arretze", "Hercant"])

    hacan.produce(order)

    assert hacan.sheet.trade_goods == 9 - cost


def test_a_planet_is_exhausted_for_its_resources_and_gives_no_change(scene):
    """24.1, 26.1, 59.7, 65.2 and 69.2."""
    hacan = at_the_dock(scene, trade_goods=1)
    hacan.pick_units("destroyer", "produce")

    with refused(Rule.RESOURCES):
        hacan.pay("Kamdorn")
    hacan.pay("Arretze")

    assert (hacan.exhausted_planets, hacan.sheet.trade_goods) == (["arretze"], 1)


@pytest.mark.parametrize(("exhausted", "affordable"), [([], True), (["Hercant"], False)])
def test_exhausted_planets_and_commodities_buy_nothing(scene, exhausted, affordable):
    """26, 48.1, 59.8 and 69.4."""
    hacan = at_the_dock(scene, exhausted=exhausted, commodities=6)

    assert ("carrier" in hacan.options) is affordable


@pytest.mark.parametrize("spent", [True, False])
def test_a_planet_spent_for_influence_has_no_resources_left(scene, spent):
    """26.3."""
    muaat = scene.seat("muaat", units={"Muaat": "space dock"}, trade_goods=2, strategy_cards=["Leadership"])
    muaat.play("Leadership")
    muaat.answer({"1": spent}, "buy_tokens")
    scene.play_on()
    muaat.end_turn()

    muaat.activate("301")

    assert muaat.topic == ("end_turn" if spent else "produce")


def test_a_planet_just_taken_cannot_pay(scene):
    """25.5 and 59.8."""
    scene.tiles({"102": "Arnor"})
    hacan = scene.seat("hacan", units={"102": "carrier, infantry", "Lor": "space dock"})
    hacan.activate("102")
    hacan.land("infantry on Arnor")

    hacan.pick_units("cruiser", "produce")

    assert set(hacan.options) == {"lor", "arretze", "hercant"}


@pytest.mark.parametrize(
    ("unit", "rule"), [("pds", Rule.COST), ("space dock", Rule.COST), ("war sun", Rule.UNIT_UPGRADES)]
)
def test_a_unit_without_a_cost_cannot_be_produced(scene, unit, rule):
    """48.3."""
    hacan = at_the_dock(scene, trade_goods=20)

    with refused(rule):
        hacan.produce(unit)


def test_a_blockaded_dock_produces_ground_forces_only(scene):
    """17.1 and 24.6."""
    hacan = at_the_dock(scene, rival={"301": "destroyer"})

    with refused(Rule.BLOCKADED):
        hacan.produce("fighter")
    hacan.produce("2 infantry")

    assert hacan.units("Arretze")["infantry"] == 2


def test_ground_forces_of_another_player_are_no_blockade(scene):
    """17."""
    hacan = at_the_dock(scene, rival={"Kamdorn": "infantry"})

    assert "carrier" in hacan.options


def test_a_blockade_that_is_broken_in_the_same_action_is_over(scene):
    """17 and 79.5."""
    hacan = at_the_dock(scene, {"201": "cruiser"}, rival={"301": "destroyer"})
    scene.dice(10, 1)

    hacan.move("cruiser")

    assert "carrier" in hacan.options


def test_a_dock_in_space_puts_troops_on_any_own_planet_or_into_spare_capacity(scene):
    """30.1 and 62.4."""
    scene.tiles({"102": "Arnor"})
    saar = scene.seat("saar", units={"102": "space dock, 3 infantry"}, planets=["Arnor"])
    saar.activate("102")
    saar.land("")

    for wrong in ({"infantry": 2}, {"infantry/lor": 1}):
        with refused(Rule.PRODUCTION):
            saar.answer(wrong, "produce")
    saar.answer({"infantry": 1, "infantry/arnor": 3})
    saar.pay()

    assert (saar.units("102")["infantry"], saar.units("Arnor")) == (4, {"infantry": 3})


@pytest.mark.parametrize(("escort", "left"), [("", {}), (", carrier", {"carrier": 1, "space_dock": 1})])
def test_a_dock_in_space_is_no_ship_and_is_destroyed_once_blockaded(scene, escort, left):
    """64.4."""
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    saar = scene.seat("saar", units={"102": f"space dock{escort}"})
    scene.dice(1, 10)

    hacan.attack("102", with_="cruiser")

    assert saar.units("102") == left


def test_the_production_of_an_arborec_dock_makes_no_infantry(scene):
    """62.1."""
    arborec = scene.seat("arborec", units={"Nestphar": "space dock, 2 infantry"})
    arborec.activate("301")

    with refused(Rule.PRODUCTION):
        arborec.produce("3 infantry")
    arborec.produce("2 infantry, 3 fighters")

    assert arborec.units("Nestphar")["infantry"] == 4


@pytest.mark.parametrize(("technologies", "left"), [([], 0), (["Sarween Tools"], 1)])
def test_a_discount_lowers_the_real_bill(scene, technologies, left):
    hacan = at_the_dock(scene, trade_goods=3, exhausted=["Arretze", "Hercant"], technologies=technologies)

    hacan.produce("carrier")

    assert hacan.sheet.trade_goods == left


def test_an_ability_says_how_much_is_produced_and_it_is_paid_for(scene):
    """24.4."""
    scene.tiles({"102": "Arnor"})
    hacan = scene.seat("hacan", units={"102": "carrier, infantry"}, technologies=["Integrated Economy"])
    hacan.activate("102")
    hacan.land("infantry on Arnor")
    hacan.play("Integrated Economy")

    with refused(Rule.PRODUCING_UNITS):
        hacan.produce("carrier")
    hacan.produce("4 infantry")

    assert (hacan.units("Arnor"), set(hacan.exhausted_planets)) == ({"infantry": 5}, {"arnor", "arretze"})
