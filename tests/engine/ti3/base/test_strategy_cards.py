import pytest

from data.ti3 import Phase, Rule
from tests.engine.ti3.scene import refused


@pytest.mark.parametrize("former", [[], ["Initiative"]])
def test_initiative_brings_the_speaker_token_and_is_not_picked_twice_running(scene, former):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", former_cards=former)
    scene.start(Phase.STRATEGY)

    sol.choose("Trade")
    assert hacan.can_play("Initiative") is not bool(former)
    hacan.choose(hacan.options[0])

    assert scene.game.speaker == ("sol" if former else "hacan")


@pytest.mark.parametrize(("cards", "left"), [([], 1), (["Initiative"], 2)])
def test_the_books_example_of_following_after_passing_which_is_free_with_initiative(scene, cards, left):
    letnev = scene.seat("letnev", strategy_cards=["Trade"])
    xxcha = scene.seat("xxcha", passed=True, strategy_cards=cards)
    scene.seat("jolnar", counters=(3, 3, 0))
    scene.agreement(jolnar=3, xxcha=2)

    letnev.play("Trade", "collect")
    scene.play_on("follow")
    xxcha.choose("follow")

    assert (letnev.sheet.trade_goods, xxcha.sheet.trade_goods, xxcha.counters[2]) == (3, 3, left)


@pytest.mark.parametrize("approved", [True, False])
def test_an_agreement_takes_both_partners_and_approval_and_pays_nothing_at_once(scene, approved):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    jolnar, xxcha = scene.seat("jolnar"), scene.seat("xxcha")

    sol.play("Trade")
    sol.decline("negotiate")
    jolnar.choose("jolnar/3/xxcha/2", "jolnar/1/sol/2")
    xxcha.choose("xxcha/2/jolnar/3")
    assert sol.options == ["jolnar/3/xxcha/2"]
    sol.choose(*sol.options * approved)

    assert (len(scene.game.agreements), scene.awaited) == (approved, {"jolnar": "action"})


def test_trade_can_end_every_agreement(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    scene.seat("hacan")
    scene.agreement(sol=2, hacan=3)

    sol.play("Trade", "cancel")

    assert (scene.game.agreements, sol.sheet.trade_goods) == ([], 0)


def test_the_supply_of_trade_goods_runs_out(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"], trade_goods=39)

    sol.play("Trade")

    assert sol.sheet.trade_goods == 40


def test_diplomacy_keeps_two_players_apart_and_refreshes_planets_abroad(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", strategy_cards=["Diplomacy"], units={"102": "cruiser"})
    hacan = scene.seat("hacan", exhausted=["Wellon", "Arretze"])

    sol.play("Diplomacy", "hacan")
    hacan.play("follow", "Wellon")
    hacan.choose("tactical_action")

    assert (hacan.exhausted_planets, "102" in hacan.options, "301" in hacan.options) == (["arretze"], False, True)


def test_the_books_example_of_three_votes_and_the_next_agenda(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", strategy_cards=["Political"])
    letnev, norr = scene.seat("letnev", planets=["Wellon"]), scene.seat("norr", exhausted=["Quinarra"])
    scene.start(
        agendas=["Minister of Policy", "Fleet Regulations", "Imperial Mandate"], action_deck=["Flank Speed"] * 3
    )

    sol.play("Political", "command_pool")
    letnev.choose("letnev")
    norr.choose("sol")
    sol.choose("sol")
    assert "Letnev casts 3 votes" in scene.log()
    sol.choose("sol", topic="break_tie")
    sol.choose("Imperial Mandate")

    assert (scene.game.law("minister_of_policy").owner, letnev.exhausted_planets) == ("sol", [])
    assert scene.game.political_deck.cards[0] == "imperial_mandate"
    assert "Imperial Mandate" not in scene.log("letnev")


def test_logistics_sells_counters_for_influence_alone(scene):
    sol = scene.seat("sol", strategy_cards=["Logistics"])
    xxcha = scene.seat("xxcha", counters=(3, 3, 0))

    sol.play("Logistics")
    sol.answer({"command_pool": 4})
    xxcha.play("follow", "strategy_allocation", "Archon Ren")

    assert (sol.counters, xxcha.counters) == ((7, 3, 2), (3, 3, 1))


def test_warfare_takes_a_counter_back_and_sends_patrols_out_of_activated_systems(scene):
    sol = scene.seat("sol", strategy_cards=["Warfare"], activated=["101"])
    hacan = scene.seat("hacan", units={"203": "cruiser, carrier"}, activated=["203"])

    sol.play("Warfare")
    hacan.choose("follow")
    assert "cruiser/203/304" not in hacan.options
    hacan.pick_units("cruiser to 102")

    assert (sol.counters, scene.game.systems["101"].counters) == ((4, 3, 2), [])
    assert (hacan.units("102"), scene.game.systems["102"].counters) == ({"cruiser": 1}, ["hacan"])


@pytest.mark.parametrize("known", ["Stasis Capsules", "Sarween Tools"])
def test_the_books_example_of_either_prerequisite(scene, known):
    sol = scene.seat("sol", strategy_cards=["Technology"], technologies=[known])
    sol.play("Technology")

    with refused(Rule.TECHNOLOGY):
        sol.choose("Integrated Economy")
    sol.choose("Micro Technology")

    assert "micro_technology" in sol.sheet.technologies


@pytest.mark.parametrize(("exhausted", "price"), [([], 5), (["Lodor"], 6)])
def test_the_books_example_of_three_specialties(scene, exhausted, price):
    green = {"101": "Lodor", "102": "Quann", "103": "New Albion"}
    scene.tiles(green)
    sol = scene.seat("sol", strategy_cards=["Technology"])
    holdings = {"planets": [*green.values()], "exhausted": exhausted, "trade_goods": 8}
    hacan = scene.seat("hacan", technologies=["Enviro Compensator"], **holdings)

    sol.play("Technology", "Antimass Deflectors")
    hacan.play("follow", "Stasis Capsules")

    assert hacan.question.amount == price


def test_imperial_reveals_and_scores_and_the_others_build_without_activating(scene):
    sol = scene.seat("sol", strategy_cards=["Imperial"])
    hacan = scene.seat("hacan", units={"Arretze": "space dock"})
    scene.start(next_objectives=["Five Planets"])

    sol.play("Imperial")
    hacan.choose("follow")
    hacan.produce("cruiser")

    assert (sol.sheet.points, scene.game.objectives) == (2, ["five_planets"])
    assert (hacan.units("304"), scene.game.systems["304"].counters) == ({"cruiser": 1}, [])
