"""Rules 21, 29, 34, 45, 46, 74 and 75: following, Leadership, Diplomacy and Trade."""

import pytest

from data.ti4 import Rule
from tests.actor import refused


def test_a_card_is_played_by_its_holder_once_and_turned_over_after_the_secondaries(scene):
    """26.5, 69.6, 74.2, 75.3 and 75.4."""
    hacan = scene.seat("hacan", strategy_cards=["Imperial"])
    muaat = scene.seat("muaat", strategy_cards=["Trade"], passed=True)
    scene.seat("sol", tokens=(3, 3, 0), passed=True)

    with refused(Rule.STRATEGY_CARD):
        hacan.play("Trade")
    hacan.play("Imperial")
    assert (scene.awaited, hacan.sheet.exhausted) == ({"muaat": "follow"}, [])

    muaat.decline()
    hacan.end_turn()
    with refused(Rule.STRATEGY_CARD):
        hacan.play("Imperial")
    assert (hacan.tokens, muaat.tokens, muaat.sheet.secrets) == ((3, 3, 2), (3, 3, 2), [])


def test_the_others_follow_clockwise_for_a_strategy_token_even_if_they_have_passed(scene):
    """4.3, 37.3, 46.5 and 74.1."""
    hacan = scene.seat("hacan", strategy_cards=["Imperial"])
    muaat = scene.seat("muaat", strategy_cards=["Technology"], passed=True)
    sol = scene.seat("sol", strategy_cards=["Leadership"])
    scene.start(secret_deck=["Fuel the War Machine", "Form a Spy Network", "Cut Supply Lines"])

    hacan.play("Imperial")
    sol.choose("follow")
    muaat.choose("follow")

    assert (muaat.sheet.secrets, sol.sheet.secrets) == (["form_a_spy_network"], ["cut_supply_lines"])
    assert (muaat.tokens, sol.tokens) == ((3, 3, 1), (3, 3, 1))


def test_leadership_gives_three_tokens_for_any_pools(scene):
    """29.2, 29.4, 45.1 and 46.2."""
    hacan = scene.seat("hacan", strategy_cards=["Leadership"])
    hacan.play("Leadership")

    for wrong in ({"tactic": 2}, {"tactic": 3, "fleet": 1}):
        with refused(Rule.COMMAND_TOKENS):
            hacan.answer(wrong, "gain_tokens")
    hacan.answer({"fleet": 1, "strategy": 2})

    assert hacan.tokens == (3, 4, 4)


def test_leadership_sells_a_token_for_every_three_influence_paid_together(scene):
    """22.2, 22.3, 29.2 and 45.2."""
    scene.tiles({"101": "Meer"})
    hacan = scene.seat("hacan", strategy_cards=["Leadership"], planets=["Meer"], trade_goods=2)
    hacan.play("Leadership")

    assert hacan.options == ["1", "2"]
    hacan.choose("2")
    hacan.pay("Meer", "Kamdorn", trade_goods=1)
    hacan.answer({"tactic": 5})

    assert (hacan.tokens, hacan.sheet.trade_goods) == ((8, 3, 2), 1)
    assert set(hacan.exhausted_planets) == {"meer", "kamdorn"}


@pytest.mark.parametrize(("tactic", "gained"), [(8, 3), (9, 2), (11, 0)])
def test_no_more_tokens_are_gained_or_sold_than_the_reinforcements_hold(scene, tactic, gained):
    """46.3, 52.2 and 56.1: there are sixteen, one of them on the board."""
    hacan = scene.seat("hacan", strategy_cards=["Leadership"], tokens=(tactic, 2, 2), activated=["101"], trade_goods=9)

    hacan.play("Leadership")
    if gained:
        hacan.answer({"fleet": gained}, "gain_tokens")

    assert (hacan.tokens, hacan.sheet.trade_goods) == ((tactic, 2 + gained, 2), 9)


def test_following_leadership_takes_influence_and_no_token(scene):
    """29.3 and 46.5."""
    hacan = scene.seat("hacan", strategy_cards=["Leadership"])
    muaat = scene.seat("muaat", tokens=(3, 3, 0), trade_goods=2)
    scene.seat("sol")
    hacan.play("Leadership")
    hacan.take_suggestion()

    assert scene.awaited == {"muaat": "follow"}
    muaat.choose("follow")
    muaat.answer({"tactic": 1}, "gain_tokens")

    assert (muaat.tokens, muaat.sheet.trade_goods, muaat.exhausted_planets) == ((4, 3, 0), 0, ["muaat_home"])


def test_diplomacy_readies_one_system_and_locks_the_others_out_of_it(scene):
    """21.2."""
    scene.tiles({"101": "Wellon", "102": "Saudor"})
    planets = ["Wellon", "Mecatol Rex", "Hercant", "Arretze", "Kamdorn"]
    hacan = scene.seat("hacan", strategy_cards=["Diplomacy"], planets=planets, exhausted=planets)
    muaat = scene.seat("muaat", planets=["Saudor"])
    hacan.play("Diplomacy")

    assert set(hacan.options) == {"101", "301"}
    hacan.choose("301")

    assert set(hacan.exhausted_planets) == {"wellon", "mecatol_rex"}
    assert (scene.game.systems["301"].tokens, muaat.tokens) == (["muaat", "winnu"], (3, 3, 2))


def test_diplomacy_readies_no_planet_of_another_player(scene):
    """21.2."""
    hacan = scene.seat("hacan", strategy_cards=["Diplomacy"], exhausted=["Hercant"])
    muaat = scene.seat("muaat", planets=["Arretze"], exhausted=["Arretze"])

    hacan.play("Diplomacy")

    assert (hacan.exhausted_planets, muaat.exhausted_planets) == ([], ["arretze"])


def test_the_revised_diplomacy_readies_any_two_planets(scene):
    scene.tiles({"101": "Wellon"})
    hacan = scene.seat(
        "hacan", strategy_cards=["Diplomacy"], planets=["Wellon"], exhausted=["Wellon", "Hercant", "Arretze"]
    )
    scene.start(options={"revised_diplomacy": True})

    hacan.play("Diplomacy", "301")
    hacan.choose("Wellon", "Arretze")

    assert hacan.exhausted_planets == ["hercant"]


def test_diplomacy_takes_a_token_from_the_sheet_if_need_be_and_never_adds_a_second(scene):
    """21.2, 46.3 and 46.6."""
    hacan = scene.seat("hacan", strategy_cards=["Diplomacy"])
    muaat = scene.seat("muaat", tokens=(11, 3, 2), units={"101": "2 cruisers, carrier"})
    sol = scene.seat("sol", tokens=(10, 3, 2), activated=["301"])

    hacan.play("Diplomacy")
    muaat.choose("fleet", topic="give_up_token")

    assert (muaat.tokens, sol.tokens, muaat.topic) == ((11, 2, 2), (10, 3, 2), "trim_fleet")
    assert scene.game.systems["301"].tokens == ["sol", "muaat"]


def test_diplomacy_with_mecatol_rex_alone_locks_nobody_out(scene):
    hacan = scene.seat("hacan", strategy_cards=["Diplomacy"], planets=["Mecatol Rex"])
    muaat = scene.seat("muaat", planets=["Hercant", "Arretze", "Kamdorn"])

    hacan.play("Diplomacy")

    assert muaat.topic == "follow"
    assert not any(system.tokens for system in scene.game.systems.values())


def test_following_diplomacy_readies_up_to_two_planets(scene):
    """21.3."""
    muaat = scene.seat("muaat", strategy_cards=["Diplomacy"], tokens=(3, 3, 0))
    hacan = scene.seat("hacan", exhausted=["Hercant", "Arretze", "Kamdorn"])
    scene.seat("sol", tokens=(3, 3, 0))
    muaat.play("Diplomacy")
    hacan.choose("follow")

    with refused(Rule.DIPLOMACY):
        hacan.choose("Hercant", "Arretze", "Kamdorn")
    hacan.choose("Hercant", "Arretze")

    assert (hacan.exhausted_planets, hacan.tokens) == (["kamdorn"], (3, 3, 1))


def test_trade_gives_three_trade_goods_and_fills_the_commodities_before_anyone_is_invited(scene):
    """34.2, 34.3 and 74.3."""
    hacan = scene.seat("hacan", strategy_cards=["Trade"], commodities=2, trade_goods=1)

    hacan.play("Trade")

    assert (hacan.sheet.trade_goods, hacan.sheet.commodities, hacan.topic) == (4, 6, "invite")
    assert "hacan" not in hacan.options


def test_the_invited_replenish_for_free_and_the_rest_for_a_token(scene):
    """34.4 and 34.5."""
    hacan = scene.seat("hacan", strategy_cards=["Trade"])
    muaat, sol, letnev = scene.seat("muaat"), scene.seat("sol"), scene.seat("letnev")
    winnu = scene.seat("winnu", tokens=(3, 3, 0))
    hacan.play("Trade")

    hacan.choose("muaat", "winnu")
    assert scene.awaited == {"sol": "follow", "letnev": "follow"}
    sol.choose("follow")
    letnev.decline()

    after = [(player.sheet.commodities, player.tokens[2]) for player in (muaat, sol, letnev, winnu)]
    assert after == [(4, 2), (4, 1), (0, 2), (3, 0)]
