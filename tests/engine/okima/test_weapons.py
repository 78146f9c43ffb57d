"""Each weapon and each piece of protection, against the player aid's figures, and the keywords of weapons."""

import pytest

from data.okima.vocabulary import Terrain
from engine.okima.combat.grid import DOWN, RIGHT, UP
from tests.engine.okima.arena import left, square

# Weapon, hull that carries it, range, dice and roll against a cruiser, and what one hit leaves of its 1/1/2.
WEAPONS = [
    ("emergency_weapon", "corvette", 1, 1, 5, (1, 0, 2)),
    ("rocket_launcher", "corvette", 1, 1, 4, (1, 0, 2)),
    ("bombs", "bomber", 1, 1, 4, (1, 0, 1)),
    ("swarm_missiles", "destroyer", 1, 2, 4, (1, 0, 2)),
    ("torpedo", "corvette", 2, 1, 4, None),
    ("vulcan_launcher", "corvette", 2, 1, 4, (1, 0, 2)),
    ("artillery_torpedo", "battleship", 4, 1, 5, None),
    ("multicore_torpedo", "destroyer", 2, 1, 4, None),
    ("nox_bombs", "bomber", 1, 1, 3, (1, 0, 2)),
    ("assault_torpedoes", "destroyer", 1, 3, 3, (1, 0, 2)),
    ("gate_missile", "destroyer", 2, 1, 3, (1, 0, 2)),
    ("light_gun", "corvette", 2, 1, 4, (0, 1, 2)),
    ("target_marker", "fighter", 2, 1, 3, (1, 1, 2)),
    ("convex_gun", "carrier", 2, 2, 5, (0, 1, 2)),
    ("concave_gun", "cruiser", 2, 1, 4, (0, 1, 1)),
    ("quantum_light_gun", "cruiser", 2, 1, 3, (0, 1, 2)),
    ("focus_beam", "battleship", 3, 1, 3, (0, 1, 1)),
    ("main_light_gun", "battleship", 5, 1, 5, None),
    ("electron_beam", "titan", 8, 1, 2, (0, 1, 1)),
    ("kinetic_gun", "corvette", 1, 1, 5, (1, 0, 2)),
    ("hunter_gun", "fighter", 1, 1, 5, (1, 0, 2)),
    ("rapid_fire_gun", "corvette", 1, 3, 6, (1, 0, 2)),
    ("heavy_gun", "corvette", 1, 1, 4, (1, 0, 1)),
    ("autocannons", "carrier", 1, 1, 4, (1, 0, 2)),
    ("mass_driver", "battleship", 3, 1, 3, None),
    ("kinetic_artillery", "battleship", 4, 1, 5, None),
    ("planet_breaker", "titan", 8, 1, 3, None),
]


@pytest.mark.parametrize(
    ("weapon", "hull", "reach", "dice", "roll", "rest"), WEAPONS, ids=[each[0] for each in WEAPONS]
)
def test_a_weapon_has_its_range_roll_and_damage(field, weapon, hull, reach, dice, roll, rest):
    ship, cruiser = field.red(hull, "E9", weapon), field.blue("cruiser", f"E{9 - reach}")
    assert field.aim(ship, cruiser) == (dice, roll)
    assert reach == 8 or field.aim(ship, field.blue("cruiser", f"D{8 - reach}")) is None

    field.fire(ship, roll - 1)
    assert left(cruiser) == (1, 1, 2)

    field.fire(ship, roll)
    assert left(cruiser) == rest


@pytest.mark.parametrize(
    ("weapon", "hull", "target", "aim"),
    [
        ("torpedo", "corvette", "corvette", (1, 6)),
        ("torpedo", "corvette", "titan", (1, 2)),
        ("kinetic_artillery", "battleship", "corvette", None),
        ("cluster_bombs", "bomber", "frigate", (1, 4)),
        ("cluster_bombs", "bomber", "corvette", (1, 3)),
        ("cluster_bombs", "bomber", "fighter", (1, 3)),
        ("cluster_bombs", "bomber", "cruiser", None),
        ("convex_gun", "cruiser", "fighter", (2, 3)),
        ("kinetic_gun", "corvette", "fighter", (1, 5)),
        ("hunter_gun", "fighter", "bomber", (1, 4)),
        ("flash_fleet_defence", "carrier", "cruiser", None),
        ("flash_fleet_defence", "carrier", "bomber", (1, 3)),
        ("steel_hail", "carrier", "cruiser", None),
        ("steel_hail", "carrier", "bomber", (4, 3)),
    ],
)
def test_a_weapon_is_better_or_useless_against_some_targets(field, weapon, hull, target, aim):
    assert field.aim(field.red(hull, "E5", weapon), field.blue(target, "E4")) == aim


@pytest.mark.parametrize(
    ("protection", "weapon", "rest"),
    [
        ("simple_armour", "heavy_gun", (1, 0, 2)),
        ("improved_armour", "heavy_gun", (1, 1, 2)),
        ("advanced_armour", "heavy_gun", (1, 3, 2)),
        ("advanced_armour", "concave_gun", (0, 5, 1)),
        ("simple_shield", "concave_gun", (0, 1, 2)),
        ("improved_shield", "concave_gun", (1, 1, 2)),
        ("advanced_shield", "concave_gun", (3, 1, 2)),
        ("advanced_shield", "heavy_gun", (5, 0, 1)),
        ("silk_steel_armour", "concave_gun", (0, 2, 2)),
        ("heavy_armour", "kinetic_artillery", (1, 1, 2)),
        ("heavy_armour", "planet_breaker", None),
        ("absorption_shield", "kinetic_artillery", (0, 1, 2)),
        ("absorption_shield", "planet_breaker", None),
    ],
)
def test_armour_stops_projectiles_and_shields_energy(field, protection, weapon, rest):
    cruiser = field.blue("cruiser", "E4", protection)

    field.fire(field.red("titan", "E5", weapon), 5)

    assert left(cruiser) == rest


@pytest.mark.parametrize(
    ("protection", "weapon", "hits", "rest"),
    [
        ("shield_capacitors", "concave_gun", 1, (1, 1, 2)),
        ("regenerative_armour", "heavy_gun", 1, (1, 3, 2)),
        ("regenerative_armour", "heavy_gun", 2, (1, 0, 1)),
    ],
)
def test_some_protection_recovers_each_turn(field, protection, weapon, hits, rest):
    cruiser = field.blue("cruiser", "E4", protection)
    field.fire(field.red("cruiser", "E5", f"2 {weapon}"), *[4] * hits)

    field.begin_turn(cruiser)

    assert left(cruiser) == rest


@pytest.mark.parametrize(
    ("weapon", "face", "armour"), [("rocket_launcher", 6, 3), ("rocket_launcher", 5, 4), ("kinetic_gun", 6, 4)]
)
def test_high_explosive_scores_again_on_a_six(field, weapon, face, armour):
    cruiser = field.blue("cruiser", "E4", "advanced_armour")

    field.fire(field.red("corvette", "E5", weapon), face)

    assert cruiser.condition.armour == armour


def test_a_marked_target_is_easier_to_hit_and_high_explosive_on_a_five(field):
    cruiser, corvette = field.blue("cruiser", "E4", "advanced_armour"), field.red("corvette", "E5", "rocket_launcher")

    field.fire(field.red("fighter", "D5", "target_marker"), 3)
    field.fire(corvette, 5)

    assert (field.aim(corvette, cruiser), cruiser.condition.armour) == ((1, 3), 3)


@pytest.mark.parametrize(
    ("weapon", "hull", "target", "armour"),
    [
        ("heavy_gun", "corvette", "corvette", 1),
        ("heavy_gun", "corvette", "frigate", 3),
        ("bombs", "bomber", "battleship", 1),
    ],
)
def test_deadly_doubles_the_damage_against_a_class(field, weapon, hull, target, armour):
    victim = field.blue(target, "E4", "advanced_armour")

    field.fire(field.red(hull, "E5", weapon), 5)

    assert victim.condition.armour == armour


@pytest.mark.parametrize(
    ("weapon", "terrain", "aim"),
    [
        ("concave_gun", Terrain.CLOUDS, None),
        ("concave_gun", Terrain.ROCKS, (1, 5)),
        ("quantum_light_gun", Terrain.CLOUDS, (1, 3)),
    ],
)
@pytest.mark.parametrize("at", ["E4", "E3"])
def test_light_weapons_suffer_from_terrain_on_the_line_or_under_the_target(field, weapon, terrain, aim, at):
    field.battle.terrain = [(square(at), terrain)]

    assert field.aim(field.red("cruiser", "E5", weapon), field.blue("cruiser", "E3")) == aim


@pytest.mark.parametrize(
    ("screen", "at", "is_blocked"), [("battleship", "E4", True), ("cruiser", "E4", False), ("battleship", "D4", False)]
)
def test_capital_ships_block_sight(field, screen, at, is_blocked):
    field.red(screen, at)

    assert (field.aim(field.red("cruiser", "E5", "concave_gun"), field.blue("cruiser", "E3")) is None) is is_blocked


@pytest.mark.parametrize(("target", "facing", "roll"), [("cruiser", UP, 3), ("cruiser", RIGHT, 4), ("starbase", UP, 4)])
def test_the_rear_is_easier_to_hit_and_a_station_has_none(field, target, facing, roll):
    assert field.aim(field.red("corvette", "E5", "light_gun"), field.blue(target, "E4", facing=facing)) == (1, roll)


@pytest.mark.parametrize(("at", "dice"), [("E6", 0), ("F6", 1), ("E4", 1)])
def test_nothing_fires_into_its_own_rear(field, at, dice):
    field.blue("cruiser", at)
    field.fire(field.red("corvette", "E5", "light_gun"))

    assert field.rolled == dice


def test_a_broadside_fires_at_one_target_on_each_side_and_none_ahead(field):
    port, starboard, ahead = (field.blue("cruiser", at, "advanced_armour") for at in ("C5", "G5", "E3"))

    field.fire(field.red("cruiser", "E5", "broadside_cannonade"), then=4)

    assert [each.condition.armour for each in (port, starboard, ahead)] == [2, 2, 5]


@pytest.mark.parametrize(("weapon", "face", "losses"), [("mass_driver", 3, [3, 2, 1]), ("focus_beam", 4, [2, 2, 0])])
def test_a_line_of_fire_hits_all_on_it_ever_more_weakly(field, weapon, face, losses):
    targets = [field.blue("battleship", at, "advanced_armour, advanced_shield") for at in ("E4", "E3", "E2")]

    field.fire(field.red("battleship", "E5", weapon), face, face, face)

    assert [each.damage for each in targets] == losses


@pytest.mark.parametrize(("weapon", "at"), [("mass_driver", "E4"), ("artillery_torpedo", "D2")])
def test_nobody_fires_where_a_friend_could_be_hit(field, weapon, at):
    field.blue("cruiser", "E2")
    field.red("corvette", at)
    field.fire(field.red("battleship", "E5", weapon))

    assert field.rolled == 0


@pytest.mark.parametrize(
    ("weapon", "hull", "at"), [("artillery_torpedo", "battleship", "E7"), ("cluster_bombs", "bomber", "E5")]
)
def test_area_damage_attacks_the_targets_neighbours_too(field, weapon, hull, at):
    target, neighbour, distant = (field.blue("frigate", each, "advanced_armour") for each in ("E4", "E3", "E1"))
    target.condition.hull = 1

    field.fire(field.red(hull, at, weapon), 6, 6)

    assert (neighbour.damage, distant.damage) == (2, 0)


def test_auto_hits_come_on_top_against_their_quarry(field):
    swarm = field.blue("fighter", "E4", count=3)

    field.fire(field.red("carrier", "E5", "autocannons"))

    assert len(swarm.members) == 2


def test_a_swarm_adds_up_its_attacks_and_damage_goes_on_to_the_next_member(field):
    swarm, cruiser = field.blue("fighter", "E4", "hunter_gun", count=6), field.red("cruiser", "E5", "heavy_gun")
    assert field.aim(swarm, cruiser) == (6, 5)

    field.fire(cruiser, 5)

    assert field.aim(swarm, cruiser) == (2, 5)


def test_a_small_ship_next_to_a_capital_ship_attacks_as_from_the_rear(field):
    assert field.aim(field.red("fighter", "E5", "hunter_gun"), field.blue("battleship", "E4")) == (1, 4)


@pytest.mark.parametrize(
    ("missile", "gun", "faces", "damage"),
    [
        ("rocket_launcher", "kinetic_gun", (4, 4), 0),
        ("rocket_launcher", "kinetic_gun", (4, 3), 1),
        ("light_gun", "kinetic_gun", (4, 6), 1),
        ("vulcan_launcher", "kinetic_gun", (4, 4, 1), 1),
        ("vulcan_launcher", "rapid_fire_gun", (4, 4), 0),
        ("gate_missile", "flash_fleet_defence", (4, 1), 0),
        ("rocket_launcher, decoys", "kinetic_gun", (4, 4, 1), 1),
    ],
)
def test_point_defence_cancels_close_range_hits_and_evasion_has_it_rolled_again(field, missile, gun, faces, damage):
    carrier = field.blue("carrier", "E4", gun)

    field.fire(field.red("advanced_corvette", "E5", missile), *faces)

    assert carrier.damage == damage


def test_point_defence_serves_once_a_round_not_against_the_rear_and_then_cannot_fire(field):
    carrier, cruiser = field.blue("carrier", "E4", "kinetic_gun"), field.red("cruiser", "E5", "2 rocket_launcher")
    field.fire(field.red("corvette", "E3", "rocket_launcher", facing=DOWN), then=4)
    field.fire(cruiser, then=4)
    field.fire(carrier)

    assert (carrier.damage, field.rolled) == (2, 0)


@pytest.mark.parametrize(("gun", "damage"), [("steel_hail", 0), ("kinetic_gun", 2)])
def test_only_fleet_defence_covers_other_ships(field, gun, damage):
    field.blue("carrier", "E3", gun)
    frigate = field.blue("frigate", "E4")

    field.fire(field.red("cruiser", "E5", "2 rocket_launcher"), then=4)

    assert frigate.damage == damage


def test_spare_hits_of_point_defence_damage_the_craft(field):
    field.blue("carrier", "E4", "rapid_fire_gun")
    bombers = field.red("bomber", "E5", "bombs", count=3)

    field.fire(bombers, 4, 1, 1, 4, 4, 4, 1)

    assert len(bombers.members) == 1


@pytest.mark.parametrize(("hits", "hull", "roll"), [(1, 2, 4), (2, 1, 5)])
def test_emp_pips_that_reach_the_hull_burn_components_and_spoil_the_aim(field, hits, hull, roll):
    cruiser = field.blue("cruiser", "E4", "light_gun, advanced_armour, decoys, veteran_crew")
    bombers = [field.red("bomber", at, "nox_bombs") for at in ("E5", "D5")]
    for bomber in bombers[:hits]:
        field.fire(bomber, 4)

    assert (cruiser.hull_left, field.aim(cruiser, field.red("frigate", "F5"))) == (hull, (1, roll))
    for _turn in range(2):
        field.begin_turn(cruiser)
    assert not cruiser.is_overloaded
