"""The leaders and the mech of the Ghosts of Creuss."""

import pytest

from tests.engine.ti4.computer.seat import let_play

ALPHA, BETA = 39, 40


@pytest.mark.parametrize("uses", [True, False])
def test_emissary_taivra_joins_the_active_system_to_every_wormhole_for_any_player(scene, uses):
    scene.tiles({"201": ALPHA, "207": BETA})
    sol = scene.seat("sol", units={"201": "carrier", "304": "dreadnought"})
    creuss = scene.seat("creuss", leaders=["Emissary Taivra"])

    sol.activate("207")
    creuss.answer({"emissary_taivra": 1} if uses else {})

    assert set(sol.options) == ({"carrier/201", "dreadnought/304"} if uses else set())


def test_emissary_taivra_opens_the_nexus(scene):
    scene.tiles({"201": ALPHA, "901": 82})
    creuss = scene.seat("creuss", units={"201": "carrier"}, leaders=["Emissary Taivra"])

    creuss.activate("901")
    creuss.play("Emissary Taivra")
    creuss.move("carrier")

    assert scene.game.systems["901"].flipped


def test_emissary_taivra_is_not_for_a_delta_wormhole_alone(scene):
    creuss = scene.seat("creuss", leaders=["Emissary Taivra"])

    creuss.activate("301")

    assert creuss.topic == "end_turn"


@pytest.mark.parametrize(("tile", "offered"), [("Wellon", False), ("Lodor", True)])
def test_emissary_taivra_needs_a_wormhole_that_was_there_before_the_icarus_drive(scene, tile, offered):
    scene.tiles({"102": tile})
    creuss = scene.seat("creuss", units={tile: "mech"}, leaders=["Emissary Taivra"])

    creuss.activate("102")
    creuss.play("Icarus Drive", "beta")

    assert creuss.can_play("Emissary Taivra") is offered


def test_the_icarus_drive_leaves_a_wormhole_where_it_stood(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol")
    creuss = scene.seat("creuss", units={"Wellon": "mech"})

    sol.activate("105")
    creuss.play("Icarus Drive", "gamma")

    assert (creuss.units("Wellon"), scene.game.systems["102"].wormholes) == ({}, ["gamma"])
    assert sol.topic == "end_turn"


@pytest.mark.parametrize(
    ("fleet", "technologies", "fighters"),
    [
        ("2 carriers, cruiser", [], 2),
        ("carrier, dreadnought, 4 infantry", [], 1),
        ("dreadnought, infantry", ["Fighter II"], 0),
    ],
)
def test_sai_seravus_adds_a_fighter_for_each_ship_with_capacity_while_there_is_room(
    scene, fleet, technologies, fighters
):
    scene.tiles({"201": ALPHA, "207": ALPHA})
    creuss = scene.seat("creuss", units={"201": fleet}, technologies=technologies, leaders=["Sai Seravus"])

    creuss.attack("207", with_=fleet)

    assert creuss.units("207").get("fighter", 0) == fighters


@pytest.mark.parametrize(
    ("tiles", "fighters"), [({}, 0), ({"102": ALPHA, "207": ALPHA}, 0), ({"101": ALPHA, "102": BETA}, 1)]
)
def test_sai_seravus_needs_a_way_through_a_wormhole(scene, tiles, fighters):
    scene.tiles(tiles)
    creuss = scene.seat("creuss", units={"101": "carrier"}, leaders=["Sai Seravus"])

    creuss.attack("102", with_="carrier")

    assert creuss.units("102").get("fighter", 0) == fighters


def test_sai_seravus_rewards_a_ship_that_goes_out_and_back(scene):
    scene.tiles({"201": ALPHA, "207": ALPHA})
    creuss = scene.seat("creuss", units={"201": "carrier"}, leaders=["Sai Seravus"])

    creuss.attack("201", with_="carrier")

    assert creuss.units("201") == {"carrier": 1, "fighter": 1}


def test_sai_seravus_does_not_count_the_move_that_unlocks_it(scene):
    scene.tiles({"201": ALPHA, "207": ALPHA, "104": BETA})
    creuss = scene.seat("creuss", units={"201": "2 carriers", "104": "cruiser"}, locked=["Sai Seravus"])

    creuss.attack("207", with_="carrier")

    assert (creuss.sheet.leaders, creuss.units("207")) == (["sai_seravus"], {"carrier": 1})


def test_riftwalker_meian_swaps_two_systems_with_all_that_is_in_them(scene):
    scene.tiles({"207": "Lodor", "901": 82})
    creuss = scene.seat("creuss", units={"304": "cruiser", "creuss_home": "infantry"}, leaders=["Riftwalker Meian"])
    sol = scene.seat("sol", units={"Jord": "space dock", "Lodor": "infantry", "207": "carrier"}, activated=["207"])

    creuss.play("Riftwalker Meian")
    assert set(creuss.options) == {"207", "301", "304"}
    creuss.choose("207")
    creuss.choose("304")

    game = scene.game
    assert (game.planets_in("304"), game.planets["jord"].system, sol.sheet.home) == (["lodor"], "207", "207")
    assert (sol.units("304"), creuss.units("207")) == ({"carrier": 1}, {"cruiser": 1})
    assert (game.systems["304"].tokens, game.units_on("lodor")[0].system) == (["sol"], "304")


@pytest.mark.parametrize(("wormhole", "lands_at"), [("201", "201"), ("310", "207")])
def test_the_computer_swaps_systems_only_to_bring_its_planets_closer(scene, wormhole, lands_at):
    scene.tiles({"207": "Wellon", wormhole: ALPHA})
    creuss = scene.seat("creuss", units={"Wellon": "infantry"}, tokens=(0, 3, 0), leaders=["Riftwalker Meian"])

    let_play(creuss)

    assert scene.game.planets["wellon"].system == lands_at
