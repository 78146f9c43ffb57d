"""Rules 18, 20, 25, 36, 47, 53, 58.4, 60 and 64.4."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import HIT, MISS


def invade(scene, fleet, defenders, *dice, invader="hacan", **holdings):
    """A fleet arrives above Arnor and Lor. The Muaat hold their fire."""
    scene.tiles({"102": "Arnor"})
    attacker = scene.seat(invader, units={"101": fleet}, **holdings)
    muaat = scene.seat("muaat", units=defenders)
    scene.dice(*dice)

    attacker.attack("102", with_=fleet)
    if muaat.topic == "space_cannon":
        muaat.decline()
    return attacker, muaat


@pytest.mark.parametrize(("face", "left"), [(5, 1), (4, 2)])
def test_bombardment_destroys_a_ground_force_for_each_hit_and_takes_no_planet(scene, face, left):
    """20.1, 20.2 and 25.1."""
    hacan, muaat = invade(scene, "dreadnought", {"Arnor": "2 infantry"}, face)

    hacan.pick_units("dreadnought", "bombard")

    assert (muaat.units("Arnor"), hacan.topic) == ({"infantry": left}, "end_turn")


def test_spare_hits_touch_no_structure_and_no_other_planet(scene):
    """20.2 and 47.4."""
    hacan, muaat = invade(scene, "war sun", {"Arnor": "infantry, space dock", "Lor": "infantry"}, 3, 3, 3)

    hacan.pick_units("war sun on Arnor", "bombard")

    assert (muaat.units("Arnor"), muaat.units("Lor")) == ({"space_dock": 1}, {"infantry": 1})
    assert (scene.dice_left, "arnor" in muaat.planets) == ([], True)


@pytest.mark.parametrize(
    ("declared", "left"),
    [("dreadnought on Arnor, dreadnought on Lor", (1, 1)), ("dreadnought on Lor", (2, 1)), ("", (2, 2))],
)
def test_any_of_the_ships_bombard_one_planet_each_named_before_the_dice(scene, declared, left):
    """20.1 and 25.1."""
    hacan, muaat = invade(scene, "2 dreadnoughts", {"Arnor": "2 infantry", "Lor": "2 infantry"}, HIT, HIT)

    with refused(Rule.BOMBARDMENT):
        hacan.pick_units("2 dreadnoughts on Arnor, dreadnought on Lor", "bombard")
    hacan.pick_units(declared, "bombard")

    assert (muaat.units("Arnor")["infantry"], muaat.units("Lor")["infantry"]) == left


def test_a_bonus_to_combat_rolls_does_not_help_a_bombardment(scene):
    """20.1."""
    sardakk, muaat = invade(scene, "dreadnought", {"Arnor": "2 infantry"}, 3, 4, invader="sardakk")

    sardakk.take_suggestion("bombard")

    assert muaat.units("Arnor") == {"infantry": 1}


@pytest.mark.parametrize(("fleet", "targets"), [("dreadnought", {"lor"}), ("dreadnought, war sun", {"arnor", "lor"})])
def test_a_shield_covers_its_own_planet_until_a_war_sun_comes(scene, fleet, targets):
    """20.1, 60 and 60.3."""
    hacan, _muaat = invade(scene, fleet, {"Arnor": "pds, infantry", "Lor": "infantry"})

    assert {option for option in hacan.options if "dreadnought" in option} == {f"dreadnought/{t}" for t in targets}


@pytest.mark.parametrize(("garrison", "harrows"), [("infantry", True), ("infantry, pds", False)])
def test_a_shield_stops_harrow(scene, garrison, harrows):
    """20.1 and 60.2."""
    l1z1x, muaat = invade(scene, "dreadnought, infantry", {"Arnor": garrison}, MISS, MISS, MISS, HIT, invader="l1z1x")
    if harrows:
        l1z1x.decline("bombard")

    l1z1x.land("infantry on Arnor")
    if not harrows:
        muaat.decline("space_cannon")

    assert l1z1x.can_play("Harrow") is harrows


def test_any_number_of_troops_land_and_take_their_planets_exhausted(scene):
    """25.2, 25.5, 47.1 and 83.4."""
    hacan, _muaat = invade(scene, "carrier, 3 infantry, fighter", {})

    for wrong in ("2 infantry on Arnor, 2 infantry on Lor", "fighter on Lor", "infantry on Mecatol Rex"):
        with refused(Rule.INVASION):
            hacan.land(wrong)
    hacan.land("2 infantry on Arnor")

    assert (hacan.exhausted_planets, "lor" in hacan.planets) == (["arnor"], False)
    assert hacan.units("102") == {"carrier": 1, "fighter": 1, "infantry": 1}


def test_landing_on_a_planet_of_ones_own_does_not_exhaust_it(scene):
    """25.5 and 47.2."""
    hacan, _muaat = invade(scene, "carrier, infantry", {}, planets=["Arnor"])

    hacan.land("infantry on Arnor")

    assert (hacan.units("Arnor"), hacan.exhausted_planets) == ({"infantry": 1}, [])


def test_a_planet_stays_with_a_player_who_leaves_it(scene):
    """47.3 and 47.4."""
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "carrier", "Wellon": "infantry"})

    hacan.attack("102", with_="carrier, infantry")

    assert (hacan.units("Wellon"), "wellon" in hacan.planets) == ({}, True)


def test_structures_without_ground_forces_fall_with_the_planet_and_without_a_combat(scene):
    """25.5, 47.1, 47.5, 58.4 and 64.4."""
    hacan, muaat = invade(scene, "carrier, infantry", {"Arnor": "space dock, pds", "Lor": "space dock"})

    hacan.land("infantry on Arnor")
    muaat.decline("space_cannon")

    assert (muaat.units("Arnor"), muaat.units("Lor")) == ({}, {"space_dock": 1})
    assert (hacan.exhausted_planets, "arnor" in muaat.planets) == (["arnor"], False)


@pytest.mark.parametrize(
    ("dice", "owner", "result"),
    [
        ((8, 7), "hacan", "Hacan wins"),
        ((7, 8), "muaat", "Muaat wins"),
        ((8, 8), "muaat", "ends in a draw"),
        ((7, 7, 7, 7, 8, 7), "hacan", "Hacan wins"),
    ],
)
def test_ground_forces_fight_to_the_end_and_a_draw_leaves_the_planet_to_the_defender(scene, dice, owner, result):
    """18.1 to 18.4, 25.4 and 25.5. Though Mecatol Rex would be a refuge, nobody is asked to retreat."""
    defenders = {"Arnor": "infantry, space dock", "Mecatol Rex": "infantry"}
    hacan, muaat = invade(scene, "carrier, infantry", defenders, *dice)

    hacan.land("infantry on Arnor")

    planet = scene.game.planets["arnor"]
    assert (planet.owner, planet.exhausted) == (owner, owner == "hacan")
    assert ("space_dock" in muaat.units("Arnor")) is (owner == "muaat")
    assert result in scene.log()
    assert scene.dice_left == []


def test_only_those_on_the_planet_roll_and_fall(scene):
    """18.1 and 18.2."""
    defenders = {"Arnor": "3 infantry", "Lor": "infantry"}
    hacan, muaat = invade(scene, "carrier, 3 infantry", defenders, HIT, MISS, HIT, HIT, HIT)

    hacan.land("2 infantry on Arnor")

    assert (muaat.units("Arnor"), muaat.units("Lor")) == ({"infantry": 2}, {"infantry": 1})
    assert hacan.units("102") == {"carrier": 1, "infantry": 1}


def test_the_invader_orders_the_combats_and_control_changes_after_the_last(scene):
    """25.4 and 25.5."""
    hacan, _muaat = invade(scene, "carrier, 2 infantry", {"Arnor": "infantry", "Lor": "infantry"}, HIT, MISS, MISS, HIT)
    hacan.land("infantry on Arnor, infantry on Lor")

    hacan.choose("Lor", topic="next_planet")

    assert hacan.exhausted_planets == ["lor"]
    assert scene.log().index("wins the combat at Arnor") < scene.log().index("takes Lor")


@pytest.mark.parametrize(
    ("trade_goods", "cargo", "lands"), [(4, "infantry", True), (3, "infantry", False), (4, "fighter", False)]
)
def test_landing_on_mecatol_rex_takes_a_ground_force_and_six_influence(scene, trade_goods, cargo, lands):
    """22.3, 36.1, 36.2 and 53.1. The Hacan home has two influence."""
    hacan = scene.seat("hacan", units={"101": f"carrier, {cargo}"}, trade_goods=trade_goods)

    hacan.attack("000", with_=f"carrier, {cargo}")

    assert hacan.topic == ("land" if lands else "end_turn")
    assert hacan.units("000") == {"carrier": 1, cargo: 1}


def test_removing_the_custodians_is_worth_a_point(scene):
    """22.2, 36.2 and 36.3."""
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"}, trade_goods=6)
    hacan.attack("000", with_="carrier, infantry")
    hacan.land("infantry")

    with refused(Rule.INFLUENCE):
        hacan.pay("Hercant", trade_goods=4)
    hacan.pay("Hercant", "Kamdorn", trade_goods=4)

    assert (hacan.sheet.points, hacan.sheet.trade_goods, scene.game.custodians_taken_by) == (1, 2, "hacan")
    assert set(hacan.exhausted_planets) == {"mecatol_rex", "hercant", "kamdorn"}


def test_later_landings_on_mecatol_rex_cost_nothing_and_earn_nothing(scene):
    """36.3."""
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"})
    scene.seat("muaat", planets=["Mecatol Rex"])

    hacan.attack("000", with_="carrier, infantry")
    hacan.land("infantry")

    assert (hacan.exhausted_planets, hacan.sheet.points) == (["mecatol_rex"], 0)


@pytest.mark.parametrize(("troops", "planet"), [(2, "fria"), (4, "abyz")])
def test_the_suggested_landing_picks_a_fight_that_it_can_win(scene, troops, planet):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat("sol", units={"101": f"carrier, {troops} infantry"})
    scene.seat("hacan", units={"Abyz": "3 infantry", "Fria": "infantry"})

    sol.attack("102", with_=f"carrier, {troops} infantry")

    assert sol.question.suggest() == {f"infantry/{planet}": troops}
