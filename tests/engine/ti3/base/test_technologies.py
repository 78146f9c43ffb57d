import pytest

from data.ti3 import CARDS, Phase, Rule
from data.ti3.components import RaceAbility, Technology
from engine.ti3.rules.trade import TradeIncome
from engine.ti3.state import Game
from tests.engine.ti3.gunnery import needs
from tests.engine.ti3.scene import refused

with_and_without = pytest.mark.parametrize("has", [True, False])


def sol_with(scene, technology, has, **holdings):
    return scene.seat("sol", technologies=[technology] * has, **holdings)


def test_every_technology_and_race_ability_has_its_text_and_its_effect():
    cards = [card for card in CARDS.values() if isinstance(card, Technology | RaceAbility)]

    assert [card.id for card in cards if not (card.text and Game.repertoire.by_card.get(card.id))] == []


@with_and_without
@pytest.mark.parametrize(
    ("technology", "ship", "origin"),
    [
        ("Type IV Drive", "cruiser", "301"),
        ("Type IV Drive", "dreadnought", "201"),
        ("XRD Transporters", "carrier", "201"),
    ],
)
def test_drives(scene, technology, ship, origin, has):
    sol = sol_with(scene, technology, has, units={origin: ship})

    sol.activate("000")

    assert (sol.topic == "move") is has


@with_and_without
def test_light_wave_deflector_passes_enemy_ships(scene, has):
    sol = sol_with(scene, "Light/Wave Deflector", has, units={"201": "cruiser"})
    scene.seat("norr", units={"101": "cruiser"})

    sol.activate("000")

    assert (sol.topic == "move") is has


def test_advanced_fighters_fly_alone_within_the_fleet_supply(scene):
    sol = sol_with(scene, "Advanced Fighters", True, units={"201": "carrier, 4 fighters"})

    sol.activate("000")
    with refused(Rule.FLEET_SUPPLY):
        sol.move("4 fighters")
    sol.move("3 fighters")

    assert sol.units("000") == {"fighter": 3}


@with_and_without
def test_advanced_fighters_block(scene, has):
    scene.tiles({"201": "Wellon"})
    norr = scene.seat("norr", units={"301": "cruiser"})
    sol_with(scene, "Advanced Fighters", has, units={"201": "fighter", "Wellon": "space dock"})

    norr.activate("101")

    assert (norr.topic == "move") is not has


@pytest.mark.parametrize(
    ("technologies", "needed"), [([], 9), (["Cybernetics"], 8), (["Cybernetics", "Advanced Fighters"], 7)]
)
def test_better_fighters(scene, technologies, needed):
    norr = scene.seat("norr", units={"201": "cruiser"})
    scene.seat("sol", units={"101": "carrier, fighter"}, technologies=technologies)
    scene.dice(1, 10, 10)

    norr.attack("101", "cruiser")

    assert needs(scene, "Sol") == [[9, needed]]


def test_fleet_logistics_gives_one_more_tactical_action(scene):
    sol = sol_with(scene, "Fleet Logistics", True)
    scene.seat("norr")

    sol.activate("101")
    sol.play("Fleet Logistics", "102")

    assert (sol.counters[0], scene.awaited) == (1, {"norr": "action"})


def test_fleet_logistics_follows_no_other_action(scene):
    sol = sol_with(scene, "Fleet Logistics", True)
    scene.seat("norr")

    sol.play("sol_levy")

    assert scene.awaited == {"norr": "action"}


@with_and_without
def test_assault_cannon_kills_before_any_return_fire(scene, has):
    sol = sol_with(scene, "Assault Cannon", has, units={"201": "dreadnought"})
    norr = scene.seat("norr", units={"101": "cruiser"})
    scene.dice(5, 10)

    sol.attack("101", "dreadnought")

    assert (norr.units("101"), bool(sol.damaged("101"))) == ({}, not has)


@with_and_without
def test_magen_defense_grid(scene, has):
    scene.tiles({"101": "Wellon"})
    norr = scene.seat("norr", units={"201": "carrier, ground force"})
    sol = sol_with(scene, "Magen Defense Grid", has, units={"Wellon": "pds, ground force"})
    scene.dice(1, 1, 10)

    norr.attack("101", "carrier")
    sol.decline("fire")
    norr.land("ground force on Wellon")

    assert needs(scene, "Sol") == [[6 - has], [8 - has]]


@with_and_without
def test_graviton_laser_system_rolls_a_miss_again_once(scene, has):
    norr = scene.seat("norr", units={"201": "cruiser"})
    scene.tiles({"101": "Wellon"})
    sol = sol_with(scene, "Graviton Laser System", has, units={"Wellon": "pds"})
    scene.dice(1, 1, 10)

    norr.attack("101", "cruiser")
    sol.take_suggestion("fire")

    assert (len(needs(scene, "Sol")), norr.units("101")) == (1 + has, {"cruiser": 1})


def invasion(scene, technologies, fleet, garrison, **holdings):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"101": fleet}, technologies=technologies, **holdings)
    norr = scene.seat("norr", units={"Wellon": garrison}, abilities=[])
    sol.activate("101")
    if norr.topic == "fire":
        norr.decline()
    return sol, norr


@with_and_without
def test_graviton_negator_bombards_past_a_pds(scene, has):
    sol, _norr = invasion(scene, ["Graviton Negator"] * has, "dreadnought, carrier, ground force", "pds, ground force")
    scene.dice(10)

    sol.land("ground force on Wellon")

    assert (sol.topic == "bombard") is has


@pytest.mark.parametrize(("lose", "conquered"), [("fighter", True), ("ground force", False)])
def test_fighters_join_an_invasion_and_take_no_planet(scene, lose, conquered):
    sol, norr = invasion(scene, ["Graviton Negator"], "carrier, ground force, fighter", "ground force")
    scene.dice(1, 9, 8)

    sol.land("ground force on Wellon")
    sol.play("Graviton Negator")
    sol.assign(lose=lose)

    assert (norr.units("Wellon"), "wellon" in sol.planets) == ({}, conquered)
    assert ("fighter" in sol.units("101")) is not conquered


@with_and_without
def test_dacxive_animators_raise_the_dead_of_both_sides(scene, has):
    sol, _norr = invasion(scene, ["Dacxive Animators"] * has, "carrier, 2 ground forces", "ground force")
    scene.dice(8, 1, 8, *(6, 6))

    sol.land("2 ground forces on Wellon")

    assert sol.units("Wellon") == {"ground_force": 3 if has else 1}


def test_dacxive_animators_pass_over_those_whom_gen_synthesis_has_saved(scene):
    sol, _norr = invasion(scene, ["Dacxive Animators", "Gen Synthesis"], "carrier, 2 ground forces", "ground force")
    scene.dice(7, 1, 8, 5, 6, 6)

    sol.land("2 ground forces on Wellon")

    assert (sol.units("Jord"), sol.units("Wellon")) == ({"ground_force": 1}, {"ground_force": 2})


@pytest.mark.parametrize(("face", "holds"), [(5, True), (4, False)])
def test_a_unit_that_gen_synthesis_returns_to_the_battle_fights_on(scene, face, holds):
    norr = scene.seat("norr", units={"304": "carrier, 2 ground forces"})
    sol = sol_with(scene, "Gen Synthesis", True, units={"Jord": "ground force"})
    scene.dice(10, 10, 10, face, *(1, 10))

    norr.activate("304")
    norr.land("2 ground forces on Jord")

    assert ("jord" in sol.planets) is holds


@with_and_without
def test_x_89_ignores_a_pds_and_costs_the_hand(scene, has):
    fleet, hand = "dreadnought, carrier, ground force", ["Insubordination"]
    sol, norr = invasion(scene, ["X-89 Bacterial Weapon"], fleet, "pds, 3 ground forces", hand=hand)
    scene.dice(1 if has else 10)

    sol.land("ground force on Wellon")
    sol.choose(*["X-89 Bacterial Weapon"] * has)

    assert ("wellon" in sol.planets, sol.sheet.action_cards) == (has, [] if has else ["insubordination"])
    assert bool(norr.units("Wellon")) is not has


@with_and_without
def test_stasis_capsules_carry_one_ground_force(scene, has):
    sol = sol_with(scene, "Stasis Capsules", has, units={"301": "cruiser", "Jord": "2 ground forces, pds"})

    sol.attack("201", "cruiser")

    assert (sol.topic == "load") is has
    if has:
        with refused(Rule.CAPACITY):
            sol.load("2 ground forces")
        sol.load("ground force")
        assert sol.units("201") == {"cruiser": 1, "ground_force": 1}


@with_and_without
def test_neural_motivator(scene, has):
    sol = sol_with(scene, "Neural Motivator", has)
    scene.start(Phase.STATUS, action_deck=["Sabotage"] * 4)

    assert len(sol.sheet.action_cards) == 1 + has


@with_and_without
def test_enviro_compensator(scene, has):
    sol = sol_with(scene, "Enviro Compensator", has, units={"Jord": "space dock"})

    sol.activate("301")

    assert sol.question.by_id["ground_force/jord"].most == 6 + has


@with_and_without
def test_sarween_tools_give_one_resource_for_each_dock(scene, has):
    scene.tiles({"201": "Abyz"})
    docks = {"Abyz": "space dock", "Fria": "space dock"}
    sol = sol_with(scene, "Sarween Tools", has, units=docks, exhausted=["Abyz", "Fria", "Jord"], trade_goods=2)

    sol.activate("201")
    assert "carrier/201" not in sol.options or has
    sol.produce("2 destroyers")

    assert sol.sheet.trade_goods == 2 * has


@with_and_without
def test_micro_technology(scene, has):
    sol = sol_with(scene, "Micro Technology", has)
    scene.seat("norr")
    scene.agreement(sol=2, norr=2)

    scene.interrupt(TradeIncome(player="sol"))

    assert sol.sheet.trade_goods == 2 + has


@with_and_without
def test_integrated_economy_delivers_to_activated_neighbours(scene, has):
    scene.tiles({"201": "Wellon"})
    units = {"Jord": "space dock", "Wellon": "ground force"}
    sol = sol_with(scene, "Integrated Economy", has, units=units, activated=["201", "302", "101"])
    scene.seat("norr", units={"302": "cruiser"})

    sol.activate("301")

    places = {option.split("/")[1] for option in sol.options}
    assert places == ({"301", "jord", "201", "wellon"} if has else {"301", "jord"})


def test_transit_diodes_send_four_ground_forces(scene):
    sol = sol_with(scene, "Transit Diodes", True, units={"Jord": "5 ground forces"}, planets=["Mecatol Rex"])

    sol.play("Transit Diodes")
    with refused(Rule.ABILITIES):
        sol.land("5 ground forces")
    sol.land("4 ground forces")

    assert (sol.units("Mecatol Rex"), sol.counters[2]) == ({"ground_force": 4}, 1)
