"""The action cards for moving and fighting."""

import pytest

from data.ti3 import SE


@pytest.fixture
def battle(scene):
    """Sol attacks Hacan in 101."""

    def attack(attackers, defenders, *, sol=(), hacan=(), dice=(), activated=(), units=None):
        scene.sets = [SE]
        attacker = scene.seat("sol", units={"201": attackers, **(units or {})}, hand=list(sol))
        defender = scene.seat("hacan", units={"101": defenders}, hand=list(hacan), activated=activated)
        scene.dice(*dice)
        attacker.attack("101", attackers)
        return attacker, defender

    return attack


def answer(player, card, played):
    player.choose(*([card] if played else []), topic="react")


either_way = pytest.mark.parametrize("played", [True, False])


def test_cards_are_not_offered_where_their_condition_fails(scene, battle):
    hand = ["Fighter Prototype", "Into the Breach", "Minelayers", "Friendly Fire", "Rule by Terror", "Direct Hit"]
    sol, _hacan = battle("cruiser", "cruiser", sol=[*hand, "Experimental Weaponry"], dice=(7, 1))

    assert (sol.units("101"), len(sol.sheet.action_cards)) == ({"cruiser": 1}, 7)


def test_a_bystander_is_offered_no_card_for_a_battle(scene):
    scene.sets = [SE]
    sol, _hacan = scene.seat("sol", units={"201": "cruiser"}), scene.seat("hacan", units={"101": "dreadnought"})
    hand = ["Recheck", "Direct Hit", "Shields Holding", "Flanking Tactic", "Communications Breakdown"]
    scene.seat("norr", hand=[*hand, "Skilled Retreat", "Courageous to the End"])
    scene.dice(7, 5)

    sol.attack("101", "cruiser")

    assert scene.awaited == {"hacan": "action"}


def test_direct_hit_between_two_hits_sends_the_second_elsewhere(scene, battle):
    sol, hacan = battle("2 cruisers", "dreadnought, cruiser", sol=["Direct Hit"], dice=(7, 7, 1, 1))

    hacan.assign(lose="dreadnought")
    sol.play("Direct Hit")

    assert (hacan.units("101"), sol.units("101")) == ({}, {"cruiser": 2})


def test_without_a_card_between_two_hits_nobody_is_asked_again(scene, battle):
    sol, hacan = battle("2 cruisers", "dreadnought, cruiser", sol=["Direct Hit"], dice=(7, 7, 1, 1, *(7, 1, 1)))

    hacan.assign(lose="dreadnought")
    sol.decline("react")

    assert (scene.awaited, list(scene.dice_left)) == ({"hacan": "action"}, [])


@either_way
def test_emergency_repairs_between_two_hits_save_the_ship(scene, battle, played):
    _sol, hacan = battle("2 cruisers", "dreadnought", hacan=["Emergency Repairs"], dice=(7, 7, 5, *(1, 5)))

    answer(hacan, "Emergency Repairs", played)

    assert hacan.damaged("101") == ({"dreadnought": 1} if played else {})


@pytest.mark.parametrize(
    ("system", "technologies", "fires"), [("304", [], True), ("203", [], False), ("203", ["Deep Space Cannon"], True)]
)
def test_the_battlestation_has_the_range_of_a_pds(scene, system, technologies, fires):
    card = "Experimental Battlestation"
    sol = scene.seat("sol", units={"102": "3 cruisers"})
    hacan = scene.seat("hacan", units={"Arretze": "space dock"}, hand=[card], technologies=technologies)
    scene.dice(6, 5, 10)

    sol.attack(system, "3 cruisers")
    if fires:
        hacan.play(card)

    assert sol.units(system) == {"cruiser": 1 if fires else 3}


def test_the_fighter_prototype_works_for_the_first_round(scene, battle):
    _sol, hacan = battle("2 cruisers", "carrier, fighter", hacan=["Fighter Prototype"])
    scene.dice(1, 1, 7, 7, *(1, 7, 7), *(1, 1, 9))

    hacan.play("Fighter Prototype")

    assert (scene.log().count("(needs 7)"), list(scene.dice_left)) == (4, [])


def test_into_the_breach_takes_two_hits_on_the_dreadnought(scene, battle):
    sol, hacan = battle("dreadnought, destroyer", "2 cruisers", sol=["Into the Breach"], dice=(4, 8, 7, 7))

    sol.play("Into the Breach")

    assert (sol.units("101"), hacan.units("101")) == ({"destroyer": 1}, {})


def test_the_hits_of_minelayers_land_with_those_of_the_first_round(scene, battle):
    sol, hacan = battle("2 destroyers", "2 cruisers", hacan=["Minelayers"], dice=(9, 1, 1, 1))

    hacan.play("Minelayers")

    assert (sol.units("101"), hacan.units("101")) == ({}, {"cruiser": 1})


@pytest.mark.parametrize(
    ("own_die", "again", "left"), [(True, 7, ({"cruiser": 1}, {})), (False, 1, ({"cruiser": 1}, {}))]
)
def test_recheck_has_a_die_of_either_side_rolled_again(scene, battle, own_die, again, left):
    sol, hacan = battle("cruiser", "cruiser", sol=["Recheck"], dice=(1, again, 1) if own_die else (7, 7, again))

    if not own_die:
        sol.decline("react")
    sol.play("Recheck")

    assert (sol.units("101"), hacan.units("101")) == left


@either_way
def test_shields_holding_cancels_two_hits(scene, battle, played):
    _sol, hacan = battle("3 cruisers", "3 cruisers", hacan=["Shields Holding"], dice=[7] * 6)

    answer(hacan, "Shields Holding", played)

    assert hacan.units("101") == ({"cruiser": 2} if played else {})


def test_skilled_retreat_ignores_the_code_of_honor_and_avoids_activated_systems(scene, battle):
    scene.law("Code of Honor")
    _sol, hacan = battle("cruiser", "cruiser", hacan=["Skilled Retreat"], activated=["106"])

    hacan.play("Skilled Retreat")
    assert "106" not in hacan.options
    hacan.choose("102")

    assert (hacan.units("102"), scene.game.systems["102"].counters) == ({"cruiser": 1}, ["hacan"])


def test_flanking_tactic_stops_even_a_skilled_retreat(scene, battle):
    sol, hacan = battle("cruiser", "cruiser", sol=["Flanking Tactic"], hacan=["Skilled Retreat"], activated=["102"])
    scene.dice(7, 1)

    sol.play("Flanking Tactic")

    assert (hacan.units("101"), hacan.units("102")) == ({}, {})


@pytest.mark.parametrize(("enemies", "passes"), [(["201"], True), (["201", "101"], False)])
def test_the_silence_of_space_passes_one_enemy_system(scene, enemies, passes):
    sol = scene.seat("sol", units={"301": "cruiser"}, hand=["In the Silence of Space", "Flank Speed"])
    scene.seat("hacan", units=dict.fromkeys(enemies, "destroyer"))

    sol.activate("000")
    sol.play("In the Silence of Space")
    sol.play("Flank Speed")

    assert ("cruiser/301" in sol.options) is passes


@either_way
def test_communications_breakdown_bars_cards_for_the_battle(scene, battle, played):
    sol, hacan = battle("cruiser", "cruiser", sol=["Communications Breakdown"], hacan=["Morale Boost"], dice=(7, 1))

    answer(sol, "Communications Breakdown", played)

    assert hacan.can_play("Morale Boost") is not played


def test_courageous_to_the_end_rolls_two_dice_at_the_lost_ships_value(scene, battle):
    sol, hacan = battle("3 cruisers", "cruiser", hacan=["Courageous to the End"], dice=(7, 1, 1, 1, *(7, 6)))

    hacan.play("Courageous to the End")

    assert sol.units("101") == {"cruiser": 2}


@pytest.mark.parametrize(("dock", "back"), [("space dock", {"cruiser": 1}), ("pds", {})])
def test_military_foresight_needs_a_dock_in_the_status_phase(scene, battle, dock, back):
    sol, hacan = battle("cruiser", "cruiser", sol=["Military Foresight"], dice=(1, 7), units={"Jord": dock})

    sol.play("Military Foresight")
    assert scene.game.on_the_table == ["military_foresight"]
    hacan.choose("pass")
    sol.choose("pass")
    scene.play_on(until="redistribute")

    assert (sol.units("301"), scene.game.on_the_table) == (back, [])


def test_enhanced_armor_is_for_ones_own_cruisers(scene):
    scene.sets = [SE]
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Enhanced Armor"])
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(7, 7)

    sol.play("Enhanced Armor")
    hacan.attack("101", "cruiser")

    assert (sol.damaged("101"), hacan.units("101")) == ({"cruiser": 1}, {})


def test_experimental_weaponry_binds_only_the_hits_of_heavy_ships(scene, battle):
    sol, hacan = battle("dreadnought, cruiser", "carrier, cruiser, 2 fighters", sol=["Experimental Weaponry"])
    scene.dice(5, 7, 1, 1, 1, 1)

    sol.play("Experimental Weaponry")
    assert hacan.options == ["lose/cruiser/101", "lose/carrier/101"]
    hacan.assign(lose="cruiser")

    assert "lose/fighter/101" in hacan.options


def test_faulty_targeting_systems_cancel_minelayers(scene, battle):
    sol, hacan = battle("cruiser", "cruiser", sol=["Faulty Targeting Systems"], hacan=["Minelayers"], dice=(7, 1))

    hacan.play("Minelayers")
    sol.play("Faulty Targeting Systems")

    assert sol.units("101") == {"cruiser": 1}


def test_faulty_targeting_systems_have_a_pds_roll_again(scene):
    scene.sets = [SE]
    sol = scene.seat("sol", units={"203": "cruiser"}, hand=["Faulty Targeting Systems"])
    hacan = scene.seat("hacan", units={"Arretze": "pds"})
    scene.dice(6, 5)

    sol.attack("304", "cruiser")
    hacan.take_suggestion("fire")
    sol.play("Faulty Targeting Systems")

    assert sol.units("304") == {"cruiser": 1}


def test_faulty_targeting_systems_remove_an_enemy_mine(scene):
    scene.sets, scene.options = [SE], ["space_mines"]
    sol, _hacan = scene.seat("sol", hand=["Faulty Targeting Systems"]), scene.seat("hacan")
    scene.start(prepare=lambda game: game.systems["101"].mines.extend(["sol", "hacan"]))

    sol.aside({"use/faulty_targeting_systems": 1})

    assert scene.game.systems["101"].mines == ["sol"]


def test_friendly_fire_rounds_down(scene, battle):
    sol, hacan = battle("cruiser", "carrier, 5 fighters", sol=["Friendly Fire"], activated=["102"])

    sol.play("Friendly Fire")

    assert hacan.units("101") == {"carrier": 1, "fighter": 3}


@pytest.mark.parametrize(("activated", "fled"), [(["102"], {"cruiser": 2}), ([], {})])
def test_rule_by_terror_leaves_a_retreat_or_two_hits(scene, battle, activated, fled):
    sol, hacan = battle("2 dreadnoughts", "2 cruisers", sol=["Rule by Terror"], activated=activated)

    sol.play("Rule by Terror")
    if activated:
        hacan.take_suggestion("retreat")

    assert (hacan.units("101"), hacan.units("102")) == ({}, fled)


def test_surprise_assault_builds_before_the_battle_and_not_again(scene):
    scene.sets = [SE]
    sol = scene.seat("sol", units={"Jord": "space dock"}, hand=["Surprise Assault"], trade_goods=4)
    hacan = scene.seat("hacan", units={"301": "destroyer"})
    scene.dice(7, 1)

    sol.activate("301")
    sol.play("Surprise Assault")
    sol.produce("cruiser")

    assert (sol.units("301"), hacan.units("301"), scene.awaited) == ({"cruiser": 1}, {}, {"hacan": "action"})


def test_the_ship_that_targets_the_flagship_sits_out_the_first_round(scene, battle):
    sol, hacan = battle("cruiser", "carrier, destroyer", sol=["Target Their Flagship!"], dice=(7, 1, *(7, 1)))

    sol.play("Target Their Flagship!", "carrier")

    assert (hacan.units("101"), list(scene.dice_left)) == ({}, [])
    assert "Hacan loses 1 carrier" in scene.log()


@pytest.fixture
def invasion(scene):
    """Sol arrives above Hacan's Wellon, with a carrier of troops."""

    def arrive(escort, defenders, *, sol=(), hacan=(), exhausted=()):
        scene.tiles({"101": "Wellon"})
        attacker = scene.seat("sol", units={"201": f"{escort}, carrier, 2 ground forces"}, hand=list(sol))
        defender = scene.seat(
            "hacan", units={"Wellon": defenders} if defenders else {}, hand=list(hacan), exhausted=exhausted
        )
        attacker.attack("101", f"{escort}, carrier")
        if defender.topic == "fire":
            defender.decline()
        return attacker, defender

    return arrive


@pytest.mark.parametrize(("escort", "left"), [("dreadnought", 1), ("cruiser", 3)])
def test_chemical_warfare_needs_a_dreadnought_and_ignores_pds(scene, invasion, escort, left):
    sol, hacan = invasion(escort, "pds, 3 ground forces", sol=["Chemical Warfare"])
    scene.dice(6)

    sol.land("ground force")
    if escort == "dreadnought":
        sol.play("Chemical Warfare")

    assert hacan.units("Wellon") == {"pds": 1, "ground_force": left}


@either_way
def test_dug_in_stops_a_bombardment(scene, invasion, played):
    sol, hacan = invasion("war sun", "ground force", hacan=["Dug In"])
    scene.dice(3, 3, 3)

    scene.play_on(until="land")
    sol.land()
    sol.decline("stow")
    sol.pick_units("war sun", "bombard")
    answer(hacan, "Dug In", played)

    assert hacan.units("Wellon") == ({"ground_force": 1} if played else {})


@pytest.mark.parametrize(("owned", "goods"), [([], 3), (["Wellon"], 0)])
def test_rare_mineral_is_for_an_unopposed_landing_on_a_neutral_planet(scene, invasion, owned, goods):
    sol, _hacan = invasion("cruiser", "", sol=["Rare Mineral"], exhausted=owned)

    sol.land("ground force")
    if goods:
        sol.play("Rare Mineral")

    assert (sol.sheet.trade_goods, scene.awaited) == (goods, {"hacan": "action"})


def test_reparations_refresh_no_richer_planet(scene, invasion):
    sol, hacan = invasion("cruiser", "", hacan=["Reparations"], exhausted=["Wellon", "Arretze", "Hercant"])
    scene.game.planets["jord"].exhausted = True
    scene.game.planets["mecatol_rex"].owner = "sol"

    sol.land("ground force")
    hacan.play("Reparations")

    assert ("mecatol_rex" in sol.exhausted_planets, hacan.exhausted_planets) == (True, ["arretze"])


def test_the_star_of_death_leaves_radiation_for_the_next_landing(scene, invasion):
    sol, _hacan = invasion("war sun", "space dock, 3 ground forces", sol=["Star of Death"])

    scene.play_on(until="react")
    sol.play("Star of Death")
    assert (scene.game.units_on("wellon"), scene.game.planets["wellon"].domain_counters) == ([], ["radiation"])
    sol.land("ground force")

    assert (scene.game.units_on("wellon"), scene.game.planets["wellon"].owner) == ([], None)


def test_the_star_of_death_needs_a_war_sun(scene, invasion):
    sol, _hacan = invasion("dreadnought", "ground force", sol=["Star of Death"])

    assert sol.topic == "land"
