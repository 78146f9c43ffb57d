"""Battles in the game: who fights, their results, playing by hand, bombardment and landings."""

import pytest

from data.okima.catalogue import TROOPERS
from engine.core.draft import Draft
from engine.okima.combat.ground import GroundBattle, Soldier, targets_for
from engine.okima.game import RULES
from engine.okima.state.politics import Pact, Treaty
from engine.okima.state.units import Retreat, Service, Siege, Tactic

STRONG = "5 kinetic_artillery, advanced_shield, advanced_armour"


@pytest.mark.parametrize(("at_war", "fought"), [(True, True), (False, False)])
def test_only_hostile_fleets_fight_and_the_later_arrival_attacks(scene, red, blue, at_war, fought):
    if at_war:
        scene.war("blue", "red")
    blue.units("101", "corvette")
    red.units("101", "corvette")

    scene.battles()

    assert ("Red attacks Blue in 101" in scene.said()) is fought


def test_the_winner_loots_and_only_participants_see_the_ships(stage):
    scene = stage(3)
    scene.neutrals("000", "2 warden")
    red = scene.red.designs("titan", STRONG).units("000", "titan")
    scene.dice(then=6)

    scene.battles()

    assert (red.change, scene.game.neutrals, red.empire.record) == ("+4M +4R", [], {"battles_won": 1})
    assert ("Titan" in scene.said("blue"), len(red.empire.replays), scene.game.view("blue").empires["red"].replays) == (
        False,
        1,
        [],
    )


def test_an_attacker_who_has_not_won_after_eight_rounds_retreats_and_rests(scene, red):
    scene.neutrals("101", "warden")
    red.units("101", "cruiser, transport, tank")
    scene.dice(then=1)

    scene.battles()
    scene.game.round += 1

    assert (red.at("201"), red.can("move")) == ({"cruiser": 1, "transport": 1, "tank": 1}, False)


def test_an_attacker_with_nowhere_to_go_is_lost(scene, red):
    for at in ("302", "318", "201"):
        scene.lay(at, "supernova")
    scene.neutrals("301", "warden")
    scene.dice(then=1)

    red.units("301", "cruiser").scene.battles()

    assert red.empire.warships == []


def test_damage_lasts_until_the_end_phase(scene, red):
    scene.neutrals("101", "pirate")
    red.designs("cruiser", "2 heavy_gun, advanced_shield").units("101", "cruiser")
    scene.dice(then=5)

    scene.battles()
    assert red.empire.warships[0].condition.shield < 5

    scene.end_phase()
    assert red.empire.warships[0].condition is None


def test_destroying_a_titan_scores_and_salvage_pays_half_back(scene, red, blue):
    scene.war()
    blue.designs("titan", "salvage_module").units("101", "titan, tank").plans(retreat=Retreat.NEVER)
    red.designs("titan", STRONG).units("101", "titan")
    scene.dice(then=6)

    scene.battles()

    assert (red.points, blue.change, blue.at("101")) == (1, "+10M", {})


def test_a_boarded_ship_changes_owner_and_teaches_its_technologies(scene, red, blue):
    scene.war()
    blue.designs("corvette", "kinetic_gun").units("101", "corvette").plans(retreat=Retreat.NEVER)
    red.designs("advanced_cruiser", "advanced_armour").units("101", "advanced_cruiser").plans(tactics=(Tactic.BOARD,))
    scene.dice(then=4)

    scene.battles()

    assert (red.at("101"), red.empire.technologies) == (
        {"advanced_cruiser": 1, "corvette": 1},
        ["light_ships", "projectiles_1"],
    )


def test_allies_fight_on_one_side(stage):
    scene = stage(3)
    scene.game.treaties.append(Treaty(Pact.ALLIANCE, "blue", "green"))
    scene.war()
    for player in (scene.blue, scene.green, scene.red):
        player.units("101", "corvette")

    scene.battles()

    assert scene.said().count("attacks") == 1
    assert "Red attacks Blue and Green" in scene.said()


@pytest.mark.parametrize(("tactics", "change"), [((Tactic.BUY_MERCENARIES,), "-11M"), ((), "")])
def test_mercenaries_go_over_for_their_full_price(scene, red, blue, tactics, change):
    scene.war()
    blue.units("101", "standard_cruiser").empire.warships[0].service = Service.MERCENARY
    scene.dice(then=1)

    red.units("101", "corvette").plans(tactics=tactics).scene.battles()

    assert (red.change, len(blue.empire.warships)) == (change, int(not tactics))


@pytest.mark.parametrize(
    ("card", "field", "value"), [("admiral", "initiative", 3), ("drill", "initiative", 3), ("screens", "shield", 2)]
)
def test_cards_boost_warships(scene, red, card, field, value):
    scene.neutrals("101", "pirate")
    red.has(passing=[card]).units("101", "cruiser").plans(tactics=(Tactic.BY_HAND,))

    scene.battles()

    assert getattr(scene.game.stack[-1].battle.pieces[1].whole, field) == value


@pytest.mark.parametrize(("blue_too", "is_asked"), [(True, True), (False, False)])
def test_a_battle_is_played_by_hand_if_every_side_asks(scene, red, blue, blue_too, is_asked):
    scene.war()
    blue.units("101", "cruiser").plans(tactics=(Tactic.BY_HAND,) * blue_too)
    red.units("101", "standard_corvette").plans(tactics=(Tactic.BY_HAND,))

    scene.battles()

    assert (red.question.topic == "manoeuvre") is is_asked


def test_by_hand_a_player_chooses_square_facing_and_target_and_may_leave_the_rest_to_the_plans(stage):
    scene = stage(3)
    scene.neutrals("101", "warden")
    red = (
        scene.red.designs("corvette", "light_gun, advanced_shield")
        .units("101", "corvette")
        .plans(tactics=(Tactic.BY_HAND,))
    )
    scene.dice(then=1)
    scene.battles()
    assert scene.game.view("blue").stack[-1].battle.pieces == []
    assert Draft.of(scene.game, "red", red.question.id, [{"E7": 1}]).question.topic == "facing"

    for answer in ("E7", "facing_up", "E5", "facing_up"):
        scene.game = RULES.load(scene.game.save())
        scene.answer("red", answer if answer in red.question.by_id else red.question.suggest())

    scene.dice(4, then=1)
    [shot] = [choice for choice in red.question.by_id if choice.startswith("fire_after")]
    scene.answer("red", shot)
    assert scene.game.stack[-1].battle.pieces[0].condition.shield == 1

    scene.answer("red", "follow_the_plan")
    assert "goes to Neutrals" in scene.said()


@pytest.fixture
def siege(scene, red, blue):
    scene.war()

    def lay(ships, level=1, buildings="", garrison="", roll=4, **plan):
        blue.knows("missiles_1 missiles_2").colony("201", level, buildings).units("201", garrison)
        red.units("201", ships).plans(**plan)
        scene.dice(then=roll)
        scene.battles()
        return scene.game.colonies.get("201")

    return lay


@pytest.mark.parametrize(("troops", "owner"), [("3 infantry", "red"), ("infantry", "blue")])
def test_a_landing_has_to_beat_two_militia_a_level_and_takes_the_buildings(siege, red, troops, owner):
    colony = siege(f"transport, {troops}", buildings="money")

    assert (colony.owner, len(colony.buildings), red.points) == (owner, 1, owner == "red")


@pytest.mark.parametrize("unit", ["heavy_infantry", "tank", "artillery", "war_drones", "air_force"])
def test_each_ground_unit_can_take_a_colony(siege, unit):
    assert siege(f"transport, 3 {unit}", roll=6).owner == "red"


@pytest.mark.parametrize(("buildings", "owner"), [("", "red"), ("fortress", "blue")])
def test_a_fortress_has_to_fall_first_and_its_militia_fight_as_infantry(siege, buildings, owner):
    assert siege("transport, 2 infantry", buildings=buildings, roll=3).owner == owner


@pytest.mark.parametrize(("adviser", "owner"), [(["marshal"], "red"), ([], "blue")])
def test_the_marshal_armours_ground_units(siege, red, adviser, owner):
    red.has(adviser=adviser)

    assert siege("transport, infantry", roll=6).owner == owner


@pytest.mark.parametrize(("transport", "owner"), [("transport", "blue"), ("advanced_transport", "red")])
def test_a_planetary_shield_bars_all_but_the_advanced_transport(siege, transport, owner):
    assert siege(f"{transport}, 3 infantry", buildings="planetary_shield").owner == owner


@pytest.mark.parametrize("battery", ["missile_base", "anti_orbital_gun"])
def test_batteries_fire_once_where_there_was_no_space_battle(siege, red, battery):
    siege("corvette", buildings=battery, roll=6)

    assert red.at("201") == {}


def test_batteries_take_part_in_a_space_battle(scene, siege, red, blue):
    siege("battleship", buildings="anti_orbital_gun", garrison="transport", roll=4, retreat=Retreat.NEVER)

    shots = [shot for frame in blue.empire.replays[0].frames for shot in frame.shots]
    assert any(shot.origin == (4, 1) and shot.hits for shot in shots)
    assert "opens fire" not in scene.said()


@pytest.mark.parametrize(
    ("plan", "level", "buildings", "garrison"),
    [
        (Siege.STORM, 3, 2, {}),
        (Siege.RAZE, 2, 0, {"tank": 1}),
        (Siege.LEAVE, 3, 2, {"tank": 1}),
        (Siege.LAND, 3, 2, {"tank": 1}),
    ],
)
def test_bombs_go_where_the_plan_says(siege, blue, plan, level, buildings, garrison):
    colony = siege("carrier, 3 standard_bomber", 3, "money food", "tank", siege=plan)

    assert (colony.level, len(colony.buildings), blue.at("201")) == (level, buildings, garrison)


@pytest.mark.parametrize(("weapon", "is_destroyed"), [("planet_breaker", True), ("artillery_torpedo", False)])
def test_only_a_titan_with_a_colossal_weapon_destroys_a_colony(siege, red, weapon, is_destroyed):
    red.designs("titan", weapon)

    assert (siege("titan", siege=Siege.RAZE, tactics=(Tactic.DESTROY_COLONY,)) is None) is is_destroyed


def test_a_captured_home_scores_four_and_its_owner_rules_from_elsewhere(scene, red, blue):
    scene.war()
    blue.colony("309").colony("311", 2)
    scene.dice(then=4)

    red.units("310", "2 transport, 6 infantry").scene.battles()

    assert (red.points, blue.empire.home) == (4, "311")


@pytest.mark.parametrize(("ships", "level"), [("2 corvette", {}), ("", {"101": 1})])
def test_a_fleet_that_controls_the_system_shoots_a_watch_down(scene, red, blue, ships, level):
    scene.war()
    blue.has(watches={"101": 1})
    scene.dice(then=4)

    red.units("101", ships).scene.battles()

    assert blue.empire.watches == level


def soldiers(*names):
    return [Soldier(trooper=TROOPERS[name], full_armour=TROOPERS[name].armour) for name in names]


@pytest.mark.parametrize(
    ("attacker", "enemies", "targets"),
    [
        ("tank", "militia artillery", "militia"),
        ("tank", "air_force artillery", "air_force artillery"),
        ("artillery", "militia artillery", "militia artillery"),
        ("artillery", "militia fortress", "fortress"),
    ],
)
def test_the_frontline_covers_the_rear_except_from_reach(attacker, enemies, targets):
    assert [each.trooper.id for each in targets_for(*soldiers(attacker), soldiers(*enemies.split()))] == targets.split()


@pytest.mark.parametrize(("attacker", "reaches"), [("tank", False), ("air_force", True), ("anti_orbital_gun", True)])
def test_only_aircraft_and_guns_reach_a_reconnaissance_flight(attacker, reaches):
    militia, drones = soldiers("militia", "war_drones")
    drones.is_scouting = True

    assert (drones in targets_for(*soldiers(attacker), [militia, drones])) is reaches


@pytest.mark.parametrize(("attacker", "roll"), [("infantry", 6), ("artillery", 5)])
def test_a_swarm_is_harder_to_hit_except_with_scatter(attacker, roll):
    soldier, drones = soldiers(attacker, "war_drones")

    assert soldier.roll_against(drones, soldier.strike_at(drones)) == roll


def one_action(defenders, attackers, roll):
    """That of the first attacker, with the others yet to act."""
    battle = GroundBattle(defenders, attackers, lambda: roll, attackers[1:])
    battle.act(attackers[0])


def test_a_barrage_goes_on_to_units_of_the_same_name():
    defenders = soldiers("militia", "militia", "infantry", "militia", "militia")
    one_action(defenders, soldiers("artillery"), 5)

    assert [each.left for each in defenders] == [0, 0, 1, 0, 1]


def test_a_reconnaissance_flight_helps_where_that_is_worth_more_than_an_attack():
    air_force, *guns = soldiers("air_force", "artillery", "artillery")
    one_action(soldiers("militia"), [air_force, *guns], 6)

    assert (air_force.is_scouting, [each.bonus for each in guns]) == (True, [1, 1])


def test_heavy_infantry_repairs_a_vehicle():
    heavy, tank = soldiers("heavy_infantry", "tank")
    tank.damage = 2
    one_action(soldiers("militia"), [heavy, tank], 6)

    assert tank.damage == 1
