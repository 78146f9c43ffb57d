"""Components and the keywords of hulls in battle, manoeuvres, and battle plans."""

from random import Random

import pytest

from data.okima.catalogue import FIXED_SHIPS, HULLS
from data.okima.vocabulary import Terrain
from engine.okima.combat import turns
from engine.okima.combat.approach import approach
from engine.okima.combat.deployment import deploy
from engine.okima.combat.duel import odds
from engine.okima.combat.grid import DOWN, LEFT, RIGHT, UP, between, name_of
from engine.okima.combat.tactics import Captain
from engine.okima.sheets import Build
from engine.okima.state.units import Quarry, Retreat, Stance, Tactic
from tests.engine.okima.arena import left, square

# Initiative, tactical and strategic move, shield, armour, hull, and weapon slots, as the aid is read.
HULL_VALUES = """
fighter 3 3 0 0 0 1 1; bomber 2 2 0 0 0 1 1; corvette 3 2 1 1 1 1 1; destroyer 3 2 1 1 1 2 2; frigate 2 2 1 1 1 2 2;
cruiser 2 2 1 1 1 2 2; battlecruiser 1 2 1 1 1 2 3; battleship 0 1 1 1 1 3 3; carrier 1 1 1 1 1 4 1;
starbase 1 0 0 1 1 3 3; transport 1 1 1 1 1 1 1; advanced_fighter 4 4 0 1 0 1 1; advanced_bomber 2 2 0 1 1 1 1;
advanced_corvette 4 3 2 1 1 1 1; advanced_destroyer 3 2 1 1 1 2 3; advanced_frigate 2 2 1 1 1 2 2;
advanced_cruiser 2 2 1 1 1 2 2; advanced_battlecruiser 1 2 1 1 1 2 4; advanced_battleship 0 1 1 2 2 4 3;
advanced_carrier 1 1 1 1 1 4 2; advanced_starbase 2 0 0 2 2 6 4; advanced_transport 1 1 1 1 1 2 1;
titan 0 1 1 2 2 6 5; research_ship 2 2 1 1 0 1 0; colony_ship 0 1 1 0 0 1 0
"""
VALUES = {name: list(map(int, values)) for name, *values in map(str.split, HULL_VALUES.split(";"))}


def stands(field, piece):
    return {(name_of(at), facing) for at, facing in Captain(field.arena, piece).stands}


@pytest.mark.parametrize("hull", HULLS)
def test_a_bare_hull_deploys_with_its_values_and_emergency_weapons(field, hull):
    piece = field.red(hull, None)
    deploy(field.arena, Random(1))

    sheet = piece.whole
    assert [sheet.initiative, sheet.tactical, sheet.strategic, *left(piece), len(sheet.weapons)] == VALUES[hull]
    assert name_of(piece.at) == ("E8" if piece.is_warship else "E9")


@pytest.mark.parametrize("ship", FIXED_SHIPS)
def test_a_fixed_ship_comes_armed_whatever_its_owners_blueprints(field, ship):
    piece = field.red(ship, None, "planet_breaker")
    deploy(field.arena, Random(1))

    assert piece.whole.weapons[0].id == FIXED_SHIPS[ship].items[0]


@pytest.mark.parametrize(
    ("items", "values"),
    [
        ("simple_armour, simple_shield", (2, 2, 2, 2)),
        ("improved_armour, improved_shield", (2, 2, 3, 3)),
        ("advanced_armour, advanced_shield", (2, 2, 5, 5)),
        ("silk_steel_armour, thrusters", (2, 3, 2, 2)),
        ("heavy_armour, tritium_injection", (3, 1, 1, 2)),
    ],
)
def test_items_change_initiative_move_shield_and_armour(field, items, values):
    sheet = field.red("cruiser", None, items).whole
    deploy(field.arena, Random(1))

    assert (sheet.initiative, sheet.tactical, sheet.shield, sheet.armour) == values


@pytest.mark.parametrize(
    ("hull", "items", "can", "cannot"),
    [
        ("corvette", "", ("E7", LEFT), ("E8", DOWN)),
        ("frigate", "", ("E7", DOWN), ("E7", UP)),
        ("cruiser", "", ("G5", RIGHT), ("E5", DOWN)),
        ("cruiser", "rotation_drive", ("E5", DOWN), ("E7", UP)),
        ("battleship", "", ("E4", RIGHT), ("F5", RIGHT)),
        ("titan", "", ("E5", RIGHT), ("E4", RIGHT)),
        ("starbase", "", ("E5", RIGHT), ("E4", UP)),
    ],
)
def test_each_class_turns_in_its_own_way(field, hull, items, can, cannot):
    piece = field.red(hull, "E5", items)
    reached = stands(field, piece)
    turns.move(field.arena, piece, (square(can[0]), can[1]))

    assert (can in reached, cannot in reached) == (True, False)


@pytest.mark.parametrize(("hull", "is_stopped"), [("cruiser", True), ("frigate", False)])
def test_asteroids_end_the_move_of_main_ships(field, hull, is_stopped):
    field.battle.terrain = [(square(at), Terrain.ROCKS) for at in ("D4", "E4", "F4")]

    assert (("E3", UP) not in stands(field, field.red(hull, "E5"))) is is_stopped


@pytest.mark.parametrize(("owner", "passes"), [("red", True), ("blue", False)])
def test_a_move_goes_through_friends_and_not_through_enemies(field, owner, passes):
    for at in ("D4", "E4", "F4"):
        field.put(owner, "corvette", at)

    reached = stands(field, field.red("cruiser", "E5"))
    assert (("E3", UP) in reached, ("E4", UP) in reached) == (passes, False)


def test_sight_counts_only_the_interior_of_squares():
    assert between((0, 0), (2, 2)) == ((1, 1),)
    assert between((0, 0), (2, 1)) == ((1, 0), (1, 1))


@pytest.mark.parametrize(("items", "aim"), [("frequency_modulator", (1, 4)), ("", None)])
def test_a_frequency_modulator_lengthens_energy_weapons(field, items, aim):
    cruiser, target = field.red("cruiser", "E6", f"light_gun, {items}"), field.blue("cruiser", "E3")
    field.fire(cruiser)

    assert field.aim(cruiser, target) == aim


@pytest.mark.parametrize(("items", "dice"), [("", 2), ("macro_magazine", 3), ("veteran_crew", 3)])
def test_a_magazine_or_a_veteran_crew_gives_one_more_die_a_round(field, items, dice):
    field.blue("cruiser", "E3")
    field.fire(field.red("cruiser", "E5", f"2 torpedo, {items}"))

    assert field.rolled == dice


@pytest.mark.parametrize(("items", "armour"), [("weak_point_analyser", 3), ("", 4)])
def test_an_analyser_adds_to_the_next_projectile_hit_after_hull_damage(field, items, armour):
    target = field.blue("battleship", "E4", "advanced_armour")
    field.fire(field.red("cruiser", "E5", f"concave_gun, {items}"), 4)

    field.fire(field.red("corvette", "D5", "kinetic_gun"), 5)

    assert target.condition.armour == armour


@pytest.mark.parametrize(("hull", "armour"), [("frigate", 3), ("cruiser", 4)])
def test_a_command_centre_makes_support_ships_high_explosive_against_its_target(field, hull, armour):
    target = field.blue("battleship", "E4", "advanced_armour")
    field.begin_turn(field.red("battleship", "A9", "command_centre"))

    field.fire(field.red(hull, "E5", "kinetic_gun"), 6)

    assert target.condition.armour == armour


@pytest.mark.parametrize(("at", "roll"), [("E8", 4), ("E9", 5)])
def test_a_squadron_centre_helps_small_ships_within_three(field, at, roll):
    field.red("carrier", at, "squadron_centre")
    fighter, target = field.red("fighter", "E5", "hunter_gun"), field.blue("cruiser", "E4")
    field.fire(fighter)

    assert field.aim(fighter, target) == (1, roll)


@pytest.mark.parametrize(("shield", "face", "is_stunned"), [("", 4, True), ("", 3, False), ("simple_shield", 4, False)])
def test_e_warfare_takes_an_enemys_attack_by_distance_and_shield(field, shield, face, is_stunned):
    enemy = field.blue("cruiser", "E3", f"light_gun, {shield}")
    field.dice(face)
    field.begin_turn(field.red("cruiser", "E5", "e_war_centre"))

    field.fire(enemy)

    assert (field.rolled == 0) is is_stunned


@pytest.mark.parametrize(("tactics", "roll", "fires"), [((Tactic.HOLOGRAM,), 5, False), ((), 4, True)])
def test_a_hologram_is_harder_to_hit_and_cannot_attack(field, tactics, roll, fires):
    field.plan(tactics=tactics)
    frigate, enemy = field.red("frigate", "E5", "hologram_field"), field.blue("corvette", "E4", "light_gun")
    field.begin_turn(frigate)
    field.fire(frigate)

    assert (field.aim(enemy, frigate), field.rolled > 0) == ((1, roll), fires)


@pytest.mark.parametrize(
    ("tactics", "at", "aim"), [((Tactic.JAM,), "E6", None), ((), "E6", (1, 4)), ((Tactic.JAM,), "A9", (1, 4))]
)
def test_a_jammer_puts_out_components_within_three(field, tactics, at, aim):
    field.plan(tactics=tactics)
    enemy, target = field.blue("cruiser", "E3", "light_gun, frequency_modulator"), field.red("corvette", "D6")

    field.begin_turn(field.red("frigate", at, "jammer"))

    assert field.aim(enemy, target) == aim


def test_a_cloaked_ship_cannot_be_attacked_before_its_first_attack_which_gets_two(field):
    destroyer, enemy = field.red("destroyer", "E5", "light_gun"), field.blue("cruiser", "E4", "light_gun")
    destroyer.is_cloaked = True
    assert (field.aim(enemy, destroyer), field.aim(destroyer, enemy)) == (None, (1, 2))

    field.fire(destroyer)
    assert (field.aim(enemy, destroyer), field.aim(destroyer, enemy)) == ((1, 4), (1, 4))


@pytest.mark.parametrize(("hull", "items"), [("cruiser", "gravity_shield"), ("advanced_battleship", "")])
def test_untouchable_holds_once_until_its_next_turn_and_not_against_colossal_weapons(field, hull, items):
    guarded, cruiser = field.blue(hull, "E3", items), field.red("cruiser", "E5", "light_gun")
    field.begin_turn(guarded)
    assert field.aim(cruiser, guarded) is None
    assert field.aim(field.red("titan", "A3", "planet_breaker"), guarded)

    field.begin_turn(guarded)
    assert field.aim(cruiser, guarded)


@pytest.mark.parametrize(
    ("hull", "items", "at", "damage"),
    [
        ("frigate", "logistics_centre", "D5", 2),
        ("advanced_frigate", "logistics_centre", "D5", 0),
        ("frigate", "logistics_centre", "C5", 5),
    ],
)
def test_repair_mends_a_neighbour_for_three_turns(field, hull, items, at, damage):
    field.blue("corvette", "A1")
    titan, tender = field.red("titan", "E5"), field.red(hull, at, items)
    titan.condition.hull -= 5

    for _turn in range(4):
        field.begin_turn(tender)

    assert titan.damage == damage


@pytest.mark.parametrize(("hull", "items"), [("cruiser", "stabilisers"), ("advanced_battlecruiser", "")])
def test_stabilising_takes_an_attack_and_then_adds_range_and_aim_but_no_move(field, hull, items):
    field.plan(tactics=(Tactic.STABILISE,), stance=Stance.HOLD)
    ship, target = field.red(hull, "E5", f"light_gun, {items}"), field.blue("cruiser", "E3")

    field.turn(ship)
    target.square = square("E2")

    assert (field.rolled, field.aim(ship, target), stands(field, ship)) == (0, (1, 3), {("E5", UP)})


@pytest.mark.parametrize(
    ("crew", "faces", "owner"), [("", (4, 4), "red"), ("", (4, 3), "blue"), ("boarding_party", (4, 4, 4, 1), "blue")]
)
def test_more_boarders_than_hull_take_a_ship_over(field, crew, faces, owner):
    field.plan(tactics=(Tactic.BOARD,))
    prize = field.blue("transport", "E3", crew)
    field.dice(*faces)

    field.turn(field.red("cruiser", "E5", "boarding_party"))

    assert (prize.owner, len(field.battle.prizes)) == (owner, owner == "red")


@pytest.mark.parametrize(("tactics", "squares"), [((Tactic.REPEL,), ["E3", "E2"]), ((), ["E4", "E3"])])
def test_repulsion_pushes_neighbours_and_what_stands_behind_them(field, tactics, squares):
    field.plan(tactics=tactics, stance=Stance.HOLD)
    enemies = [field.blue("cruiser", at) for at in ("E4", "E3")]

    field.turn(field.red("advanced_carrier", "E5"))

    assert ([name_of(each.at) for each in enemies], field.rolled) == (squares, 1 if tactics else 2)


@pytest.mark.parametrize(
    ("hull", "damage"), [("corvette", 0), ("frigate", 3), ("cruiser", 4), ("battleship", 5), ("titan", 6)]
)
def test_a_mine_hurts_larger_ships_more(field, hull, damage):
    ship = field.red(hull, "E5", "advanced_armour")
    field.battle.mines = [square("E4")]

    turns.move(field.arena, ship, (square("E4"), UP))

    assert (ship.damage, len(field.battle.mines)) == (damage, int(not damage))


def test_a_minelayer_lays_four_outside_the_zones_and_can_clear_them(field):
    field.plan(tactics=(Tactic.CLEAR_MINES,), stance=Stance.HOLD)
    field.blue("corvette", None)
    frigate = field.red("frigate", None, "mines")
    deploy(field.arena, Random(1))
    assert [2 <= row <= 6 for _column, row in field.battle.mines] == [True] * 4

    field.battle.mines = [square("E5"), square("E4")]
    field.turn(frigate)
    assert field.battle.mines == [square("E4")]


@pytest.mark.parametrize(
    ("hull", "items", "row"), [("carrier", "", 8), ("carrier", "assault_ramp", 7), ("cruiser", "hangar_bay", 8)]
)
def test_small_ships_launch_next_to_their_hangar_and_with_a_ramp_ahead_of_the_zone(field, hull, items, row):
    carrier, swarm = field.red(hull, None, items), field.red("fighter", None, count=2)
    field.battle.round = 0
    deploy(field.arena, Random(1))

    assert (abs(swarm.at[0] - carrier.at[0]) <= 1, swarm.at[1] + 1) == (True, row)


def test_ships_that_do_not_fit_enter_as_squares_free_up(field):
    field.blue("corvette", None)
    ships = [field.red("corvette", None) for _ship in range(19)]
    deploy(field.arena, Random(1))
    assert ships[-1].square is None

    ships[0].square = square("E5")
    turns.next_piece(field.arena)
    assert (name_of(ships[-1].at), ships[-1].has_moved) == ("E8", True)


@pytest.mark.parametrize(
    ("hull", "items", "retreat", "row"),
    [
        ("advanced_corvette", "", Retreat.NEVER, 5),
        ("cruiser", "tritium_injection", Retreat.NEVER, 6),
        ("cruiser", "", Retreat.NEVER, 8),
        ("advanced_corvette", "", Retreat.AT_ONCE, None),
    ],
)
def test_a_scout_moves_before_the_first_round_or_withdraws(field, hull, items, retreat, row):
    field.plan(retreat=retreat)
    field.blue("corvette", None)
    scout = field.red(hull, None, items)

    approach(field.arena, Random(1))

    assert (scout.square and scout.at[1] + 1) == row


def test_units_act_by_initiative_and_the_defender_first(field):
    slow, fast, defender = field.red("cruiser", "A9"), field.red("corvette", "B9"), field.blue("cruiser", "A1")

    assert [turns.next_piece(field.arena) for _turn in range(3)] == [fast, defender, slow]


@pytest.mark.parametrize(("stance", "gap"), [(Stance.CLOSE_IN, 1), (Stance.STAND_OFF, 4), (Stance.HOLD, 2)])
def test_the_stance_decides_where_a_ship_goes_that_has_its_shot(field, stance, gap):
    field.plan(stance=stance)
    enemy, corvette = field.blue("starbase", "E3"), field.red("corvette", "E5", "light_gun")

    field.turn(corvette)

    assert (max(abs(a - b) for a, b in zip(corvette.at, enemy.at, strict=True)), field.rolled) == (gap, 1)


@pytest.mark.parametrize(
    ("quarry", "victim"),
    [(Quarry.WEAKEST, "corvette"), (Quarry.LARGEST, "titan"), (Quarry.SMALL, "fighter"), (Quarry.CARRIERS, "carrier")],
)
def test_the_plan_decides_the_target(field, quarry, victim):
    field.plan(quarry=quarry)
    field.blue("fighter", "F5", count=2)
    for hull, at in (("corvette", "D5"), ("titan", "D4"), ("carrier", "F4")):
        field.blue(hull, at)

    field.fire(field.red("corvette", "E5", "light_gun"), 6)

    [shot] = field.battle.shots
    assert [piece.build.design for piece in field.battle.on_board if piece.square == shot.target] == [victim]


@pytest.mark.parametrize(
    ("retreat", "hull", "round_", "leaves"),
    [
        (Retreat.AT_ONCE, 2, 3, True),
        (Retreat.AT_ONCE, 2, 2, False),
        (Retreat.AT_HALF, 1, 3, True),
        (Retreat.AT_HALF, 2, 3, False),
        (Retreat.NEVER, 1, 3, False),
    ],
)
def test_a_ship_leaves_from_its_back_row_from_the_third_round(field, retreat, hull, round_, leaves):
    field.plan(retreat=retreat)
    field.blue("cruiser", "E1")
    cruiser = field.red("cruiser", "E9")
    cruiser.condition.hull, field.battle.round = hull, round_

    field.turn(cruiser)

    assert cruiser.has_left is leaves


def test_a_better_design_has_the_better_odds():
    found = odds(Build("corvette", ("heavy_gun", "advanced_shield")), Build("standard_corvette"))

    assert found.wins > 80 > 20 > found.losses
