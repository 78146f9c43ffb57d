"""The Council Keleres."""

import pytest

from data.ti4 import Phase, Rule
from engine.core.command import Command
from engine.simulation.secrecy import Twins
from engine.ti4.base.factions.nekro import spoils
from engine.ti4.game import RULES
from engine.ti4.rules.adjacency import are_neighbors
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.homes import ChooseHome
from engine.ti4.rules.technology import GainTechnology
from tests.actor import refused

XANDER, IIHQ = "xander_alexin_victori_iii", "iihq_modernization"


@pytest.mark.parametrize(("tile", "hero"), [(2, "harka_leeds"), (14, "odlynn_myrr"), (58, "kuuasi_aun_jalatai")])
def test_the_tribunii_bring_the_hero_of_the_chosen_home(scene, tile, hero):
    keleres = scene.seat("keleres")

    scene.interrupt(ChooseHome(player="keleres"))
    keleres.choose(scene.game.box.tiles[tile].planets[0])

    assert (keleres.sheet.leaders, keleres.sheet.locked) == ([XANDER], ["suffi_an", hero])


def test_council_patronage_pays_the_keleres_alone(scene):
    keleres, sol = scene.seat("keleres"), scene.seat("sol")

    scene.start(Phase.STRATEGY)

    assert [(player.sheet.commodities, player.sheet.trade_goods) for player in (keleres, sol)] == [(2, 1), (0, 0)]


def test_council_patronage_sets_off_a_trade_agreement_even_with_full_commodities(scene):
    scene.seat("keleres", commodities=2)
    sol = scene.seat("sol", notes=["trade_agreement/keleres"])

    scene.start(Phase.STRATEGY)
    sol.play("Trade Agreement")

    assert sol.sheet.trade_goods == 2


@pytest.mark.parametrize("paid", [True, False])
def test_laws_order_blanks_the_laws_for_one_turn(scene, paid):
    keleres = scene.seat("keleres", hand=["Mining Initiative"] * 2, points=1)
    scene.law("Political Censure", owner="keleres")

    keleres.answer({"laws_order": 1} if paid else {})
    assert keleres.can_play("Mining Initiative") is paid

    keleres.activate("101")
    keleres.end_turn()
    assert (keleres.can_play("Mining Initiative"), keleres.sheet.points) == (False, 1)


def test_laws_order_repeals_political_censure_without_the_loss_of_its_point(scene):
    keleres = scene.seat("keleres", hand=["Repeal Law"], points=1)
    scene.law("Political Censure", owner="keleres")

    keleres.play("Law's Order")
    keleres.play("Repeal Law")

    assert (scene.game.laws, keleres.sheet.points) == ([], 1)


@pytest.mark.parametrize("paid", [True, False])
def test_under_laws_order_a_leaked_secret_cannot_be_scored(scene, paid):
    keleres = scene.seat("keleres", units={"101": "5 dreadnoughts"}, tokens=(3, 5, 0), strategy_cards=["Imperial"])
    scene.law("Classified Document Leaks", objective="Gather a Mighty Fleet")
    scene.start(objectives=["Gather a Mighty Fleet"])

    keleres.answer({"laws_order": 1} if paid else {})
    keleres.play("Imperial")

    assert ("gather_a_mighty_fleet" in keleres.options) is not paid


def test_activating_the_system_of_the_artemiris_costs_two_influence(scene):
    sol = scene.seat("sol")
    scene.seat("keleres", units={"102": "flagship"})

    sol.activate("102")

    assert sol.exhausted_planets == ["jord"]


def test_the_artemiris_turns_away_whoever_cannot_pay(scene):
    sol = scene.seat("sol", exhausted=["Jord"], trade_goods=1)
    scene.seat("keleres", units={"102": "flagship"})

    with refused(Rule.TACTICAL_ACTION) as refusal:
        sol.activate("102")
    sol.choose("101")

    assert "Artemiris asks 2 influence" in scene.words(refusal.value.reason)
    assert sol.sheet.trade_goods == 1


@pytest.mark.parametrize(("trade_goods", "lands"), [(1, True), (0, False)])
def test_each_omniopiares_asks_a_payment_of_its_own(scene, trade_goods, lands):
    scene.tiles({"102": "Abyz"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, trade_goods=trade_goods)
    scene.seat("keleres", units={"Abyz": "2 mechs"})
    scene.dice(1, 10, 10)

    sol.attack("102", with_="carrier, infantry")
    assert ("infantry/abyz" in sol.options) is lands
    sol.land("infantry on Abyz" if lands else "infantry on Fria")

    assert ("jord" in sol.exhausted_planets, sol.sheet.trade_goods) == (lands, 0)


def test_iihq_modernization_brings_custodia_vigilia_exhausted_and_cannot_be_copied(scene):
    scene.seat("keleres", technologies=["Agency Supply Network"])
    scene.seat("nekro")

    scene.interrupt(GainTechnology(player="keleres", technology=IIHQ))

    card = scene.game.planets["custodia_vigilia"]
    assert (card.owner, card.exhausted) == ("keleres", True)
    assert spoils(scene.game, "nekro", ["keleres"]) == ["agency_supply_network"]


@pytest.mark.parametrize(("system", "is_neighbor"), [("000", True), ("104", True), ("207", False)])
def test_iihq_modernization_makes_neighbors_of_those_around_mecatol_rex(scene, system, is_neighbor):
    scene.seat("keleres", technologies=[IIHQ])
    scene.seat("sol", units={system: "cruiser"})

    assert are_neighbors(scene.game, "sol", "keleres") is is_neighbor


def test_custodia_vigilia_lets_an_empty_mecatol_rex_fire_at_ships_and_troops(scene):
    sol = scene.seat("sol", units={"101": "carrier, fighter, 2 infantry"})
    keleres = scene.seat("keleres", planets=["Mecatol Rex"], technologies=[IIHQ])
    scene.dice(4, 5)

    sol.attack("000", with_="carrier, fighter, 2 infantry")
    keleres.choose("sol")
    sol.land("2 infantry on Mecatol Rex")
    keleres.choose("sol")

    assert (sol.units("000"), sol.units("Mecatol Rex")) == ({"carrier": 1, "fighter": 1}, {"infantry": 1})


@pytest.mark.parametrize(("planets", "most"), [(["Mecatol Rex"], 3), ([], 0)])
def test_custodia_vigilia_lets_mecatol_rex_produce_three_units(scene, planets, most):
    keleres = scene.seat("keleres", planets=planets, technologies=[IIHQ])

    keleres.activate("000")

    assert (keleres.question.by_id["infantry/mecatol_rex"].most if keleres.topic == "produce" else 0) == most


@pytest.mark.parametrize(("planets", "topic"), [(["Mecatol Rex"], "gain_tokens"), ([], "follow")])
def test_custodia_vigilia_gives_two_tokens_for_anothers_imperial_point(scene, planets, topic):
    sol = scene.seat("sol", planets=planets, strategy_cards=["Imperial"])
    keleres = scene.seat("keleres", technologies=[IIHQ])

    sol.play("Imperial")
    assert keleres.topic == topic
    keleres.take_suggestion()

    assert sum(keleres.tokens) == 8 + 2 * len(planets)


def test_agency_supply_network_lets_one_other_dock_produce_once(scene):
    scene.tiles({"101": "Wellon", "102": "Quann"})
    docks = dict.fromkeys(["Moll Primus", "Wellon", "Quann"], "space dock")
    keleres = scene.seat("keleres", units=docks, technologies=["Agency Supply Network"], trade_goods=9)

    keleres.activate("301")
    keleres.produce("cruiser")
    keleres.play("Agency Supply Network")
    assert keleres.options == ["space_dock/quann", "space_dock/wellon"]
    keleres.choose("Wellon")
    keleres.produce("destroyer")

    assert (keleres.units("101"), keleres.topic) == ({"destroyer": 1}, "end_turn")


@pytest.mark.parametrize(("prediction", "reward"), [("for", (1, 2)), ("against", (0, 0))])
def test_the_keleres_rider_pays_for_a_right_prediction_and_goes_back(scene, prediction, reward):
    keleres = scene.seat("keleres")
    sol = scene.seat("sol", notes=["keleres_rider/keleres"])
    third = scene.seat("hacan")
    scene.start(Phase.AGENDA, agendas=["Mutiny", "Economic Equality"])

    sol.play("Keleres Rider", prediction)
    third.vote("for")
    keleres.decline("vote")

    assert (len(sol.hand), sol.sheet.trade_goods) == reward
    assert "keleres_rider/keleres" in keleres.sheet.notes


@pytest.mark.parametrize(("means", "exhausted"), [("commodity", True), ("trade_good", False)])
def test_xander_is_exhausted_by_paying_with_commodities(scene, means, exhausted):
    keleres = scene.seat("keleres", units={"Moll Primus": "space dock"}, leaders=[XANDER], commodities=2, trade_goods=2)

    keleres.activate("301")
    keleres.pick_units("cruiser")
    keleres.answer({means: 2}, "pay")

    assert (XANDER in keleres.sheet.exhausted, keleres.sheet.commodities) == (exhausted, 0 if exhausted else 2)


def test_xander_lets_another_player_spend_commodities_in_one_payment(scene):
    sol = scene.seat(
        "sol", hand=["Focused Research"] * 2, technologies=["Fleet Logistics"], commodities=3, trade_goods=1
    )
    keleres = scene.seat("keleres", leaders=[XANDER])
    assert not sol.can_play("Focused Research")

    keleres.aside({f"use/{XANDER}": 1})
    sol.play("Focused Research", "Antimass Deflectors")

    assert (sol.sheet.commodities, sol.sheet.trade_goods, scene.game.effects) == (0, 0, [])
    assert f"use/{XANDER}" not in keleres.asides


def test_xander_helps_to_pay_for_an_objective(scene):
    keleres = scene.seat("keleres", leaders=[XANDER], commodities=2, trade_goods=3)
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"])

    keleres.choose("Negotiate Trade Routes")

    assert (keleres.sheet.points, keleres.sheet.commodities, keleres.sheet.trade_goods) == (1, 0, 0)


def test_suffi_an_is_unlocked_for_a_trade_good_and_gives_no_action_for_that_card(scene):
    keleres = scene.seat("keleres", hand=["Mining Initiative"], locked=["Suffi An"])

    keleres.play("Mining Initiative")
    keleres.play("Suffi An")

    assert (keleres.sheet.leaders, keleres.sheet.trade_goods, keleres.options) == (["suffi_an"], 3, [])


def test_suffi_an_gives_another_action_after_each_component_action_and_no_other(scene):
    keleres = scene.seat("keleres", hand=["Mining Initiative", "Industrial Initiative"], leaders=["Suffi An"])

    keleres.play("Mining Initiative")
    assert "pass" not in keleres.options
    keleres.activate("101")

    assert (keleres.topic, keleres.options) == ("end_turn", [])


def test_harka_leeds_finds_three_actions_and_shuffles_the_rest_back(scene):
    keleres = scene.seat("keleres", leaders=["Harka Leeds"])
    scene.start(action_deck=["Spy", "Sabotage", "Plague", "Veto", "Uprising", "War Effort"])
    deck = len(scene.game.action_deck.cards)

    keleres.play("Harka Leeds")

    assert keleres.hand == ["spy", "plague", "uprising"]
    assert (len(scene.game.action_deck.cards), scene.game.action_deck.discards) == (deck - 3, [])


def test_the_cards_that_harka_leeds_turns_up_are_no_leak(scene):
    keleres = scene.seat("keleres", leaders=["Harka Leeds"])
    scene.start(action_deck=["Sabotage", "Spy", "Plague", "Uprising"])
    twins = Twins(RULES, scene.game, "keleres", seed=1)

    twins.play([Command(seat="keleres", question=keleres.question.id, answer={"harka_leeds": 1})] * 2)

    assert twins.have_parted


@pytest.mark.parametrize("planets", [["Wellon"], []])
def test_kuuasi_aun_jalatai_brings_the_flagship_and_two_escorts_to_an_own_planet(scene, planets):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    fleets = {"102": "carrier", "103": "cruiser"}
    keleres = scene.seat(
        "keleres", home=58, units=fleets, planets=planets, leaders=["Kuuasi Aun Jalatai"], tokens=(3, 4, 2)
    )

    sol.attack("102", with_="cruiser")
    if keleres.can_play("Kuuasi Aun Jalatai"):
        keleres.play("Kuuasi Aun Jalatai")
        keleres.choose("cruiser", "destroyer")

    assert set(keleres.units("102")) == ({"carrier", "flagship", "cruiser", "destroyer"} if planets else {"carrier"})


@pytest.mark.parametrize(("own_vote", "gain"), [("for", 1), ("against", 2)])
def test_odlynn_myrr_adds_six_votes_and_pays_for_all_who_do_not_vote_as_predicted(scene, own_vote, gain):
    sol = scene.seat("sol")
    keleres = scene.seat("keleres", home=14, leaders=["Odlynn Myrr"])
    hacan = scene.seat("hacan")
    scene.start(Phase.AGENDA, agendas=["Mutiny", "Economic Equality"])

    keleres.play("Odlynn Myrr", "for")
    keleres.vote(own_vote)
    assert scene.game.within(Debate).ballots["keleres"].votes == 4 + 6
    hacan.vote("for")
    sol.decline("vote")
    keleres.take_suggestion("gain_tokens")

    assert (keleres.sheet.trade_goods, sum(keleres.tokens)) == (gain, 8 + gain)
