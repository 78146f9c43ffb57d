import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused


def test_masters_of_trade_follow_trade_without_a_token(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    hacan = scene.seat("hacan", tokens=(3, 3, 0))

    sol.play("Trade")
    sol.decline("invite")
    hacan.choose("follow")
    scene.play_on()

    assert hacan.sheet.commodities == 6
    assert hacan.tokens == (3, 3, 0)


def test_masters_of_trade_pay_for_other_cards(scene):
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    hacan = scene.seat("hacan")

    sol.play("Imperial")
    hacan.choose("follow")
    scene.play_on()

    assert hacan.tokens == (3, 3, 1)


def test_guild_ships_let_a_stranger_trade_with_hacan_alone(scene):
    sol = scene.seat("sol", commodities=2)
    hacan = scene.seat("hacan")
    letnev = scene.seat("letnev")

    sol.offer(hacan, give={"commodity": 1})
    hacan.accept(sol)
    sol.offer(letnev, give={"commodity": 1})

    assert hacan.sheet.trade_goods == 1
    with refused(Rule.NEIGHBORS):
        letnev.accept(sol)


def test_arbiters_let_action_cards_go_both_ways(scene):
    hacan = scene.seat("hacan", hand=["Sabotage"])
    sol = scene.seat("sol", hand=["Direct Hit"])

    hacan.offer(sol, give={"sabotage": 1}, take={"action_card": 1})
    sol.accept(hacan)

    assert (hacan.hand, sol.hand) == (["direct_hit"], ["sabotage"])


def test_others_cannot_trade_action_cards_among_themselves(scene):
    sol = scene.seat("sol", hand=["Sabotage"])
    letnev = scene.seat("letnev")
    scene.seat("hacan")

    with refused(Rule.TRANSACTIONS):
        sol.offer(letnev, give={"sabotage": 1})


def test_trade_convoys_reach_anyone_once_they_lie_face_up(scene):
    sol = scene.seat("sol", commodities=1, notes=["trade_convoys/hacan"])
    scene.seat("hacan")
    letnev = scene.seat("letnev")

    sol.offer(letnev, give={"commodity": 1})
    with refused(Rule.NEIGHBORS):
        letnev.accept(sol)

    sol.play("Trade Convoys")
    letnev.accept(sol)

    assert letnev.sheet.trade_goods == 1


@pytest.mark.parametrize(("system", "returned"), [("304", True), ("101", False)])
def test_trade_convoys_go_back_on_activating_even_a_structure_of_hacan(scene, system, returned):
    sol = scene.seat("sol", notes_in_play=["trade_convoys/hacan"])
    hacan = scene.seat("hacan", units={"Arretze": "space dock"})

    sol.activate(system)

    assert ("trade_convoys/hacan" in hacan.sheet.notes) is returned


def test_production_biomes_pay_hacan_and_a_partner(scene):
    hacan = scene.seat("hacan", technologies=["Production Biomes"])
    sol = scene.seat("sol", passed=True)

    hacan.play("Production Biomes", "sol")
    hacan.end_turn()

    assert (hacan.sheet.trade_goods, sol.sheet.trade_goods) == (4, 2)
    assert hacan.tokens == (3, 3, 1)
    assert hacan.topic == "action"
    assert not hacan.can_play("Production Biomes")


def choose_cards(scene, trade_goods):
    hacan = scene.seat("hacan", technologies=["Quantum Datahub Node"], trade_goods=trade_goods)
    sol = scene.seat("sol")
    letnev = scene.seat("letnev")
    scene.start(Phase.STRATEGY)

    cards = ["Trade", "Imperial", "Politics", "Warfare", "Leadership", "Diplomacy"]
    for player, card in zip([hacan, sol, letnev] * 2, cards, strict=True):
        player.choose(card)

    return hacan, sol


def test_quantum_datahub_node_buys_a_swap_in_which_hacan_chooses_both_cards(scene):
    hacan, sol = choose_cards(scene, trade_goods=3)

    hacan.play("Quantum Datahub Node", "Imperial", "Warfare")

    assert hacan.sheet.strategy_cards == ["trade", "imperial"]
    assert sol.sheet.strategy_cards == ["warfare", "leadership"]
    assert (hacan.sheet.trade_goods, sol.sheet.trade_goods) == (0, 3)
    assert hacan.tokens == (3, 3, 1)


def test_quantum_datahub_node_needs_three_trade_goods(scene):
    choose_cards(scene, trade_goods=2)

    assert scene.awaited == {"sol": "action"}


def test_wrath_of_kenara_buys_one_point_for_each_die(scene):
    hacan = scene.seat("hacan", units={"101": "flagship, cruiser"}, trade_goods=5)
    sol = scene.seat("sol", units={"102": "2 cruisers"})
    scene.dice(6, 5, 6, 1, 1)

    hacan.attack("102", with_="flagship, cruiser")
    hacan.play("Wrath of Kenara")
    assert hacan.question.options[0].most == 2
    hacan.take_suggestion("buy_hits")

    assert sol.units("102") == {}
    assert hacan.sheet.trade_goods == 3


def test_wrath_of_kenara_helps_only_in_its_own_system(scene):
    hacan = scene.seat("hacan", units={"101": "flagship, cruiser"}, trade_goods=5)
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(6, 7)

    hacan.attack("102", with_="cruiser")
    hacan.decline("announce_retreat")

    assert hacan.topic == "end_turn"
