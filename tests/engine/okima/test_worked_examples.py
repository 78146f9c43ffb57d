"""The fifteen worked examples of the reconstruction."""

import pytest

from data.okima.vocabulary import Resource
from engine.okima.rules.space_battles import loot
from engine.okima.state.empire import Held
from engine.okima.state.politics import Aim, WarGoal
from engine.okima.state.units import Cargo, Siege, Unit
from tests.engine.okima.arena import left


def test_1_a_third_development_aid_at_two_points_costs_21_culture(red):
    red.has(aid=2, gifts=2).does("development_aid")

    assert (red.change, red.surplus) == ("-21C", "+3M +3F +3R +3C")


@pytest.mark.parametrize(("payment", "change", "cards"), [("research", "-5M -20R", 4), ("hand_cards", "-5M", 1)])
def test_2_a_second_expedition_costs_20_research_or_three_cards_and_5_money(scene, red, payment, change, cards):
    scene.on_top("planet_deck", "star_chart")
    red.has(expeditions=1, hand=[Held("lode")] * 3).units("301", "research_ship")

    red.does("expedition", payment=payment, where="401")

    assert (red.change, len(red.empire.hand), red.at("401")) == (change, cards, {"research_ship": 1})
    assert (scene.game.systems["401"].tile, red.empire.spare_planets) == ("planet", 1)


@pytest.mark.parametrize(("answer", "paid", "wars"), [("accept", "-9C", 0), ("", "", 1)])
def test_3_a_groundless_war_for_6_culture_is_prevented_for_9(scene, red, blue, answer, paid, wars):
    red.does("declare_war", amount=6, what="tribute")
    scene.answer("blue", answer)

    assert (red.change, blue.change, len(scene.game.wars)) == ("-6C", paid, wars)


def test_4_three_colonies_and_10_culture_give_8_votes_and_five_abstentions_earn_2(scene, red):
    red.colony("201", 3).colony("202", 1).does("propose_law", what="sanction/blue")
    scene.answer("red", 2)
    assert red.question.by_id["for/sanction/blue"].most == 8

    scene.answer("red", "3 for/sanction/blue")
    scene.answer("red", "2 food")
    for answer in (0, "", "money"):
        scene.answer("blue", answer)

    assert (red.change, scene.blue.empire.sanctions) == ("+2F -10C", 1)


@pytest.mark.parametrize(("discount", "change"), [(0, "-8M -2S"), (3, "-5M -5S")])
def test_5_spare_capacity_takes_money_off_a_cruiser(red, discount, change):
    red.knows("main_ships").does("build_ships", what="cruiser", discount=discount)

    assert (red.change, red.at("301")) == (change, {"cruiser": 1})


def test_6_raising_a_building_from_4_to_6_costs_3_food_and_2_capacity_and_1_more_upkeep(red):
    red.knows("heavy_industry").colony("301", 2, "money:2")
    assert red.surplus == "+4M -2F"

    red.does("upgrade_building")

    assert (red.change, red.surplus) == ("-3F -2G", "+6M -3F")


def test_7_upkeep_is_due_for_each_full_group_of_ships(red):
    red.units("301", "7 corvette, 3 destroyer, 2 cruiser, 3 research_ship")

    assert red.surplus == "-5M -1F"


def test_8_five_pips_of_weariness_cost_the_attacker_5_and_the_defender_2(scene, red, blue):
    war = scene.war(goals=[WarGoal(Aim.TRIBUTE)])
    war.attackers.weariness = war.defenders.weariness = 5

    assert (red.surplus, blue.surplus) == ("-5C", "-2C")


def test_9_buildings_of_4_and_6_yield_6_and_9_beside_a_hub(red):
    red.colony("301", 3, "money:2 research:3 hub")

    assert (red.income[Resource.MONEY], red.income[Resource.RESEARCH]) == (6 + 6, 5 + 9)


@pytest.mark.parametrize(
    ("technologies", "blockaded", "money"), [("", False, 3), ("drives_3", False, 6), ("", True, 0)]
)
def test_10_a_connected_colony_of_level_three_adds_its_level(scene, red, technologies, blockaded, money):
    red.knows(f"drives_1 {technologies}").colony("101", 3, planet="garden_world")
    if blockaded:
        scene.neutrals("201", "pirate")

    assert red.income[Resource.MONEY] == 6 + money


def test_11_contraband_pays_6_then_36_and_leaves_pips_that_cost_12(scene, red, blue):
    blue.colony("201", 2).colony("101", 3)
    red.knows("secret_service").character("301", "agent").does("smuggle")
    red.moves("research_ship/contraband", "301", "201")
    scene.resolve()
    assert (red.change, red.empire.civil[0].cargo, scene.game.colonies["201"].drained) == ("+6M -3C", Cargo.GOLD, 1)

    scene.game.round += 1
    red.moves("research_ship/gold_contraband", "201", "101", "flood_the_market")
    scene.resolve()
    assert (red.change, scene.game.colonies["101"].pips) == ("+42M -3C", 6)

    blue.does("clear_smuggling", amount=6)
    assert (blue.change, scene.game.colonies["101"].pips) == ("-12M", 0)


def test_12_a_torpedo_hits_a_bare_battleship_on_3_and_leaves_shield_1_hull_1(field):
    corvette, battleship = field.red("corvette", "E5", "torpedo"), field.blue("battleship", "E3")
    assert field.aim(corvette, battleship) == (1, 3)

    field.fire(corvette, 4)

    assert left(battleship) == (1, 0, 1)


@pytest.mark.parametrize(("weapon", "aim"), [("swarm_missiles", (5, 3)), ("concave_gun", (1, 5))])
def test_13_four_stacked_fighters_draw_five_swarm_missiles_and_spoil_a_concave_gun(field, weapon, aim):
    assert field.aim(field.red("cruiser", "E5", weapon), field.blue("fighter", "E4", count=4)) == aim


@pytest.mark.parametrize(("bombers", "buildings"), [(3, ["planetary_shield"]), (2, ["planetary_shield", "fortress"])])
def test_14_two_bombs_drop_the_shield_and_the_third_destroys_the_fortress(scene, red, blue, bombers, buildings):
    scene.war()
    blue.colony("201", 2, "planetary_shield fortress")
    red.units("201", f"carrier, {bombers} standard_bomber").plans(siege=Siege.STORM)
    scene.dice(2, 3, 5)

    scene.battles()

    standing = scene.game.colonies["201"].buildings
    assert ([each.kind for each in standing], standing[0].damage) == (buildings, 6)


def test_15_a_cruiser_and_three_fighters_give_three_points_of_loot():
    assert loot([Unit(owner="blue", design=design, at="000") for design in ("cruiser", *["fighter"] * 3)]) == 3
