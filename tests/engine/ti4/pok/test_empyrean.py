"""The Empyrean."""

import pytest

from data.ti4 import Phase
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.trade_goods import Replenish

NEBULA = 42


@pytest.mark.parametrize(("faction", "arrives"), [("empyrean", True), ("sol", False)])
@pytest.mark.parametrize("nebula", ["201", "101"])
def test_voidborn_ships_leave_and_cross_nebulae_at_full_speed(scene, faction, arrives, nebula):
    scene.tiles({nebula: NEBULA})
    player = scene.seat(faction, units={"201": "cruiser"})

    player.activate("000")

    assert (player.topic == "move") is arrives


def test_voidborn_ships_retreat_into_a_nebula(scene):
    scene.tiles({"103": NEBULA})
    sol = scene.seat("sol", units={"101": "cruiser"})
    empyrean = scene.seat("empyrean", units={"102": "cruiser", "103": "destroyer"})

    sol.attack("102", with_="cruiser")

    assert empyrean.topic == "announce_retreat"


def test_dark_whispers_deals_both_pacts(scene):
    empyrean = scene.seat("empyrean")

    assert {"blood_pact/empyrean", "dark_pact/empyrean"} <= set(empyrean.sheet.notes)


@pytest.mark.parametrize("allowed", [True, False])
def test_aetherpassage_lets_the_active_player_through(scene, allowed):
    sol = scene.seat("sol", units={"201": "cruiser"})
    empyrean = scene.seat("empyrean", units={"101": "destroyer"})

    sol.activate("000")
    empyrean.answer({"aetherpassage": 1} if allowed else {})

    assert (sol.topic == "move") is allowed


def test_aetherpassage_stops_no_game_for_a_fleet_that_is_out_of_the_way(scene):
    sol = scene.seat("sol", units={"201": "cruiser"})
    scene.seat("empyrean", units={"210": "destroyer"})

    sol.activate("000")

    assert scene.awaited == {"sol": "move"}


@pytest.mark.parametrize(("nebula", "arrives"), [("104", True), ("210", False)])
def test_aetherstream_speeds_the_empyrean_towards_a_system_beside_an_anomaly(scene, nebula, arrives):
    scene.tiles({nebula: NEBULA})
    empyrean = scene.seat("empyrean", units={"201": "carrier"}, technologies=["Aetherstream"])

    empyrean.activate("000")

    assert (empyrean.topic == "move") is arrives


@pytest.mark.parametrize(("outpost", "is_neighbor"), [("Wellon", True), ("Quann", False)])
def test_aetherstream_is_shared_only_with_neighbors(scene, outpost, is_neighbor):
    scene.tiles({"104": NEBULA, "202": "Wellon", "209": "Quann"})
    sol = scene.seat("sol", units={"201": "carrier"})
    empyrean = scene.seat("empyrean", planets=[outpost], technologies=["Aetherstream"])

    sol.activate("000")
    if empyrean.can_play("Aetherstream"):
        empyrean.play("Aetherstream")

    assert (sol.topic == "move") is is_neighbor


@pytest.mark.parametrize(("system", "gives"), [("102", True), ("106", False)])
def test_voidwatch_takes_a_note_of_the_visitors_choice(scene, system, gives):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    empyrean = scene.seat("empyrean", units={"Wellon": "infantry"}, technologies=["Voidwatch"])

    sol.attack(system, with_="cruiser")
    if sol.topic == "give_cards":
        sol.choose("ceasefire")

    assert ("ceasefire/sol" in empyrean.sheet.notes) is gives


def test_the_dynamo_repairs_a_unit_which_cannot_sustain_the_same_hits_again(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    empyrean = scene.seat("empyrean", units={"102": "flagship, destroyer"}, trade_goods=2, exhausted=["The Dark"])
    scene.dice(10, 10, 1, 1, 1)

    sol.attack("102", with_="2 cruisers")
    empyrean.sustain("flagship")
    empyrean.play("Dynamo")

    assert (empyrean.damaged("102"), empyrean.sheet.trade_goods) == ({}, 0)
    assert empyrean.options == ["destroyer/lose", "flagship/lose"]


@pytest.mark.parametrize(("dynamo", "in_range"), [("103", True), ("210", False)])
def test_the_dynamo_reaches_the_units_of_others_in_adjacent_systems(scene, dynamo, in_range):
    sol = scene.seat("sol", units={"106": "cruiser"})
    hacan = scene.seat("hacan", units={"000": "dreadnought"})
    empyrean = scene.seat("empyrean", units={dynamo: "flagship"})
    scene.dice(10, 1, 1, 10)

    sol.activate("000")
    sol.move("cruiser")
    hacan.sustain("dreadnought")

    assert empyrean.can_play("Dynamo") is in_range


def test_a_watcher_is_removed_to_cancel_an_action_card_and_the_action_is_kept(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Mining Initiative"])
    empyrean = scene.seat("empyrean", units={"Wellon": "mech"})

    sol.play("Mining Initiative")
    empyrean.play("Watcher")

    assert (sol.sheet.trade_goods, sol.topic, empyrean.units("Wellon")) == (0, "action", {})


def test_a_watcher_needs_the_players_units_nearby(scene):
    scene.tiles({"104": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Mining Initiative"])
    scene.seat("empyrean", units={"Wellon": "mech"})

    sol.play("Mining Initiative")

    assert sol.sheet.trade_goods == 4


@pytest.mark.parametrize("pact", ["blood_pact", "dark_pact"])
def test_a_pact_is_laid_down_as_an_action_and_goes_back_with_an_attack(scene, pact):
    sol = scene.seat("sol", notes=[f"{pact}/empyrean"], technologies=["Fleet Logistics"])
    empyrean = scene.seat("empyrean", units={"102": "cruiser"})

    sol.play(pact)
    assert sol.sheet.notes_in_play == [f"{pact}/empyrean"]
    sol.activate("102")

    assert f"{pact}/empyrean" in empyrean.sheet.notes


@pytest.mark.parametrize(("outcome", "votes"), [("for", 6), ("against", 2)])
def test_blood_pact_adds_four_votes_if_both_vote_alike(scene, outcome, votes):
    scene.seat("hacan")
    sol = scene.seat("sol", notes_in_play=["blood_pact/empyrean"])
    empyrean = scene.seat("empyrean")
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    sol.vote("for")
    empyrean.vote(outcome)

    assert scene.game.within(Debate).ballots["sol"].votes == votes


@pytest.mark.parametrize(("given", "goods"), [(4, (1, 5)), (3, (0, 3))])
def test_dark_pact_pays_both_for_the_full_commodity_value(scene, given, goods):
    sol = scene.seat("sol", units={"101": "cruiser"}, commodities=4, notes_in_play=["dark_pact/empyrean"])
    empyrean = scene.seat("empyrean", units={"102": "cruiser"})

    sol.offer(empyrean, give={"commodity": given})
    empyrean.accept(sol)

    assert (sol.sheet.trade_goods, empyrean.sheet.trade_goods) == goods


def test_dark_pact_counts_a_trade_agreement(scene):
    sol = scene.seat("sol", notes_in_play=["dark_pact/empyrean"])
    empyrean = scene.seat("empyrean", notes=["trade_agreement/sol"])

    scene.interrupt(Replenish(player="sol"))
    empyrean.play("Trade Agreement")

    assert (sol.sheet.trade_goods, empyrean.sheet.trade_goods) == (1, 5)


@pytest.mark.parametrize(("system", "tokens"), [("102", 8), ("000", 7)])
def test_acamar_gives_a_token_for_a_move_into_a_system_without_planets(scene, system, tokens):
    sol = scene.seat("sol", units={"101": "cruiser"})
    empyrean = scene.seat("empyrean", leaders=["Acamar"])

    sol.attack(system, with_="cruiser")
    if empyrean.can_play("Acamar"):
        empyrean.play("Acamar")
        sol.take_suggestion("gain_tokens")

    assert sum(sol.tokens) == tokens


def test_xuange_lifts_a_token_for_a_retreat_too(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser", "103": "destroyer"})
    scene.seat("empyrean", activated=["102", "103", "104"], leaders=["Xuange"])
    scene.dice(1, 1)

    sol.attack("102", with_="cruiser")
    hacan.choose("retreat")

    assert [scene.game.systems[system].tokens for system in ("102", "103", "104")] == [["sol"], ["hacan"], ["empyrean"]]


@pytest.mark.parametrize(("third", "unlocked"), [("104", True), ("207", False)])
def test_xuange_unlocks_beside_everyone_but_too_late_for_the_move_that_did_it(scene, third, unlocked):
    sol = scene.seat("sol", units={"202": "cruiser"})
    empyrean = scene.seat("empyrean", units={"000": "cruiser"}, activated=["101"], locked=["Xuange"])
    scene.seat("hacan", units={third: "cruiser"})

    sol.activate("101")
    sol.move("cruiser")

    assert ("xuange" in empyrean.sheet.leaders) is unlocked
    assert "empyrean" in scene.game.systems["101"].tokens


def test_conservator_procyon_lays_frontier_tokens_and_explores_those_with_ships(scene):
    empyrean = scene.seat("empyrean", units={"101": "cruiser", "102": "destroyer"}, leaders=["Conservator Procyon"])
    scene.finds("Unknown Relic Fragment", "Unknown Relic Fragment")

    empyrean.play("Conservator Procyon")

    assert len(empyrean.sheet.fragments) == 2
    assert [scene.game.systems[system].frontier for system in ("101", "102", "103", "000")] == [
        False,
        False,
        True,
        False,
    ]
