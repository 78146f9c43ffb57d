import pytest

from data.ti3 import Phase, Rule
from engine.ti3.editions import OFFERING, box_of
from tests.engine.ti3.scene import refused

AGENDAS = ["imperial_mandate", "minister_of_policy", "fleet_regulations"]


@pytest.fixture(autouse=True)
def variant(scene):
    scene.sets, scene.options = ["se"], ["variant_strategy_cards"]
    scene.tiles({"101": "Wellon", "102": "Saudor"})


@pytest.mark.parametrize("card", ["diplomacy", "trade", "warfare", "technology"])
def test_a_single_swap_changes_one_card(card):
    plain, swapped = (
        set(box_of(OFFERING.including_unfinished().edition(["se"], options)).strategy_cards)
        for options in ({}, {f"{card}_ii": True})
    )

    assert (plain - swapped, swapped - plain) == ({card}, {f"{card}_ii"})


def test_leadership_gives_three_counters_and_sells_three_at_most_to_everyone(scene):
    sol = scene.seat("sol", strategy_cards=["Leadership"], trade_goods=8)
    hacan = scene.seat("hacan", counters=(3, 3, 0))

    sol.play("Leadership")
    sol.answer({"command_pool": 3})
    with refused(Rule.COMMAND_COUNTERS):
        sol.answer({"command_pool": 2, "fleet_supply": 2})
    sol.answer({"fleet_supply": 3})
    sol.answer({"trade_good": 6})
    hacan.play("follow", "command_pool")

    assert (sol.counters, sol.sheet.trade_goods, hacan.counters) == ((6, 6, 2), 2, (4, 3, 0))


def test_diplomacy_ii_closes_a_system_with_counters_from_the_sheet_if_need_be(scene):
    sol = scene.seat("sol", strategy_cards=["Diplomacy II"])
    hacan = scene.seat("hacan", counters=(8, 4, 4))

    sol.play("Diplomacy II")
    hacan.choose("fleet_supply")

    assert (scene.game.systems["301"].counters, hacan.counters) == (["hacan", "yssaril"], (8, 3, 4))


def test_only_an_empty_planet_next_to_a_controlled_system_is_annexed_and_only_once_a_round(scene):
    scene.tiles({"106": "Abyz", "202": "Thibah", "104": "Lodor"})
    sol = scene.seat("sol", strategy_cards=["Diplomacy II"], units={"101": "cruiser"}, planets=["Wellon"])
    hacan = scene.seat("hacan", units={"Abyz": "pds", "203": "cruiser"}, planets=["Saudor"], trade_goods=1)

    sol.play("Diplomacy II", "annex")
    assert set(sol.options) == {"saudor", "fria", "thibah"}
    sol.choose("Saudor")
    hacan.choose("follow")
    scene.play_on()

    assert (sol.exhausted_planets, sol.counters) == (["saudor"], (3, 3, 2))
    assert ("thibah" in hacan.planets, hacan.sheet.trade_goods, hacan.counters[2]) == (True, 0, 1)


def test_with_assembly_the_speaker_hands_on_the_token_and_proposes(scene):
    sol = scene.seat("sol", strategy_cards=["Assembly"], political_cards=AGENDAS[:1])
    scene.seat("hacan")
    scene.start(agendas=AGENDAS[1:])

    sol.play("Assembly")
    assert (sol.options, len(sol.sheet.action_cards)) == (["propose/hacan", "propose/yssaril"], 2)
    sol.play("propose/hacan", "imperial_mandate")

    assert (scene.game.speaker, scene.game.on_the_table) == ("hacan", ["imperial_mandate"])
    assert sol.sheet.political_cards == ["minister_of_policy"]


@pytest.mark.parametrize(("hand", "agenda"), [(AGENDAS[:1], AGENDAS[0]), ([], AGENDAS[2])])
def test_with_assembly_a_new_speaker_names_who_proposes_from_their_hand_or_the_deck(scene, hand, agenda):
    sol, hacan = scene.seat("sol", political_cards=hand), scene.seat("hacan", strategy_cards=["Assembly"])
    scene.start(agendas=AGENDAS[1:])

    sol.choose("pass")
    hacan.play("Assembly")
    assert "propose/sol" not in hacan.options
    hacan.choose("speak/sol")

    assert (scene.game.speaker, scene.game.on_the_table) == ("hacan", [agenda])


@pytest.mark.parametrize(("held", "topic"), [(4, "mode"), (5, "discard")])
def test_a_sixth_political_card_is_discarded(scene, held, topic):
    sol = scene.seat("sol", strategy_cards=["Assembly"], political_cards=AGENDAS[:1] * held)

    sol.play("Assembly")
    sol.take_suggestion(topic)

    assert len(sol.sheet.political_cards) == 5


def test_a_political_card_is_spent_like_a_trade_good(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"}, exhausted=["Jord"], political_cards=AGENDAS[:2])

    sol.activate("301")
    with refused(Rule.PAYING):
        sol.pick_units("cruiser, destroyer")
    sol.produce("destroyer")
    sol.choose(AGENDAS[0], topic="discard")

    assert (sol.units("301"), sol.sheet.political_cards) == ({"destroyer": 1}, [AGENDAS[1]])


def test_the_books_example_of_refreshing_planets_with_assembly(scene):
    scene.tiles({"103": "Dal Bootha", "104": "Gral"})
    sol = scene.seat("sol", strategy_cards=["Assembly"])
    hacan = scene.seat("hacan", exhausted=["Arretze", "Dal Bootha", "Gral", "Hercant"])
    scene.start(agendas=AGENDAS)

    sol.play("Assembly")
    scene.play_on("follow")
    hacan.choose("follow")
    with refused(Rule.STRATEGIC_ACTION):
        hacan.choose("Arretze", "Dal Bootha", "Gral", "Hercant")
    hacan.choose("Arretze", "Dal Bootha", "Gral")

    assert hacan.exhausted_planets == ["hercant"]


def test_production_adds_two_resources_and_followers_build_three_units(scene):
    sol = scene.seat("sol", strategy_cards=["Production"], units={"Jord": "space dock"}, activated=["301"])
    hacan = scene.seat("hacan", units={"Arretze": "space dock"})

    sol.play("Production")
    sol.produce("dreadnought, destroyer")
    hacan.choose("follow")
    with refused(Rule.PRODUCTION):
        hacan.produce("4 ground forces")
    hacan.produce("3 ground forces")

    assert (sol.units("301"), hacan.units("Arretze")["ground_force"]) == ({"dreadnought": 1, "destroyer": 1}, 3)
    assert scene.game.systems["304"].counters == []


@pytest.mark.parametrize(("cancels", "goods"), [(False, [3 + 3, 2 - 1, 3 - 1]), (True, [0, 0, 3 - 1])])
def test_trade_ii_pays_everyone_and_cannot_cancel_an_agreement_of_the_hacan(scene, cancels, goods):
    sol = scene.seat("sol", strategy_cards=["Trade II"])
    jolnar, xxcha = scene.seat("jolnar"), scene.seat("xxcha")
    scene.seat("hacan")
    scene.agreement(sol=2, jolnar=3)
    scene.agreement(hacan=3, xxcha=2)

    sol.play("Trade II")
    assert sol.options == ["sol/jolnar"]
    sol.choose(*["sol/jolnar"] * cancels)

    assert [each.sheet.trade_goods for each in (sol, jolnar, xxcha)] == goods
    assert sol.topic == "negotiate"


@pytest.mark.parametrize("follows", [True, False])
def test_high_alert_speeds_ships_up_and_helps_them_where_the_token_is(scene, follows):
    sol = scene.seat("sol", strategy_cards=["Warfare II"], units={"301": "dreadnought"})
    hacan = scene.seat("hacan", units={"101": "cruiser"}, passed=True, activated=["102"])
    scene.dice(4, 1)

    sol.play("Warfare II", "301")
    sol.attack("101", "dreadnought")
    sol.choose(*["101"] * follows, topic="high_alert")
    hacan.choose("102")

    assert (hacan.units("102") == {}) is follows


def test_high_alert_ends_with_the_action_phase(scene):
    sol = scene.seat("sol", strategy_cards=["Warfare II"])

    sol.play("Warfare II", "301")
    sol.choose("pass")

    assert sol.sheet.high_alert is None


def test_followers_of_warfare_ii_reinforce_controlled_systems_without_activating_them(scene):
    sol = scene.seat("sol", strategy_cards=["Warfare II"])
    fleets = {"201": "cruiser", "202": "carrier, 2 fighters", "212": "destroyer", "101": "destroyer"}
    hacan = scene.seat("hacan", units=fleets, activated=["212", "101"])

    sol.play("Warfare II", "301")
    hacan.choose("follow")
    assert set(hacan.options) == {"cruiser/201/202", "cruiser/201/212", "carrier/202/201"}
    hacan.choose("carrier/201")
    hacan.take_suggestion("load")

    assert (hacan.units("201"), scene.game.systems["201"].counters) == ({"carrier": 1, "cruiser": 1, "fighter": 2}, [])


def test_technology_ii_sells_a_second_that_builds_on_the_first_and_one_to_followers_for_six(scene):
    sol = scene.seat("sol", strategy_cards=["Technology II"], exhausted=["Jord"], trade_goods=8)
    hacan = scene.seat("hacan", exhausted=["Arretze", "Hercant", "Kamdorn"], trade_goods=6)

    sol.play("Technology II", "antimass_deflectors", "xrd_transporters")
    hacan.play("follow", "antimass_deflectors")

    assert (len(sol.sheet.technologies), len(hacan.sheet.technologies)) == (2, 1)
    assert sol.sheet.trade_goods == hacan.sheet.trade_goods == 0


def test_the_books_example_of_the_jol_nar_taking_three_technologies_for_nothing_six_and_eight(scene):
    sol = scene.seat("sol", strategy_cards=["Technology II"], exhausted=["Jord"])
    jolnar = scene.seat("jolnar", exhausted=["Jol", "Nar"], trade_goods=15)

    sol.play("Technology II", "antimass_deflectors")
    jolnar.play("both", "antimass_deflectors", "xrd_transporters", "enviro_compensator")

    assert (len(jolnar.sheet.technologies), jolnar.sheet.trade_goods, jolnar.counters[2]) == (3, 1, 1)


def test_the_xxcha_annex_with_the_primary_of_diplomacy_ii_for_a_counter_and_no_influence(scene):
    sol, xxcha = scene.seat("sol", strategy_cards=["Diplomacy II"]), scene.seat("xxcha", units={"201": "cruiser"})

    sol.play("Diplomacy II")
    xxcha.play("primary", "annex", "Wellon")

    assert (xxcha.exhausted_planets, xxcha.counters[2]) == (["wellon"], 1)


@pytest.mark.parametrize("bonus", [0, 2])
def test_bureaucracy_reveals_an_objective_for_each_bonus_counter(scene, bonus):
    sol = scene.seat("sol")
    scene.start(Phase.STRATEGY, prepare=lambda game: game.bonus_counters.update(bureaucracy=bonus))

    sol.choose("Bureaucracy")
    if bonus:
        sol.take_suggestion("bonus")

    assert len(scene.game.objectives) == bonus


@pytest.mark.parametrize("revealed", ["ten_resources", "imperium_rex"])
def test_bureaucracy_reveals_one_of_two_and_scores_unless_it_has_ended_the_game(scene, revealed):
    sol = scene.seat("sol", strategy_cards=["Bureaucracy"], trade_goods=10, exhausted=["Jord"])
    scene.start(next_objectives=["imperium_rex", "ten_resources"])

    sol.play("Bureaucracy", "command_pool")
    assert "Imperium Rex" not in scene.log("yssaril")
    sol.choose(revealed)
    if revealed == "ten_resources":
        sol.choose("ten_resources", topic="score")

    assert (scene.game.result is None, sol.sheet.points) == (revealed == "ten_resources",) * 2
    assert {revealed, scene.game.objective_deck[0]} == {"imperium_rex", "ten_resources"}


def test_a_follower_of_bureaucracy_draws_one_card_of_each_kind(scene):
    sol, hacan = scene.seat("sol", strategy_cards=["Bureaucracy"]), scene.seat("hacan")

    sol.play("Bureaucracy")
    scene.play_on("follow")
    hacan.choose("follow")

    assert (len(hacan.sheet.political_cards), len(hacan.sheet.action_cards)) == (1, 1)
