"""Income, colonies, buildings and units."""

import pytest

from data.okima.vocabulary import Resource
from engine.okima.rules.income import capacity
from engine.okima.state.empire import Held
from engine.okima.state.politics import Pact, Treaty
from tests.engine.okima.scene import amounts


def test_a_homeworld_yields_less_the_upkeep_of_its_levels(scene, red):
    scene.collect_income()

    assert red.change == "+6M +5F +5R +4C"


@pytest.mark.parametrize(("colonies", "skipped"), [(4, [False] * 3), (5, [True, False, True])])
def test_a_state_above_its_size_skips_every_second_income(scene, red, colonies, skipped):
    for at in ("201", "202", "203", "204")[: colonies - 1]:
        red.colony(at)

    found = []
    for _round in skipped:
        before = red.change
        scene.collect_income()
        found.append(red.change == before)

    assert found == skipped


@pytest.mark.parametrize(("stock", "ships"), [("0M", {"battleship": 2}), ("4M", {"battleship": 3, "cruiser": 1})])
def test_a_bankrupt_player_loses_the_newest_until_the_income_is_no_longer_negative(scene, red, stock, ships):
    red.units("301", "3 battleship, cruiser").holds(stock)

    scene.collect_income()

    assert (red.at("301"), red.empire.stock[Resource.MONEY]) == (ships, 0)


def test_capacity_comes_from_levels_home_buildings_and_starbases_less_smuggling(scene, red):
    red.colony("201", 3, "capacity_building:2 hub").units("202", "starbase")
    assert capacity(scene.game, "red") == amounts("9G 6S")

    scene.game.colonies["201"].pips = 2
    assert capacity(scene.game, "red") == amounts("7G 4S")


@pytest.mark.parametrize(
    ("event", "gain", "first", "second"),
    [
        ("quakes", "", "-1M", "+4M"),
        ("spores", "", "-1F", "+4F"),
        ("buried_city", "+3R", "", "+1R"),
        ("cult", "", "+2C", "-2C"),
        ("gold_rush", "+6M", "", ""),
    ],
)
def test_a_colony_is_founded_with_an_event_that_turns_at_level_three(scene, red, event, gain, first, second):
    def beyond_the_planet(level):
        plain = amounts(f"3M {2 - level}F")
        rest = {good: amounts(red.surplus).get(good, 0) - plain.get(good, 0) for good in red.income}
        return {good: amount for good, amount in rest.items() if amount}

    scene.on_top("colony_deck", f"{event}_1")
    red.units("201", "colony_ship").does("found_colony", which="with_event")
    scene.end_phase()
    assert (red.change, red.at("201"), beyond_the_planet(1)) == (gain, {}, amounts(first))

    red.colony("201", 3)
    scene.end_phase()
    assert bool(scene.game.neutrals) is (event == "gold_rush")
    scene.game.neutrals, scene.game.fleets = [], {}
    assert beyond_the_planet(3) == amounts(second)


def test_nobody_founds_under_blockade(scene, red, blue):
    blue.units("201", "corvette").has(blockading=["201"])

    assert not red.units("201", "colony_ship").can("found_colony")


@pytest.mark.parametrize(
    ("level", "buildings", "price"), [(1, "", "-6F"), (2, "", "-10F"), (3, "hub", "-15F"), (3, "", None)]
)
def test_a_colony_rises_for_food_and_to_level_four_only_with_a_hub(scene, red, level, buildings, price):
    red.colony("301", level, buildings)
    assert red.can("raise_colony") is bool(price)

    if price:
        assert (red.does("raise_colony").change, scene.game.colonies["301"].level) == (price, level + 1)


@pytest.mark.parametrize(
    ("kind", "technology", "change", "surplus"),
    [
        ("resource_building", "", "-3F -2G", "+2M -1F"),
        ("capacity_building", "", "-3M -1G +1S", "-1M"),
        ("hub", "economic_hub", "-6F -3G", "-2F"),
        ("fortress", "defence_groups", "-5M -3G", ""),
        ("planetary_shield", "protection_3", "-3M -2G", "-1M"),
        ("missile_base", "missiles_2", "-3M -2G", "-1M"),
        ("anti_orbital_gun", "invasion_tactics", "-5F -3G", "-2F"),
    ],
)
def test_each_building_has_its_price_upkeep_and_technology(stage, kind, technology, change, surplus):
    assert (kind in stage().red.choices("build")) is not bool(technology)

    red = stage().red.knows(technology).does("build", what=kind, which="money")

    assert (red.change, red.surplus) == (change, surplus)


def test_a_food_building_has_no_upkeep_and_a_full_colony_no_room(red):
    red.colony("301", 2, "food:3 food")

    assert (red.surplus, red.can("build")) == ("+8F", False)


@pytest.mark.parametrize(
    ("technology", "resources"), [("", {"money", "food"}), ("terraforming", {"money", "food", "research", "culture"})]
)
def test_a_resource_building_gives_what_the_planet_yields(red, technology, resources):
    red.knows(technology).colony("201")

    assert red.choices("build", what="resource_building", where="201") == resources


@pytest.mark.parametrize(("technologies", "can"), [("economic_hub", False), ("economic_hub multipolar_economy", True)])
def test_a_second_hub_needs_a_multipolar_economy(red, technologies, can):
    red.knows(technologies).colony("201", 1, "hub")

    assert ("hub" in red.choices("build")) is can


@pytest.mark.parametrize(("tile", "change"), [("nebula", "-5M -1G"), ("storm", "-10M -1G"), ("supernova", "-10M -1G")])
def test_a_route_goes_next_to_a_colony_and_costs_double_in_danger(scene, red, tile, change):
    scene.lay("302", tile)
    assert red.knows("drives_1").choices("build_route") == {"302", "318"}

    assert red.does("build_route", where="302").change == change


@pytest.mark.parametrize(("routes", "money"), [(["302"], "+5M"), ([], "+3M")])
def test_anyones_route_connects_a_colony(red, blue, routes, money):
    blue.built("trade_route", *routes)

    assert red.knows("drives_1").colony("303", 2).surplus == money


def test_a_gate_is_built_at_a_colony_or_a_research_ship(red):
    assert red.knows("drives_3").units("105", "research_ship").choices("build_gate") == {"301", "105"}

    assert red.does("build_gate", where="105").change == "-6M -1G"


def test_an_embassy_needs_a_diplomat_and_pays_for_treaties_and_own_laws(scene, red):
    scene.game.treaties.append(Treaty(Pact.ALLIANCE, "blue", "red"))
    scene.game.laws = {"open_science": "red", "settlement_act": "blue"}
    red.knows("interportal_community").character("310", "diplomat").does("build_embassy")

    assert (red.change, red.surplus, red.can("build_embassy")) == ("-6F -3G", "+2M -2F", False)


def test_buildings_and_units_are_scrapped_without_a_refund(scene, red):
    red.colony("301", 2, "money").units("301", "cruiser").lists("scrap_building").does("scrap_unit")

    assert (red.change, red.surplus, red.at("301")) == ("", "", {})


@pytest.mark.parametrize(
    ("wonder", "surplus"),
    [("sun_shell", "+10M"), ("ring_garden", "+10F"), ("great_lens", "+10R"), ("choir_of_stars", "+10C")],
)
def test_a_wonder_takes_three_rounds_and_then_scores_and_yields(scene, red, wonder, surplus):
    red.knows("mega_construction")
    for _stage in range(3):
        assert (red.points, red.surplus) == (0, "")
        assert not red.lists("build_wonder", what=wonder).can("build_wonder")
        scene.resolve()
        red.empire.spent.clear()

    assert (red.change, red.points, red.surplus) == ("-45M -9S", 3, surplus)
    assert wonder not in scene.blue.knows("mega_construction").choices("build_wonder")


def test_ships_are_built_at_home_capacity_buildings_and_starbases(red):
    red.colony("201").colony("202", 1, "capacity_building").units("105", "starbase")

    assert red.choices("build_ships", what="colony_ship") == {"301", "202", "105"}


def test_two_small_ships_take_one_capacity_and_a_carrier_builds_them(red):
    red.knows("light_ships").units("105", "carrier").units("106", "cruiser").designs("cruiser", "hangar_bay")
    assert red.choices("build_ships", what="fighter") == {"301", "105"}

    red.does("build_ships", what="fighter", where="105", amount=2)

    assert (red.change, red.at("105")) == ("-2M -1S", {"carrier": 1, "fighter": 2})


@pytest.mark.parametrize(
    ("unit", "technology", "count", "change"),
    [
        ("infantry", "defence_groups", 2, "-2F -1G"),
        ("tank", "defence_groups", 1, "-2F -1G"),
        ("heavy_infantry", "combined_arms", 2, "-4F -1G"),
        ("artillery", "combined_arms", 1, "-2F -1G"),
        ("air_force", "combined_arms", 1, "-3F -1G"),
        ("war_drones", "invasion_tactics", 2, "-4F -1G"),
    ],
)
def test_ground_units_are_raised_for_food(red, unit, technology, count, change):
    red.knows(technology).does("raise_troops", what=unit, amount=count)

    assert (red.change, red.at("301")) == (change, {unit: count})


def test_a_starbase_is_built_by_a_research_ship_once_in_a_controlled_system(red):
    red.knows("defence_groups").units("301", "research_ship").units("105", "research_ship")

    red.does("build_starbase", payment=3)

    assert (red.change, red.at("301")["starbase"], red.can("build_starbase")) == ("-8M -3G", 1, False)


def test_partners_in_arms_share_capacity_and_yards(scene, red, blue):
    scene.game.treaties.append(Treaty(Pact.ARMS, "red", "blue"))

    red.holds("0S").does("build_ships", what="colony_ship", where="310")

    assert (red.at("310"), blue.change) == ({"colony_ship": 1}, "-1S")


def test_equipment_is_paid_once_and_takes_the_place_of_what_was_there(red):
    red.knows("light_ships energy_weapons_1 missiles_1").designs("corvette", "light_gun").units("301", "2 corvette")

    red.does("equip", unit="corvette", what="rocket_launcher")

    assert (red.change, red.empire.blueprints["corvette"]) == ("-1M", ("rocket_launcher",))


@pytest.mark.parametrize(
    ("design", "fits", "does_not"),
    [
        ("fighter", "hunter_gun", "light_gun"),
        ("bomber", "bombs", "simple_shield"),
        ("corvette", "light_gun", "concave_gun"),
        ("destroyer", "swarm_missiles", "concave_gun"),
        ("carrier", "convex_gun", "light_gun"),
        ("battlecruiser", "concave_gun", "torpedo"),
        ("frigate", "mines", "bombs"),
        ("research_ship_b", "mines", "hangar_bay"),
    ],
)
def test_a_slot_takes_its_size_and_kind(red, design, fits, does_not):
    red.knows("light_ships support_ships main_ships capital_ships protection_1 projectiles_1")
    offered = red.knows("energy_weapons_1 energy_weapons_2 missiles_1 missiles_2").choices("equip", unit=design)

    assert (fits in offered, does_not in offered) == (True, False)


@pytest.mark.parametrize(("technologies", "rest"), [("", ()), ("sensors_3", ("agent", "police"))])
def test_the_best_sensors_need_no_slot(red, technologies, rest):
    red.knows(f"sensors_1 {technologies}").designs("research_ship", "agent, police")

    red.does("equip", unit="research_ship", what="sensor_array")

    assert (red.empire.blueprints["research_ship"] == (*rest, "sensor_array")) is bool(rest)


@pytest.mark.parametrize(("payment", "change"), [("money", "-1M"), ("food", "-2F")])
def test_a_character_is_paid_in_money_or_food(red, payment, change):
    assert (
        red.knows("secret_service").does("equip", unit="research_ship", what="agent", payment=payment).change == change
    )


def test_headquarters_cut_a_ships_price_by_its_class_and_its_upkeep(red):
    red.knows("capital_ships").designs("battleship", "headquarters").does("build_ships", what="battleship")

    assert (red.change, red.surplus) == ("-10M -3S", "-2M")


@pytest.mark.parametrize(("investments", "change"), [(0, "-8M +2R"), (2, "-14M +2R")])
def test_the_bank_trades_four_to_one_and_better_after_investments(scene, red, investments, change):
    scene.politics()
    for _investment in range(investments):
        red.lists("trade_investment", what="money/research")

    assert ("money/research" in red.choices("trade_investment")) is not bool(investments)
    assert red.does("exchange", give="money", take="research", amount=2).change == change


@pytest.mark.parametrize(
    ("card", "change", "units"),
    [
        ("stolen_data", "+8R", {}),
        ("grain_barge", "+8F", {}),
        ("relics", "+6C", {}),
        ("surplus", "", {"standard_destroyer": 1}),
    ],
)
def test_a_black_market_card_is_played_once(red, card, change, units):
    red.has(hand=[Held(card)]).does("play_card")

    assert (red.change, red.at("301"), red.empire.hand) == (change, units, [])
