import pytest

from data.ti4 import Phase
from engine.core.abilities.reaction_orders import Habit
from engine.core.command import ORDERS
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.ti4.computer.parting_orders import parting_orders
from engine.ti4.orders.plans import TurnPlan

TAKE_WELLON = ("tactical_action", "101", {"carrier/102": 1, "infantry/102": 1}, "infantry/wellon", None)


@pytest.fixture
def table(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"106": "destroyer"}, strategy_cards=["Leadership"], exhausted=["Leadership"])
    hacan = scene.seat("hacan", units={"102": "carrier, infantry"})
    letnev = scene.seat("letnev")
    return sol, hacan, letnev


def test_a_plan_is_played_when_its_turn_comes(scene, table):
    sol, hacan, letnev = table
    hacan.order("plan/turn", *TAKE_WELLON)
    assert "wellon" not in hacan.planets

    sol.attack("105", with_="destroyer")
    sol.end_turn()

    assert "wellon" in hacan.planets
    assert (letnev.topic, hacan.orders) == ("action", [])


def test_a_plan_does_what_the_same_answers_by_hand_would(scene, table):
    sol, hacan, _letnev = table
    start = scene.game.save()

    scene.restore(start)
    hacan.order("plan/turn", *TAKE_WELLON)
    sol.pass_()
    planned = scene.game.model_dump(exclude={"briefed", "plans_filed"}), scene.log()

    scene.restore(start)
    sol.pass_()
    hacan.confirm(*TAKE_WELLON)

    assert (scene.game.model_dump(exclude={"briefed", "plans_filed"}), scene.log()) == planned


def test_a_plan_is_off_when_a_fleet_arrives_at_its_target(scene, table):
    sol, hacan, _letnev = table
    hacan.order("plan/turn", *TAKE_WELLON)

    sol.attack("101", with_="destroyer")
    assert "This has changed since: 101 Wellon." in scene.log("hacan")

    sol.end_turn()
    assert hacan.topic == "action"
    assert hacan.tokens == (3, 3, 2)


def test_a_plan_that_can_no_longer_be_paid_for_is_not_begun(scene):
    sol = scene.seat("sol", strategy_cards=["Leadership"])
    hacan = scene.seat(
        "hacan", units={"Arretze": "space dock"}, trade_goods=3, exhausted=["Arretze", "Hercant", "Kamdorn"]
    )
    hacan.order("plan/turn", "tactical_action", "304", "carrier", None)

    sol.confirm("leadership", {"tactic": 3}, None)
    hacan.confirm("follow", "tactic")
    scene.play_on()

    assert hacan.topic == "action"
    assert scene.game.systems["304"].tokens == []
    assert "An order is off" in scene.log("hacan")


def test_planning_an_attack_stops_short_of_the_dice(scene):
    scene.seat("sol", units={"101": "destroyer"})
    scene.seat("hacan", units={"102": "cruiser"})
    answers = [{"plan/turn": 1}, {"tactical_action": 1}, {"101": 1}, {"cruiser/102": 1}, {"fight_it_out": 1}]

    draft = Draft.of(scene.game, "hacan", ORDERS, answers)

    assert draft.question is None
    assert not any("rolls" in scene.words(entry.text) for entry in draft.entries)


def test_nobody_plans_the_turn_they_are_to_take(scene, table):
    sol, _hacan, _letnev = table

    with pytest.raises(Refusal):
        sol.order("plan/turn")


def test_a_player_passes_when_their_turn_comes(scene, table):
    sol, hacan, letnev = table
    hacan.order("pass/turn")

    sol.pass_()

    assert hacan.sheet.passed
    assert letnev.topic == "action"


def test_passing_is_off_when_a_planet_is_lost(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"102": "carrier, infantry"})
    hacan = scene.seat("hacan", planets=["Wellon"])
    hacan.order("pass/turn")

    sol.confirm(*TAKE_WELLON)

    assert hacan.topic == "action"
    assert "You have lost Wellon." in scene.log("hacan")


def test_secondaries_are_followed_and_declined_ahead(scene):
    sol = scene.seat("sol", strategy_cards=["Technology"])
    hacan = scene.seat("hacan", trade_goods=4)
    letnev = scene.seat("letnev")
    hacan.order("plan/follow", "technology", "follow", "sarween_tools", {"trade_good": 4})
    letnev.order("sit_out", None)

    sol.confirm("technology", None, None)

    assert hacan.sheet.technologies == ["sarween_tools"]
    assert (hacan.tokens, letnev.tokens) == ((3, 3, 1), (3, 3, 2))
    assert "follow" not in scene.awaited.values()


def test_a_vote_is_cast_ahead(scene):
    sol, hacan, letnev = scene.seat("sol"), scene.seat("hacan"), scene.seat("letnev")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    sol.order("plan/vote", "against")

    hacan.decline("vote")
    letnev.decline("vote")

    assert "Sol casts 2 votes: Against." in scene.log()


def test_a_vote_is_off_when_someone_has_predicted_the_outcome_since(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", hand=["Trade Rider"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    scene.play_on("react")
    sol.order("plan/vote", "against")

    hacan.play("Trade Rider", "against")

    assert sol.orders == []
    assert "the predictions" in scene.log("sol")


@pytest.mark.parametrize(("fires", "die", "taken"), [(False, 10, True), (True, 1, True), (True, 10, False)])
def test_a_confirmed_landing_goes_on_after_space_cannon_fire_that_changes_nothing(scene, fires, die, taken):
    scene.tiles({"101": "Wellon", "106": "Saudor"})
    sol = scene.seat("sol", units={"102": "carrier, infantry"})
    hacan = scene.seat("hacan", units={"Saudor": "pds"}, technologies=["PDS II"])
    scene.dice(die)
    sol.confirm(*TAKE_WELLON)

    hacan.choose("sol") if fires else hacan.decline()

    assert ("wellon" in sol.planets) is taken
    assert scene.awaited == ({"hacan": "action"} if taken else {"sol": "end_turn"})


@pytest.mark.parametrize("is_lost", [False, True])
def test_a_plan_does_not_show_the_loss_of_a_card_that_it_would_not_have_played(scene, is_lost):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", units={"102": "carrier, infantry"}, hand=["Flank Speed"])
    hacan.order("plan/turn", *TAKE_WELLON[:2], None, *TAKE_WELLON[2:4])
    if is_lost:
        hacan.sheet.action_cards[:] = ["bribery"]

    sol.pass_()

    assert "wellon" in hacan.planets


@pytest.fixture
def mappers(scene):
    sol = scene.seat("sol")
    saar = scene.seat("saar", units={"102": "space dock, carrier"}, technologies=["Chaos Mapping"])
    return sol, saar, scene.seat("letnev")


MAP_CHAOS = ("chaos_mapping", "destroyer", "lisis_ii")


@pytest.mark.parametrize("opening", [MAP_CHAOS, (None,)])
def test_a_plan_covers_an_ability_at_the_start_of_the_turn(mappers, opening):
    sol, saar, letnev = mappers
    saar.order("plan/turn", *opening, "pass")

    sol.pass_()

    assert (saar.sheet.passed, letnev.topic) == (True, "action")
    assert ("destroyer" in saar.units("102")) is (opening == MAP_CHAOS)


def test_a_plan_goes_before_the_habit_of_using_that_ability(scene, mappers):
    sol, saar, letnev = mappers
    Habit(player="saar", ability="chaos_mapping", always=["saar"], never=[]).file(scene.game)
    saar.order("plan/turn", *MAP_CHAOS, "pass")

    sol.pass_()

    assert (saar.units("102")["destroyer"], letnev.topic) == (1, "action")


def test_a_plan_does_not_pass_up_an_ability_that_has_come_since(scene, mappers):
    sol, saar, letnev = mappers
    saar.sheet.technologies.remove("chaos_mapping")
    saar.order("plan/turn", "pass")
    saar.sheet.technologies.append("chaos_mapping")

    sol.pass_()
    assert saar.can_play("Chaos Mapping")
    saar.decline()

    assert letnev.topic == "action"


def test_a_computer_player_plans_the_start_of_its_turn_too(scene, mappers):
    sol, saar, _letnev = mappers
    for command in parting_orders(scene.game.view("saar"), "saar", after_turn=False):
        scene.submit(command)

    sol.pass_()

    assert "Chaos Mapping" in scene.log()
    assert "saar" not in scene.awaited
    assert not TurnPlan.given_by(scene.game, saar.seat)
