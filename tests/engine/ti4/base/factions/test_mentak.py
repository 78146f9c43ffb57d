import pytest

from data.ti4 import Phase


def test_ambush_rolls_for_the_two_best_escorts(scene):
    mentak = scene.seat("mentak", units={"101": "2 cruisers, destroyer"})
    sol = scene.seat("sol", units={"102": "2 carriers"})
    scene.dice(7, 7)

    mentak.attack("102", with_="2 cruisers, destroyer")
    mentak.play("Ambush")

    assert sol.units("102") == {}
    assert mentak.topic == "end_turn"


def test_no_bonus_counts_for_an_ambush_and_it_comes_once(scene):
    mentak = scene.seat("mentak", units={"101": "cruiser"}, hand=["Morale Boost"])
    scene.seat("sol", units={"102": "carrier"})
    scene.dice(6, 1, 1, 7, 1)

    mentak.attack("102", with_="cruiser")
    mentak.play("Morale Boost")
    mentak.play("Ambush")

    assert scene.dice_left == []
    assert mentak.topic == "end_turn"


def play_trade(scene, *, mentak_at="102", **sol_holds):
    sol = scene.seat("sol", units={"101": "cruiser"}, strategy_cards=["Trade"], **sol_holds)
    mentak = scene.seat("mentak", units={mentak_at: "cruiser"})

    sol.play("Trade")
    return sol, mentak


@pytest.mark.parametrize(("loot", "left"), [("trade_good", (2, 4)), ("commodity", (3, 4))])
def test_pillage_takes_a_trade_good_or_a_commodity_from_a_neighbor_who_gains(scene, loot, left):
    sol, mentak = play_trade(scene, commodities=1)

    mentak.play("Pillage", loot)

    assert (sol.sheet.trade_goods, sol.sheet.commodities) == left
    assert mentak.sheet.trade_goods == 1
    assert sol.topic == "invite"


def test_pillage_does_not_reach_beyond_the_neighbors(scene):
    sol, _mentak = play_trade(scene, mentak_at="104")

    assert sol.topic == "invite"


@pytest.fixture
def traders(scene):
    def trade(hacan_goods=3, **sol_holds):
        sol = scene.seat("sol", units={"101": "cruiser"}, trade_goods=3, **sol_holds)
        hacan = scene.seat("hacan", units={"103": "cruiser"}, trade_goods=hacan_goods)
        mentak = scene.seat("mentak", units={"102": "cruiser"})

        sol.offer(hacan, give={"military_support/sol": 1})
        hacan.accept(sol)
        return mentak

    return trade


def test_pillage_robs_both_parties_to_a_transaction_without_trade_goods(scene, traders):
    mentak = traders()

    mentak.play("pillage/sol")
    mentak.play("pillage/hacan")

    assert [player.trade_goods for player in scene.game.players.values()] == [2, 2, 2]
    assert not mentak.can_play("Pillage")


def test_pillage_spares_whoever_has_fewer_than_three_trade_goods(traders):
    assert traders(hacan_goods=2).options == ["pillage/sol"]


def test_a_promise_of_protection_covers_its_holder_alone(traders):
    assert traders(notes_in_play=["promise_of_protection/mentak"]).options == ["pillage/hacan"]


def test_a_promise_of_protection_does_nothing_in_the_hand(traders):
    assert "pillage/sol" in traders(notes=["promise_of_protection/mentak"]).options


def test_a_promise_of_protection_is_laid_as_an_action_and_lost_by_an_activation(scene):
    sol = scene.seat("sol", notes=["promise_of_protection/mentak"])
    mentak = scene.seat("mentak", units={"102": "cruiser"}, passed=True)

    sol.play("Promise of Protection")
    sol.end_turn()
    assert sol.sheet.notes_in_play == ["promise_of_protection/mentak"]
    sol.activate("102")

    assert "promise_of_protection/mentak" in mentak.sheet.notes


def test_the_mentak_pillage_their_own_trading_partner(scene):
    mentak = scene.seat("mentak", units={"102": "cruiser"}, commodities=2)
    sol = scene.seat("sol", units={"101": "cruiser"}, trade_goods=1)

    mentak.offer(sol, give={"commodity": 2})
    sol.accept(mentak)
    mentak.play("Pillage")

    assert (mentak.sheet.trade_goods, sol.sheet.trade_goods) == (1, 2)


def test_pillage_answers_goods_that_an_ability_hands_over(scene):
    hacan = scene.seat("hacan", technologies=["Quantum Datahub Node"], trade_goods=3)
    sol = scene.seat("sol", units={"101": "cruiser"})
    mentak = scene.seat("mentak", units={"102": "cruiser"})
    scene.start(Phase.STRATEGY)
    scene.play_on(until="react")

    hacan.play("Quantum Datahub Node", sol.sheet.strategy_cards[0], hacan.sheet.strategy_cards[0])

    assert mentak.options == ["pillage/sol"]


def salvage(scene, enemy, *dice):
    mentak = scene.seat("mentak", units={"101": "carrier"}, technologies=["Salvage Operations"], trade_goods=12)
    scene.seat("sol", units={"102": enemy})
    scene.dice(*dice)

    mentak.attack("102", with_="carrier")
    return mentak


def test_salvage_operations_build_a_ship_of_a_destroyed_kind_at_its_price(scene):
    mentak = salvage(scene, "damaged flagship", 9, 1, 1)

    assert mentak.options == ["flagship"]
    mentak.pick_units("flagship", "produce")
    mentak.pay(trade_goods=8)

    assert mentak.units("102") == {"flagship": 1, "carrier": 1}
    assert mentak.sheet.trade_goods == 5


@pytest.mark.parametrize(
    ("enemy", "dice", "trade_goods"),
    [("damaged war sun", (9, 1, 1, 1), 13), ("cruiser", (1, 7), 13), ("cruiser", (9, 7), 12)],
    ids=["no war sun without its technology", "a defeat pays", "a draw does not"],
)
def test_salvage_operations_without_a_ship(scene, enemy, dice, trade_goods):
    mentak = salvage(scene, enemy, *dice)

    assert mentak.topic == "end_turn"
    assert mentak.sheet.trade_goods == trade_goods


@pytest.mark.parametrize(("technologies", "left"), [(["Mirror Computing"], 2), ([], 0)])
def test_mirror_computing_doubles_trade_goods(scene, technologies, left):
    mentak = scene.seat(
        "mentak",
        units={"Moll Primus": "space dock"},
        exhausted=["Moll Primus"],
        technologies=technologies,
        trade_goods=4,
    )

    mentak.activate("301")
    mentak.produce("dreadnought")

    assert mentak.sheet.trade_goods == left


def test_the_fourth_moon_stops_only_the_enemy_from_sustaining_damage(scene):
    mentak = scene.seat("mentak", units={"101": "flagship"})
    sol = scene.seat("sol", units={"102": "dreadnought"})
    scene.dice(7, 1, 5)

    mentak.attack("102", with_="flagship")
    mentak.sustain("flagship")

    assert (mentak.units("102"), sol.units("102")) == ({"flagship": 1}, {})


def test_shields_holding_cancels_the_hits_of_an_ambush(scene):
    mentak = scene.seat("mentak", units={"101": "2 cruisers"})
    sol = scene.seat("sol", units={"102": "cruiser"}, hand=["Shields Holding"])
    scene.dice(7, 7, 7, 1, 7)

    mentak.attack("102", with_="2 cruisers")
    mentak.play("Ambush")
    sol.play("Shields Holding")

    assert mentak.units("102") == {"cruiser": 1}


def test_a_trade_agreement_exposes_its_holder_to_pillage_and_not_its_owner(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, strategy_cards=["Trade"])
    hacan = scene.seat("hacan", units={"103": "cruiser"}, notes=["trade_agreement/sol"])
    mentak = scene.seat("mentak", units={"102": "cruiser"})

    sol.play("Trade")
    mentak.decline("react")
    hacan.play("Trade Agreement")

    assert mentak.options == ["pillage/hacan"]
