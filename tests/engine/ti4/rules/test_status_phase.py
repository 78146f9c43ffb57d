"""Rule 73."""

import pytest

from data.ti4 import BASE_BOX, Phase, Rule
from tests.actor import refused


def test_one_public_objective_is_revealed_too_late_to_be_scored(scene):
    muaat = scene.seat("muaat", trade_goods=5)

    def put_next(game):
        game.unrevealed_objectives[:] = ["negotiate_trade_routes", "expand_borders"]

    scene.start(Phase.STATUS, prepare=put_next)

    assert scene.game.objectives == ["negotiate_trade_routes"]
    assert (muaat.topic, muaat.sheet.points) == ("arrange_tokens", 0)


def test_action_cards_are_drawn_in_initiative_order(scene):
    muaat = scene.seat("muaat", strategy_cards=["Imperial"])
    winnu = scene.seat("winnu", strategy_cards=["Leadership"])
    hacan = scene.seat("hacan", strategy_cards=["Trade"])

    scene.start(Phase.STATUS, action_deck=["Sabotage", "Direct Hit", "Flank Speed"])

    assert [winnu.hand, hacan.hand, muaat.hand] == [["sabotage"], ["direct_hit"], ["flank_speed"]]


def test_a_card_discarded_to_the_hand_limit_can_be_drawn_by_the_next_player(scene):
    muaat = scene.seat("muaat", hand=[*["Sabotage"] * 4, *["Direct Hit"] * 3])
    winnu = scene.seat("winnu")

    def run_low(game):
        game.action_deck.cards = ["flank_speed"]

    scene.start(Phase.STATUS, prepare=run_low)
    muaat.choose("Sabotage", topic="discard")

    assert (len(muaat.hand), winnu.hand) == (7, ["sabotage"])


def test_everyone_gains_two_tokens_and_arranges_all_of_them_at_the_same_time(scene):
    muaat = scene.seat("muaat", activated=["101", "102"])
    scene.start(Phase.STATUS)
    assert list(scene.awaited.values()) == ["arrange_tokens"] * 3

    for total in (9, 11):
        with refused(Rule.COMMAND_TOKENS):
            muaat.answer({"tactic": 5, "fleet": total - 5})
    muaat.answer({"fleet": 1, "strategy": 9})
    scene.play_on("strategy_card")

    assert muaat.tokens == (0, 1, 9)
    assert not any(system.tokens for system in scene.game.systems.values())


@pytest.mark.parametrize(("tokens", "activated", "total"), [((5, 5, 4), ["101", "102"], 16), ((5, 5, 5), [], 16)])
def test_tokens_from_the_board_are_there_to_be_gained_but_none_beyond_sixteen(scene, tokens, activated, total):
    muaat = scene.seat("muaat", tokens=tokens, activated=activated)
    scene.start(Phase.STATUS)

    scene.play_on("strategy_card")

    assert sum(muaat.tokens) == total


@pytest.mark.parametrize("fleet", [2, 3])
def test_a_smaller_fleet_pool_costs_ships(scene, fleet):
    muaat = scene.seat("muaat", units={"301": "3 cruisers"})
    scene.start(Phase.STATUS)

    muaat.answer({"tactic": 10 - fleet, "fleet": fleet})
    scene.play_on("strategy_card")

    assert muaat.units("301") == {"cruiser": fleet}


def test_cards_are_readied_units_repaired_and_strategy_cards_returned(scene):
    muaat = scene.seat(
        "muaat",
        units={"301": "damaged dreadnought"},
        technologies=["Graviton Laser System"],
        strategy_cards=["Trade", "Warfare"],
        exhausted=["Muaat", "Graviton Laser System", "Trade"],
        passed=True,
        trade_goods=2,
        commodities=1,
    )
    scene.start(Phase.STATUS)
    assert (muaat.exhausted_planets, muaat.damaged("301")) == (["muaat_home"], {"dreadnought": 1})

    scene.play_on("strategy_card")

    assert (muaat.exhausted_planets, muaat.sheet.exhausted, muaat.damaged("301")) == ([], [], {})
    assert set(muaat.options) == set(BASE_BOX.strategy_cards)
    assert (muaat.sheet.passed, muaat.sheet.trade_goods, muaat.sheet.commodities) == (False, 2, 1)


@pytest.mark.parametrize(("taken", "following"), [(True, (1, Phase.AGENDA)), (False, (2, Phase.STRATEGY))])
def test_the_agenda_phase_follows_once_the_custodians_are_gone(scene, taken, following):
    players = [scene.seat(seat) for seat in ("muaat", "winnu", "hacan")]
    scene.start(Phase.STATUS, custodians_taken=taken, agendas=["Fleet Regulations"])

    for player in players:
        player.take_suggestion("arrange_tokens")

    assert (scene.game.round, scene.game.phase) == following
