"""Moving, exploring, meeting and blockading."""

import pytest

from engine.core.question import Refusal
from engine.okima.rules.galaxy import controller
from engine.okima.state.empire import Held
from engine.okima.state.units import Cargo


def reach(player, origin="301"):
    return player.choices("move", origin=origin, units=player.empire.ships[0].design) - {origin}


def test_a_ship_moves_once_a_round_by_its_strategic_move(scene, red):
    assert reach(red.units("301", "corvette")) == {"302", "318", "201"}

    assert not red.moves("corvette", "301", "201").can("move")
    scene.resolve()
    assert (red.at("201"), scene.game.fleets) == ({"corvette": 1}, {"201": ["red"]})


def test_a_fleet_moves_at_its_slowest_ships_speed_or_splits(red):
    red.units("301", "advanced_corvette, cruiser")

    assert "101" in red.choices("move", units="advanced_corvette")
    assert "101" not in red.choices("move", units="advanced_corvette, cruiser")


@pytest.mark.parametrize(("technologies", "farthest", "too_far"), [("", "303", "304"), ("drives_3", "305", "306")])
def test_a_route_gives_one_more_step_and_lifelines_one_each(red, blue, technologies, farthest, too_far):
    blue.built("trade_route", "302", "303", "304")
    reached = reach(red.knows(technologies).units("301", "corvette"))

    assert (farthest in reached, too_far in reached) == (True, False)


@pytest.mark.parametrize(
    ("owner", "government", "is_reached"), [("red", None, True), ("blue", None, False), ("blue", "lobbycracy", True)]
)
def test_own_gates_are_adjacent_and_under_the_lobbycracy_all(scene, red, owner, government, is_reached):
    getattr(scene, owner).built("gate", "301", "309")
    assert ("309" in reach(red.has(government=government).units("301", "corvette"))) is is_reached

    if is_reached:
        red.moves("corvette", "301", "309").scene.resolve()
        assert red.at("309")


@pytest.mark.parametrize(
    ("technologies", "is_reached"), [("drives_2 drives_3", True), ("drives_2", False), ("drives_3", False)]
)
def test_the_best_drives_jump_to_a_gate_for_two_steps(red, technologies, is_reached):
    assert ("309" in reach(red.knows(technologies).built("gate", "309").units("301", "corvette"))) is is_reached


def test_tunnels_are_adjacent_a_supernova_is_impassable_and_a_black_hole_ends_the_move(scene, red):
    for at, tile in {"318": "quantum_tunnel", "309": "quantum_tunnel", "201": "supernova", "302": "black_hole"}.items():
        scene.lay(at, tile)

    assert reach(red.units("301", "advanced_corvette")) == {"318", "302", "309", "317", "212"}


def test_hot_drives_last_one_round(scene, red):
    red.has(hand=[Held("hot_drives")]).units("301", "corvette").lists("play_card").moves("corvette", "301", "101")
    scene.resolve()
    scene.end_phase()

    assert "104" not in reach(red, "101")


@pytest.mark.parametrize(
    ("units", "is_legal"),
    [
        ("transport, 3 tank", True),
        ("transport, 4 tank", False),
        ("carrier, 6 fighter", True),
        ("transport, fighter", False),
    ],
)
def test_ground_units_and_small_ships_have_to_be_carried(scene, red, units, is_legal):
    red.units("301", "transport, carrier, 4 tank, 6 fighter").moves(units, "301", "302")
    scene.resolve()

    assert (bool(red.at("302")), "too few places" in red.told) == (is_legal, not is_legal)


def test_a_transport_cannot_leave_its_passengers_in_space(red):
    assert not red.units("302", "transport, tank").moves("transport", "302", "303").entries


@pytest.mark.parametrize(
    ("tile", "card", "change"),
    [
        ("planet", "ruins", "+3R"),
        ("planet", "seed_vault", "+3F"),
        ("planet", "natives", "+3C"),
        ("asteroids", "lode", "+4M"),
        ("asteroids", "ice", "+4F"),
        ("nebula", "rare_gas", "+4R"),
        ("quantum_tunnel", "aurora", "+3C"),
        ("anomaly", "signal", "+4R"),
        ("anomaly", "monolith", "+4C"),
    ],
)
def test_an_explorer_stops_draws_an_event_and_keeps_a_copy(scene, red, tile, card, change):
    pile = {"asteroids": "asteroid", "quantum_tunnel": "nebula"}.get(tile, tile) + "_deck"
    scene.hide("302", tile)
    scene.on_top(pile, card)
    assert "303" not in reach(red.units("301", "advanced_corvette"))

    red.moves("advanced_corvette", "301", "302").scene.resolve()

    assert (red.change, red.empire.hand, scene.game.decks[pile].cards[-1]) == (change, [Held(card)], card)


def explore(scene, tile, pile, *cards, ship="research_ship", origin="201", to="101", switches="no_switch"):
    scene.hide(to, tile)
    scene.on_top(pile, *cards)
    scene.red.units(origin, ship).moves(ship, origin, to, switches)
    scene.resolve()


def test_a_planets_kind_is_a_die_roll(scene):
    scene.dice(5)
    explore(scene, "planet", "planet_deck", "ruins")

    assert scene.game.systems["101"].planet == "ruin_world"


@pytest.mark.parametrize(
    ("tile", "pile", "card", "ships"),
    [("asteroids", "asteroid_deck", "pirate_nest", 2), ("nebula", "nebula_deck", "sleeper", 1)],
)
def test_an_explorer_that_uncovers_neutrals_steps_back(scene, red, tile, pile, card, ships):
    explore(scene, tile, pile, card)

    assert (len(scene.game.fleet("neutral", "101")), red.at("201")) == (ships, {"research_ship": 1})


def test_no_neutrals_appear_next_to_a_home(scene, red):
    explore(scene, "asteroids", "asteroid_deck", "pirate_nest", "derelict", origin="301", to="302")

    assert (scene.game.neutrals, red.at("301")) == ([], {"standard_corvette": 1})


@pytest.mark.parametrize(
    ("card", "survives", "change"), [("surge", True, ""), ("shear", False, ""), ("calm", True, "+5R")]
)
def test_a_hazard_hits_each_ship_and_is_not_kept(scene, red, card, survives, change):
    explore(scene, "storm", "hazard_deck", card)

    assert (bool(red.at("101")), red.change, red.empire.hand) == (survives, change, [])


@pytest.mark.parametrize(("routes", "survives"), [([], False), (["302"], True)])
def test_every_group_that_enters_a_storm_draws_unless_it_has_a_route(scene, red, routes, survives):
    scene.lay("302", "storm")
    scene.on_top("hazard_deck", "shear")

    red.built("trade_route", *routes).units("301", "research_ship").moves("research_ship", "301", "302").scene.resolve()

    assert bool(red.empire.civil) is survives


def test_the_explorer_of_a_supernova_stays_behind(scene, red):
    explore(scene, "supernova", "hazard_deck")

    assert (scene.game.systems["101"].tile, red.at("201")) == ("supernova", {"research_ship": 1})


def test_three_cards_find_a_planet_instead(scene, red):
    red.has(hand=[Held("lode"), Held("signal"), Held("ice"), Held("ruins")])
    explore(scene, "storm", "planet_deck", "natives", switches="chart_a_planet")

    assert (scene.game.systems["101"].tile, red.empire.hand) == ("planet", [Held("signal"), Held("natives")])


@pytest.mark.parametrize(("tile", "enters"), [("storm", False), ("anomaly", True)])
def test_sensors_look_first_and_tell_only_their_owner(scene, red, tile, enters):
    red.designs("research_ship", "sensor_array")
    explore(scene, tile, "hazard_deck", switches="cautious")

    assert (bool(red.at("101")), "101" in scene.game.systems) == (enters, enters)
    assert ("sensors show" in red.told, "sensors show" in scene.said()) == (True, False)


def test_better_sensors_draw_two_events_and_the_choice_opens_the_next_list(scene, red):
    red.knows("sensors_1 sensors_2").designs("research_ship", "sensor_array")
    explore(scene, "anomaly", "anomaly_deck", "signal", "wreck")
    assert red.change == ""

    scene.politics()
    red.goes_on(which="wreck").scene.resolve()
    assert red.change == "+5M"


def test_an_event_with_neutrals_leaves_sensors_no_choice(scene, red):
    red.knows("sensors_1 sensors_2").designs("research_ship", "sensor_array")
    explore(scene, "nebula", "nebula_deck", "aurora", "sleeper")

    assert (len(scene.game.neutrals), red.empire.grants) == (1, [])


@pytest.mark.parametrize(("item", "change"), [("diplomat", "+3C"), ("", "")])
def test_players_meet_when_adjacent_and_share_whom_they_know(stage, item, change):
    scene = stage(3)
    red = scene.red.has(met=[]).character("304", item)
    scene.blue.has(met=["green"]).colony("306")
    scene.green.has(met=["blue"])

    red.moves("research_ship", "304", "305").scene.resolve()

    assert (sorted(red.empire.met), red.change) == (["blue", "green"], change)


@pytest.mark.parametrize(("ships", "holder"), [("cruiser, corvette", "red"), ("cruiser", None), ("corvette", "blue")])
def test_meeting_fleets_announce_their_hull_points_and_the_most_control(scene, red, blue, ships, holder):
    blue.units("201", "frigate")
    red.units("301", ships).moves(ships, "301", "201").scene.resolve()

    assert controller(scene.game, "201") == controller(scene.game.view(None), "201") == holder
    assert "and Blue 2." in scene.said()


@pytest.mark.parametrize(("switches", "surplus", "grounds"), [("blockade", "-1F", 1), ("no_switch", "+3M +1F", 0)])
def test_a_blockade_stops_a_colonys_yield_and_is_a_ground_for_war(scene, red, blue, switches, surplus, grounds):
    blue.colony("201")
    red.units("301", "corvette").moves("corvette", "301", "201", switches).scene.resolve()

    assert (blue.surplus, len(scene.game.grounds)) == (surplus, grounds)


@pytest.mark.parametrize(
    ("ships", "at_war", "switches", "passes"),
    [
        (1, False, "no_switch", True),
        (1, True, "no_switch", False),
        (3, True, "no_switch", True),
        (3, True, "fight", False),
    ],
)
def test_at_war_the_weaker_fleet_has_to_stop_and_the_stronger_may(scene, red, blue, ships, at_war, switches, passes):
    if at_war:
        scene.war()
    blue.units("201", "frigate")

    red.units("301", f"{ships} advanced_corvette").moves(
        f"{ships} advanced_corvette", "301", "101", switches
    ).scene.resolve()

    assert ("attacks" not in scene.said(), bool(red.at("101"))) == (passes, passes)


@pytest.mark.parametrize(("sensors", "passes"), [("sensors_1", True), ("sensors_1 sensors_2", False)])
def test_a_cloaked_fleet_slips_by_unless_sensors_detect_it(scene, red, blue, sensors, passes):
    scene.war()
    blue.knows(sensors).designs("frigate", "sensor_array").units("201", "2 frigate")

    red.knows("drives_2").designs("destroyer", "cloak").units("301", "destroyer").moves(
        "destroyer", "301", "101"
    ).scene.resolve()

    assert ("Fleets meet" not in scene.said()) is passes


@pytest.mark.parametrize(("escort", "is_lost"), [("", True), ("titan", False)])
def test_a_civil_ship_without_an_escort_is_lost_to_hostile_warships(scene, red, blue, escort, is_lost):
    scene.war()
    blue.character("201", "diplomat").units("201", escort)
    scene.dice(then=1)

    red.units("301", "corvette").moves("corvette", "301", "201").scene.resolve()

    assert (not blue.empire.civil, red.empire.sanctions) == (is_lost, int(is_lost))


@pytest.mark.parametrize(("policies", "grounds"), [({}, 1), ({"privateers": 1}, 0)])
def test_a_raid_destroys_what_no_fleet_defends_and_freebooters_go_blameless(scene, red, blue, policies, grounds):
    blue.character("302", "diplomat").built("trade_route", "302").built("gate", "302")

    red.has(policies=policies).units("301", "corvette").moves("corvette", "301", "302", "raid").scene.resolve()

    assert (blue.empire.civil, scene.game.structures) == ([], [])
    assert (len(scene.game.grounds), red.empire.sanctions) == (grounds, grounds)


@pytest.mark.parametrize(("cards", "fights"), [([Held("false_flag")], True), ([], False)])
def test_under_a_false_flag_a_fleet_attacks_in_peacetime(scene, red, blue, cards, fights):
    blue.units("302", "corvette")
    red.has(hand=list(cards)).units("301", "cruiser")
    if cards:
        red.lists("play_card")

    red.moves("cruiser", "301", "302", "fight").scene.resolve()

    assert ("Red attacks Blue" in scene.said(), scene.game.grounds) == (fights, [])


def test_road_crews_lay_a_route_where_they_move(scene, red):
    red.knows("drives_1").has(policies={"road_crews": 1}).units("301", "research_ship")

    red.moves("research_ship", "301", "302", "pave").scene.resolve()

    assert (red.change, [each.at for each in scene.game.structures]) == ("-3M", ["302"])


def test_trade_goods_pay_by_free_places_once_for_each_colony(scene, red, blue):
    blue.colony("201")
    red.units("301", "2 transport, tank").lists("load_goods").lists("load_goods")

    red.moves("transport/trade_goods, tank", "301", "201").moves("transport/trade_goods", "301", "201").scene.resolve()

    assert (red.change, blue.change) == ("+4M", "+2M")


def test_cargo_is_handed_over_in_a_system(red):
    red.units("302", "transport, research_ship").empire.civil[0].cargo = Cargo.CONTRABAND

    red.does("hand_over")

    assert (red.empire.civil[0].cargo, red.empire.warships[0].cargo) == (None, Cargo.CONTRABAND)


def test_settings_of_a_plan_exclude_one_another_and_a_fleet_takes_its_plan_along(scene, red):
    assert not red.units("301", "corvette").lists("battle_plan", where="301", switches="never, at_once").entries

    red.does("battle_plan", where="301", switches="never, board").moves("corvette", "301", "302").scene.resolve()

    assert (red.empire.plan_at("302").retreat, red.empire.plan_at("302").tactics, red.empire.plan.tactics) == (
        "never",
        ("board",),
        (),
    )


def test_a_system_out_of_reach_is_refused(red):
    with pytest.raises(Refusal):
        red.units("301", "corvette").moves("corvette", "301", "310")
