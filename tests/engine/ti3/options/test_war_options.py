import pytest

from data.ti3 import Facility, Phase, Rule, UnitKind
from engine.ti3.rules.geography import bordering, lanes_of, value_of
from engine.ti3.rules.units import create
from engine.ti3.se.options.wormhole_nexus import NEXUS
from tests.engine.ti3.scene import refused


def with_options(scene, *options):
    scene.sets, scene.options = ["se"], list(options)
    scene.tiles({"101": "Wellon"})


@pytest.mark.parametrize(
    ("dice", "fighters", "war_suns"), [((9, 10, 8, 10), 2, 0), ((9, 10, 8, 9, 10), 1, 0), ((9, 1, 1, 9), 0, 1)]
)
def test_a_sabotage_run_passes_two_defences_one_fighter_at_a_time(scene, dice, fighters, war_suns):
    scene.options = ["sabotage_runs"]
    sol = scene.seat("sol", units={"201": "carrier, 3 fighters"}, activated=["102"], technologies=["Cybernetics"])
    hacan = scene.seat("hacan", units={"101": "war sun"})
    scene.dice(*dice)

    sol.attack("101", "carrier")
    sol.load("3 fighters")
    sol.pick_units("3 war suns", "sabotage_run")

    assert (sol.units("101").get("fighter", 0), hacan.units("101").get("war_sun", 0)) == (fighters, war_suns)
    assert not scene.dice_left


@pytest.mark.parametrize(
    ("options", "barrage", "topic"), [(1, 1, "sabotage_run"), (1, 9, "retreat"), (0, 1, "retreat")]
)
def test_a_sabotage_run_takes_the_option_and_a_fighter_that_survives_the_barrage(scene, options, barrage, topic):
    scene.options = ["sabotage_runs"] * options
    sol = scene.seat("sol", units={"201": "carrier, fighter"}, activated=["102"])
    scene.seat("hacan", units={"101": "war sun, destroyer"})
    scene.dice(barrage, 1)

    sol.attack("101", "carrier")
    sol.load("fighter")

    assert scene.awaited == {"sol": topic}


def test_a_sabotage_run_is_not_made_harder_by_a_races_penalty(scene):
    scene.options = ["sabotage_runs"]
    jolnar = scene.seat("jolnar", units={"201": "carrier, fighter"}, counters=(3, 3, 0))
    hacan = scene.seat("hacan", units={"101": "war sun"})
    scene.dice(9, 10)

    jolnar.attack("101", "carrier")
    jolnar.load("fighter")
    jolnar.pick_units("war sun")

    assert hacan.units("101") == {}


def test_fighters_split_between_two_war_suns(scene):
    scene.options = ["sabotage_runs"]
    sol, hacan = (
        scene.seat("sol", units={"201": "carrier, 2 fighters"}),
        scene.seat("hacan", units={"101": "2 war suns"}),
    )
    scene.dice(9, 10, 9, 10)

    sol.attack("101", "carrier")
    sol.load("2 fighters")
    sol.choose("war_sun/1", "war_sun/2")

    assert hacan.units("101") == {}


def invade(sol, troops):
    sol.attack("101", "carrier")
    sol.land(troops)


@pytest.mark.parametrize(
    ("options", "dice", "veterans"),
    [
        (["shock_troops"], (10, 1, 1), 1),
        (["shock_troops"], (10, 10, 10), 2),
        (["shock_troops"], (9, 9, 9), 0),
        ([], (10, 1, 1), 0),
    ],
)
def test_a_ten_makes_a_shock_troop_as_long_as_a_ground_force_is_left(scene, options, dice, veterans):
    with_options(scene, *options)
    sol = scene.seat("sol", units={"201": "carrier, 3 ground forces"})
    scene.seat("hacan", units={"Wellon": "ground force"})
    scene.dice(*dice, 1)

    invade(sol, "3 ground forces")

    assert sol.units("Wellon").get("shock_troop", 0) == veterans


def test_no_shock_troop_is_made_without_a_counter(scene):
    with_options(scene, "shock_troops")
    sol = scene.seat("sol", units={"201": "carrier, 2 ground forces", "Jord": "12 shock troops, ground force"})
    scene.seat("hacan", units={"Wellon": "ground force"})
    scene.dice(10, 1, 1)

    invade(sol, "2 ground forces")

    assert sol.units("Wellon") == {"ground_force": 2}


@pytest.mark.parametrize("survives", [True, False])
def test_a_shock_troop_hits_on_five_falls_first_and_captures_if_it_survives(scene, survives):
    with_options(scene, "shock_troops", "facilities")
    sol = scene.seat("sol", units={"201": "carrier, shock troop, ground force"})
    scene.seat("hacan", units={"Wellon": "ground force, space dock"})
    scene.start(prepare=lambda game: setattr(game.planets["wellon"], "facility", Facility.COLONY))
    scene.dice(5, 1, 1 if survives else 8)

    invade(sol, "shock troop, ground force")
    scene.play_on()

    assert sol.units("Wellon") == {"ground_force": 1} | ({"space_dock": 1, "shock_troop": 1} if survives else {})
    assert (scene.game.planets["wellon"].facility == "colony") is survives


def test_pds_fire_need_not_take_a_shock_troop_who_is_demoted_once_alone(scene):
    with_options(scene, "shock_troops")
    sol = scene.seat("sol", units={"201": "carrier, shock troop, ground force"})
    hacan = scene.seat("hacan", units={"Wellon": "ground force, pds"})
    scene.dice(6, *(5, 8))

    sol.attack("101", "carrier")
    hacan.decline("fire")
    sol.land("shock troop, ground force")
    sol.assign(lose="ground force")

    assert (hacan.units("Wellon"), sol.units("Wellon")) == ({"pds": 1, "ground_force": 1}, {})


def test_a_shock_troop_that_is_left_alone_becomes_a_ground_force(scene):
    with_options(scene, "shock_troops")
    sol = scene.seat("sol", units={"301": "carrier", "Jord": "2 shock troops, ground force"})

    sol.attack("201", "carrier")
    sol.load("ground force")

    assert sol.units("Jord") == {"shock_troop": 1, "ground_force": 1}


def mined(system, *owners):
    return lambda game: game.systems[system].mines.extend(owners)


def test_the_books_example_of_laying_a_mine(scene):
    with_options(scene, "space_mines")
    sol = scene.seat("sol", units={"201": "cruiser"})

    sol.attack("301", "cruiser")
    with refused(Rule.PRODUCTION):
        sol.choose("space_mine", "space_mine")
    sol.choose("space_mine")

    assert (scene.game.systems["301"].mines, sol.exhausted_planets) == (["sol"], ["jord"])


@pytest.mark.parametrize(("fleet", "laid"), [("destroyer", 0), ("cruiser", 12)])
def test_a_mine_takes_a_cruiser_that_is_there_already_and_a_counter(scene, fleet, laid):
    with_options(scene, "space_mines")
    sol = scene.seat("sol", units={"301": fleet, "Jord": "space dock"})
    scene.start(prepare=mined("104", *["sol"] * laid))

    sol.activate("301")

    assert ("cruiser/301" in sol.options, "space_mine" in sol.options) == (True, False)


def test_the_books_example_of_entering_a_minefield(scene):
    with_options(scene, "space_mines")
    sol = scene.seat("sol", units={"201": "dreadnought, carrier, 2 fighters"})
    scene.seat("hacan")
    scene.start(prepare=mined("101", "hacan", "hacan"))
    scene.dice(10, 9)

    sol.attack("101", "dreadnought, carrier")
    sol.load("2 fighters")

    assert sol.units("101") == sol.damaged("101") == {"dreadnought": 1}
    assert scene.game.systems["101"].mines == ["hacan"]


def test_mines_go_off_after_the_pds_and_the_victim_chooses_whose(scene):
    with_options(scene, "space_mines")
    sol, hacan = scene.seat("sol", units={"201": "cruiser"}), scene.seat("hacan", units={"Wellon": "pds"})
    scene.start(prepare=mined("101", "hacan", "neutral", "sol"))
    scene.dice(8)

    sol.attack("101", "cruiser")
    hacan.decline("fire")
    assert sol.options == ["hacan", "neutral"]
    sol.choose("neutral")

    assert (sol.units("101"), scene.game.systems["101"].mines) == ({"cruiser": 1}, ["hacan", "sol"])


@pytest.mark.parametrize(("load", "mines"), [("", 1), ("ground force", 0)])
def test_mines_are_passed_safely_unless_the_ship_loads_there(scene, load, mines):
    with_options(scene, "space_mines")
    sol = scene.seat("sol", units={"201": "war sun", "Wellon": "ground force"})
    scene.seat("hacan")
    scene.start(prepare=mined("101", "hacan"))
    scene.dice(1)

    sol.attack("000", "war sun")
    sol.load(load)

    assert len(scene.game.systems["101"].mines) == mines


def test_a_ship_that_is_built_among_mines_rolls_for_them(scene):
    with_options(scene, "space_mines")
    sol = scene.seat("sol", units={"Jord": "space dock"})
    scene.seat("hacan")
    scene.start(prepare=mined("301", "hacan"))
    scene.dice(9)

    sol.activate("301")
    sol.produce("destroyer")

    assert (sol.units("301"), scene.game.systems["301"].mines) == ({}, [])


def test_a_defender_retreats_tactically_to_a_system_without_enemy_units(scene):
    with_options(scene, "tactical_retreats")
    scene.tiles({"102": "Saudor", "106": "asteroid_field"})
    sol = scene.seat("sol", units={"201": "cruiser", "Saudor": "ground force"})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    scene.dice(1, 1)

    sol.attack("101", "cruiser")
    assert (scene.awaited, set(hacan.options)) == ({"hacan": "retreat"}, {"000", "201", "202", "212"})
    hacan.choose("202")

    assert (hacan.units("202"), hacan.counters, scene.game.systems["202"].counters) == (
        {"cruiser": 1},
        (3, 3, 1),
        ["hacan"],
    )


@pytest.mark.parametrize("strategy", [0, 1])
def test_an_ordinary_retreat_stays_free_and_is_all_that_is_left_without_a_counter(scene, strategy):
    with_options(scene, "tactical_retreats")
    sol = scene.seat("sol", units={"201": "cruiser"})
    hacan = scene.seat("hacan", units={"101": "cruiser"}, activated=["102"], counters=(3, 3, strategy))
    scene.dice(1, 1)

    sol.attack("101", "cruiser")
    assert (hacan.options == ["102"]) is (strategy == 0)
    hacan.choose("102")

    assert hacan.counters[2] == strategy


def test_the_nexus_lies_behind_every_wormhole_and_next_to_nothing(scene):
    with_options(scene, "wormhole_nexus")
    scene.tiles({"201": "wormhole_alpha", "104": "wormhole_beta", "207": "Lodor"})
    sol = scene.seat("sol", units={"201": "carrier, ground force"})
    scene.start(prepare=lambda game: game.add_system(NEXUS, "wormhole_nexus"))

    sol.attack(NEXUS, "carrier")
    sol.land("ground force")

    lanes = lanes_of(scene.game, "sol")
    assert ("mallice" in sol.planets, bordering(scene.game, NEXUS)) == (True, [])
    assert (set(lanes[NEXUS]), "207" in lanes["201"], "104" in lanes["201"]) == ({"201", "104", "207"}, True, False)


@pytest.mark.parametrize(("kind", "value"), [("colony", (1, 3)), ("refinery", (2, 2))])
def test_a_facility_adds_to_its_planet_and_exhausts_it(scene, kind, value):
    with_options(scene, "facilities")
    sol = scene.seat("sol", planets=["Wellon"], trade_goods=2)

    sol.activate("101")
    with refused(Rule.PRODUCTION):
        sol.choose("colony", "refinery")
    sol.choose(kind)
    sol.choose("trade_good")

    wellon = value_of(scene.game, "wellon")
    assert ((wellon.resources, wellon.influence), sol.exhausted_planets) == (value, ["wellon"])


@pytest.mark.parametrize("obstacle", ["home", "new", "blockade", "built", "station"])
def test_where_no_facility_can_be_built(scene, obstacle):
    with_options(scene, "facilities")
    scene.tiles({"102": "Tsion"})
    sol = scene.seat("sol", planets=["Wellon", "Tsion"])
    scene.seat("hacan")

    def prepare(game):
        game.planets["wellon"].taken_in = int(obstacle == "new")
        game.planets["wellon"].facility = Facility.COLONY if obstacle == "built" else None
        if obstacle == "blockade":
            create(game, "hacan", UnitKind.CRUISER, "101")

    scene.start(prepare=prepare)
    sol.activate({"home": "301", "station": "102"}.get(obstacle, "101"))

    assert not [option for option in sol.options if option.startswith(("colony", "refinery"))]


def test_the_last_colony_goes_to_one_planet(scene):
    with_options(scene, "facilities")
    scene.tiles({"101": "Abyz", "102": "Rigel I", "103": "Loki", "104": "Saudor"})
    sol = scene.seat("sol", planets=["Abyz", "Fria"])

    def build_seven(game):
        for planet in (each for system in ("102", "103", "104") for each in game.planets_in(system)):
            game.planets[planet].facility = Facility.COLONY

    scene.start(prepare=build_seven)
    sol.activate("101")
    with refused(Rule.PRODUCTION):
        sol.choose("colony/Abyz", "colony/Fria")
    sol.choose("colony/Abyz", "refinery/Fria")


def test_ships_enter_an_ion_storm_and_do_not_pass_through(scene):
    with_options(scene)
    scene.tiles({"201": "ion_storm"})
    sol = scene.seat("sol", units={"301": "cruiser"})

    sol.activate("101")
    assert sol.topic == "action"
    sol.attack("201", "cruiser")

    assert sol.units("201") == {"cruiser": 1}


def test_in_an_ion_storm_no_pds_fires_and_fighters_only_take_hits(scene):
    with_options(scene)
    scene.tiles({"201": "ion_storm"})
    sol = scene.seat("sol", units={"301": "carrier, fighter"})
    scene.seat("hacan", units={"201": "cruiser", "Wellon": "pds"}, technologies=["Deep Space Cannon"])
    scene.dice(9, 7)

    sol.attack("201", "carrier")
    sol.load("fighter")
    sol.assign(lose="fighter")

    assert (sol.units("201"), list(scene.dice_left)) == ({"carrier": 1}, [])


@pytest.mark.parametrize(
    ("options", "troops"), [(["shock_troops"], {"shock_troop": 2, "ground_force": 1}), ([], {"ground_force": 3})]
)
def test_the_books_example_of_the_refresh_ability_of_hopes_end(scene, options, troops):
    with_options(scene, *options)
    scene.tiles({"102": "hopes_end"})
    sol = scene.seat("sol", units={"hopes_end": "ground force"}, exhausted=["hopes_end"])
    scene.start(Phase.STATUS)

    sol.choose("hopes_end", topic="refresh_ability")

    assert (sol.units("hopes_end"), sol.exhausted_planets) == (troops, ["hopes_end"])


def test_the_other_refresh_abilities_are_used_one_by_one(scene):
    with_options(scene)
    scene.tiles({"102": "Mirage", "103": "Primor", "104": "Tsion", "105": "Sumerian"})
    sol = scene.seat("sol", units={"Mirage": "space dock"}, planets=["Primor", "Tsion", "Sumerian"])
    scene.start(Phase.STATUS)

    sol.choose("Mirage", "Primor", "Tsion")

    assert (sol.units("102"), sol.units("Primor"), sol.sheet.trade_goods) == ({"fighter": 2}, {"ground_force": 2}, 2)
    assert "sumerian" not in sol.exhausted_planets


def test_a_trade_station_passes_to_the_only_fleet_without_a_landing_or_a_broken_agreement(scene):
    with_options(scene)
    scene.tiles({"101": "Tsion"})
    sol = scene.seat("sol", units={"201": "carrier, ground force"})
    scene.seat("hacan", planets=["Tsion"])
    scene.agreement(sol=2, hacan=3)

    sol.attack("101", "carrier")

    assert (sol.exhausted_planets, sol.options, len(scene.game.agreements)) == (
        ["tsion"],
        ["ground_force/bellatrix"],
        1,
    )


def test_a_trade_station_stays_with_a_player_whose_ships_have_left(scene):
    with_options(scene)
    scene.tiles({"101": "Tsion"})
    sol = scene.seat("sol", units={"101": "cruiser"}, planets=["Tsion"])

    sol.attack("201", "cruiser")

    assert "tsion" in sol.planets
