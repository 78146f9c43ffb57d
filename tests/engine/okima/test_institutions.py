"""Diplomats, agents and police."""

import pytest

from engine.okima.state.empire import Held
from engine.okima.state.politics import Cube, Ground
from engine.okima.state.units import Cargo

ALL = "infiltration hybrid_war deep_contacts interportal_community missiles_1"


@pytest.fixture
def agent(red):
    """At Blue's home, on a network of level 3."""
    return red.knows("infiltration missiles_1 hybrid_war").character("310", "agent", network=3)


@pytest.fixture
def diplomat(red):
    return red.knows("deep_contacts interportal_community").character("310", "diplomat")


def test_a_character_has_one_action_of_its_own_and_more_for_other_deeds(red):
    red.character("310", "agent", network=1).lists("sell_action").lists("sound_out")
    assert not red.can("reconnaissance")

    red.lists("commission")
    assert (red.can("reconnaissance"), red.can("sound_out")) == (True, False)


@pytest.mark.parametrize(
    ("action", "network", "technologies"),
    [
        ("assassination", 2, ALL),
        ("terror", 1, ALL),
        ("rebellion", 3, ""),
        ("sabotage", 0, ALL),
        ("build_network", 0, ""),
        ("dialogue", 3, ALL),
    ],
)
def test_an_action_needs_its_character_network_and_technology(red, blue, action, network, technologies):
    blue.has(adviser=["banker"]).colony("310", 2, "money")

    assert not red.knows(technologies).character("310", "agent", network).can(action)


def test_a_character_is_revealed_when_it_first_acts(agent):
    assert not agent.empire.civil[0].known
    assert agent.does("sound_out").empire.civil[0].known


@pytest.mark.parametrize(("embassies", "gains"), [([], ("+2C", "+1C")), (["310"], ("+4C", "+2C"))])
def test_a_dialogue_gives_culture_to_both_and_an_embassy_doubles_it(diplomat, blue, embassies, gains):
    assert (diplomat.built("embassy", *embassies).does("dialogue").change, blue.change) == gains


def test_a_diplomat_opens_an_embassy(scene, diplomat):
    assert (diplomat.does("open_embassy").change, scene.game.structures[0].at) == ("-6F -3G", "310")


def test_a_neighbouring_unit_is_won_over_for_twice_its_price_paid_to_its_owner(scene, diplomat, blue):
    blue.units("309", "colony_ship").units("105", "research_ship")
    scene.neutrals("311", "warden")
    assert diplomat.choices("win_over") == {"blue/colony_ship/309", "neutral/warden/311"}

    diplomat.does("win_over", what="blue/colony_ship/309")

    assert (diplomat.at("309"), diplomat.change, blue.change) == ({"colony_ship": 1}, "-10M", "+10M")


def test_a_bribed_ability_works_for_the_briber_for_a_round(scene, diplomat, blue):
    blue.has(adviser=["banker", "salons"])
    diplomat.does("bribery", what="salons")
    assert (diplomat.change, diplomat.surplus, blue.surplus) == ("-5C", "+3C", "+4M -3C")

    scene.end_phase()
    assert diplomat.surplus == ""


def test_the_voice_of_okima_takes_no_bribe(diplomat, blue):
    blue.has(adviser=["voice_of_okima"])

    assert not diplomat.can("bribery")


@pytest.mark.parametrize(
    ("card", "cubes", "grounds", "treaties", "change"),
    [("war_card", 1, 0, 0, "-2C"), ("war_card", 2, 1, 0, "-2C"), ("alliance", 2, 0, 1, "-6C")],
)
def test_three_cubes_of_pressure_give_a_ground_or_force_a_treaty(
    scene, diplomat, card, cubes, grounds, treaties, change
):
    scene.game.cubes = [Cube("red", "blue", card)] * cubes

    diplomat.does("pressure", what=card)

    assert (len(scene.game.grounds), len(scene.game.treaties), diplomat.change) == (grounds, treaties, change)


def test_pressure_is_shaken_off_and_at_war_adds_weariness(scene, diplomat):
    scene.game.cubes = [Cube("blue", "red", "war_card")]
    diplomat.does("pressure", what="take_back/blue/war_card")
    scene.end_phase()
    scene.war()

    diplomat.built("embassy", "310").does("pressure")

    assert (scene.game.cubes, scene.game.wars[0].defenders.weariness) == ([], 2)


@pytest.mark.parametrize(("embassies", "has_motions"), [([], False), (["310"], True)])
def test_influence_takes_a_vote_on_a_law_and_with_an_embassy_on_an_always_law(scene, diplomat, embassies, has_motions):
    assert ("sanction" in diplomat.built("embassy", *embassies).choices("influence")) is has_motions

    assert (diplomat.does("influence", what="free_trade").change, scene.game.cubes) == (
        "-3C",
        [Cube("red", "blue", "free_trade")],
    )


def test_support_gives_a_card_to_the_diplomats_host_who_needs_an_embassy_to_return_it(scene, diplomat, blue):
    diplomat.has(hand=[Held("lode")]).does("support", what="lode")
    assert (blue.empire.hand, blue.can("support")) == ([Held("lode")], False)

    scene.resolve()
    diplomat.built("embassy", "310")
    assert blue.can("support")


def test_reconnaissance_shows_forces_and_equipment_to_the_spy_alone(scene, agent, blue):
    blue.units("105", "cruiser").designs("cruiser", "decoys")

    [sighting] = agent.does("reconnaissance").empire.sightings

    assert (sighting.units, sighting.blueprints) == ((("cruiser", "105"),), (("cruiser", ("decoys",)),))
    assert scene.game.view(None).empires["red"].sightings == []


@pytest.mark.parametrize(("at", "may_go_on"), [("310", False), ("301", True)])
def test_building_a_network_is_the_only_illegal_action_there_unless_the_system_is_controlled(red, at, may_go_on):
    red.knows("infiltration missiles_1").built("trade_route", at).character(at, "agent", network=1).lists(
        "build_network"
    )
    assert red.can("mine_route") is may_go_on

    red.scene.resolve()
    assert (red.change, red.empire.networks) == ("-2C", {at: 2})


def test_a_character_goes_underground_between_networks_and_then_cannot_move(red):
    red.character("301", "agent", network=1).has(networks={"301": 1, "310": 1})
    assert red.choices("go_underground") == {"302", "318", "201", "310"}

    red.does("go_underground", where="310")

    assert (red.change, red.at("310"), red.can("move")) == ("-2C", {"research_ship": 1}, False)


@pytest.mark.parametrize(("bid", "watches", "survives"), [(5, {}, False), (4, {}, True), (6, {"310": 1}, True)])
def test_an_assassin_has_to_outbid_the_victims_standing_order(scene, agent, blue, bid, watches, survives):
    blue.has(adviser=["banker"], watches=watches).orders("guard", 4)

    agent.does("assassination", amount=bid)

    assert (bool(blue.empire.adviser), blue.change, scene.game.grounds) == (
        survives,
        "-4C",
        [Ground("blue", "red", 4, True)],
    )


def test_theft_takes_at_most_what_is_there(scene, agent, blue):
    blue.holds("2M")

    assert (agent.does("theft", what="money", amount=5).change, blue.change) == ("+2M -5C", "-50M")
    assert "Stolen" not in scene.said()


def test_theft_takes_a_card_for_five(agent, blue):
    blue.has(hand=[Held("relics")])

    assert (agent.does("theft", what="hand_card").change, agent.empire.hand, blue.empire.hand) == (
        "-5C",
        [Held("relics")],
        [],
    )


@pytest.mark.parametrize(
    ("pays", "items", "ships", "change"), [(True, "", 0, "-2C"), (False, "", 1, ""), (True, "mines", 1, "-2C")]
)
def test_a_mine_of_secret_strength_goes_off_if_it_is_paid_for_and_not_cleared(
    scene, red, blue, pays, items, ships, change
):
    scene.lay("309", "asteroids")
    red.knows("missiles_1").character("309", "agent").does("mine_route", amount=2)
    assert [mine.strength for mine in scene.game.view("blue").mines] == [0]
    if pays:
        red.orders("mines")

    blue.designs("frigate", items).units("310", "frigate").moves("frigate", "310", "309").scene.resolve()

    assert (len(blue.empire.warships), red.change, scene.game.mines) == (ships, change, [])


def test_corruption_gives_each_resource_buildings_level(agent, blue):
    blue.colony("310", 2, "money:3 food")

    assert (agent.does("corruption").change, blue.change) == ("+3M +1F -1C", "")


@pytest.mark.parametrize("target", ["blue/watch", "resource_building/money/1/310", "blue/colony_ship/310", "blue/gate"])
def test_sabotage_destroys_one_thing(scene, agent, blue, target):
    blue.colony("310", 2, "money").has(watches={"310": 1}).units("310", "colony_ship").built("gate", "310")

    agent.does("sabotage", what=target)

    things = blue.empire.watches, scene.game.colonies["310"].buildings, blue.empire.civil, scene.game.structures
    assert (sum(map(len, things)), agent.change) == (3, "-4C")


@pytest.mark.parametrize(("technology", "sanctions"), [("", 1), ("hybrid_war", 0)])
def test_sabotage_of_a_diplomat_is_sanctioned_without_hybrid_war(red, blue, technology, sanctions):
    blue.character("101", "diplomat")

    assert red.knows(technology).character("101", "agent", 1).does("sabotage").empire.sanctions == sanctions


@pytest.mark.parametrize(("garrison", "owner"), [("", "red"), ("6 infantry", "blue")])
def test_in_a_rebellion_the_militia_fight_the_garrison(scene, agent, blue, garrison, owner):
    blue.units("310", garrison)
    scene.dice(then=4)

    assert (agent.does("rebellion").change, scene.owner("310"), len(scene.game.grounds)) == ("-4C", owner, 1)


def test_a_disrupted_ship_moves_one_less(agent, blue):
    blue.units("310", "colony_ship")

    agent.does("disrupt")
    blue.lists("move").scene.resolve()

    assert (agent.change, blue.at("310")) == ("-1C", {"colony_ship": 1})


def test_espionage_takes_a_technology_without_its_chain_or_bonus(agent, blue):
    blue.knows("main_ships")

    agent.does("espionage")

    assert ("main_ships" in agent.empire.technologies, agent.empire.warships) == (True, [])
    assert (agent.change, blue.change) == ("-4C", "-4R")


@pytest.mark.parametrize(("level", "left"), [(2, 1), (1, None)])
def test_terror_takes_a_level_and_the_buildings_that_it_held(scene, agent, blue, level, left):
    blue.colony("310", level, "money food"[: 5 * level])

    agent.does("terror")

    colony = scene.game.colonies.get("310")
    assert (colony and (colony.level, len(colony.buildings)), agent.change) == (left and (left, left), f"-{3 * level}C")


def test_subversion_adds_weariness_more_cheaply_the_more_there_is(scene, agent):
    scene.war().defenders.weariness = 2

    assert (agent.does("demoralise").change, scene.game.wars[0].defenders.weariness) == ("-3C", 3)


def test_only_a_scouted_unit_can_be_subverted(scene, agent, blue):
    blue.units("310", "cruiser")
    assert not agent.can("subvert_unit")

    agent.does("reconnaissance").does("subvert_unit")

    assert (blue.empire.warships, agent.change) == ([], "-16C")


@pytest.mark.parametrize(("by_watch", "change"), [(False, "-2C"), (True, "-1C")])
def test_police_or_a_watch_uncover_a_level_of_a_network(red, blue, by_watch, change):
    blue.has(networks={"301": 3})
    red.has(watches={"301": 2}) if by_watch else red.character("301", "police")

    assert (red.knows("infiltration").does("uncover_network").change, blue.empire.networks) == (change, {"301": 2})


@pytest.mark.parametrize(("payment", "change"), [("culture", "-4C"), ("money", "-8M")])
def test_one_action_builds_several_levels_of_a_watch(red, payment, change):
    red.character("101", "police").does("build_watch", payment=payment, amount=4)

    assert (red.change, red.empire.watches, red.surplus) == (change, {"101": 4}, "-2M")


@pytest.mark.parametrize(
    ("escort", "arrived"), [("cruiser", {"research_ship": 1, "cruiser": 1}), ("cruiser, corvette", {})]
)
def test_a_patrol_takes_hull_points_up_to_the_watchs_level_along(red, escort, arrived):
    red.character("301", "police").has(watches={"301": 2, "105": 1}).units("301", "cruiser, corvette")

    assert red.does("patrol", units=escort).at("105") == arrived


@pytest.mark.parametrize(
    ("card", "own_watch", "change"), [("", 0, "-7C"), ("celestial_law", 0, "-10C"), ("", 3, "-4C")]
)
def test_police_and_watches_make_illegal_actions_dearer_and_own_ones_offset_them(red, blue, card, own_watch, change):
    blue.knows(card).character("301", "police").has(watches={"301": 2})
    red.has(watches={"301": own_watch} if own_watch else {})

    assert red.character("301", "agent").does("smuggle").change == change


def test_informers_make_institution_actions_cheaper(red):
    assert red.has(passing=["informers"]).character("301", "agent").does("smuggle").change == "-2C"


@pytest.mark.parametrize(("arrest", "resist", "is_arrested"), [(2, 2, True), (2, 3, False), (None, 0, False)])
def test_an_arrest_by_standing_order_stops_the_action_and_sends_the_ship_home(agent, blue, arrest, resist, is_arrested):
    blue.character("310", "police")
    agent.orders("resist", resist)
    if arrest:
        blue.orders("arrest", arrest)

    agent.does("theft", what="money", amount=1)

    assert (bool(agent.at("301")), "+1M" in agent.change, "-2C" in blue.change) == (
        is_arrested,
        not is_arrested,
        bool(arrest),
    )


@pytest.mark.parametrize(("items", "against"), [("agent, police", "green"), ("agent", "red")])
def test_own_police_shift_the_blame_onto_a_third_player(stage, items, against):
    scene = stage(3)
    red = scene.red.knows("hybrid_war").character("307", items, network=2).orders("frame", "green")

    red.does("terror")

    assert [(each.holder, each.against) for each in scene.game.grounds] == [("blue", against)]


@pytest.mark.parametrize(
    ("order", "at_war", "flees"),
    [("flee", True, True), ("flee", False, False), ("flee_anyone", False, True), (None, True, False)],
)
def test_an_agent_leads_the_escape_by_standing_order(scene, red, blue, order, at_war, flees):
    if at_war:
        scene.war()
    blue.character("201", "agent").units("201", "colony_ship")
    if order:
        blue.orders(order)

    red.units("301", "corvette").moves("corvette", "301", "201").scene.resolve()

    assert (len(blue.at("101")), blue.change) == ((2, "-2C") if flees else (0, ""))


def test_an_agent_withdraws_a_network_instead(red, blue):
    blue.character("201", "agent", network=2).orders("hide_network")

    red.units("301", "corvette").moves("corvette", "301", "201").scene.resolve()

    assert (blue.empire.networks, blue.change) == ({"101": 2}, "-2C")


@pytest.mark.parametrize(
    ("cargo", "at", "fine"), [(Cargo.CONTRABAND, "302", "+3M"), (Cargo.GOLD, "302", "+6M"), (Cargo.GOLD, "201", "")]
)
def test_police_seize_contraband_outside_colonies(red, blue, cargo, at, fine):
    blue.character(at, "police")
    red.colony("201").character("301", "agent").empire.civil[0].cargo = cargo

    red.moves(f"research_ship/{cargo}", "301", at).scene.resolve()

    assert (blue.change, red.empire.civil[0].cargo) == (fine, None if fine else cargo)
