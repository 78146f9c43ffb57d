import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.base.factions.wellon import invade_wellon


def test_assimilate_takes_over_structures_and_the_dock_produces_at_once(scene):
    l1z1x = scene.seat("l1z1x", units={"101": "carrier, infantry"})
    sol = scene.seat("sol", units={"Wellon": "2 pds, space dock"})

    invade_wellon(l1z1x)
    sol.decline("space_cannon")

    assert l1z1x.units("Wellon") == {"infantry": 1, "pds": 2, "space_dock": 1}
    assert sol.units("Wellon") == {}
    assert l1z1x.topic == "produce"


def test_assimilate_forces_no_dock_off_the_board(scene):
    scene.tiles({"104": "Arnor"})
    docks = dict.fromkeys(["zero_zero_zero", "Arnor", "Lor"], "space dock")
    l1z1x = scene.seat("l1z1x", units={"101": "carrier, infantry", **docks})
    sol = scene.seat("sol", units={"Wellon": "space dock"})

    invade_wellon(l1z1x)
    l1z1x.decline("recall")

    assert (l1z1x.units("Wellon"), sol.units("Wellon")) == ({"infantry": 1}, {})


def test_nobody_else_assimilates(scene):
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    l1z1x = scene.seat("l1z1x", units={"Wellon": "space dock"})

    invade_wellon(sol)

    assert (sol.units("Wellon"), l1z1x.units("Wellon")) == ({"infantry": 1}, {})


@pytest.mark.parametrize(("defending_die", "conquered"), [(1, True), (10, False)])
def test_harrow_bombards_after_a_round_even_if_the_last_invader_has_fallen(scene, defending_die, conquered):
    l1z1x = scene.seat("l1z1x", units={"101": "dreadnought, 2 infantry"})
    sol = scene.seat("sol", units={"Wellon": "infantry"})
    scene.dice(1, defending_die, 5)

    invade_wellon(l1z1x, with_="dreadnought, 2 infantry")
    l1z1x.play("Harrow")

    assert sol.units("Wellon") == {}
    assert ("wellon" in l1z1x.planets) is conquered


def test_a_planetary_shield_stops_harrow(scene):
    l1z1x = scene.seat("l1z1x", units={"101": "dreadnought, infantry"})
    sol = scene.seat("sol", units={"Wellon": "infantry, pds"})
    scene.dice(1, 10)

    invade_wellon(l1z1x, with_="dreadnought, infantry")
    sol.decline("space_cannon")

    assert l1z1x.topic == "end_turn"


def test_cybernetic_enhancements_move_a_strategy_token(scene):
    sol = scene.seat("sol", notes=["cybernetic_enhancements/l1z1x"])
    l1z1x = scene.seat("l1z1x")

    sol.play("Cybernetic Enhancements")

    assert (sol.tokens, l1z1x.tokens) == ((3, 3, 3), (3, 3, 1))
    assert "cybernetic_enhancements/l1z1x" in l1z1x.sheet.notes


def test_cybernetic_enhancements_need_a_token_of_the_l1z1x(scene):
    sol = scene.seat("sol", notes=["cybernetic_enhancements/l1z1x"])
    scene.seat("l1z1x", tokens=(3, 3, 0))

    assert sol.topic == "action"


def test_inheritance_systems_skip_every_prerequisite_of_one_research(scene):
    l1z1x = scene.seat("l1z1x", strategy_cards=["Technology"], technologies=["Inheritance Systems"], trade_goods=8)

    l1z1x.play("Technology", "Inheritance Systems")
    l1z1x.pay(trade_goods=2)
    l1z1x.choose("war_sun", topic="research")

    assert "war_sun" in l1z1x.sheet.technologies
    assert l1z1x.sheet.trade_goods == 6
    assert l1z1x.topic == "research"
    assert not l1z1x.can_play("Assault Cannon")


def follow_technology(scene, trade_goods):
    sol = scene.seat("sol", strategy_cards=["Technology"])
    l1z1x = scene.seat("l1z1x", technologies=["Inheritance Systems"], trade_goods=trade_goods)
    scene.seat("hacan")

    sol.play("Technology")
    sol.decline("research")
    l1z1x.choose("follow")
    return l1z1x


def test_one_planet_cannot_pay_for_both_inheritance_systems_and_the_research(scene):
    l1z1x = follow_technology(scene, trade_goods=1)

    assert l1z1x.topic == "research"


def test_the_fee_for_inheritance_systems_leaves_enough_for_the_research(scene):
    l1z1x = follow_technology(scene, trade_goods=2)

    l1z1x.play("Inheritance Systems")
    with refused(Rule.RESOURCES):
        l1z1x.pay("zero_zero_zero")
    l1z1x.pay()
    l1z1x.choose("Assault Cannon")

    assert "assault_cannon" in l1z1x.sheet.technologies
    assert l1z1x.sheet.trade_goods == 0


@pytest.mark.parametrize(
    ("fleet", "dice", "may_lose_fighter"),
    [
        ("flagship, dreadnought", (5, 1, 1), False),
        ("flagship, dreadnought", (1, 1, 5), False),
        ("flagship, cruiser", (1, 1, 7), True),
        ("dreadnought", (5,), True),
    ],
)
def test_with_zero_zero_one_the_heavy_ships_hits_pass_fighters_by(scene, fleet, dice, may_lose_fighter):
    l1z1x = scene.seat("l1z1x", units={"101": fleet})
    sol = scene.seat("sol", units={"102": "cruiser, carrier, fighter"})
    scene.dice(*dice, 1, 1, 1)

    l1z1x.attack("102", with_=fleet)

    assert sol.topic == "assign_hits"
    assert ("fighter/lose" in sol.options) is may_lose_fighter


@pytest.mark.parametrize(("faction", "upgrade"), [("l1z1x", "super_dreadnought_ii"), ("sardakk", "exotrireme_ii")])
@pytest.mark.parametrize("upgraded", [True, False])
def test_a_factions_dreadnought_is_immune_to_direct_hit_once_upgraded(scene, faction, upgrade, upgraded):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, hand=["Direct Hit"])
    defender = scene.seat(faction, units={"102": "dreadnought"}, technologies=[upgrade] if upgraded else [])
    scene.dice(10, 1, 1, 10, 1, 1)

    sol.attack("102", with_="2 cruisers")
    defender.sustain("dreadnought")

    assert sol.can_play("Direct Hit") is not upgraded


def test_plasma_scoring_adds_a_die_to_harrow(scene):
    l1z1x = scene.seat("l1z1x", units={"101": "dreadnought, infantry"}, technologies=["Plasma Scoring"])
    scene.seat("sol", units={"Wellon": "2 infantry"})
    scene.dice(1, 1, 1, 5, 5)

    invade_wellon(l1z1x, with_="dreadnought, infantry")
    l1z1x.play("Harrow")

    assert "wellon" in l1z1x.planets
