import pytest

from data.ti3 import Phase, Pool
from engine.simulation.secrecy import Twins
from engine.ti3.editions import OFFERING
from engine.ti3.game import RULES
from engine.ti3.rules.council import Council
from engine.ti3.rules.trade import Negotiations
from engine.ti3.setup import new_game
from engine.ti3.timing import order_of_play
from tests.engine.ti3.gunnery import needs

with_and_without = pytest.mark.parametrize("has", [True, False])


def seat(scene, race, has, **holdings):
    return scene.seat(race, **holdings, **({} if has else {"abilities": []}))


@with_and_without
def test_the_hacan_need_no_approval(scene, has):
    sol, hacan, norr = scene.seat("sol"), seat(scene, "hacan", has), scene.seat("norr")
    scene.interrupt(Negotiations(player="sol"))

    sol.decline("negotiate")
    hacan.choose("hacan/3/norr/2")
    norr.choose("norr/2/hacan/3")

    assert (len(scene.game.agreements), sol.topic) == ((1, "action") if has else (0, "approve"))


@with_and_without
def test_the_hacan_follow_trade_for_free_and_earn_more_from_each_agreement(scene, has):
    sol, hacan = scene.seat("sol", strategy_cards=["Trade"]), seat(scene, "hacan", has)
    scene.seat("norr")
    scene.agreement(hacan=3, sol=2), scene.agreement(hacan=3, norr=1)

    sol.play("Trade", "collect")
    scene.play_on()

    assert (hacan.sheet.trade_goods, hacan.counters[2]) == ((5, 2) if has else (3, 1))


def test_only_the_hacan_can_end_their_agreement(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan")
    scene.agreement(hacan=3, sol=2)
    scene.start(Phase.STATUS)
    scene.play_on("redistribute")

    sol.take_suggestion("redistribute"), hacan.take_suggestion("redistribute")

    assert (sol.topic, hacan.topic) == (None, "break_agreement")


@pytest.mark.parametrize("closes", [True, False])
def test_the_hacan_swap_action_cards_that_only_the_two_see(scene, closes):
    sol, hacan = scene.seat("sol", hand=["Flank Speed"]), scene.seat("hacan", hand=["Morale Boost"])
    scene.start(Phase.STATUS, action_deck=["Sabotage"] * 4)

    hacan.aside({"use/hacan_bazaar": 1})
    hacan.play("sol", "Morale Boost")
    Twins(RULES, scene.game, "yssaril", seed=1).compare(steps=4)
    sol.play("agree", "Flank Speed")
    hacan.choose(*["agree"] * closes)

    assert ("morale_boost" in sol.sheet.action_cards, "flank_speed" in hacan.sheet.action_cards) == (closes, closes)
    assert "Morale Boost" in scene.log("sol")
    assert "Morale Boost" not in scene.log("yssaril")
    assert (len(sol.sheet.action_cards), sol.topic) == (2, "redistribute")


@pytest.mark.parametrize(
    ("race", "name", "needed"), [("jolnar", "Jol-Nar", 7), ("norr", "N'orr", 5), ("sol", "Sol", 6)]
)
def test_the_jol_nar_and_the_norr_modify_even_pds_fire(scene, race, name, needed):
    scene.tiles({"101": "Wellon"})
    hacan, gunner = scene.seat("hacan", units={"201": "cruiser"}), scene.seat(race, units={"Wellon": "pds"})
    scene.dice(10)

    hacan.attack("101", "cruiser")
    gunner.take_suggestion("fire")

    assert needs(scene, name) == [[needed]]


@with_and_without
def test_the_jol_nar_use_both_halves_of_technology_for_one_counter(scene, has):
    sol, jolnar = scene.seat("sol", strategy_cards=["Technology"]), seat(scene, "jolnar", has, trade_goods=8)

    sol.play("Technology")
    scene.play_on()

    assert (len(jolnar.sheet.technologies), jolnar.counters[2]) == (1 + has, 1)


def test_the_jol_nar_reroll_for_as_long_as_they_have_counters(scene):
    jolnar, sol = scene.seat("jolnar", units={"201": "cruiser"}), scene.seat("sol", units={"101": "cruiser"})
    scene.dice(1, 2, 3, 1, *(1, 10))

    jolnar.attack("101", "cruiser")
    jolnar.play("jolnar_foresight", "jolnar_foresight")

    assert (jolnar.counters[2], list(scene.dice_left), sol.units("101")) == (0, [], {"cruiser": 1})


@with_and_without
def test_l1z1x_dreadnoughts_cost_four(scene, has):
    l1z1x = seat(scene, "l1z1x", has, units={"null_planet": "space dock"}, exhausted=["null_planet"], trade_goods=5)

    l1z1x.activate("301")
    l1z1x.produce("dreadnought")

    assert l1z1x.sheet.trade_goods == has


def test_l1z1x_get_their_bonus_in_the_rounds_and_not_for_bombardment(scene):
    scene.tiles({"101": "Wellon"})
    l1z1x = scene.seat("l1z1x", units={"201": "dreadnought, carrier, ground force"})
    scene.seat("sol", units={"101": "cruiser", "Wellon": "ground force"})
    scene.dice(10, 1, 1, 1, 10, 1)

    l1z1x.attack("101", "dreadnought, carrier")
    l1z1x.land("ground force on Wellon")
    l1z1x.take_suggestion("bombard")

    assert needs(scene, "L1Z1X") == [[4, 9], [5], [7]]


@pytest.mark.parametrize(("race", "name", "needed"), [("l1z1x", "L1Z1X", [[8], [8]]), ("xxcha", "Sol", [[9], [8]])])
def test_defending_l1z1x_get_nothing_and_the_xxcha_blunt_only_the_first_round(scene, race, name, needed):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, ground force"})
    scene.seat(race, units={"Wellon": "ground force"})
    scene.dice(1, 1, 10, 1)

    sol.activate("101")
    sol.land("ground force on Wellon")

    assert needs(scene, name) == needed


def test_the_l1z1x_and_the_mentak_begin_with_a_counter_more():
    game = new_game(OFFERING.including_unfinished().edition((), {}), ["l1z1x", "mentak", "hacan"], "1")
    game.run()

    counters = [tuple(player.counters[pool] for pool in Pool) for player in game.players.values()]
    assert counters == [(3, 3, 3), (3, 4, 2), (3, 3, 2)]
    assert set(RULES.playtesting.used_in_set_up(game)) >= {"mindnet_planning", "mentak_flotilla"}


def test_letnev_munitions_hold_for_one_round(scene):
    letnev = scene.seat("letnev", units={"201": "cruiser"}, trade_goods=3)
    scene.seat("sol", units={"101": "cruiser"})
    scene.dice(1, 1, 10, 1)

    letnev.attack("101", "cruiser")
    letnev.play("letnev_munitions")

    assert (needs(scene, "Letnev"), letnev.sheet.trade_goods) == ([[6], [7]], 1)


@with_and_without
def test_letnev_fleets_hold_one_ship_more(scene, has):
    letnev = seat(scene, "letnev", has, units={"201": "3 cruisers", "101": "cruiser"})

    letnev.activate("101")

    assert letnev.question.room({}, letnev.question.by_id["cruiser/201"]) == 2 + has


@with_and_without
def test_two_mentak_ships_fire_first(scene, has):
    mentak = seat(scene, "mentak", has, units={"201": "cruiser, 2 destroyers"})
    scene.seat("sol", units={"101": "cruiser"})
    scene.dice(10, 1, 1, 1)

    mentak.attack("101", "cruiser, 2 destroyers")

    assert (needs(scene, "Mentak"), len(scene.dice_left)) == ([[7, 9]], 2 * has)


def test_the_mentak_rob_only_those_with_three_trade_goods(scene):
    mentak, sol = scene.seat("mentak"), scene.seat("sol", trade_goods=3)
    scene.seat("norr", trade_goods=2)
    scene.start(Phase.STRATEGY)
    scene.play_on("target")

    assert mentak.options == ["sol"]
    mentak.choose("sol")

    assert (mentak.sheet.trade_goods, sol.sheet.trade_goods) == (1, 2)


@with_and_without
def test_the_naalu_come_first(scene, has):
    scene.seat("sol", strategy_cards=["Initiative"]), seat(scene, "naalu", has, strategy_cards=["Imperial"])

    assert order_of_play(scene.game)[0] == ("naalu" if has else "sol")


def test_the_naalu_leave_before_the_battle_and_keep_their_agreement(scene):
    sol = scene.seat("sol", units={"201": "cruiser"})
    naalu = scene.seat("naalu", units={"101": "cruiser"}, activated=["102"])
    scene.agreement(sol=2, naalu=2)

    sol.attack("101", "cruiser")
    naalu.play("naalu_premonition")

    assert (naalu.units("102"), len(scene.game.agreements), naalu.topic) == ({"cruiser": 1}, 1, "action")


def test_attacking_naalu_cannot_leave_early_and_have_better_fighters(scene):
    naalu = scene.seat("naalu", units={"201": "carrier, fighter"}, activated=["102"])
    scene.seat("sol", units={"101": "cruiser"})
    scene.dice(1, 8, 1)

    naalu.attack("101", "carrier")
    naalu.load("fighter")
    naalu.decline("retreat")

    assert needs(scene, "Naalu") == [[9, 8]]


@with_and_without
def test_the_xxcha_may_use_the_primary_of_diplomacy_for_a_counter(scene, has):
    sol, xxcha = scene.seat("sol", strategy_cards=["Diplomacy"]), seat(scene, "xxcha", has)

    sol.play("Diplomacy", "yssaril")
    assert xxcha.can_play("primary") is has
    if has:
        xxcha.play("primary", "sol")
        assert (xxcha.counters[2], scene.awaited) == (1, {"xxcha": "action"})


@pytest.mark.parametrize("objects", [True, False])
def test_the_xxcha_have_an_agenda_replaced(scene, objects):
    scene.seat("sol")
    xxcha = scene.seat("xxcha", counters=(3, 3, 1))
    scene.start(agendas=["Fleet Regulations", "Imperial Mandate"])
    scene.interrupt(Council(player="sol"))

    xxcha.choose(*["xxcha_objection"] * objects)

    assert (xxcha.topic, scene.game.on_the_table) == ("vote", ["imperial_mandate" if objects else "fleet_regulations"])


def test_the_yssaril_never_skip_twice_in_a_row(scene):
    yssaril = scene.seat("yssaril")

    yssaril.play("yssaril_patience")
    assert not yssaril.can_play("yssaril_patience")
    yssaril.activate("101")

    assert yssaril.can_play("yssaril_patience")


@with_and_without
def test_the_yssaril_draw_more_and_keep_all(scene, has):
    yssaril = seat(scene, "yssaril", has, hand=["Morale Boost"] * 4 + ["Flank Speed"] * 3)
    scene.start(Phase.STATUS, action_deck=["Sabotage"] * 4)

    assert (len(yssaril.sheet.action_cards), yssaril.topic) == ((9, "redistribute") if has else (8, "discard"))


def test_the_yssaril_see_one_hand_a_round(scene):
    yssaril = scene.seat("yssaril")
    scene.seat("sol", hand=["Morale Boost"])
    scene.start(Phase.STRATEGY)

    yssaril.play("yssaril_spies")
    scene.play_on()

    assert scene.log("yssaril").count("Morale Boost") == 1
    assert "Morale Boost" not in scene.log("mentak")


@with_and_without
def test_the_naalu_ignore_the_code_of_honor(scene, has):
    sol = scene.seat("sol", units={"201": "cruiser"})
    naalu = seat(scene, "naalu", has, units={"101": "cruiser"}, activated=["102"])
    scene.law("Code of Honor")
    scene.dice(10, 1)

    sol.attack("101", "cruiser")

    assert (naalu.can_play("naalu_premonition"), bool(naalu.units("101"))) == (has, has)


def test_a_card_can_break_an_agreement_of_the_hacan(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    scene.seat("hacan")
    scene.agreement(hacan=3, sol=2)

    sol.play("Trade", "cancel")

    assert scene.game.agreements == []
