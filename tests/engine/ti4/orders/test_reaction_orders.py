import pytest

from data.ti4 import Phase
from engine.core.command import ORDERS, Command
from engine.core.question import Refusal
from engine.ti4.orders.reactions import PassReactions, Until


@pytest.fixture
def table(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed", "Flank Speed"])
    hacan = scene.seat("hacan", hand=["Sabotage"], units={"102": "cruiser"})
    letnev = scene.seat("letnev", hand=["Morale Boost"])
    return sol, hacan, letnev


def play_flank_speed(sol, system="101"):
    sol.activate(system)
    sol.play("Flank Speed")


def test_a_standing_pass_does_not_look_at_the_hand(scene, table):
    sol, hacan, letnev = table
    hacan.order("react/round")

    play_flank_speed(sol)
    assert scene.awaited == {"letnev": "react"}

    letnev.decline()
    assert hacan.hand == ["sabotage"]


def test_a_pass_answers_the_window_that_is_open(scene, table):
    sol, hacan, _letnev = table
    play_flank_speed(sol)

    outcome = hacan.order("react/next_turn")

    assert scene.awaited == {"letnev": "react"}
    assert outcome.answered


def test_an_order_shows_the_table_nothing(scene, table):
    _sol, hacan, _letnev = table
    before = [scene.game.view(observer).save() for observer in (None, "sol")], scene.log()

    outcome = hacan.order("play", "sabotage", None, None)

    assert ([scene.game.view(observer).save() for observer in (None, "sol")], scene.log()) == before
    assert (outcome.answered, outcome.irreversible) == (False, False)


@pytest.mark.parametrize(("until", "left"), [("react/next_turn", 0), ("react/round", 1)])
def test_a_pass_ends_when_it_says(scene, table, until, left):
    sol, hacan, _letnev = table
    hacan.order(until)
    assert "Ends" in hacan.orders[0]

    sol.pass_()

    assert hacan.topic == "action"
    assert len(hacan.orders) == left


def test_a_pass_for_the_round_ends_with_it(scene, table):
    sol, hacan, letnev = table
    scene.auto_pass = True
    hacan.order("react/round")

    for player in (sol, hacan, letnev):
        player.pass_()
    scene.play_on("strategy_card")

    assert hacan.orders == []


def test_a_standing_pass_leaves_a_player_their_own_battles(scene, table):
    sol, hacan, _letnev = table
    scene.start(prepare=lambda game: setattr(game.units[1], "system", "101"))
    hacan.order("react/round")

    sol.attack("102", with_="carrier")

    assert hacan.topic == "react"


def test_a_stop_is_an_exception_to_a_standing_pass(scene, table):
    sol, hacan, letnev = table
    for player in (hacan, letnev):
        player.order("react/round")
    hacan.order("stop", "sabotage")

    play_flank_speed(sol)

    assert scene.awaited == {"hacan": "react"}


@pytest.mark.parametrize(
    ("who", "what", "played"),
    [(None, None, True), ("sol", "flank_speed", True), ("letnev", None, False), (None, "direct_hit", False)],
)
def test_a_card_is_played_when_its_conditions_hold(scene, table, who, what, played):
    sol, hacan, letnev = table
    letnev.order("react/round")
    hacan.order("play", "sabotage", who, what)

    play_flank_speed(sol)

    assert (hacan.hand == []) is played
    assert (hacan.topic == "react") is not played


def test_a_stop_for_a_card_ends_without_a_word_once_the_card_is_gone(scene, table):
    sol, hacan, letnev = table
    hacan.order("stop", "sabotage")
    play_flank_speed(sol)

    hacan.play("Sabotage")
    letnev.decline()

    assert hacan.orders == []
    assert "order" not in scene.log("hacan")


def test_an_order_can_be_taken_back(scene, table):
    sol, hacan, _letnev = table
    hacan.order("react/round")

    hacan.order("cancel", "PassReactions")
    play_flank_speed(sol)

    assert hacan.topic == "react"


def test_nobody_gives_orders_for_another_seat(scene, table):
    forged = PassReactions.given(scene.game, "hacan", Until.END_OF_ROUND)

    with pytest.raises(Refusal):
        scene.submit(Command(seat="sol", question=ORDERS, answer={}, orders=[forged]))


@pytest.mark.parametrize(
    ("manner", "against", "asked", "shots"),
    [("always", None, False, 1), ("never", "sol", False, 0), ("always", "letnev", True, 0)],
)
def test_space_cannons_fire_by_habit_for_each_opponent(scene, manner, against, asked, shots):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"102": "cruiser"})
    hacan = scene.seat("hacan", units={"Wellon": "pds"})
    scene.seat("letnev")
    scene.dice(1)
    hacan.order("habit", "space_cannon", manner, against)

    sol.attack("101", with_="cruiser")

    assert (hacan.topic == "space_cannon") is asked
    assert len(scene.dice_left) == 1 - shots


@pytest.mark.parametrize(("manner", "asked", "goods"), [("always", False, 1), ("never", False, 0), ("ask", True, 0)])
def test_pillage_goes_by_habit(scene, manner, asked, goods):
    sol = scene.seat("sol", units={"101": "cruiser"}, strategy_cards=["Trade"])
    mentak = scene.seat("mentak", units={"102": "cruiser"})
    mentak.order("habit", "pillage", manner, "sol")

    sol.play("Trade")

    assert (mentak.topic == "react") is asked
    assert mentak.sheet.trade_goods == goods


def test_ranked_strategy_cards_are_taken_in_order_of_preference(scene):
    sol, hacan, letnev = scene.seat("sol"), scene.seat("hacan"), scene.seat("letnev")
    scene.start(Phase.STRATEGY)
    hacan.order("ranking", "trade", "warfare", "imperial", "politics", None)

    sol.choose("Trade")
    letnev.choose("Imperial")
    sol.choose("Leadership")

    assert hacan.sheet.strategy_cards == ["warfare", "politics"]
    assert hacan.orders == []


def test_a_ranking_of_which_nothing_is_left_is_off_with_a_reason(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan")
    scene.start(Phase.STRATEGY)
    hacan.order("ranking", "trade", None)

    sol.choose("Trade")

    assert hacan.topic == "strategy_card"
    assert "None of them is left" in scene.log("hacan")
