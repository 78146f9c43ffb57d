"""Deals, neighbors and transactions (rules 32, 55 and 82)."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused

GOOD = {"trade_good": 1}


def neighbors(scene, **holdings):
    return [
        scene.seat(seat, units={system: "cruiser"}, trade_goods=3, commodities=2, **holdings)
        for seat, system in (("sol", "101"), ("muaat", "102"), ("winnu", "000"))
    ]


def give(giver, receiver, goods=GOOD):
    giver.offer(receiver, give=goods)
    receiver.accept(giver)


@pytest.mark.parametrize(
    ("own", "theirs", "are_neighbors"),
    [
        ({"units": {"102": "cruiser"}}, {"planets": ["Abyz"]}, True),
        ({"planets": ["Fria"]}, {"planets": ["Abyz"]}, True),
        ({"units": {"101": "cruiser"}}, {"units": {"102": "cruiser"}}, True),
        ({"units": {"203": "cruiser"}}, {}, True),
        ({"units": {"206": "cruiser"}}, {"planets": ["Lodor"]}, True),
        ({"units": {"208": "cruiser"}}, {"planets": ["Lodor"]}, False),
        ({"units": {"106": "cruiser"}}, {"units": {"102": "cruiser"}}, False),
        ({"activated": ["101"]}, {"units": {"102": "cruiser"}}, False),
    ],
)
def test_neighbors_have_units_or_planets_in_the_same_or_adjacent_systems(scene, own, theirs, are_neighbors):
    scene.tiles({"102": "Abyz", "210": "Lodor", "206": 39, "208": 40})
    sol = scene.seat("sol", trade_goods=1, **own)
    muaat = scene.seat("muaat", **theirs)

    sol.offer(muaat, give=GOOD)

    assert ("accept/sol/1" in muaat.asides) is are_neighbors


@pytest.mark.parametrize("active", ["sol", "creuss"])
def test_systems_that_are_adjacent_for_the_ghosts_make_neighbors_both_ways(scene, active):
    scene.tiles({"206": 39, "210": 40})
    scene.seat(active)
    sol = scene.seat("sol", units={"206": "cruiser"}, trade_goods=1)
    creuss = scene.seat("creuss", units={"210": "cruiser"})

    give(sol, creuss)

    assert creuss.sheet.trade_goods == 1


def test_a_deal_can_be_offered_at_any_time_and_waits_until_the_two_are_neighbors(scene):
    sol = scene.seat("sol", units={"201": "cruiser"})
    muaat = scene.seat("muaat", trade_goods=1)
    muaat.offer(sol, give=GOOD)

    with refused(Rule.NEIGHBORS):
        sol.accept(muaat)
    sol.attack("203", with_="cruiser")
    sol.accept(muaat)

    assert sol.sheet.trade_goods == 1


def test_nothing_moves_until_both_agree_and_then_both_sides_do(scene):
    sol, muaat, _winnu = neighbors(scene)

    sol.offer(muaat, give={"trade_good": 3, "ceasefire/sol": 1}, take={"commodity": 1, "trade_agreement/muaat": 1})
    assert (sol.sheet.trade_goods, muaat.sheet.trade_goods) == (3, 3)
    with refused(Rule.DEALS):
        sol.aside({"accept/sol/1": 1})

    outcome = muaat.accept(sol)
    assert (sol.sheet.trade_goods, muaat.sheet.trade_goods, muaat.sheet.commodities) == (1, 6, 1)
    assert "trade_agreement/muaat" in sol.sheet.notes
    assert "ceasefire/sol" in muaat.sheet.notes
    assert outcome.irreversible


@pytest.mark.parametrize("ended_by", ["withdraw/muaat/1", "decline/sol/1"])
def test_an_offer_binds_nobody(scene, ended_by):
    sol, muaat, _winnu = neighbors(scene)
    sol.offer(muaat, give=GOOD)

    (sol if ended_by.startswith("withdraw") else muaat).aside({ended_by: 1})

    with refused(Rule.DEALS):
        muaat.accept(sol)


def test_an_offer_that_has_been_replaced_cannot_be_accepted(scene):
    sol, muaat, _winnu = neighbors(scene)
    sol.offer(muaat, give=GOOD)
    sol.offer(muaat, take=GOOD)

    with refused(Rule.DEALS):
        muaat.aside({"accept/sol/1": 1})


def test_goods_that_are_gone_cannot_be_had(scene):
    sol, muaat, winnu = neighbors(scene)
    sol.offer(muaat, give={"trade_good": 3})
    give(sol, winnu)

    with refused(Rule.TRANSACTIONS):
        muaat.accept(sol)


def test_the_active_player_trades_once_a_turn_with_each_neighbor(scene):
    sol, muaat, winnu = neighbors(scene, technologies=["Fleet Logistics"])
    give(sol, muaat)
    give(winnu, sol)
    sol.activate("301")
    sol.decline("move")

    with refused(Rule.TRANSACTIONS):
        give(muaat, sol)

    sol.end_turn()
    sol.accept(muaat)
    assert sol.sheet.trade_goods == 4


def test_two_players_cannot_trade_in_the_turn_of_a_third(scene):
    _sol, muaat, winnu = neighbors(scene)

    with refused(Rule.TRANSACTIONS):
        give(muaat, winnu)


@pytest.mark.parametrize("phase", [Phase.STRATEGY, Phase.STATUS])
def test_there_are_no_transactions_in_the_strategy_and_status_phases(scene, phase):
    sol, muaat, _winnu = neighbors(scene)
    scene.start(phase)

    with refused(Rule.TRANSACTIONS):
        give(sol, muaat)


def test_opponents_can_trade_in_the_middle_of_their_combat(scene):
    sol = scene.seat("sol", units={"101": "dreadnought"}, trade_goods=1, technologies=["Dreadnought II"])
    muaat = scene.seat("muaat", units={"103": "carrier"})
    scene.dice(1, 10)
    sol.attack("103", with_="dreadnought")

    give(sol, muaat)

    assert (muaat.sheet.trade_goods, sol.topic) == (1, "assign_hits")


def test_goods_traded_for_in_the_middle_of_a_production_pay_for_it(scene):
    sol = scene.seat("sol", units={"Jord": "space dock"})
    muaat = scene.seat("muaat", units={"201": "cruiser"}, commodities=4)
    sol.activate("301")

    give(muaat, sol, {"commodity": 4})
    sol.produce("2 dreadnoughts")

    assert sol.units("301") == {"dreadnought": 2}


@pytest.mark.parametrize(
    "goods",
    [
        {"trade_good": 4},
        {"commodity": 3},
        {"ceasefire/sol": 1, "trade_agreement/sol": 1},
        {"ceasefire/winnu": 1},
        {"sabotage": 1},
        {"unveil_flagship": 1},
        {"jord": 1},
        {},
    ],
)
def test_a_side_gives_only_goods_it_has_and_one_note(scene, goods):
    sol, muaat, _winnu = neighbors(scene, hand=["Sabotage"], secrets=["Unveil Flagship"])

    with refused(Rule.TRANSACTIONS):
        sol.offer(muaat, give=goods)


def test_action_cards_change_hands_in_a_transaction_with_the_hacan(scene):
    sol = scene.seat("sol", hand=["Sabotage"])
    hacan = scene.seat("hacan")

    give(sol, hacan, {"sabotage": 1})

    assert (sol.hand, hacan.hand) == ([], ["sabotage"])


def test_each_agenda_allows_one_transaction_between_any_two_players(scene):
    sol, muaat, winnu = (scene.seat(seat, trade_goods=3) for seat in ("sol", "muaat", "winnu"))
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations", "Anti-Intellectual Revolution"])
    give(muaat, winnu)
    give(muaat, sol)

    with refused(Rule.TRANSACTIONS):
        give(muaat, winnu)

    muaat.vote("for")
    winnu.decline()
    sol.decline()
    winnu.accept(muaat)
    assert winnu.sheet.trade_goods == 5


def test_an_agenda_that_replaces_another_allows_a_new_transaction(scene):
    sol = scene.seat("sol", trade_goods=2, hand=["Veto"])
    muaat = scene.seat("muaat")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations", "Anti-Intellectual Revolution"])

    give(sol, muaat)
    sol.play("Veto")
    give(sol, muaat)

    assert muaat.sheet.trade_goods == 2


def test_there_is_no_transaction_before_the_first_agenda(scene):
    scene.tiles({"102": "Lodor"})
    sol = scene.seat("sol", trade_goods=1, hand=["Ancient Burial Sites"])
    muaat = scene.seat("muaat", planets=["Lodor"])
    scene.start(Phase.AGENDA)
    assert sol.can_play("Ancient Burial Sites")

    with refused(Rule.TRANSACTIONS):
        give(sol, muaat)
