import pytest

from data.ti4 import Phase
from engine.ti4.computer import command_for
from tests.engine.ti4.computer.seat import choice_of, let_play


def test_a_seat_that_is_not_called_on_does_nothing(scene):
    scene.seat("sol")
    scene.seat("hacan")

    assert command_for(scene.game, "hacan") is None


def test_it_passes_when_nothing_is_worth_a_token(scene):
    assert choice_of(scene.seat("sol", tokens=(3, 3, 0))) == ["pass"]


def test_it_takes_both_planets_of_the_richer_system(scene):
    scene.tiles({"201": "Wellon", "302": "Bereg"})
    sol = scene.seat("sol", units={"301": "carrier", "Jord": "2 infantry"})
    scene.seat("hacan")

    let_play(sol)

    assert set(sol.planets) == {"jord", "bereg", "lirta_iv"}


def test_it_prefers_the_planet_that_completes_an_objective(scene):
    scene.tiles({"201": "Wellon", "302": "Bereg", "101": "Thibah", "102": "Tar'Mann"})
    sol = scene.seat("sol", units={"301": "carrier", "Jord": "2 infantry"}, planets=["Thibah", "Tar'Mann"])
    scene.seat("hacan")
    scene.start(objectives=["Found Research Outposts"])

    let_play(sol)

    assert "wellon" in sol.planets


@pytest.mark.parametrize(("planets", "points"), [(["Meer"], 1), ([], 0)])
def test_it_takes_mecatol_rex_if_it_can_pay_the_custodians(scene, planets, points):
    scene.tiles({"205": "Meer"})
    sol = scene.seat("sol", units={"101": "carrier, 2 infantry"}, planets=planets)
    scene.seat("hacan")

    let_play(sol)

    assert sol.sheet.points == points


@pytest.mark.parametrize(("guard", "attacks"), [("destroyer", True), ("3 dreadnoughts", False)])
def test_it_attacks_only_where_it_should_win(scene, guard, attacks):
    scene.tiles({"201": "Wellon"})
    sol = scene.seat("sol", units={"301": "carrier, dreadnought, 2 fighters", "Jord": "2 infantry"})
    scene.seat("hacan", units={"201": guard}, planets=["Wellon"])

    let_play(sol, until="move")

    assert (scene.game.active_system == "201") is attacks


def test_it_does_not_attack_a_player_whose_support_it_holds(scene):
    scene.tiles({"201": "Wellon"})
    fleet = {"301": "carrier, dreadnought", "Jord": "2 infantry"}
    sol = scene.seat("sol", units=fleet, notes_in_play=["support_for_the_throne/hacan"], points=1)
    scene.seat("hacan", units={"201": "destroyer"}, planets=["Wellon"])

    let_play(sol, until="move")

    assert scene.game.active_system != "201"


@pytest.mark.parametrize(("fleet", "retreats"), [("destroyer", True), ("3 dreadnoughts", False)])
def test_it_retreats_from_a_hopeless_fight(scene, fleet, retreats):
    hacan = scene.seat("hacan", units={"202": "2 dreadnoughts"})
    sol = scene.seat("sol", units={"201": fleet, "101": "carrier"})

    hacan.attack("201", with_="2 dreadnoughts")

    assert sol.topic == "announce_retreat"
    assert bool(choice_of(sol)) is retreats


def test_it_produces_within_its_fleet_pool_and_capacity(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, trade_goods=20, tokens=(1, 2, 0))
    scene.seat("hacan")

    let_play(sol)

    assert sum(count for kind, count in sol.units("301").items() if kind != "fighter") == 2
    assert "removes" not in scene.log()
    assert "loses" not in scene.log()


@pytest.mark.parametrize(("objective", "kept"), [("Negotiate Trade Routes", 5), ("Expand Borders", 0)])
def test_it_saves_up_for_an_objective(scene, objective, kept):
    sol = scene.seat("sol", units={"Jord": "space dock"}, trade_goods=5, tokens=(1, 4, 0))
    scene.seat("hacan")
    scene.start(objectives=[objective], prepare=lambda game: setattr(game, "round", 4))

    let_play(sol)

    assert sol.units("301")
    assert sol.sheet.trade_goods == kept


def test_it_researches_what_completes_an_objective(scene):
    owned = ["Antimass Deflectors", "Gravity Drive", "Neural Motivator"]
    sol = scene.seat("sol", strategy_cards=["Technology"], technologies=owned)
    scene.seat("hacan", tokens=(0, 3, 0))
    scene.start(objectives=["Diversify Research"])

    let_play(sol)

    assert "dacxive_animators" in sol.sheet.technologies


def test_the_holder_of_mecatol_rex_picks_imperial(scene):
    sol = scene.seat("sol", planets=["Mecatol Rex"])
    scene.start(Phase.STRATEGY)

    assert choice_of(sol) == ["imperial"]


def test_it_scores_a_secret_objective_as_soon_as_it_has_earned_it(scene):
    sol = scene.seat("sol", units={"201": "flagship"}, secrets=["Unveil Flagship"])
    scene.seat("hacan", units={"202": "destroyer"})
    scene.dice(10, 10, 1)
    sol.attack("202", with_="flagship")
    scene.play_on()

    let_play(sol)

    assert sol.sheet.scored == ["unveil_flagship"]
