"""The leaders and the mech of the Universities of Jol-Nar."""

import pytest

from data.ti4 import Rule
from engine.ti4.rules.fine_points import AskFinePoints
from tests.actor import refused

SEVEN = [
    "Neural Motivator",
    "Dacxive Animators",
    "Sarween Tools",
    "Plasma Scoring",
    "Antimass Deflectors",
    "Gravity Drive",
    "Cruiser II",
]


def asks_fine_points(seat):
    return lambda game: game.orders.update({seat: [AskFinePoints(player=seat)]})


def test_doctor_sucaban_lets_infantry_pay_for_research_and_none_of_them_returns(scene):
    jolnar = scene.seat(
        "jolnar",
        units={"Jol": "5 infantry"},
        technologies=["Infantry II"],
        strategy_cards=["Technology"],
        leaders=["Doctor Sucaban"],
    )

    jolnar.play("Technology", "Sarween Tools")
    jolnar.play("Doctor Sucaban", "Plasma Scoring")
    with refused(Rule.TECHNOLOGY):
        jolnar.pick_units("2 infantry")
    jolnar.pick_units("4 infantry")
    jolnar.pay("Nar")

    assert (jolnar.units("Jol"), jolnar.exhausted_planets) == ({"infantry": 1}, ["nar"])
    assert "plasma_scoring" in jolnar.sheet.technologies


def test_doctor_sucaban_helps_another_player(scene):
    jolnar = scene.seat("jolnar", strategy_cards=["Technology"], leaders=["Doctor Sucaban"])
    sol = scene.seat("sol", units={"Jord": "4 infantry"})
    scene.seat("hacan")

    jolnar.play("Technology")
    jolnar.decline("research")
    sol.choose("follow")
    jolnar.play("Doctor Sucaban")
    sol.choose("Sarween Tools")
    sol.pick_units("4 infantry")

    assert (sol.units("Jord"), sol.exhausted_planets, sol.sheet.technologies) == ({}, [], ["sarween_tools"])


@pytest.mark.parametrize("fine_points", [True, False])
def test_to_follow_in_the_hope_of_doctor_sucaban_is_a_fine_point(scene, fine_points):
    jolnar = scene.seat("jolnar", strategy_cards=["Technology"], leaders=["Doctor Sucaban"])
    hacan = scene.seat("hacan", units={"Arretze": "infantry"})
    scene.start(prepare=asks_fine_points("hacan") if fine_points else None)

    jolnar.play("Technology")
    jolnar.decline("research")

    assert ("follow" in hacan.options) is fine_points


def test_ta_zern_rerolls_the_misses_of_a_barrage_once_and_no_combat_roll(scene):
    jolnar = scene.seat("jolnar", units={"101": "destroyer"}, leaders=["Ta Zern"])
    hacan = scene.seat("hacan", units={"102": "carrier, 3 fighters"})
    scene.dice(9, 1, 9, 1, 10, 1)

    jolnar.attack("102", with_="destroyer")

    assert (hacan.units("102"), scene.dice_left) == ({"carrier": 1, "fighter": 1}, [])
    assert jolnar.topic == "end_turn"


def test_ta_zern_rerolls_a_hit_for_a_player_who_asks_for_fine_points(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    jolnar = scene.seat("jolnar", units={"Wellon": "pds"}, leaders=["Ta Zern"])
    scene.start(prepare=asks_fine_points("jolnar"))
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")
    jolnar.choose("sol")
    jolnar.choose("pds/hit")

    assert sol.units("102") == {"cruiser": 1}


@pytest.mark.parametrize(("owned", "unlocked"), [(SEVEN, True), (SEVEN[1:], False)])
def test_ta_zern_unlocks_with_the_eighth_technology(scene, owned, unlocked):
    jolnar = scene.seat("jolnar", technologies=owned, strategy_cards=["Technology"], locked=["Ta Zern"])

    jolnar.play("Technology", "Fleet Logistics")

    assert bool(jolnar.sheet.leaders) is unlocked


def test_rin_replaces_technologies_colour_for_colour_without_prerequisites(scene):
    owned = ["Sarween Tools", "Graviton Laser System", "Plasma Scoring", "Cruiser II"]
    jolnar = scene.seat(
        "jolnar", technologies=owned, exhausted=["Graviton Laser System"], leaders=["Rin, The Master's Legacy"]
    )

    jolnar.play("rin")
    assert not {"gravity_drive", "war_sun", "sarween_tools"} & set(jolnar.options)
    with refused(Rule.TECHNOLOGY):
        jolnar.choose("Assault Cannon", "Duranium Armor")
    jolnar.choose("Assault Cannon", "Integrated Economy")
    with refused(Rule.TECHNOLOGY):
        jolnar.choose("Sarween Tools", "Graviton Laser System")
    jolnar.choose("Plasma Scoring", "Graviton Laser System")

    assert set(jolnar.sheet.technologies) == {"sarween_tools", "cruiser_ii", "assault_cannon", "integrated_economy"}
    assert "graviton_laser_system" not in jolnar.sheet.exhausted


@pytest.mark.parametrize(("landing", "dice", "left"), [("mech, infantry", (6, 8, 1, 1), 1), ("infantry", (8, 8, 1), 2)])
def test_the_shield_paling_lifts_fragile_from_the_infantry_on_its_planet_and_not_from_itself(
    scene, landing, dice, left
):
    scene.tiles({"102": "Wellon"})
    jolnar = scene.seat("jolnar", units={"101": "carrier, mech, infantry"})
    hacan = scene.seat("hacan", units={"Wellon": "2 infantry"})
    scene.dice(*dice, *((1, 1, 10) if left == 1 else ()))

    jolnar.attack("102", with_="carrier, mech, infantry")
    jolnar.land(", ".join(f"{unit} on Wellon" for unit in landing.split(", ")))

    assert hacan.units("Wellon") == {"infantry": left}


def test_rin_draws_no_card_for_nekro_acidos(scene):
    jolnar = scene.seat("jolnar", technologies=["Plasma Scoring"], notes_in_play=["alliance/nekro"], leaders=["rin"])
    scene.seat("nekro", leaders=["Nekro Acidos"])

    jolnar.play("rin", "Assault Cannon")

    assert (jolnar.sheet.technologies, jolnar.hand) == (["assault_cannon"], [])
