"""Each technology: its bonus for the first to research it, and what it does from then on."""

import pytest

from data.okima.catalogue import TECHNOLOGIES
from engine.okima.rules.income import state_size
from engine.okima.rules.perks import design_sheet


def research(player, technology):
    player.knows(TECHNOLOGIES[technology].after or "")
    return player.lists("research_technology", what=technology)


def takes_all(player, **wishes):
    while player.question.topic != "list":
        player.goes_on(**wishes)
    player.scene.resolve()


def buildings(scene, at="301"):
    return [f"{each.resource or each.kind}:{each.level}" for each in scene.game.colonies[at].buildings]


def test_a_technology_needs_the_one_before_it_and_costs_more_along_its_chain(red):
    assert "robots" not in red.choices("research_technology")

    red.lists("research_technology", what="automation").does("research_technology", what="robots")

    assert red.change == "-9R"


def test_a_whole_row_completes_a_field(red):
    assert red.knows("light_ships support_ships main_ships capital_ships mega_construction").points == 0
    assert red.knows("advanced_construction").points == 1


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    ("technology", "units"),
    [
        ("light_ships", {"fighter": 1}),
        ("support_ships", {"destroyer": 1}),
        ("main_ships", {"cruiser": 1}),
        ("capital_ships", {"battleship": 1}),
        ("mega_construction", {"titan": 1}),
        ("defence_groups", {"infantry": 1, "tank": 1, "transport": 1}),
        ("combined_arms", {"artillery": 1, "air_force": 1, "heavy_infantry": 1}),
        ("invasion_tactics", {"war_drones": 1}),
        ("secret_service", {"research_ship": 1}),
        ("diplomatic_corps", {"research_ship": 1}),
        ("jurisprudence", {"research_ship": 1}),
    ],
)
def test_only_the_first_gets_free_units(red, blue, technology, units, is_first):
    blue.knows("" if is_first else technology)

    takes_all(research(red, technology))

    price = TECHNOLOGIES[technology].price - 2 * (not is_first)
    assert (red.at("301"), red.change) == (units if is_first else {}, f"-{price}R")


def test_a_starbase_takes_the_place_of_all_other_defence_groups(scene, red):
    takes_all(research(red, "defence_groups"), bonus="build_starbase")

    assert (red.at("301"), buildings(scene)) == ({"starbase": 1}, [])


@pytest.mark.parametrize(
    ("technology", "item"),
    [
        ("energy_weapons_1", "light_gun"),
        ("energy_weapons_2", "concave_gun"),
        ("energy_weapons_3", "quantum_light_gun"),
        ("projectiles_1", "kinetic_gun"),
        ("projectiles_2", "heavy_gun"),
        ("projectiles_3", "autocannons"),
        ("missiles_1", "decoys"),
        ("missiles_2", "torpedo"),
        ("missiles_3", "gate_missile"),
        ("protection_1", "simple_shield"),
        ("protection_2", "heavy_armour"),
        ("protection_3", "regenerative_armour"),
        ("drives_2", "rotation_drive"),
        ("excellence", "veteran_crew"),
    ],
)
def test_new_equipment_is_fitted_for_free(scene, red, technology, item):
    research(red.knows("main_ships"), technology).goes_on(unit="cruiser", what=item)
    scene.resolve()

    assert (red.empire.blueprints, red.change) == ({"cruiser": (item,)}, f"-{TECHNOLOGIES[technology].price}R")


def test_one_new_item_goes_onto_any_number_of_blueprints_once_each(scene, red):
    takes_all(research(red.knows("main_ships"), "protection_1").goes_on(unit="cruiser", what="simple_shield"))

    assert red.empire.blueprints == {"cruiser": ("simple_shield",), "battlecruiser": ("simple_shield",)}


@pytest.mark.parametrize(
    ("technology", "before", "after"),
    [
        ("automation", "capacity_building money", "capacity_building:2 money:1"),
        ("refineries", "capacity_building money", "capacity_building:1 money:2"),
        ("heavy_industry", "money", "money:3"),
        ("exploitation", "", "capacity_building:1"),
        ("terraforming", "", "money:1"),
        ("metropolises", "", "money:1"),
        ("economic_hub", "", "hub:1"),
        ("multipolar_economy", "", "hub:1"),
        ("invasion_tactics", "", "anti_orbital_gun:1"),
        ("defence_groups", "", "fortress:1"),
        ("mass_production", "capacity_building", "capacity_building:1 money:1"),
    ],
)
def test_a_bonus_builds_or_upgrades_for_free(scene, red, technology, before, after):
    takes_all(research(red.colony("301", 2, before), technology))

    assert (buildings(scene), "M" in red.change or "F" in red.change) == (after.split(), False)


@pytest.mark.parametrize(
    ("technology", "change"),
    [
        ("advanced_construction", "+7M -12R"),
        ("arms_complex", "+3M +5F -9R"),
        ("robots", "+4M -6R"),
        ("city_planning", "+2F -6R"),
        ("bureaucracy", "-6R +4C"),
    ],
)
def test_a_bonus_pays_for_what_the_player_has(scene, red, technology, change):
    red.colony("301", 2, "capacity_building:3 money:2").units("301", "cruiser, frigate").designs("cruiser", "decoys")
    takes_all(research(red.has(policies={"levy": 1}), technology))

    assert red.change == change


def test_a_bonus_that_cannot_be_used_at_once_lapses(scene, red):
    research(red, "refineries").does("build", what="resource_building", level=1)

    assert buildings(scene) == ["money:1"]


@pytest.mark.parametrize(
    ("technology", "kinds"),
    [("drives_1", ["trade_route"]), ("drives_3", ["gate"] * 2), ("interportal_community", ["embassy"])],
)
def test_a_bonus_gives_routes_gates_or_an_embassy(scene, red, technology, kinds):
    takes_all(research(red.character("310", "diplomat"), technology))

    assert [each.kind for each in scene.game.structures] == kinds


@pytest.mark.parametrize(
    ("technology", "government"),
    [("philosophy", "republic"), ("vision", "commonwealth"), ("polymorphic_cabinet", "commonwealth")],
)
def test_a_bonus_brings_a_government_at_once(red, technology, government):
    takes_all(research(red, technology))

    assert (red.empire.government, "C" in red.change) == (government, False)


def test_perfect_government_brings_a_fourth_policy(stage):
    policies = dict.fromkeys(("levy", "arsenals", "tithes"), 1)
    assert not stage().red.has(government="empire", policies=dict(policies)).can("adopt_policy")

    red = stage().red.has(government="empire", policies=policies)
    takes_all(research(red, "perfect_government"))

    assert "drill" in red.empire.policies


def test_administration_raises_a_colony_and_the_state_and_cheapens_levels(scene, red):
    takes_all(research(red.colony("201"), "administration"))
    red.does("raise_colony", where="201")

    assert (scene.game.colonies["201"].level, red.change, state_size(scene.game, "red")) == (3, "-7F -3R", 5)


def test_hypercommunication_enlarges_the_state_and_cheapens_connected_colonies(scene, red):
    red.knows("drives_1").colony("301", 2, "capacity_building:2").colony("201", 2)
    takes_all(research(red, "hypercommunication"))
    red.lists("enlarge_state").does("raise_colony", where="201")

    assert (red.change, state_size(scene.game, "red")) == (f"-{20 - 2 + 10 - 6}F -9R", 6)


def test_exotic_mining_sends_out_two_miners_and_enriches_buildings(scene, red):
    scene.lay("302", "asteroids")
    scene.lay("318", "nebula")
    research(red.colony("301", 2, "culture food"), "exotic_mining").goes_on(where="302").goes_on(where="318")
    scene.resolve()

    assert red.surplus == "+2M +1F +2R +3C"


def test_war_economy_duplicates_a_unit_as_its_bonus(red):
    takes_all(research(red.units("301", "cruiser, standard_battleship"), "war_economy"))

    assert red.at("301") == {"cruiser": 2, "standard_battleship": 1}


@pytest.mark.parametrize(("at_war", "ships", "change"), [(True, 2, "-8M -4S"), (False, 1, "-8M -2S")])
def test_war_economy_doubles_a_unit_for_its_capacity(scene, red, at_war, ships, change):
    if at_war:
        scene.war()

    red.knows("war_economy main_ships").colony("301", 2, "capacity_building")
    red.does("build_ships", what="cruiser", switches="double_it")

    assert (red.at("301"), red.change) == ({"cruiser": ships}, change)


def test_the_arms_complex_fits_anything_for_1_and_cheapens_standard_ships(red):
    red.knows("arms_complex main_ships protection_3").colony("301", 2, "capacity_building")

    red.lists("equip", unit="cruiser", what="advanced_shield", payment="food").does(
        "build_ships", what="standard_cruiser"
    )

    assert red.change == "-8M -1F -2S"


def test_mass_production_saves_capacity_once_a_round(red):
    red.knows("mass_production main_ships").colony("301", 2, "capacity_building:2")

    assert red.lists("build_ships", what="cruiser").does("build_ships", what="cruiser").change == "-16M -2S"


@pytest.mark.parametrize(
    ("technology", "surplus"),
    [("", "+2M -5F +4R"), ("city_planning", "+2M -3F +4R"), ("robots", "+3M -5F +4R"), ("exploitation", "+4M -5F +4R")],
)
def test_industry_changes_what_buildings_give_and_cost(red, technology, surplus):
    assert red.knows(technology).colony("301", 3, "money:2 research:2 capacity_building:2").surplus == surplus


def test_exploitation_lets_the_player_choose_the_building(red):
    red.knows("exploitation").colony("301", 3, "money research capacity_building")

    assert red.does("assign_works", which="research").surplus == "+1M -3F +3R"


@pytest.mark.parametrize(("technology", "has_room"), [("metropolises", True), ("", False)])
def test_a_metropolis_has_another_slot(red, technology, has_room):
    assert red.knows(technology).colony("301", 3, "food food food").can("build") is has_room


@pytest.mark.parametrize(
    ("technology", "surplus"), [("", "+4M -5C"), ("bureaucracy", "+4M -4C"), ("excellence", "+4M -4C")]
)
def test_policies_and_advisers_need_upkeep(red, technology, surplus):
    assert red.knows(technology).has(policies={"levy": 1}, adviser=["engineer"]).surplus == surplus


def test_better_drives_speed_up_all_but_small_ships_and_stations(scene, red):
    red.knows("drives_2")

    assert [
        design_sheet(scene.game, "red", each).strategic for each in ("cruiser", "colony_ship", "fighter", "starbase")
    ] == [2, 2, 0, 0]


def test_the_first_sensors_discover_a_neighbouring_system(scene, red):
    scene.hide("302", "anomaly")
    scene.on_top("anomaly_deck", "wreck")

    takes_all(research(red.units("301", "research_ship"), "sensors_1"))

    assert (scene.game.systems["302"].tile, red.change) == ("anomaly", "+5M -3R")


def test_better_sensors_survey_again_and_an_anomaly_may_pay_its_card_again(scene, red):
    scene.on_top("anomaly_deck", "wreck", "bloom")
    takes_all(research(red.units("302", "research_ship"), "sensors_2"))
    takes_all(red.units("303", "research_ship").lists("research_technology", what="sensors_3"), which="deepen_anomaly")

    assert (red.change, scene.game.systems["302"].level) == ("+10M +5F -15R", 2)


def test_infiltration_plants_a_network_and_hybrid_war_perfects_it(red):
    takes_all(research(red, "infiltration"), where="310")
    assert red.empire.networks == {"310": 1}

    takes_all(red.lists("research_technology", what="hybrid_war"))
    assert red.empire.networks == {"310": 4}


def test_celestial_law_gives_three_watch_levels_and_police(red):
    takes_all(research(red, "celestial_law"))

    assert (red.empire.watches, red.empire.blueprints) == ({"301": 3}, {"research_ship": ("police",)})


def test_deep_contacts_let_each_diplomat_slip_away_once(red):
    takes_all(research(red.character("301", "diplomat"), "deep_contacts"), where="302")

    assert red.at("302") == {"research_ship": 1}


def test_the_expert_council_finds_any_adviser_in_time_for_the_next_politics(scene, red):
    takes_all(research(red, "expert_council"))
    scene.politics()

    red.goes_on(which="marshal").does("recruit_adviser")

    assert (red.empire.adviser, len(scene.game.decks["adviser_deck"].cards)) == (["marshal"], 7)
