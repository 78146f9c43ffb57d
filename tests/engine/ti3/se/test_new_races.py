import pytest

from data.ti3 import Phase, Rule
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.immunity import may_target
from engine.ti3.rules.voting import votes_of
from tests.engine.ti3.scene import refused

with_and_without = pytest.mark.parametrize("has", [True, False])


@pytest.fixture(autouse=True)
def _with_the_expansion(scene):
    scene.sets = ("se",)


def seat(scene, race, has, **holdings):
    return scene.seat(race, **holdings, **({} if has else {"abilities": []}))


@with_and_without
def test_muaat_war_suns_move_two_only_with_deep_space_cannon(scene, has):
    muaat = scene.seat("muaat", units={"301": "war sun"}, technologies=["Deep Space Cannon"] * has)

    muaat.activate("101")

    assert (muaat.topic == "move") is has


@pytest.mark.parametrize(("kind", "count"), [("fighter", 2), ("destroyer", 1)])
def test_the_muaat_forge_ships_but_not_under_a_blockade(scene, kind, count):
    muaat = scene.seat("muaat", units={"101": "war sun", "muaat": "space dock"})
    scene.seat("sol", units={"301": "cruiser"})

    muaat.play("muaat_forge", kind)

    assert (muaat.units("101"), muaat.counters[2]) == ({"war_sun": 1, kind: count}, 1)


@with_and_without
def test_the_muaat_cross_a_supernova(scene, has):
    scene.tiles({"201": "supernova"})
    muaat = seat(scene, "muaat", has, units={"301": "cruiser"})

    muaat.activate("101")

    assert (muaat.topic == "move") is has


@with_and_without
def test_the_saar_earn_from_each_new_planet(scene, has):
    scene.tiles({"101": "Abyz"})
    saar = seat(scene, "saar", has, units={"101": "carrier, 2 ground forces"})

    saar.activate("101")
    saar.land("ground force on Abyz, ground force on Fria")

    assert saar.sheet.trade_goods == 2 * has


@pytest.mark.parametrize(("origin", "builds"), [("101", True), ("201", False)])
def test_a_saar_dock_moves_or_builds(scene, origin, builds):
    saar = scene.seat("saar", units={origin: "space dock"})

    saar.activate("101")
    if not builds:
        saar.move("space dock")

    assert (saar.units("101"), saar.topic == "produce") == ({"space_dock": 1}, builds)


def test_a_saar_dock_builds_four_units_and_puts_troops_aboard_as_far_as_there_is_room(scene):
    saar = scene.seat("saar", units={"101": "space dock, carrier, 3 ground forces"}, trade_goods=9)

    saar.activate("101")
    with refused(Rule.CAPACITY):
        saar.produce("4 ground forces")
    with refused(Rule.PRODUCTION):
        saar.produce("3 ground forces, 2 destroyers")
    saar.produce("2 ground forces, pds, destroyer")

    assert saar.units("101") == {"space_dock": 1, "carrier": 1, "pds": 1, "destroyer": 1, "ground_force": 5}


def test_a_saar_dock_builds_onto_any_planet_below_and_a_new_one_is_in_space(scene):
    saar = scene.seat("saar", units={"301": "space dock"}, trade_goods=9)

    saar.activate("301")
    saar.produce("ground force on Ragh, ground force on Lisis II, space dock on Ragh")

    assert (saar.units("301"), saar.units("Ragh")) == ({"space_dock": 2}, {"ground_force": 1})


@pytest.mark.parametrize(("dice", "left"), [((10, 1), {}), ((1, 10), {"space_dock": 1, "cruiser": 1})])
def test_a_saar_dock_falls_with_its_last_ship(scene, dice, left):
    sol, saar = scene.seat("sol", units={"201": "cruiser"}), scene.seat("saar", units={"101": "space dock, cruiser"})
    scene.dice(*dice)

    sol.attack("101", "cruiser")

    assert saar.units("101") == left


def test_a_saar_dock_never_retreats(scene):
    sol = scene.seat("sol", units={"201": "cruiser"})
    saar = scene.seat("saar", units={"101": "space dock, cruiser"}, activated=["102"])
    scene.dice(1, 1)

    sol.attack("101", "cruiser")
    saar.choose("102", topic="retreat")

    assert (saar.units("101"), saar.units("102")) == ({}, {"cruiser": 1})


@with_and_without
def test_the_saar_score_without_their_home(scene, has):
    saar = seat(scene, "saar", has, trade_goods=6)
    scene.seat("sol", planets=["Ragh"])
    scene.start(Phase.STATUS, objectives=["six_trade_goods"])

    assert saar.can_play("six_trade_goods") is has


@pytest.mark.parametrize(("has", "exhausted", "votes"), [(True, ["winnu"], 4), (True, [], 4), (False, ["winnu"], 1)])
def test_the_winnu_home_votes_once_even_if_exhausted(scene, has, exhausted, votes):
    seat(scene, "winnu", has, exhausted=exhausted)

    assert votes_of(scene.game, "winnu") == votes


@pytest.mark.parametrize(("garrison", "is_open"), [("ground force", False), ("pds", True)])
def test_winnu_troops_prevent_local_unrest(scene, garrison, is_open):
    scene.seat("sol"), scene.seat("winnu", units={"Mecatol Rex": garrison})

    assert may_target(scene.game, "sol", "local_unrest", "mecatol_rex") is is_open


@with_and_without
def test_the_winnu_follow_technology_for_free(scene, has):
    sol, winnu = scene.seat("sol", strategy_cards=["Technology"]), seat(scene, "winnu", has, trade_goods=8)

    sol.play("Technology")
    scene.play_on()

    assert (len(winnu.sheet.technologies), winnu.counters[2]) == (1, 1 + has)


@pytest.mark.parametrize(("dice", "troops"), [((5,), 2), ((4, 10, 1), 1)])
def test_the_yin_convert_a_defender(scene, dice, troops):
    scene.tiles({"101": "Wellon"})
    yin = scene.seat("yin", units={"101": "carrier, ground force"})
    scene.seat("sol", units={"Wellon": "ground force"})
    scene.dice(*dice)

    yin.activate("101")
    yin.land("ground force on Wellon")

    assert yin.units("Wellon") == {"ground_force": troops}


def test_a_yin_ship_rams_the_one_they_choose_before_the_second_round(scene):
    yin, sol = scene.seat("yin", units={"201": "destroyer"}), scene.seat("sol", units={"101": "carrier, cruiser"})
    scene.dice(1, 1, 1)

    yin.attack("101", "destroyer")
    yin.play("yin_martyrs", "carrier")

    assert (yin.units("101"), sol.units("101"), list(scene.dice_left)) == ({}, {"cruiser": 1}, [])


def test_the_yin_reverse_one_planet_for_the_round(scene):
    yin = scene.seat("yin", planets=["Mecatol Rex"])

    yin.play("yin_reversal", "Mecatol Rex")
    assert (value_of(scene.game, "mecatol_rex").resources, yin.can_play("yin_reversal")) == (6, False)
    yin.choose("pass")
    scene.play_on("strategy_card")

    assert value_of(scene.game, "mecatol_rex").resources == 1


@pytest.mark.parametrize(("unit", "survives"), [("space dock", True), ("cruiser", False)])
def test_mines_spare_a_saar_dock(scene, unit, survives):
    scene.options = ["space_mines"]
    saar = scene.seat("saar", units={"201": unit})
    scene.seat("sol")
    scene.start(prepare=lambda game: game.systems["101"].mines.append("sol"))
    scene.dice(10)

    saar.attack("101", unit)

    assert bool(saar.units("101")) is survives


@pytest.mark.parametrize(("unit", "arrives"), [("space dock", False), ("carrier", True)])
def test_high_alert_does_not_speed_a_saar_dock(scene, unit, arrives):
    scene.options = ["variant_strategy_cards"]
    saar = scene.seat("saar", units={"301": unit}, high_alert="301")

    saar.activate("101")

    assert (saar.topic == "move") is arrives


def test_a_cultural_crisis_leaves_the_saar_their_docks(scene):
    sol, saar = scene.seat("sol", hand=["Cultural Crisis"]), scene.seat("saar", units={"301": "space dock"})
    scene.start(Phase.STRATEGY)
    scene.play_on("react")

    sol.choose("Cultural Crisis")
    if sol.topic == "target":
        sol.choose("saar")

    assert saar.sheet.abilities == ["saar_docks"]
