"""Rules 9, 31, 41, 44, 54, 63, 66, 84, 86 and 89. Retreats have a file of their own."""

import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import HIT, MISS


def battle(scene, attacking, defending, *dice, **defender):
    """The Hacan attack the Muaat in 102, where neither can retreat."""
    hacan = scene.seat("hacan", units={"101": attacking})
    muaat = scene.seat("muaat", units={"102": defending}, **defender)
    scene.dice(*dice)

    hacan.attack("102", with_=attacking)
    return hacan, muaat


def test_there_is_no_combat_without_ships_on_both_sides(scene):
    """63.1 and 79.3."""
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    scene.seat("muaat", units={"Wellon": "infantry, space dock"})

    hacan.attack("102", with_="cruiser")

    assert hacan.topic == "end_turn"
    assert "combat" not in scene.log()


@pytest.mark.parametrize(
    ("dice", "survivors", "result"),
    [
        ((7, 6), (1, 0), "Hacan wins"),
        ((6, 7), (0, 1), "Muaat wins"),
        ((7, 7), (0, 0), "ends in a draw"),
        ((6, 6, 6, 6, 7, 6), (1, 0), "Hacan wins"),
    ],
)
def test_dice_at_the_combat_value_hit_both_sides_at_once_until_one_is_gone(scene, dice, survivors, result):
    """44.1, 63.5, 63.6 and 63.8 to 63.10."""
    hacan, muaat = battle(scene, "cruiser", "cruiser", *dice)

    assert (len(hacan.units("102")), len(muaat.units("102"))) == survivors
    assert result in scene.log()
    assert scene.dice_left == []


def test_each_burst_is_a_die_and_the_lowest_values_roll_first(scene):
    """44.2 and 63.5."""
    _hacan, muaat = battle(scene, "destroyer, war sun", "3 carriers", 3, 3, 3, 8, MISS, MISS, MISS)

    assert (muaat.units("102"), scene.dice_left) == ({}, [])


def test_the_owner_chooses_one_ship_for_each_hit(scene):
    """63.6 and 89.1."""
    _hacan, muaat = battle(scene, "2 cruisers", "carrier, cruiser, 2 fighters, infantry", HIT, HIT, *[MISS] * 4)

    for wrong in ("fighter", "2 fighters, cruiser", "fighter, infantry"):
        with refused(Rule.DESTROYED):
            muaat.lose(wrong)
    scene.dice(MISS, MISS, HIT, HIT)
    muaat.lose("cruiser, fighter")

    assert muaat.units("102") == {"carrier": 1, "fighter": 1, "infantry": 1}


def test_a_third_player_takes_no_part(scene):
    """31.1."""
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "cruiser"}, hand=["Morale Boost"])
    sol = scene.seat("sol", units={"Wellon": "infantry"}, hand=["Morale Boost"])

    hacan.attack("102", with_="cruiser")

    assert (muaat.can_play("Morale Boost"), sol.topic) == (True, None)


@pytest.mark.parametrize(("face", "survivors"), [(6, 0), (5, 1)])
def test_a_modifier_is_added_to_the_die(scene, face, survivors):
    """54.1 and 54.2."""
    hacan, muaat = battle(scene, "cruiser", "cruiser", HIT, face, hand=["Morale Boost"])

    muaat.play("Morale Boost")

    assert len(hacan.units("102")) == survivors


def test_barrage_strikes_fighters_of_both_sides_at_once_and_only_in_the_first_round(scene):
    """41.1, 41.2 and 63.3."""
    fleet = "carrier, destroyer, 2 fighters"
    hacan, muaat = battle(scene, fleet, fleet, 9, 8, 9, 9, *[MISS] * 5, HIT, *[MISS] * 4)

    assert hacan.units("102") == {"carrier": 1, "destroyer": 1}
    assert muaat.units("102") == {"carrier": 1, "destroyer": 1, "fighter": 1}
    assert (muaat.topic, scene.dice_left) == ("assign_hits", [])


def test_barrage_hits_cannot_be_sustained_and_spare_ones_are_lost(scene):
    """41.2 and 66.4."""
    _hacan, muaat = battle(scene, "destroyer", "dreadnought, fighter", HIT, HIT, MISS, HIT)

    assert (muaat.units("102"), muaat.damaged("102")) == ({"dreadnought": 1}, {})


@pytest.mark.parametrize(("held", "fighters"), [(True, 2), (False, None)])
def test_the_barrage_may_be_held_back_for_a_round(scene, held, fighters):
    """63.3."""
    hacan = scene.seat("hacan", units={"101": "carrier, 2 fighters"})
    muaat = scene.seat("muaat", units={"102": "destroyer"}, passed=True)
    scene.dice(HIT, HIT, HIT, MISS)
    if held:
        muaat.order("hold_barrage")

    hacan.attack("102", with_="carrier, 2 fighters")
    assert hacan.units("102").get("fighter") == fighters

    hacan.end_turn()
    hacan.pass_()
    scene.play_on()
    assert muaat.orders == []


def test_a_barrage_that_leaves_no_ship_ends_the_combat(scene):
    """63.3."""
    battle(scene, "destroyer", "2 fighters", HIT, HIT, technologies=["Fighter II"])

    assert scene.awaited == {"hacan": "end_turn"}
    assert "Hacan wins" in scene.log()


def test_a_bonus_played_before_the_barrage_does_not_help_it(scene):
    """41.1 and 63.2."""
    hacan, muaat = battle(scene, "carrier, fighter", "destroyer", 8, 8, HIT, MISS, MISS, hand=["Morale Boost"])
    assert len(scene.dice_left) == 5

    muaat.play("Morale Boost")

    assert hacan.units("102") == {"carrier": 1, "fighter": 1}


def test_barrage_hits_can_be_cancelled_by_shields(scene):
    _hacan, muaat = battle(scene, "destroyer", "carrier, 2 fighters", HIT, HIT, hand=["Shields Holding"])
    scene.dice(MISS, HIT, MISS, MISS)

    muaat.play("Shields Holding")

    assert muaat.units("102") == {"carrier": 1, "fighter": 2}


def test_a_unit_sustains_one_hit_and_fights_on_as_before(scene):
    """66.1 to 66.3."""
    hacan, muaat = battle(scene, "cruiser", "dreadnought", HIT, MISS, HIT, 5)

    muaat.sustain("dreadnought")

    assert (hacan.units("102"), muaat.units("102"), scene.dice_left) == ({}, {}, [])


@pytest.mark.parametrize(("technologies", "most"), [([], 2), (["Non-Euclidean Shielding"], 1)])
def test_each_sustain_cancels_one_hit_or_two_behind_letnev_shields(scene, technologies, most):
    """66.1 and 66.6."""
    hacan = scene.seat("hacan", units={"101": "2 cruisers"})
    letnev = scene.seat("letnev", units={"102": "2 dreadnoughts"}, technologies=technologies)
    scene.dice(HIT, HIT, HIT, HIT)
    hacan.attack("102", with_="2 cruisers")

    letnev.sustain(f"{most} dreadnoughts")

    assert (letnev.units("102"), letnev.damaged("102")) == ({"dreadnought": 2}, {"dreadnought": most})


def test_nobody_has_to_sustain(scene):
    """63.6 and 66."""
    _hacan, muaat = battle(scene, "cruiser", "dreadnought, fighter", HIT, HIT, MISS)

    muaat.lose("fighter")

    assert (muaat.units("102"), muaat.damaged("102")) == ({"dreadnought": 1}, {})


def test_damage_cannot_be_sustained_against_destruction(scene):
    """66.5."""
    hacan = scene.seat("hacan", units={"101": "3 cruisers"}, technologies=["Assault Cannon"])
    muaat = scene.seat("muaat", units={"102": "dreadnought"})

    hacan.attack("102", with_="3 cruisers")

    assert (muaat.units("102"), hacan.topic) == ({}, "end_turn")


def test_a_reroll_replaces_the_die_once_and_before_the_defender_rolls(scene):
    """63.5 and 86.1 to 86.3."""
    letnev = scene.seat("letnev", units={"101": "2 cruisers"}, trade_goods=2)
    muaat = scene.seat("muaat", units={"102": "carrier, cruiser"})
    scene.dice(HIT, MISS, MISS, HIT, MISS, MISS)

    letnev.attack("102", with_="2 cruisers")
    letnev.play("Munitions Reserves")
    assert (letnev.topic, len(scene.dice_left)) == ("reroll", 4)
    letnev.choose("cruiser/hit", "cruiser/miss")

    assert scene.awaited == {"muaat": "assign_hits"}
    assert scene.words(muaat.question.prompt).startswith("Assign 1 hit")


@pytest.mark.parametrize(("lost", "left"), [("infantry", (0, 1)), ("infantry on Wellon", (1, 0))])
def test_the_owner_chooses_among_troops_that_fight_from_space_and_from_a_planet(scene, lost, left):
    """63.6."""
    scene.tiles({"102": "Wellon"})
    hacan = scene.seat("hacan", units={"101": "cruiser"})
    nekro = scene.seat("nekro", units={"102": "flagship, infantry", "Wellon": "infantry"})
    scene.dice(HIT, HIT, MISS, MISS, MISS)
    hacan.attack("102", with_="cruiser")
    nekro.play("The Alastor")
    nekro.take_suggestion("join_combat")

    nekro.lose(lost)

    assert (nekro.units("102").get("infantry", 0), nekro.units("Wellon").get("infantry", 0)) == left
