"""The leaders and the mech of the Embers of Muaat."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused
from tests.engine.ti4.computer.seat import choice_of

SUPERNOVA = 81


def test_umbat_lets_a_player_produce_two_cheap_units_at_their_flagship(scene):
    muaat = scene.seat("muaat", leaders=["Umbat"])
    sol = scene.seat("sol", units={"101": "flagship"}, trade_goods=8, technologies=["Sarween Tools", "War Sun"])

    muaat.play("Umbat")
    assert "war_sun" not in sol.options
    with refused(Rule.PRODUCTION):
        sol.produce("2 dreadnoughts, fighter")
    sol.produce("2 dreadnoughts")

    assert (sol.units("101"), sol.sheet.trade_goods) == ({"flagship": 1, "dreadnought": 2}, 4)


def test_no_commander_adds_a_third_unit_to_those_of_umbat(scene):
    muaat = scene.seat("muaat", leaders=["Umbat"])
    naalu = scene.seat("naalu", units={"101": "flagship"}, leaders=["M'aban"])

    muaat.play("Umbat")

    with refused(Rule.PRODUCTION):
        naalu.produce("3 fighters")


def test_umbat_needs_a_war_sun_or_a_flagship(scene):
    muaat = scene.seat("muaat", units={"101": "dreadnought"}, leaders=["Umbat"])

    assert not muaat.can_play("Umbat")


@pytest.mark.parametrize(("relics", "goods"), [([], 1), (["Scepter of Emelpar"], 0)])
def test_magmus_pays_for_a_token_that_leaves_the_strategy_pool(scene, relics, goods):
    muaat = scene.seat("muaat", units={"101": "war sun"}, relics=relics, leaders=["Magmus"])

    muaat.play("Star Forge", "destroyer")

    assert muaat.sheet.trade_goods == goods


@pytest.mark.parametrize(("held", "goods"), [("leaders", 1), ("locked", 0)])
def test_magmus_pays_after_a_secondary_and_not_for_the_one_that_unlocks_him(scene, held, goods):
    sol = scene.seat("sol", strategy_cards=["Warfare"])
    muaat = scene.seat("muaat", units={"muaat_home": "space dock"}, trade_goods=8, **{held: ["Magmus"]})

    sol.play("Warfare")
    scene.play_on(until="follow")
    muaat.choose("follow")
    assert muaat.sheet.trade_goods == 8
    muaat.produce("war sun")

    assert (muaat.sheet.leaders, muaat.sheet.trade_goods) == (["magmus"], goods)


def test_magmus_pays_for_each_strategy_token_spent_on_an_objective(scene):
    muaat = scene.seat("muaat", tokens=(1, 3, 2), leaders=["Magmus"])
    scene.start(Phase.STATUS, objectives=["Lead From the Front"])

    muaat.choose("Lead From the Front")
    scene.play_on(until="arrange_tokens")

    assert muaat.sheet.trade_goods == 2


def test_adjudicator_baal_turns_a_system_into_a_supernova(scene):
    scene.tiles({"102": "Lodor"})
    scene.attach("Rich World", "Lodor")
    muaat = scene.seat("muaat", units={"101": "war sun, infantry"}, leaders=["adjudicator_baal"])
    sol = scene.seat("sol", units={"102": "2 dreadnoughts", "Lodor": "infantry, space dock"}, activated=["102"])
    scene.start(prepare=lambda game: game.systems["102"].wormhole_tokens.extend(game.systems["102"].wormholes))

    muaat.attack("102", with_="war sun, infantry")
    muaat.play("adjudicator_baal")

    game, system = scene.game, scene.game.systems["102"]
    assert (system.number, system.wormholes, system.tokens) == (SUPERNOVA, [], ["sol", "muaat"])
    assert (game.units_of("sol"), sol.planets, game.attachments) == ([], ["jord"], {})
    assert (muaat.units("102"), muaat.topic) == ({"war_sun": 1, "infantry": 1}, "end_turn")


@pytest.mark.parametrize(
    ("origin", "target", "ship"), [("101", "000", "war sun"), ("203", "304", "war sun"), ("101", "102", "cruiser")]
)
def test_adjudicator_baal_needs_a_war_sun_and_spares_homes_and_mecatol_rex(scene, origin, target, ship):
    muaat = scene.seat("muaat", units={origin: ship}, leaders=["adjudicator_baal"])

    muaat.attack(target, with_=ship)

    assert muaat.topic == "end_turn"


def test_adjudicator_baal_is_not_for_a_move_that_airo_shir_aur_forces(scene):
    mahact = scene.seat("mahact", leaders=["Airo Shir Aur"])
    muaat = scene.seat("muaat", units={"101": "war sun"}, leaders=["adjudicator_baal"])
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(10, 1, 1, 1)

    mahact.play("Airo Shir Aur", "101")

    assert (muaat.units("102"), scene.awaited) == ({"war_sun": 1}, {"mahact": "end_turn"})


def test_adjudicator_baal_answers_a_retreat_and_lifts_his_own_ground_forces(scene):
    scene.tiles({"103": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "war sun", "Wellon": "infantry, pds"}, leaders=["adjudicator_baal"])
    scene.dice(1, 1, 1, 1)

    sol.attack("102", with_="cruiser")
    muaat.choose("retreat")
    muaat.play("adjudicator_baal")

    assert (scene.game.systems["103"].number, muaat.units("103")) == (SUPERNOVA, {"war_sun": 1, "infantry": 1})


@pytest.mark.parametrize(("moved", "offered"), [("war sun", True), ("", False)])
def test_a_war_sun_in_the_active_system_has_to_go_out_and_back_for_adjudicator_baal(scene, moved, offered):
    muaat = scene.seat("muaat", units={"101": "war sun"}, technologies=["Gravity Drive"], leaders=["adjudicator_baal"])

    muaat.attack("101", with_=moved)

    assert muaat.can_play("adjudicator_baal") is offered


@pytest.mark.parametrize(("fleet", "choice"), [("2 dreadnoughts", ["adjudicator_baal"]), ("destroyer", [])])
def test_the_computer_keeps_adjudicator_baal_for_a_stronghold(scene, fleet, choice):
    muaat = scene.seat("muaat", units={"101": "war sun"}, leaders=["adjudicator_baal"])
    scene.seat("sol", units={"102": fleet})

    muaat.attack("102", with_="war sun")

    assert choice_of(muaat) == choice


@pytest.mark.parametrize(("system", "infantry"), [("101", 2), ("102", 2), ("104", 0)])
def test_each_ember_colossus_near_the_star_forge_gets_an_infantry(scene, system, infantry):
    scene.tiles({system: "Wellon"})
    muaat = scene.seat("muaat", units={"101": "war sun", "Wellon": "2 mechs"})

    muaat.play("Star Forge", "fighter")

    assert muaat.units("Wellon").get("infantry", 0) == infantry
