import pytest

from data.ti3 import CARDS, Phase
from engine.ti3.computer import command_for, goals
from engine.ti3.computer.cards import OCCASIONS
from engine.ti3.computer.strategy import APPEAL


def play_a_turn(actor):
    """The computer answers for every seat until the turn is over."""
    scene = actor.scene
    turn = scene.game.turns
    while scene.game.turns == turn and scene.game.phase is Phase.ACTION:
        scene.submit(command_for(scene.game, scene.game.questions[0].seat))


def choice_of(actor):
    return list(command_for(actor.scene.game, actor.seat).answer)


def test_every_card_that_it_knows_by_name_exists():
    wishes = [cards for name, cards in vars(goals).items() if name.isupper() and isinstance(cards, set | tuple)]

    assert {*OCCASIONS, *APPEAL}.union(*wishes) - CARDS.keys() == set()


def test_it_settles_the_richest_system_in_reach(scene):
    scene.tiles({"201": "Bereg", "302": "Wellon"})
    sol = scene.seat("sol", units={"301": "carrier", "Jord": "4 ground forces"}, counters=(3, 3, 0))
    scene.seat("norr")

    play_a_turn(sol)

    assert set(sol.planets) == {"jord", "bereg", "lirta_iv"}


@pytest.mark.parametrize(("guard", "attacks"), [("destroyer", True), ("3 dreadnoughts", False)])
def test_it_attacks_only_a_weaker_fleet(scene, guard, attacks):
    scene.tiles({"101": "Bereg"})
    sol = scene.seat("sol", units={"201": "dreadnought, carrier, 4 ground forces"}, counters=(3, 3, 0))
    scene.seat("norr", units={"101": guard, "Bereg": "ground force"}, planets=["Lirta IV"])
    scene.dice(10, 10, 1, 10)

    play_a_turn(sol)

    assert ({"bereg", "lirta_iv"} <= set(sol.planets), "Space battle" in scene.log()) == (attacks, attacks)


def test_it_builds_troops_and_their_transport_first(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, counters=(3, 3, 0))
    scene.seat("norr")

    play_a_turn(sol)

    assert (sol.units("301"), sol.units("Jord")) == ({"carrier": 1}, {"space_dock": 1, "ground_force": 2})


@pytest.mark.parametrize(("objectives", "action"), [(["ten_resources"], "pass"), ([], "tactical_action")])
def test_it_keeps_what_an_objective_costs(scene, objectives, action):
    sol = scene.seat("sol", units={"Jord": "space dock"}, trade_goods=6, counters=(3, 3, 0))
    scene.start(objectives=objectives, prepare=lambda game: setattr(game, "round", 2))

    assert choice_of(sol) == [action]


@pytest.mark.parametrize(("objectives", "card"), [(["four_colours"], "hylar_v_assault_laser"), ([], "sarween_tools")])
def test_it_researches_for_an_objective(scene, objectives, card):
    owned = ["enviro_compensator", "antimass_deflectors", "cybernetics"]
    sol = scene.seat("sol", strategy_cards=["Technology"], technologies=owned)
    scene.start(objectives=objectives)

    sol.play("Technology")

    assert choice_of(sol) == [card]


@pytest.mark.parametrize(("attackers", "answer"), [("3 dreadnoughts", ["102"]), ("destroyer", [])])
def test_it_retreats_from_a_hopeless_battle(scene, attackers, answer):
    sol = scene.seat("sol", units={"201": attackers})
    norr = scene.seat("norr", units={"101": "cruiser"}, activated=["102"])

    sol.attack("101", attackers)

    assert choice_of(norr) == answer


def test_it_takes_a_win_before_any_points(scene):
    homes = ["arretze", "hercant", "kamdorn", "quinarra", "trenlak"]
    sol = scene.seat("sol", planets=homes)
    scene.seat("hacan"), scene.seat("norr")
    scene.start(Phase.STATUS, objectives=["five_planets", "domination"])

    assert choice_of(sol) == ["domination"]


@pytest.mark.parametrize(("victim", "answer"), [("norr", ["sabotage"]), ("hacan", [])])
def test_it_sabotages_only_what_is_aimed_at_it(scene, victim, answer):
    sol, norr = scene.seat("sol", hand=["Insubordination"]), scene.seat("norr", hand=["Sabotage"])
    scene.seat("hacan")

    sol.play("Insubordination", victim)

    assert choice_of(norr) == answer
